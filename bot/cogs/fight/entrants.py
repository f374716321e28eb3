"""Whom a GM means by a list of names. "Thug" is every numbered Thug, on one card."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import Any

from bot.play.core.table import Table
from bot.play.sheets import characters
from bot.text import typed
from bot.text.words import Words
from bot.ui.message import Choice
from rules import names
from rules.errors import Refusal
from rules.fights import MAX_COMBATANTS
from storage import characters as stored
from storage.characters import Character, Listing

_COPY = re.compile(r"(.+) ([0-9]+)")


def named(
    table: Table, text: str, picked: Sequence[str], present: Collection[int]
) -> list[list[Character]]:
    """Each list shares a card. A copy that is also named by itself gets a card of its own."""
    everyone = stored.listings(table.db, table.id)
    known, copies = [each.name for each in everyone], _copies(everyone)
    wanted = [*picked, *typed.several(text, [*known, *copies])]
    if len(wanted) > MAX_COMBATANTS:
        raise Refusal("fight-full", count=len(wanted), limit=MAX_COMBATANTS)
    alone: dict[int, Character] = {}
    groups: dict[str, list[int]] = {}
    for name in wanted:
        if not names.find(name, known) and (stem := names.find(name, copies)):
            groups[stem] = [who for who in copies[stem] if who not in present]
            if not groups[stem]:
                raise Refusal("fight-already-in", name=stem)
        else:
            character = characters.named(table, name)
            alone[character.id] = character
    shared = (characters.several(table, (w for w in g if w not in alone)) for g in groups.values())
    return [*([each] for each in alone.values()), *(list(g.values()) for g in shared if g)]


def offered(table: Table, present: Collection[int]) -> list[str]:
    """The NPCs that could be added, newest first, with copies under their common name."""
    everyone = stored.listings(table.db, table.id)
    waiting = [each for each in everyone if each.npc and each.id not in present]
    stems = {who: stem for stem, ids in _copies(everyone).items() for who in ids}
    waiting.sort(key=lambda each: -each.id)
    return list(dict.fromkeys(stems.get(each.id, each.name) for each in waiting))


def suggest(table: Table, words: Words, text: str, others: dict[str, Any]) -> list[Choice]:
    """Completes the last name of the list."""
    if not table.is_gm:
        return []
    *before, last = [part.strip() for part in text.split(",")]
    found = names.containing(last, offered(table, ()))
    lists = (", ".join([*before, name]) for name in found if not names.find(name, before))
    return [Choice(each, each) for each in lists]


def _copies(everyone: Iterable[Listing]) -> dict[str, list[int]]:
    """Numbered NPCs in their order, by a common name that is nobody's own."""
    everyone = list(everyone)
    taken = {names.identity(each.name) for each in everyone}
    numbered = ((_COPY.fullmatch(each.name), each.id) for each in everyone if each.npc)
    copies: dict[str, list[int]] = {}
    for stem, _, who in sorted((m[1], int(m[2]), who) for m, who in numbered if m):
        if names.identity(stem) not in taken:
            copies.setdefault(stem, []).append(who)
    return copies

"""Presenting NPCs to a channel, after which its players can name them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from bot.cogs.sheets.sheet.model import Introduce
from bot.play.core import topics
from bot.play.core.confirmations import choose
from bot.play.core.events import Event
from bot.play.core.table import Table
from bot.play.sheets import aliases, characters
from bot.text.markup import Markup, bold, heading, join, lines, shorten
from bot.text.words import Words
from bot.ui.message import MAX_CHOICES, Message
from bot.ui.pages import paginate
from bot.wire.feature import Handlers
from bot.wire.request import Request
from rules.errors import Refusal
from storage import log
from storage.characters import Character

handlers = Handlers()
_LONGEST_NOTE = 600
_ROOM = 2400
_SECOND_TAP = timedelta(seconds=5)


class Introduced(Event, tag="sheet.introduce"):
    pass


@dataclass(frozen=True)
class Described:
    """Titles and texts."""

    notes: Sequence[tuple[str, str]]

    def tell(self, words: Words) -> Markup:
        rows = (join(": ", [bold(t), shorten(text, _LONGEST_NOTE)]) for t, text in self.notes)
        return lines(*paginate(rows, _ROOM)[:1])


@handlers.control
async def on_introduce(request: Request, control: Introduce) -> None:
    picked = [int(each) for each in request.values if re.fullmatch(r"[0-9]{1,18}", each)]
    ids = [control.character] if control.character else picked[:MAX_CHOICES]
    if not ids:
        raise Refusal("stale-control")
    await request.announce(render, *await request.change(introduce, ids))


def introduce(table: Table, ids: Sequence[int]) -> tuple[list[str], Described]:
    """Players have never seen an NPC's notes, so the GM is asked even about the open ones."""
    table.require_gm()
    npcs = [characters.by_id(table, each) for each in ids]
    if played := next((each for each in npcs if not each.npc), None):
        raise Refusal("introduce-no-npc", name=played.name)
    described, names = _described(table, npcs), [each.name for each in npcs]
    if described.notes:
        answer = choose(table, "introduce-notes", ["name", "notes"], described, names=names)
        described = described if answer == "notes" else Described([])
    elif _is_second_tap(table, npcs[-1]):
        raise Refusal("introduced-already", name=npcs[-1].name)
    for npc in npcs:
        aliases.appear(table, npc)
        table.log(Introduced(), npc)
    table.changed.add(topics.roster(table.id))
    return names, described


def _is_second_tap(table: Table, npc: Character) -> bool:
    if (last := log.last_by(table.db, table.id, table.user_id)) is None:
        return False
    row = last[0]
    is_same = (row.type, row.character_id, row.character_name) == (Introduced.tag, npc.id, npc.name)
    return is_same and table.now - row.at < _SECOND_TAP


def _described(table: Table, npcs: Sequence[Character]) -> Described:
    """A note that not all of them have is headed by the names of those who do."""
    holders: dict[tuple[str, str], list[str]] = {}
    for npc in npcs:
        for note in (note for section in table.played for note in section.described(npc)):
            holders.setdefault(note, []).append(npc.name)
    return Described(
        [
            (title if len(names) == len(npcs) else f"{', '.join(names)} · {title}", text)
            for (title, text), names in holders.items()
        ]
    )


def render(words: Words, names: Sequence[str], described: Described) -> Message:
    title = heading(words("introduced", names=names, count=len(names)))
    return Message([lines(title, described.tell(words))])

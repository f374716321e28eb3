"""The options that autocomplete."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from enum import Enum
from typing import Annotated, Any

from bot.cogs.vaesen import typed, wording
from bot.cogs.vaesen.headquarters.store import equipped, upgrades
from bot.cogs.vaesen.part import VAESEN
from bot.play import appearances
from bot.play.core.table import Table
from bot.play.sheets import characters
from bot.play.sheets.counters import COUNTERS
from bot.text.typed import several
from bot.text.words import Words
from bot.ui.message import Choice
from bot.wire.commands import Suggested
from rules import names
from rules.errors import Refusal
from rules.vaesen.effects import Occasion
from rules.vaesen.pool import optional
from rules.vaesen.sheet import Sheet
from rules.vaesen.traits import (
    ALL_TRAITS,
    CREATURE_TRAITS,
    ITEM_USES,
    TRAITS,
    Condition,
    Kind,
    Power,
    Trait,
)
from storage import characters as stored


def _sheet(table: Table, others: dict[str, Any]) -> Sheet:
    """Of the character that the command will be about, if the asker may act for them."""
    try:
        return VAESEN.of(characters.acting(table, others.get("character")))
    except Refusal:
        return Sheet()


def _as_typed(texts: list[str]) -> list[Choice]:
    return [Choice(text, text) for text in texts]


def _split_off_last(text: str) -> tuple[tuple[str, ...], str]:
    """The finished entries of a list that is being typed, and the one under way."""
    finished, _, last = text.rpartition(",")
    return several(finished), last


def _traits(table: Table, words: Words, text: str, others: dict[str, Any]) -> list[Choice]:
    return [
        Choice(words.name(trait), trait.value)
        for trait in typed.containing(words, text, ALL_TRAITS)
    ]


def _rollable(table: Table, words: Words, text: str, others: dict[str, Any]) -> list[Choice]:
    """A creature's pools or everyone's traits, then the character's counters and the table's."""
    offered: Iterable[Trait] = ALL_TRAITS
    kept = [each.item for each in COUNTERS.readable(table, None)]
    with suppress(Refusal):
        character = characters.acting(table, others.get("character"))
        sheet, kept = VAESEN.of(character), [*COUNTERS.of(character), *kept]
        own = [*TRAITS, *(power for power in Power if sheet.value(power))]
        offered = CREATURE_TRAITS if sheet.creature else own
    traits = typed.containing(words, text, offered)
    titles = names.containing(text, dict.fromkeys(each.title for each in kept))
    return [*(Choice(words.name(trait), trait.value) for trait in traits), *_as_typed(titles)]


def _completed(text: str, known: Iterable[str]) -> list[Choice]:
    finished, last = _split_off_last(text)
    offered = [name for name in names.containing(last, known) if not names.find(name, finished)]
    return _as_typed([", ".join([*finished, name]) for name in offered])


def _character_list(table: Table, words: Words, text: str, others: dict[str, Any]) -> list[Choice]:
    return _completed(text, (it.name for it in stored.listings(table.db, table.id) if not it.npc))


def _patients(table: Table, words: Words, text: str, others: dict[str, Any]) -> list[Choice]:
    return _completed(text, (each.name for each in appearances.known(table, here=True)))


def _listed(words: Words, text: str, members: Sequence[Enum]) -> list[Choice]:
    finished, last = _split_off_last(text)
    taken = [typed.find(name, members) for name in finished]
    offered = [each for each in typed.containing(words, last, members) if each not in taken]
    return _as_typed([", ".join([*finished, words.name(each)]) for each in offered])


def _trait_list(table: Table, words: Words, text: str, others: dict[str, Any]) -> list[Choice]:
    return _listed(words, text, ITEM_USES)


def _ignored_list(table: Table, words: Words, text: str, others: dict[str, Any]) -> list[Choice]:
    return _listed(words, text, (*Kind, *ALL_TRAITS))


def _conditions(table: Table, words: Words, text: str, others: dict[str, Any]) -> list[Choice]:
    return [
        Choice(words.name(each), each.value) for each in typed.containing(words, text, Condition)
    ]


def _ailments(table: Table, words: Words, text: str, others: dict[str, Any]) -> list[Choice]:
    """What the character suffers from, as far as the asker may heal it."""
    sheet = _sheet(table, others)
    ailments = [words.name(condition) for condition in sheet.conditions]
    if table.is_gm:
        ailments += [wording.harm(words, kind) for kind in sheet.broken]
        ailments += dict.fromkeys(injury.name for injury in sheet.injuries)
    return _as_typed(names.containing(text, ailments)) or _conditions(table, words, text, others)


def _items(table: Table, words: Words, text: str, others: dict[str, Any]) -> list[Choice]:
    items = upgrades(table) if others.get("table") else _sheet(table, others).items
    return _as_typed(names.containing(text, (item.name for item in items)))


def _item_list(table: Table, words: Words, text: str, others: dict[str, Any]) -> list[Choice]:
    try:
        sheet = equipped(table, characters.acting(table, others.get("character")))
    except Refusal:
        return []
    trait = typed.find(others.get("skill") or "", ALL_TRAITS)
    fitting = optional(sheet, trait, Occasion(trait)) if trait else sheet.items
    usable = {item.name: item for item in (*fitting, *(i for i in sheet.items if not i.skills))}
    finished, last = _split_off_last(text)
    choices = []
    for name in names.containing(last, usable):
        if usable[name].is_optional and not names.find(name, finished):
            value = ", ".join([*finished, name])
            choices.append(Choice(wording.with_bonus(value, usable[name]), value))
    return choices


TraitName = Annotated[str, Suggested(_traits)]
RollName = Annotated[str, Suggested(_rollable)]
CharacterNames = Annotated[str, Suggested(_character_list)]
PatientNames = Annotated[str, Suggested(_patients)]
TraitNames = Annotated[str, Suggested(_trait_list)]
IgnoredNames = Annotated[str, Suggested(_ignored_list)]
ConditionName = Annotated[str, Suggested(_conditions)]
AilmentName = Annotated[str, Suggested(_ailments)]
ItemName = Annotated[str, Suggested(_items)]
ItemNames = Annotated[str, Suggested(_item_list)]

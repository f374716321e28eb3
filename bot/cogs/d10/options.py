"""The options that autocomplete from a character's sheet."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any

from bot.cogs.d10.part import PART
from bot.cogs.d10.store import acting
from bot.play.core.table import Table
from bot.play.sheets import characters
from bot.text.typed import several
from bot.text.words import Words
from bot.ui.message import MAX_VALUE, Choice
from bot.wire.commands import Suggested
from rules import names
from rules.d10.sheet import Sheet
from storage import characters as stored

Listing = Callable[[Words, Sheet], Iterable[str]]
_SHEETS_ASKED = 8


def _one_of(listing: Listing) -> Suggested:
    def suggest(table: Table, words: Words, typed: str, others: dict[str, Any]) -> list[Choice]:
        _, sheet = acting(table, others.get("character"))
        return [Choice(name, name) for name in names.containing(typed, listing(words, sheet))]

    return Suggested(suggest)


def _several_of(listing: Listing) -> Suggested:
    def suggest(table: Table, words: Words, typed: str, others: dict[str, Any]) -> list[Choice]:
        _, sheet = acting(table, others.get("character"))
        return _continued(typed, list(listing(words, sheet)))

    return Suggested(suggest)


def _continued(typed: str, known: list[str]) -> list[Choice]:
    """Completes the name after the last comma."""
    start, _, last = typed.rpartition(",")
    if len(start) > MAX_VALUE:
        return []
    chosen = [names.find(name, known) or name for name in several(start, known)]
    more = names.containing(last, (name for name in known if name not in chosen))
    texts = names.containing(typed, known) + [", ".join([*chosen, name]) for name in more]
    return [Choice(text, text) for text in dict.fromkeys(texts)]


def _characters(table: Table, words: Words, typed: str, others: dict[str, Any]) -> list[Choice]:
    everyone = sorted(stored.listings(table.db, table.id), key=lambda each: each.npc)
    return _continued(typed, [each.name for each in everyone if characters.may_list(table, each)])


def _at_the_table(table: Table, words: Words, typed: str, others: dict[str, Any]) -> list[Choice]:
    """The names on the players' sheets."""
    players = [each.id for each in stored.listings(table.db, table.id) if not each.npc]
    sheets = map(PART.of, characters.several(table, players[-_SHEETS_ASKED:]).values())
    known = dict.fromkeys(name for sheet in sheets for name in sheet.skills_first())
    return [Choice(name, name) for name in names.containing(typed, known)]


def _attributes(words: Words, sheet: Sheet) -> list[str]:
    return [attribute.name for attribute in sheet.attributes]


def _attributes_to_set(words: Words, sheet: Sheet) -> list[str]:
    missing = [words.plain("d10-constitution")] if sheet.constitution is None else []
    return _attributes(words, sheet) + missing


def _traits(words: Words, sheet: Sheet) -> list[str]:
    return [trait.name for trait in sheet.traits]


def _statuses(words: Words, sheet: Sheet) -> list[str]:
    return [status.name for status in sheet.statuses]


def _statuses_to_set(words: Words, sheet: Sheet) -> list[str]:
    own, common = _statuses(words, sheet), words.plain("d10-common-statuses").split(", ")
    return own + [name for name in common if not names.find(name, own)]


AttributeName = Annotated[str, _one_of(_attributes)]
NewAttributeName = Annotated[str, _one_of(_attributes_to_set)]
SkillName = Annotated[str, _one_of(lambda words, sheet: (skill.name for skill in sheet.skills))]
RollableName = Annotated[str, _one_of(lambda words, sheet: sheet.skills_first())]
CalledName = Annotated[str, Suggested(_at_the_table)]
TraitName = Annotated[str, _one_of(_traits)]
StatusName = Annotated[str, _one_of(_statuses_to_set)]
AnyName = Annotated[str, _one_of(lambda words, sheet: sheet.all_names())]
TraitNames = Annotated[str, _several_of(_traits)]
StatusNames = Annotated[str, _several_of(_statuses)]
RollableNames = Annotated[str, _several_of(lambda words, sheet: sheet.rollable_names())]
CharacterNames = Annotated[str, Suggested(_characters)]

"""The options that several features share."""

from typing import Annotated, Any

from bot.play import appearances
from bot.play.core.table import Table
from bot.play.sheets import characters
from bot.reading import deadlines
from bot.text.words import Words
from bot.ui.message import Choice
from bot.wire.commands import Suggested
from rules import names
from storage import characters as stored
from storage.characters import Listing


def _choices(table: Table, typed: str, listings: list[Listing]) -> list[Choice]:
    own_first = sorted(listings, key=lambda c: (c.npc, c.owner_id != table.user_id))
    return [Choice(name, name) for name in names.containing(typed, (c.name for c in own_first))]


def _controlled(table: Table, words: Words, typed: str, others: dict[str, Any]) -> list[Choice]:
    everyone = stored.listings(table.db, table.id)
    return _choices(table, typed, [c for c in everyone if characters.controls(table, c)])


def _visible(table: Table, words: Words, typed: str, others: dict[str, Any]) -> list[Choice]:
    everyone = stored.listings(table.db, table.id)
    return _choices(table, typed, [c for c in everyone if characters.may_list(table, c)])


def _known(table: Table, words: Words, typed: str, others: dict[str, Any]) -> list[Choice]:
    return _choices(table, typed, appearances.known(table, here=True))


OwnCharacter = Annotated[str, Suggested(_controlled)]
AnyCharacter = Annotated[str, Suggested(_visible)]
KnownCharacter = Annotated[str, Suggested(_known)]


TimeLimit = Annotated[str, Suggested(deadlines.suggest)]

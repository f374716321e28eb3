"""Loading and saving a character's sheet."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.cogs.d10.part import PART, sheet_of
from bot.cogs.d10.sheet.model import Changed
from bot.play import aliases, characters
from bot.play.characters import Who
from bot.play.events import Cause, Event
from bot.play.sheet import Character, Standing
from bot.play.table import Table
from rules.d10.sheet import Sheet
from rules.errors import Refusal
from rules.secrecy import Seen


def acting(table: Table, who: Who) -> tuple[Character, Sheet]:
    character = characters.acting(table, who)
    return character, current(table, character)


@contextmanager
def about(table: Table, character: Character) -> Iterator[None]:
    """The rules know a sheet but not whose it is. This puts the name into their refusals."""
    try:
        yield
    except Refusal as refused:
        if refused.details.get("who", "") is None:
            refused.details["who"] = aliases.offered(table, [character])[0].name
        raise


@contextmanager
def playing(table: Table, who: Who) -> Iterator[tuple[Character, Sheet]]:
    character, sheet = acting(table, who)
    with about(table, character):
        yield character, sheet


def stand_in(character: Character, user_id: int) -> int | None:
    """The user, if they act for another player's character."""
    return None if character.npc or character.owner_id == user_id else user_id


def current(table: Table, character: Character) -> Sheet:
    return sheet_of(Standing(character, table.running_sessions()))


def save(
    table: Table, character: Character, sheet: Sheet, event: Event, cause: Cause | None = Cause.EDIT
) -> Seen[Changed]:
    saved = characters.save(table, character, PART.put(character, sheet), event, cause)
    return characters.seen(table, saved, Changed(saved.id, saved.name, sheet, event))

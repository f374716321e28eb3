"""Loading and saving a character's sheet."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.cogs.d10.part import PART, plays, sheet_of
from bot.cogs.d10.sheet.model import Changed
from bot.play.core.confirmations import confirm
from bot.play.core.events import Cause, Event
from bot.play.core.table import Table
from bot.play.sheets import aliases, characters, other_games
from bot.play.sheets.characters import Who
from bot.play.sheets.sheet import Standing
from bot.play.waiting.calls import Calls
from rules.d10.calls import MAX_NAMED, Call
from rules.d10.life import LifeState
from rules.d10.sheet import Sheet
from rules.errors import Refusal
from rules.secrecy import Seen
from storage.characters import Character

CALLS = Calls("d10.call", Call, most_named=MAX_NAMED)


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


@contextmanager
def in_play(table: Table, who: Who) -> Iterator[tuple[Character, Sheet]]:
    """As `playing`, for what happens in play. Unlike filling in, it needs a sheet of this game."""
    with playing(table, who) as (character, sheet):
        other_games.require(table, PART.key, character)
        yield character, sheet


def stand_in(character: Character, user_id: int) -> int | None:
    """The user, if they act for another player's character."""
    return None if character.npc or character.owner_id == user_id else user_id


def current(table: Table, character: Character) -> Sheet:
    return sheet_of(Standing(character, table.running_sessions()))


def ask_before_death(table: Table, before: Character, after: Character) -> None:
    old, new = PART.of(before).life, PART.of(after).life
    if new.state is LifeState.DEAD and old.state is not LifeState.DEAD:
        life = new.current if new.maximum else None
        confirm(table, "d10-death", who=before.name, life=life, gm=table.is_gm)


def ask_before_restored_death(table: Table, before: Character, after: Character) -> None:
    """A character who is imported dead has not died here."""
    if plays(before):
        ask_before_death(table, before, after)


def save(
    table: Table,
    character: Character,
    sheet: Sheet,
    event: Event,
    cause: Cause | None = Cause.EDIT,
    *,
    warned: bool = False,
) -> Seen[Changed]:
    """It asks before a death, unless the asker has been `warned` of that."""
    after = PART.put(character, sheet)
    if not warned:
        ask_before_death(table, character, after)
    saved = characters.save(table, character, after, event, cause)
    return characters.seen(table, saved, Changed(saved.id, saved.name, sheet, event))

"""Finding a stored roll, and who may see it or decide about it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar

from bot.cogs.vaesen.records import CONTESTS, ROLLS, RollRecord, Sequel, Visibility
from bot.play import characters
from bot.play.events import Audience, Event
from bot.play.records import Record, Records
from bot.play.sheet import Character
from bot.play.table import Table
from rules.errors import Refusal
from storage import characters as stored

T = TypeVar("T")


def roller(table: Table, record: RollRecord) -> Character | None:
    """Who made a roll, even if they have since been deleted. None for a bare pool."""
    return stored.get(table.db, table.id, record.character_id) if record.character_id else None


def several(table: Table, ids: Sequence[int]) -> list[Character]:
    """Those of the characters that are still there, in the order given."""
    found = {each.id: each for each in stored.several(table.db, table.id, ids)}
    return [found[each] for each in ids if each in found and not found[each].deleted_at]


def here(table: Table, records: Records[T], record_id: int) -> Record[T]:
    """A record of this channel's: an altered id must not show what was said in another."""
    record = records.get(table, record_id)
    if record.channel_id != table.place.channel_id:
        raise Refusal("stale-control")
    return record


def sides(table: Table, record: RollRecord) -> tuple[RollRecord, RollRecord] | None:
    """Both rolls of the contest that a roll is part of, unless the other side was erased."""
    contest_id = record.state.plan.contest
    contest = CONTESTS.find(table, contest_id) if contest_id else None
    if contest is None:
        return None
    first, second = (ROLLS.find(table, roll_id) for roll_id in contest.state.rolls)
    return (first, second) if first and second else None


def is_player(character: Character | None) -> bool:
    return character is not None and not character.npc


def may_see(table: Table, record: RollRecord) -> bool:
    visibility = record.state.plan.visibility
    own = visibility is Visibility.GM and record.user_id == table.user_id
    return visibility is Visibility.PUBLIC or own or table.is_gm


def own_character(table: Table, character_id: int) -> Character:
    return characters.require_control(table, characters.by_id(table, character_id))


def own_roll(table: Table, roll_id: int) -> tuple[RollRecord, Character | None]:
    """A roll that the asker decides about."""
    record, character = ROLLS.get(table, roll_id), None
    if record.character_id:
        character = own_character(table, record.character_id)
    elif record.user_id != table.user_id and not table.is_gm:
        raise Refusal("not-your-pool")
    if not may_see(table, record):
        raise Refusal("roll-is-secret")
    return record, character


def own_sheet_roll(table: Table, roll_id: int) -> tuple[RollRecord, Character]:
    record, character = own_roll(table, roll_id)
    if character is None:
        raise Refusal("stale-control")
    return record, character


def update(table: Table, record: RollRecord, *sequels: Sequel, **changes: Any) -> RollRecord:
    state = replace(record.state, sequels=(*record.state.sequels, *sequels), **changes)
    return ROLLS.save(table, record, state)


def log(table: Table, record: RollRecord, event: Event, character: Character | None) -> None:
    """Log something about a roll, as secretly as the roll was made."""
    table.log(event, character, record.state.plan.visibility.audience or Audience.TABLE)

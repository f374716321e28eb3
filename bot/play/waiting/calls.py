"""A GM's call for a roll, as both games store it, wait for it and run its deadline."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any, TypeVar

from bot.play.core.events import Event
from bot.play.core.posts import Lane, Post
from bot.play.core.records import Lapses, Record, Records
from bot.play.core.table import Table
from bot.play.sheets import aliases, characters, other_games
from bot.play.waiting import timers, waits
from bot.play.waiting.waits import TABLE_ENDINGS, Kind
from bot.text.markup import join, mention, moment
from bot.text.typed import several
from bot.text.words import Words
from bot.ui.message import Message
from rules.calls import BaseCall
from rules.errors import Refusal
from rules.waits import Awaited
from storage import characters as stored
from storage import records
from storage.characters import Character
from storage.waits import Scope

C = TypeVar("C", bound=BaseCall)


class Chase(Post, tag="call-chase"):
    """Reminds those who have yet to roll, or once the call is overdue tells the GM of them."""

    call: int
    game: str
    overdue: bool


@dataclass(frozen=True)
class Missing:
    call: BaseCall
    names: list[str]
    user_ids: list[int]


@dataclass(frozen=True)
class Calls(Records[C]):
    """A game's calls. Saving one sets its waits, and one that has lapsed loads as closed."""

    lapses: Lapses = Lapses.AT_AN_ENDING
    most_named: int = 0
    # What is logged when a GM or a deadline closes one.
    closing: Callable[[C], Event] | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        Kind(
            self.step,
            TABLE_ENDINGS,
            reminder=lambda call_id, due_at: Chase(call_id, self.game, overdue=False),
            on_deadline=self._expire,
        )

    @property
    def game(self) -> str:
        return self.tag.partition(".")[0]

    @property
    def step(self) -> str:
        return f"{self.game}-call"

    def named(self, table: Table, who: str | None) -> tuple[int, ...]:
        everyone = stored.listings(table.db, table.id) if who else []
        typed = several(who, (each.name for each in everyone))
        if len(typed) > self.most_named:
            raise Refusal("too-many-names", limit=self.most_named)
        called = [characters.named(table, name) for name in typed]
        for character in called:
            other_games.require(table, self.game, character)
        return tuple(dict.fromkeys(each.id for each in called))

    def open(self, table: Table, call: C, minutes: int | None) -> Record[C]:
        due_at = table.now + timedelta(minutes=minutes) if minutes else waits.paced_deadline(table)
        record = self.add(table, replace(call, due_at=due_at))
        self._expect(table, record.id, record.state)
        return record

    def close(self, table: Table, record: Record[C]) -> Record[C]:
        if self.closing and not record.state.closed:
            table.log(self.closing(record.state))
        return self.save(table, record, replace(record.state, closed=True))

    def unclosed(self, table: Table) -> list[Record[C]]:
        rows = waits.rows_within(table, Scope(game=self.step))
        return self.several(table, {row.record_id or 0 for row in rows})

    def rewrite(self, table: Table, record_id: int, state: C) -> None:
        super().rewrite(table, record_id, state)
        self._expect(table, record_id, state)

    def _record(self, table: Table, row: records.Row) -> Record[C]:
        record = super()._record(table, row)
        return (
            replace(record, state=replace(record.state, closed=True)) if record.lapsed else record
        )

    def _expect(self, table: Table, call_id: int, call: C) -> None:
        awaited = [Awaited(self.step, each) for each in (call.awaited if call.who else [None])]
        waits.expect(table, call_id, [] if call.closed else awaited, _running_deadline(call))

    def _expire(self, table: Table, call_id: int) -> None:
        record = self.get(table, call_id)
        if table.house.pace:
            rows = waits.rows_within(table, Scope(game=self.step))
            missed = [r for r in rows if r.record_id == call_id and not waits.load(table, r).paused]
            timers.note_missed(table, missed)
            timers.tell_missed(table, missed)
            self.close(table, record)
        elif awaited(table, record.state):
            self.save(table, record, replace(record.state, overdue=True))
            table.post(Lane.channel(record.channel_id), Chase(call_id, self.game, overdue=True))
        else:
            self.close(table, record)


def awaited(table: Table, call: BaseCall) -> list[Character]:
    return [
        each for each in characters.several(table, call.awaited).values() if not each.deleted_at
    ]


def missing(table: Table, chase: Chase) -> Missing | None:
    """None if there is nothing to tell any more."""
    record: Record[Any] | None = Records.declared[f"{chase.game}.call"].find(table, chase.call)
    if record is None or record.state.closed or record.state.overdue != chase.overdue:
        return None
    table.place = replace(table.place, channel_id=record.channel_id)
    late = aliases.shown(table, awaited(table, record.state), record.id)
    users = [record.user_id if chase.overdue or each.npc else each.owner_id for each in late]
    found = Missing(
        record.state, [each.name for each in late], [*filter(None, dict.fromkeys(users))]
    )
    return found if late else None


def chase(words: Words, game: str, found: Missing) -> Message:
    call = found.call
    key = f"wait-{game}-call.overdue" if call.overdue else "call-reminder"
    when = call.due_at and moment(call.due_at)
    told = words(key, skill=call.subject, names=found.names, when=when)
    return Message(
        [join(" ", [*map(mention, found.user_ids), told])],
        pings=found.user_ids,
        notification=words.plain(
            "call-time-up" if call.overdue else f"{key}.notification", skill=call.subject
        ),
    )


def _running_deadline(call: BaseCall) -> datetime | None:
    return None if call.overdue else call.due_at

"""Reminders and deadlines, and the pace that gives them to every wait."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from itertools import groupby

from bot.play.core import topics
from bot.play.core.events import Event
from bot.play.core.posts import Lane
from bot.play.core.table import Table
from bot.play.sheets import characters
from bot.play.waiting import endings, waits
from bot.play.waiting.waits import Kind, Timer, Wait
from bot.text.markup import Markup
from bot.text.words import Words
from bot.ui.live import Live
from rules.secrecy import Audience
from storage import waits as stored
from storage.waits import Row, Scope


class Reminder(Live, tag="wait-reminder"):
    """A channel's waits that run out at one moment, until they are over."""

    due_at: datetime


class Missed(Live, tag="wait-missed"):
    """Tells of steps that ran out, each with its character's id."""

    steps: tuple[tuple[int, str], ...]


class TimedOut(Event, tag="wait.timeout"):
    step: str
    outcome = True

    def tell(self, words: Words, character: str | None) -> Markup:
        return words("log-wait-timeout", character=character, step=words(f"wait-{self.step}"))


def run(table: Table, timer: Timer) -> None:
    """It replaces itself in this transaction, so a timer that is handled twice reminds once."""
    rows = stored.on(table.db, table.id, timer.subject_id, conflict=timer.conflict)
    if not rows or not waits.is_same_time(rows[0].due_at, timer.due_at):
        return
    kind, table.place = Kind.declared[rows[0].step], waits.place_of(rows[0])
    table.cancel(timer.lane)
    if timer.half_time and table.now < timer.due_at:
        table.post(timer.lane, replace(timer, half_time=False), at=timer.due_at)
        if kind.reminder:
            reminder = kind.reminder(timer.subject_id, timer.due_at)
            table.post(Lane.channel(table.place.channel_id), reminder)
        # Waits that began together, as in an attack by copies, share the first one's reminder.
        elif any(first.row in rows for first in due_at(table, timer.due_at)[:1]):
            table.follow_up(Reminder(timer.due_at))
    elif kind.on_deadline:
        kind.on_deadline(table, timer.subject_id)
    else:
        take_defaults(table, max(table.now, timer.due_at))


def due_at(table: Table, moment: datetime) -> list[Wait]:
    """The channel's paced waits that run out then."""
    found = waits.listed(table, Scope(channel_id=table.place.channel_id))
    return [w for w in found if waits.is_paced(w.row) and waits.is_same_time(w.row.due_at, moment)]


def take_defaults(table: Table, moment: datetime) -> None:
    """For the channel's waits that have run out, oldest first. One may settle the next."""
    missed, here = [], Scope(channel_id=table.place.channel_id)
    for row in waits.rows_within(table, here):
        if Kind.declared[row.step].on_deadline or not row.due_at or row.due_at > moment:
            continue
        if row not in stored.on(table.db, table.id, row.record_id or 0, conflict=False):
            continue
        wait = waits.load(table, row)
        if not wait.paused:
            missed.append(row)
            note_missed(table, [row])
        elif wait.kind.is_debt:  # Someone who is deleted still owes it if they are brought back.
            continue
        else:
            table.begin_change()
        endings.settle_one(table, wait)
    tell_missed(table, missed)


def note_missed(table: Table, rows: Sequence[Row]) -> None:
    table.begin_change()
    for row in rows:
        if character := characters.find(table, row.character_id or 0):
            table.log(TimedOut(row.step), character, Audience.GM if row.secret else Audience.TABLE)


def tell_missed(table: Table, rows: Sequence[Row]) -> None:
    """Ahead of the pings for what comes next."""
    steps = [(row.character_id, row.step) for row in rows if row.character_id and not row.secret]
    later = dict(table.follow_ups)
    if steps:
        table.follow_ups.clear()
        table.follow_up(Missed(tuple(dict.fromkeys(steps))))
        table.follow_ups.update(later)


def apply_pace(table: Table) -> None:
    """After the pace has changed, all that follows it waits from now."""
    _start_over(table, waits.rows_within(table, Scope()))


def resume_debts(table: Table, character_id: int) -> None:
    """For someone who is brought back, since no default was taken while they were deleted."""
    rows = waits.rows_within(table, Scope(character_ids=[character_id]))
    _start_over(table, [row for row in rows if row.due_at and Kind.declared[row.step].is_debt])


def _start_over(table: Table, rows: Sequence[Row]) -> None:
    due, rows = waits.paced_deadline(table), sorted(rows, key=lambda row: row.record_id or 0)
    for record_id, group in groupby(rows, key=lambda row: row.record_id):
        if record_id and any(map(waits.is_paced, theirs := list(group))):
            # An old debt must not revive its game session by holding it.
            holds = Kind.declared[theirs[0].step].holds_session or (due and theirs[0].lapses_with)
            stored.set_deadline(table.db, [row.id for row in theirs], due, holds=bool(holds))
            waits.set_timer(table, record_id, False, due)
            table.changed |= {topics.waits(table.id, it) for it in (theirs[0].channel_id, None)}

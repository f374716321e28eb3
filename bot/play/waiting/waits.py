"""Everything that a table is waiting for, in any game.

A game says who must act on a record with `expect`, and declares a `Kind` for each step. This module
lists the waits, pings once, sets their timers, and holds the game session open. Beside it,
timers.py runs reminders and deadlines, and endings.py settles waits.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum
from typing import ClassVar

from bot.play.core import topics
from bot.play.core.asker import Asker, Place
from bot.play.core.posts import FollowUp, Lane, Post
from bot.play.core.table import Table
from bot.play.sheets import aliases, characters
from bot.play.sheets.reports import Report
from bot.play.waiting import fights
from bot.text.markup import Markup, bold, join
from bot.text.words import Words, words_in
from bot.ui.live import Live
from rules.waits import Awaited
from storage import waits as stored
from storage.waits import Row, Scope


class Ending(StrEnum):
    TURN = "turn"
    FIGHT = "fight"
    REST = "rest"
    SHORT_REST = "short-rest"
    SESSION = "session"
    # These are about single characters.
    OWN_REST = "own-rest"
    CARE = "care"
    MOVE = "move"
    DELETION = "deletion"


TABLE_ENDINGS = frozenset({Ending.FIGHT, Ending.REST, Ending.SHORT_REST, Ending.SESSION})


@dataclass(frozen=True)
class Kind:
    """How one step is waited for. Its text is `wait-<step>`, and with `.ping` it pings."""

    step: str
    settled_by: Collection[Ending] = ()
    # The endings that settle it without asking, since no choice worth having is lost.
    silent_at: Collection[Ending] = ()
    # What is done for whoever did not act. Without one, the wait's record lapses.
    default: Callable[[Table, "Wait"], Sequence[Report]] | None = None
    # The GM may call an attack off in place of its default. It also lapses with its game session.
    is_attack: bool = False
    # Whether nobody can take the step just now, as when the attacker has dropped.
    is_paused: Callable[[Table, int], bool] | None = None
    # Any wait with a deadline holds its game session open. This kind does without one too.
    holds_session: bool = False
    # For how long it keeps its channel from changing tables, if it holds no game session.
    holds_channel: timedelta = timedelta()
    # These are given the id of the record or the conflict. A reminder is posted at half time.
    reminder: Callable[[int, datetime], Post] | None = None
    on_deadline: Callable[[Table, int], None] | None = None
    # Runs after each action that has changed a wait, for a step that ends when others do.
    move_on: Callable[[Table], None] | None = None

    declared: ClassVar[dict[str, "Kind"]] = {}

    def __post_init__(self) -> None:
        self.declared[self.step] = self

    @property
    def is_paced(self) -> bool:
        """The table's pace is its deadline. A kind with a reminder of its own names its own."""
        return self.reminder is None

    @property
    def is_debt(self) -> bool:
        """It concerns its character alone, who owes it whatever becomes of an opponent."""
        return self.default is not None and not self.is_attack


@dataclass(frozen=True)
class Wait:
    """A stored wait, with the names that its channel knows and the user who must act."""

    row: Row
    name: str | None
    opponent: str | None
    user_id: int | None
    paused: bool

    @property
    def kind(self) -> Kind:
        return Kind.declared[self.row.step]

    @property
    def subject_id(self) -> int:
        return self.row.record_id or self.row.conflict_id or 0

    @property
    def place(self) -> Place:
        return place_of(self.row)

    def line(self, words: Words) -> Markup:
        step = words(f"wait-{self.row.step}")
        step = join(" · ", [step, self.opponent if self.kind.is_attack else None])
        return join(": ", [self.name and bold(self.name), step])


class Timer(Post, tag="wait-timer"):
    subject_id: int
    conflict: bool
    due_at: datetime
    half_time: bool

    @property
    def lane(self) -> Lane:
        return _lane(self.subject_id, self.conflict)


class Ping(Live, tag="wait-ping"):
    """Calls whoever a record waits for, until they have acted."""

    record: int
    step: str


def expect(
    table: Table,
    subject_id: int,
    awaited: Sequence[Awaited],
    due_at: datetime | None = None,
    *,
    conflict: bool = False,
    shown_on: Live | None = None,
    anew: bool = False,
) -> None:
    """Replace the waits of a record or a conflict. Its first ones are in the table's place.

    `shown_on` is sent again as the ping, so that its controls are on the newest message. With
    `anew` the pace starts over, even for those who were waited for already.

    Log how something ended before closing its waits, so that the entry is in the game session that
    they held open.
    """
    # A record can still name a character who has been erased.
    left = {None, *characters.several(table, filter(None, (it.character_id for it in awaited)))}
    awaited = [each for each in awaited if each.character_id in left]
    old = stored.on(table.db, table.id, subject_id, conflict=conflict)
    was_due, due_at = old[0].due_at if old else None, due_at if awaited else None
    if due_at is None and any(map(is_paced, awaited)):
        same = not anew and {*awaited} == {*map(_awaited, old)}
        due_at = was_due if same and was_due else paced_deadline(table)
    if not is_same_time(was_due, due_at):
        set_timer(table, subject_id, conflict, due_at)
        kept = {}
    else:
        kept = {_awaited(row): row.id for row in old if _awaited(row) in awaited}
    place = place_of(old[0]) if old else table.place
    stored.remove(table.db, *(row.id for row in old if row.id not in kept.values()))
    new = [each for each in awaited if each not in kept]
    if new or len(kept) < len(old):
        table.changed |= {topics.waits(table.id, each) for each in (place.channel_id, None)}
        table.changed |= {topics.owed_by(each.character_id) for each in new if each.character_id}
        table.follow_ups.pop(subject_id, None)
    for each in new:
        kind = Kind.declared[each.step]
        holds = kind.holds_session or due_at is not None
        # Starting a game session first keeps a hold from reviving one that has lapsed.
        session_id = table.session().id if kind.is_attack or (holds and not old) else None
        row = Row(
            id=0,
            record_id=None if conflict else subject_id,
            conflict_id=subject_id if conflict else None,
            **vars(each),
            channel_id=place.channel_id,
            home_id=place.home_id,
            in_private_thread=place.private,
            since=table.now,
            due_at=due_at,
            holds_session=holds,
            lapses_with=session_id if kind.is_attack else None,
        )
        stored.add(table.db, table.id, row)
        _ping(table, row, shown_on)


def listed(table: Table, scope: Scope) -> list[Wait]:
    """Those that someone can act on just now, oldest first. Secret ones are for GMs."""
    table.read.add(topics.waits(table.id, scope.channel_id))
    rows = (r for r in rows_within(table, scope) if r.character_id or r.user_id or r.due_at)
    found = (load(table, row) for row in rows if table.is_gm or not row.secret)
    return [wait for wait in found if not wait.paused]


def rows_within(table: Table, scope: Scope) -> list[Row]:
    ids = scope.character_ids
    return [
        row
        for row in stored.within(table.db, table.id, scope)
        if row.lapses_with is None or row.lapses_with in table.running_sessions()
        if ids is None or row.character_id in ids or not Kind.declared[row.step].is_debt
    ]


def owed_by(table: Table, character_ids: Collection[int], steps: Collection[str]) -> list[Row]:
    table.read.update(map(topics.owed_by, character_ids))
    has_any = table.had_waits or topics.waits(table.id, None) in table.changed
    return stored.owed_by(table.db, table.id, character_ids, steps) if has_any else []


def load(table: Table, row: Row) -> Wait:
    """A wait for someone who is deleted is paused, since /undo may bring them back."""
    cast = characters.several(table, filter(None, [row.character_id, row.opponent_id]))
    shown = aliases.shown(replace(table, place=place_of(row)), cast.values(), row.record_id)
    names, user_id = {each.id: each.name for each in shown}, row.user_id
    if (character := cast.get(row.character_id or 0)) and user_id is None:
        user_id = fights.gm_of(table, character) if character.npc else character.owner_id
    is_paused = Kind.declared[row.step].is_paused
    paused = (character and character.deleted_at) or (
        is_paused and is_paused(table, row.record_id or 0)
    )
    return Wait(
        row,
        names.get(row.character_id or 0),
        names.get(row.opponent_id or 0),
        user_id,
        bool(paused),
    )


def busy_places(table: Table) -> list[Place]:
    """Where something is under way that could not go on at another table."""
    recent = (
        row
        for row in rows_within(table, Scope())
        if table.now < row.since + Kind.declared[row.step].holds_channel
    )
    return [*map(place_of, [*stored.holding(table.db, table.id), *recent])]


def move_on(table: Table) -> None:
    """After every action. The bot takes these steps itself, so nobody's /undo finds them."""
    if topics.waits(table.id, None) in table.changed:
        table.begin_change()
        # What is read here is no part of the action's answer.
        unwatched = replace(table, asker=Asker(language=table.house.language), read=set())
        for kind in Kind.declared.values():
            if kind.move_on:
                kind.move_on(unwatched)


def is_paced(awaited: Awaited | Row) -> bool:
    return Kind.declared[awaited.step].is_paced and bool(awaited.character_id or awaited.user_id)


def paced_deadline(table: Table) -> datetime | None:
    return table.now + timedelta(minutes=table.house.pace) if table.house.pace else None


def set_timer(table: Table, subject_id: int, conflict: bool, due_at: datetime | None) -> None:
    table.cancel(_lane(subject_id, conflict))
    if due_at:
        timer = Timer(subject_id, conflict, due_at, half_time=True)
        table.post(timer.lane, timer, at=due_at - (due_at - table.now) / 2)


def _ping(table: Table, row: Row, shown_on: Live | None) -> None:
    if row.secret or not (shown_on or words_in(table.house.language).has(f"wait-{row.step}.ping")):
        return
    if not (wait := load(table, row)).paused and wait.user_id:
        live = shown_on or Ping(wait.subject_id, row.step)
        table.follow_ups[wait.subject_id] = FollowUp(live, row.channel_id, wait.user_id)


def is_same_time(one: datetime | None, other: datetime | None) -> bool:
    """A column keeps only milliseconds."""
    return abs(one - other) < timedelta(milliseconds=1) if one and other else one == other


def _lane(subject_id: int, conflict: bool) -> Lane:
    return Lane.timer("wait-conflict" if conflict else "wait-record", subject_id)


def _awaited(row: Row) -> Awaited:
    return Awaited(row.step, row.character_id, row.opponent_id, row.user_id, row.secret)


def place_of(row: Row) -> Place:
    return Place(row.channel_id, row.home_id, row.in_private_thread)

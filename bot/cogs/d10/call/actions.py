"""Calling for a roll, answering, and the deadline."""

from dataclasses import replace
from datetime import timedelta

from bot.cogs.d10.call.model import (
    Awaited,
    CallDue,
    Called,
    CallOverdue,
    CallView,
    Candidates,
    PlanReply,
    SubmitReply,
    TimedCall,
)
from bot.cogs.d10.part import PART
from bot.cogs.d10.roll import form
from bot.cogs.d10.roll.actions import ROLLS, Said, roll_skill
from bot.cogs.d10.roll.form import Asked, Plan
from bot.cogs.d10.roll.model import Shown
from bot.cogs.d10.store import stand_in
from bot.play import aliases, characters, deadlines, holds, other_games, topics
from bot.play.posts import Lane
from bot.play.records import Record, Records
from bot.play.sheet import Character
from bot.play.table import Table
from bot.play.typed import clean_name, clean_note, several
from bot.ui.controls import Offer
from rules.d10.calls import MAX_NAMED, Call
from rules.d10.checks import Circumstances
from rules.errors import Refusal
from rules.secrecy import Seen
from storage import characters as stored

CALLS = Records("d10.call", TimedCall)


def announce(
    table: Table,
    skill: str,
    given: Circumstances,
    note: str | None,
    who: str | None,
    deadline: str | None,
) -> CallView:
    table.require_gm()
    skill, note, named = clean_name(skill), clean_note(note), _named(table, who)
    call = Call(skill, given.target, given.advantages, given.disadvantage, note, named)
    due = table.now + timedelta(minutes=deadlines.minutes_in(deadline)) if deadline else None
    aliases.ask_which(table, characters.several(table, named).values())
    table.session()
    table.log(Called(skill, given.target, note))
    record = CALLS.add(table, TimedCall(call, due))
    if due:
        holds.hold(table, topics.record(record.id))
        table.post(_timer(record.id), CallDue(record.id), due)
    return _view(table, record)


def roller(table: Table, call_id: int) -> int | Candidates:
    """The asker's own character, or for a GM who has none to roll, all that could."""
    call = _open(table, call_id).state.call
    own = [each.id for each in characters.owned(table, table.user_id) if call.is_for(each.id)]
    if own and (call.who or table.is_gm) and len(own) == 1:
        return own[0]
    if table.is_gm:
        everyone = sorted(stored.listings(table.db, table.id), key=lambda each: each.npc)
        return Candidates(call_id, {c.id: c.name for c in everyone if call.is_for(c.id)})
    return own[0] if own and call.who else characters.active(table).id


def plan_reply(table: Table, call_id: int, character_id: int) -> Asked:
    record, character = _to_answer(table, call_id, character_id)
    return Asked(
        form.roller(table, character_id),
        SubmitReply(call_id, character_id),
        record.state.call.skill,
        for_another=bool(stand_in(character, table.user_id)),
    )


def reply(table: Table, call_id: int, character_id: int, plan: Plan | None) -> Seen[Shown]:
    """With no plan, it is rolled as it was called."""
    record, character = _to_answer(table, call_id, character_id)
    call = record.state.call
    if plan is None and not form.roller(table, character_id).sheet.can_roll(call.skill):
        instead = PlanReply(call_id, character_id)
        raise Offer("d10-call-lacks", instead, name=character.name, skill=call.skill)
    plan = plan or Plan(call.skill, Circumstances(), Said())
    rolled = roll_skill(table, character_id, plan.skill, call.circumstances(plan.given), plan.said)
    assert rolled.public
    assert rolled.public.id
    _save(table, record, call.answered(character_id, rolled.public.id))
    return rolled


def close(table: Table, call_id: int) -> CallView:
    table.require_gm()
    record = CALLS.here(table, call_id)
    return _view(table, _save(table, record, replace(record.state.call, closed=True)))


def expire(table: Table, call_id: int) -> None:
    holds.release(table, topics.record(call_id))
    record = CALLS.find(table, call_id)
    if record and not (record.state.call.closed or record.state.call.overdue):
        record = _save(table, record, record.state.call.expired())
        if not record.state.call.closed:
            table.post(Lane.channel(record.channel_id), CallOverdue(call_id))


def stop_waiting(table: Table, gone: Character) -> None:
    for record in holds.holding(table, CALLS):
        if [each.id for each in _awaited(table, record.state.call)] == [gone.id]:
            _save(table, record, replace(record.state.call, closed=True))


def show(table: Table, call_id: int) -> CallView:
    return _view(table, CALLS.here(table, call_id))


def overdue(table: Table, call_id: int) -> CallView | None:
    view = _view(table, record) if (record := CALLS.find(table, call_id)) else None
    return view if view and view.awaited and not view.call.closed else None


def _named(table: Table, who: str | None) -> tuple[int, ...]:
    typed = several(who, (each.name for each in stored.listings(table.db, table.id)) if who else ())
    if len(typed) > MAX_NAMED:
        raise Refusal("too-many-names", limit=MAX_NAMED)
    called = [characters.named(table, name) for name in typed]
    for character in called:
        other_games.require(table, PART.key, character)
    return tuple(dict.fromkeys(each.id for each in called))


def _open(table: Table, call_id: int) -> Record[TimedCall]:
    record = CALLS.here(table, call_id)
    record.state.call.require_open(gm=table.is_gm)
    return record


def _to_answer(
    table: Table, call_id: int, character_id: int
) -> tuple[Record[TimedCall], Character]:
    record, character = _open(table, call_id), characters.acting(table, character_id)
    call = record.state.call
    if not call.is_for(character.id):
        called = not call.who or character.id in call.who
        raise Refusal("d10-call-not-for", name=character.name, answered=called)
    return record, character


def _save(table: Table, record: Record[TimedCall], call: Call) -> Record[TimedCall]:
    if call.who and not _awaited(table, call):
        call = replace(call, closed=True)
    if call.closed and record.state.due and not call.overdue:
        holds.release(table, topics.record(record.id))
        table.cancel(_timer(record.id))
    return CALLS.save(table, record, replace(record.state, call=call))


def _awaited(table: Table, call: Call) -> list[Character]:
    """The rules cannot tell that a character has been deleted."""
    return [c for c in characters.several(table, call.awaited).values() if not c.deleted_at]


def _timer(call_id: int) -> Lane:
    return Lane.timer("d10-call", call_id)


def _view(table: Table, record: Record[TimedCall]) -> CallView:
    call = record.state.call
    rolls = ROLLS.several(table, [each.roll for each in call.replies[-MAX_NAMED:]])
    awaited = aliases.shown(table, _awaited(table, call), record.id)
    return CallView(
        record.id,
        call,
        record.state.due,
        record.user_id,
        [Awaited(each.name, None if each.npc else each.owner_id) for each in awaited],
        [roll.state for roll in sorted(rolls, key=lambda roll: roll.id)],
    )

"""Calling for a roll, answering, and the deadline."""

from dataclasses import replace

from bot.cogs.d10.call.model import Awaited, Called, CallView, Candidates, PlanReply, SubmitReply
from bot.cogs.d10.roll import form
from bot.cogs.d10.roll.actions import ROLLS, Said, roll_skill
from bot.cogs.d10.roll.form import Asked, Plan
from bot.cogs.d10.roll.model import Shown
from bot.cogs.d10.store import CALLS, stand_in
from bot.play import aliases, calls, characters, deadlines
from bot.play.records import Record
from bot.play.sheet import Character
from bot.play.table import Table
from bot.play.typed import clean_name, clean_note
from bot.ui.controls import Offer
from rules.d10.calls import MAX_NAMED, Call
from rules.d10.checks import Circumstances
from rules.errors import Refusal
from rules.secrecy import Seen
from storage import characters as stored


def announce(
    table: Table,
    skill: str,
    given: Circumstances,
    note: str | None,
    who: str | None,
    deadline: str | None,
) -> CallView:
    table.require_gm()
    skill, note, named = clean_name(skill), clean_note(note), CALLS.named(table, who)
    call = Call(skill, given.target, given.advantages, given.disadvantage, note, who=named)
    minutes = deadlines.minutes_in(deadline) if deadline else None
    aliases.ask_which(table, characters.several(table, named).values())
    table.log(Called(skill, given.target, note))
    return _view(table, CALLS.open(table, call, minutes))


def roller(table: Table, call_id: int) -> int | Candidates:
    """The asker's own character, or for a GM who has none to roll, all that could."""
    call = _open(table, call_id).state
    own = [each.id for each in characters.owned(table, table.user_id) if call.may_roll(each.id)]
    if own and (call.who or table.is_gm) and len(own) == 1:
        return own[0]
    if table.is_gm:
        everyone = sorted(stored.listings(table.db, table.id), key=lambda each: each.npc)
        return Candidates(call_id, {c.id: c.name for c in everyone if call.may_roll(c.id)})
    return own[0] if own and call.who else characters.active(table).id


def plan_reply(table: Table, call_id: int, character_id: int) -> Asked:
    record, character = _to_answer(table, call_id, character_id)
    return Asked(
        form.roller(table, character_id),
        SubmitReply(call_id, character_id),
        record.state.skill,
        for_another=bool(stand_in(character, table.user_id)),
    )


def reply(table: Table, call_id: int, character_id: int, plan: Plan | None) -> Seen[Shown]:
    """With no plan, it is rolled as it was called."""
    record, character = _to_answer(table, call_id, character_id)
    call = record.state
    if plan is None and not form.roller(table, character_id).sheet.can_roll(call.skill):
        instead = PlanReply(call_id, character_id)
        raise Offer("d10-call-lacks", instead, name=character.name, skill=call.skill)
    plan = plan or Plan(call.skill, Circumstances(), Said())
    rolled = roll_skill(table, character_id, plan.skill, call.circumstances(plan.given), plan.said)
    assert rolled.public
    assert rolled.public.id
    CALLS.save(table, record, call.answered(character_id, rolled.public.id))
    return rolled


def close(table: Table, call_id: int) -> CallView:
    table.require_gm()
    return _view(table, CALLS.close(table, CALLS.here(table, call_id)))


def show(table: Table, call_id: int) -> CallView:
    return _view(table, CALLS.here(table, call_id))


def _open(table: Table, call_id: int) -> Record[Call]:
    record = CALLS.here(table, call_id)
    record.state.require_open(gm=table.is_gm)
    return record


def _to_answer(table: Table, call_id: int, character_id: int) -> tuple[Record[Call], Character]:
    record, character = _open(table, call_id), characters.acting(table, character_id)
    call = record.state
    if not call.may_roll(character.id):
        called = not call.who or character.id in call.who
        raise Refusal("d10-call-not-for", name=character.name, answered=called)
    return record, character


def _view(table: Table, record: Record[Call]) -> CallView:
    call = record.state
    rolls = ROLLS.several(table, [each.roll for each in call.replies[-MAX_NAMED:]])
    awaited = aliases.shown(table, calls.awaited(table, call), record.id)
    return CallView(
        record.id,
        replace(call, closed=True) if call.who and not awaited else call,
        [Awaited(each.name, None if each.npc else each.owner_id) for each in awaited],
        [roll.state for roll in sorted(rolls, key=lambda roll: roll.id)],
    )

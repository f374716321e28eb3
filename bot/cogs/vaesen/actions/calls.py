"""A roll that the GM calls for, and the players who roll or help."""

from dataclasses import replace

from bot.cogs.vaesen.actions import access, following, harm, rolling
from bot.cogs.vaesen.events import Called, Cancelled, Helped
from bot.cogs.vaesen.part import VAESEN
from bot.cogs.vaesen.records import CALLS, Call, Plan
from bot.cogs.vaesen.views import CallView, Outcome
from bot.play import characters
from bot.play.records import Record
from bot.play.sheet import Character
from bot.play.table import Table
from rules.errors import Refusal, within
from rules.vaesen.group import Group
from rules.vaesen.pool import MAX_DICE, PoolSource


def announce(table: Table, plan: Plan, together: bool) -> CallView:
    table.require_gm()
    within(plan.bonus, -MAX_DICE, MAX_DICE, PoolSource.BONUS)
    table.log(Called(plan.skill, plan.difficulty, plan.risk, plan.note))
    return _view(table, CALLS.add(table, Call(plan, Group(together))))


def show(table: Table, call_id: int) -> CallView:
    return _view(table, access.here(table, CALLS, call_id))


def offer_help(table: Table, call_id: int) -> CallView:
    call, helper = _open(table, call_id), characters.active(table)
    harm.require_unbroken(helper)
    group = call.state.group.with_helper(helper.id)
    if group != call.state.group:
        table.log(Helped(), helper)
    return _view(table, CALLS.save(table, call, replace(call.state, group=group)))


def refuse_helper(table: Table, call_id: int, helper_id: int) -> CallView:
    table.require_gm()
    call = _open(table, call_id)
    if helper_id in call.state.group.helpers:
        group = call.state.group.refusing(helper_id)
        call = CALLS.save(table, call, replace(call.state, group=group))
        table.log(Helped(refused=True), characters.by_id(table, helper_id))
    return _view(table, call)


def close(table: Table, call_id: int) -> CallView:
    table.require_gm()
    call = access.here(table, CALLS, call_id)
    if not call.state.closed:
        table.log(Cancelled(call.state.plan.skill))
    return _view(table, CALLS.save(table, call, replace(call.state, closed=True)))


def plan_for(table: Table, call_id: int, character: Character) -> Plan:
    """The roll that the character would make now, with the help that they would get."""
    call = _open(table, call_id).state
    call.group.with_roller(character.id)
    helpers = access.several(table, call.group.help_for(character.id))
    able = [helper for helper in helpers if not VAESEN.of(helper).broken]
    return replace(call.plan, helpers=len(able), call=call_id)


def answer(table: Table, call_id: int, character: Character, chosen: Plan) -> Outcome:
    """Of `chosen`, only what is the player's to choose counts."""
    plan = replace(
        plan_for(table, call_id, character), items=chosen.items, advantage=chosen.advantage
    )
    record, call = rolling.make(table, character, plan), _open(table, call_id)
    group, rolls = call.state.group.with_roller(character.id), (*call.state.rolls, record.id)
    CALLS.save(table, call, replace(call.state, group=group, rolls=rolls))
    return following.conclude(table, record)


def _open(table: Table, call_id: int) -> Record[Call]:
    call = access.here(table, CALLS, call_id)
    if call.state.closed:
        raise Refusal("call-closed")
    return call


def _view(table: Table, call: Record[Call]) -> CallView:
    group = call.state.group
    return CallView(
        call.id,
        call.state.plan,
        group.takes_help,
        {helper.id: helper.name for helper in access.several(table, group.helpers)},
        tuple(roller.name for roller in access.several(table, group.rollers)),
        call.state.closed,
    )

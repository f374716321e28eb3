"""A roll or a fear test that the GM calls for, and the players who roll or help."""

from bot.cogs.vaesen import events, store
from bot.cogs.vaesen.call import cast
from bot.cogs.vaesen.call.model import AnswerCall, AnswerFor, CallView, WhomView
from bot.cogs.vaesen.draft import actions as draft_actions
from bot.cogs.vaesen.draft.model import DraftView
from bot.cogs.vaesen.store import CALLS
from bot.cogs.vaesen.views import Shown
from bot.play import aliases, characters
from bot.play.sheet import Character
from bot.play.table import Table
from rules.secrecy import Seen
from rules.vaesen import calls
from rules.vaesen.happenings import Called
from rules.vaesen.plan import Plan
from rules.vaesen.scene import Call, Scene


def announce(
    table: Table, plan: Plan, together: bool, who: str | None, minutes: int | None
) -> CallView:
    table.require_gm()
    return _add(table, *calls.announce(plan, together, CALLS.named(table, who)), minutes)


def frighten(table: Table, value: int, who: str | None, companions: int | None) -> CallView:
    table.require_gm()
    named = CALLS.named(table, who)
    return _add(table, *calls.frighten(value, named, cast.present(table, named), companions))


def show(table: Table, call_id: int) -> CallView:
    return _view(table, _load(table, call_id), call_id)


def answer(table: Table, tap: AnswerCall) -> Seen[Shown] | DraftView | WhomView:
    call = CALLS.here(table, tap.call).state
    call.require_open(gm=table.is_gm)
    meant = cast.meant(table, call)
    if isinstance(meant, Character):
        return _begin(table, meant, tap)
    for_others = any(not each.npc and each.owner_id != table.user_id for each in meant)
    return WhomView(tap, {each.id: each.name for each in meant}, for_others)


def answer_for(table: Table, tap: AnswerFor) -> Seen[Shown] | DraftView:
    return _begin(table, characters.acting(table, tap.character), tap)


def offer_help(table: Table, call_id: int) -> CallView:
    call, helper = CALLS.here(table, call_id), characters.active(table)
    scene = store.load(table, present=[helper], calls=[call])
    after = calls.offer_help(scene, call_id, helper.id)
    return _view(table, store.save(table, scene, after), call_id)


def refuse_helper(table: Table, call_id: int, helper_id: int) -> CallView:
    table.require_gm()
    scene = _load(table, call_id)
    after = calls.refuse_helper(scene, call_id, helper_id)
    return _view(table, store.save(table, scene, after), call_id)


def close(table: Table, call_id: int) -> CallView:
    table.require_gm()
    CALLS.close(table, CALLS.here(table, call_id))
    return show(table, call_id)


def _add(table: Table, call: Call, called: Called, minutes: int | None = None) -> CallView:
    aliases.ask_which(table, characters.several(table, [*call.who, *call.present]).values())
    table.log(events.of(called))
    record = CALLS.open(table, call, minutes)
    return _view(table, store.load(table, calls=[record]), record.id)


def _begin(
    table: Table, character: Character, tap: AnswerCall | AnswerFor
) -> Seen[Shown] | DraftView:
    plan = Plan(tap.trait, advantage=tap.advantage, call=tap.call)
    return draft_actions.begin(table, character, plan)


def _load(table: Table, call_id: int) -> Scene:
    return store.load(table, calls=[CALLS.here(table, call_id)])


def _view(table: Table, scene: Scene, call_id: int) -> CallView:
    call = scene.calls[call_id]
    people = characters.several(table, scene.people)  # It names them, so it must follow them.
    # An NPC that was not called for came into the message with its roll.
    came_with = {scene.rolls[id].roller: id for id in call.rolls if id in scene.rolls}
    names = {
        id: aliases.name(table, each, call_id if id in call.who else came_with.get(id, call_id))
        for id, each in people.items()
    }
    awaited = calls.awaited(scene, call_id)
    return CallView(
        call_id,
        call.plan,
        call.group.takes_help,
        {helper.id: names[helper.id] for helper in scene.present(call.group.helpers)},
        tuple(names[roller.id] for roller in scene.cast(call.group.rollers)),
        call.closed,
        bool(call.who),
        {names[each.id]: 0 if each.npc else each.player for each in awaited},
        tuple(names[each.id] for each in scene.present(call.present)),
        call.companions,
        call.due_at,
        call.overdue,
        call.shares,
    )

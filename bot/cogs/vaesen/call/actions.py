"""Making a call, answering it, helping and closing it."""

from bot.cogs.vaesen import draft, events, store
from bot.cogs.vaesen.call.model import AnswerCall, AnswerFor, CallView, WhomView
from bot.cogs.vaesen.part import VAESEN
from bot.cogs.vaesen.roll.model import DraftView
from bot.cogs.vaesen.store import CALLS
from bot.cogs.vaesen.views import Shown
from bot.play.core.table import Table
from bot.play.sheets import aliases, characters
from bot.play.sheets.sections import may_play
from bot.play.waiting import fights
from rules.errors import Refusal
from rules.secrecy import Seen
from rules.vaesen import calls
from rules.vaesen.calls import MOST_NAMED
from rules.vaesen.happenings import Called
from rules.vaesen.plan import Plan
from rules.vaesen.scene import Call, Scene
from storage import characters as stored
from storage.characters import Character, Listing


def announce(
    table: Table, plan: Plan, together: bool, who: str | None, minutes: int | None
) -> CallView:
    table.require_gm()
    return _add(table, *calls.announce(plan, together, CALLS.named(table, who)), minutes)


def frighten(table: Table, value: int, who: str | None, companions: int | None) -> CallView:
    table.require_gm()
    named = CALLS.named(table, who)
    return _add(table, *calls.frighten(value, named, present(table, named), companions))


def show(table: Table, call_id: int) -> CallView:
    return _view(table, _load(table, call_id), call_id)


def show_open(table: Table, call_id: int) -> CallView:
    CALLS.here(table, call_id).state.require_open(gm=True)
    return show(table, call_id)


def answer(table: Table, tap: AnswerCall) -> Seen[Shown] | DraftView | WhomView:
    call = CALLS.here(table, tap.call).state
    call.require_open(gm=table.is_gm)
    meant = meant_by_tap(table, call)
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
    return draft.begin(table, character, plan)


def _load(table: Table, call_id: int) -> Scene:
    return store.load(table, calls=[CALLS.here(table, call_id)])


def _view(table: Table, scene: Scene, call_id: int) -> CallView:
    call = scene.calls[call_id]
    # Loading them subscribes the call's message to their names.
    people = characters.several(table, scene.people)
    # An NPC that was not called for came into the message with its roll.
    came_with = {scene.rolls[id].roller: id for id in call.rolls if id in scene.rolls}
    names = {
        id: aliases.name(table, each, call_id if id in call.who else came_with.get(id, call_id))
        for id, each in people.items()
    }
    awaited = calls.awaited(scene, call_id)
    return CallView(
        call_id,
        call,
        {helper.id: names[helper.id] for helper in scene.present(call.group.helpers)},
        tuple(names[roller.id] for roller in scene.cast(call.group.rollers)),
        {names[each.id]: 0 if each.npc else each.player for each in awaited},
        tuple(names[each.id] for each in scene.present(call.present)),
    )


def present(table: Table, who: tuple[int, ...]) -> tuple[int, ...]:
    """Those named and those in this channel's fight, or else a character for each player."""
    board = fights.here(table)
    fighting = characters.several(table, board.state.fight.combatants if board else ())
    players = (c.id for c in fighting.values() if not c.npc and may_play(table, VAESEN.key, c))
    return tuple(dict.fromkeys([*who, *players] or _party(table)))


def meant_by_tap(table: Table, call: Call) -> Character | list[Listing]:
    """The asker's own character if that is plain, or else those whom they can choose between."""
    if not call.who and not table.is_gm:
        return characters.active(table)
    everyone = [
        each
        for each in stored.listings(table.db, table.id)
        if call.may_roll(each.id) and characters.controls(table, each)
    ]
    if call.who:
        own = [each for each in everyone if not each.npc and each.owner_id == table.user_id]
        if len(own) == 1:
            return characters.by_id(table, own[0].id)
    else:
        active = characters.active_if_any(table)
        if (
            active
            and not active.npc
            and active.owner_id == table.user_id
            and call.may_roll(active.id)
        ):
            return active
        first = {*(call.present or _party(table)), active.id if active else None}
        everyone = [each for each in everyone if not each.npc or each.id in first]
        everyone.sort(key=lambda each: each.id not in first)
    if not everyone and table.is_gm:
        raise Refusal("call-all-rolled")
    return everyone[:MOST_NAMED] or characters.active(table)


def _party(table: Table) -> list[int]:
    """The character that each player is using here, or else their newest, if it plays Vaesen."""
    everyone = sorted(stored.listings(table.db, table.id), key=lambda each: each.id)
    newest = {each.owner_id: each.id for each in everyone if not each.npc}
    party, place = [], table.place
    for player_id, fallback in list(newest.items())[-MOST_NAMED:]:
        chosen = stored.active_in(table.db, table.id, player_id, place.channel_id, place.home_id)
        own = (each.id for each in chosen if not each.npc and each.owner_id == player_id)
        party.append(next(own, fallback))
    cast = characters.several(table, party)
    return [id for id in party if may_play(table, VAESEN.key, cast[id])]

"""A stored roll as the table may see it, and as the asker may."""

from dataclasses import replace

from bot.cogs.vaesen.actions import access, costs
from bot.cogs.vaesen.part import VAESEN
from bot.cogs.vaesen.records import CALLS, ROLLS, RollRecord, Visibility
from bot.cogs.vaesen.views import Choices, ContestView, Outcome, PushOffer, RollView, SecretView
from bot.play.sheet import Character
from bot.play.table import Table
from bot.ui.message import MAX_CHOICES
from rules.errors import Refusal
from rules.vaesen import odds
from rules.vaesen.conditions import next_harms


def outcome(table: Table, record: RollRecord) -> Outcome:
    if sides := access.sides(table, record):
        return _contest(table, *sides)
    character, visibility = access.roller(table, record), record.state.plan.visibility
    whole = _whole(table, record, character)
    if character and visibility is not Visibility.PUBLIC:
        stub = SecretView(record.id, character.name, visibility)
        return Outcome(stub, whole if access.may_see(table, record) else None)
    more_for_gm = character and character.npc and table.is_gm
    return Outcome(_for_table(whole, character), whole if more_for_gm else None)


def view(table: Table, roll_id: int) -> RollView | ContestView:
    """What the public message leaves out."""
    if private := outcome(table, ROLLS.get(table, roll_id)).private:
        return private
    raise Refusal("roll-is-secret")


def again(table: Table, roll_id: int) -> Outcome:
    return outcome(table, access.own_roll(table, roll_id)[0])


def choices(table: Table, record: RollRecord, character: Character | None) -> Choices:
    plan, attempt = record.state.plan, record.state.attempt
    push = _push_offer(table, record, character)
    if character is None:
        return Choices(push)
    payments = costs.payments(record, character) if attempt.final else ()
    rival = next((side for side in access.sides(table, record) or () if side.id != record.id), None)
    undecided = rival and not (attempt.final and rival.state.attempt.final)
    # Between two players' characters a tie is a compromise, and a loss the other's win.
    outs_apply = not character.npc and not (rival and access.is_player(access.roller(table, rival)))
    may_heal = attempt.extras and not character.npc and not undecided
    shares = plan.call is not None and _shares(table, plan.call)
    return Choices(
        push,
        stand=bool(attempt.debts and not payments) or bool(rival and not attempt.final),
        payments=payments,
        outs=outs_apply and attempt.failed and not attempt.out,
        healable=VAESEN.of(character).conditions if may_heal else (),
        receivers=receivers(table, record) if shares and attempt.extras else None,
        may_receive=shares and attempt.can_receive,
    )


def receivers(table: Table, record: RollRecord) -> dict[int, str]:
    """Those who failed the same call and could still use a success, by their rolls."""
    call = record.state.plan.call
    rolls = (
        ROLLS.find(table, each) for each in (CALLS.get(table, call).state.rolls if call else ())
    )
    failed = {
        r.character_id: r.id for r in rolls if r and r.character_id and r.state.attempt.can_receive
    }
    return {failed[c.id]: c.name for c in access.several(table, list(failed))[:MAX_CHOICES]}


def _shares(table: Table, call_id: int) -> bool:
    """Whether others have rolled on a call, or are likely to."""
    call = CALLS.find(table, call_id)
    return call is not None and (call.state.group.several_roll or not call.state.group.helpers)


def _contest(table: Table, first: RollRecord, second: RollRecord) -> Outcome:
    one, other = access.roller(table, first), access.roller(table, second)
    wholes = _whole(table, first, one), _whole(table, second, other)
    between_players = access.is_player(one) and access.is_player(other)
    public = _for_table(wholes[0], one), _for_table(wholes[1], other)
    private = ContestView(wholes, between_players) if table.is_gm and public != wholes else None
    return Outcome(ContestView(public, between_players), private)


def _for_table(whole: RollView, character: Character | None) -> RollView:
    sequels = tuple(sequel for sequel in whole.sequels if not sequel.npc)
    if not (character and character.npc):
        return replace(whole, sequels=sequels)
    return RollView(
        whole.id,
        whole.name,
        whole.user_id,
        whole.trait,
        whole.note,
        whole.attempt,
        whole.opposed,
        whole.patient,
        sequels=sequels,
    )


def _whole(table: Table, record: RollRecord, character: Character | None) -> RollView:
    state, plan = record.state, record.state.plan
    patients = access.several(table, [plan.care.patient]) if plan.care else []
    return RollView(
        record.id,
        character.name if character else None,
        record.user_id,
        plan.trait,
        plan.note,
        state.attempt,
        opposed=plan.contest is not None,
        patient=patients[0].name if patients else None,
        visibility=plan.visibility,
        pool=state.pool,
        sequels=state.sequels,
        choices=choices(table, record, character),
    )


def _push_offer(table: Table, record: RollRecord, character: Character | None) -> PushOffer | None:
    state, attempt, trait = record.state, record.state.attempt, record.state.plan.trait
    if attempt.final or not ROLLS.is_latest(table, record):
        return None
    aim = max(attempt.needed - attempt.received, attempt.roll.successes + 1)
    if character is None or trait is None:
        return PushOffer((), odds.push_reaches(attempt.roll, aim))
    sheet = VAESEN.of(character)
    if sheet.broken:
        return None
    adds = state.pool.advantage_adds if sheet.has_advantage(table.running_sessions()) else 0
    declared = state.advantage_declared and adds > 0
    chance = odds.push_reaches(attempt.roll, aim, adds if declared else 0)
    return PushOffer(next_harms(sheet, trait.kind), chance, adds, declared)

"""A stored roll as the table may see it, and as the asker may."""

from dataclasses import replace

from bot.cogs.vaesen.actions import access, costs
from bot.cogs.vaesen.part import VAESEN
from bot.cogs.vaesen.records import ROLLS, RollRecord, Visibility
from bot.cogs.vaesen.views import Choices, Outcome, PushOffer, RollView, SecretView
from bot.play.sheet import Character
from bot.play.table import Table
from rules.errors import Refusal
from rules.vaesen import odds
from rules.vaesen.conditions import next_harms


def outcome(table: Table, record: RollRecord) -> Outcome:
    character, visibility = access.roller(table, record), record.state.plan.visibility
    whole = _whole(table, record, character)
    if character and visibility is not Visibility.PUBLIC:
        stub = SecretView(record.id, character.name, visibility)
        return Outcome(stub, whole if access.may_see(table, record) else None)
    if character and character.npc:
        return Outcome(_dice_alone(whole), whole if table.is_gm else None)
    sequels = tuple(sequel for sequel in whole.sequels if not sequel.npc)
    return Outcome(replace(whole, sequels=sequels))


def view(table: Table, roll_id: int) -> RollView:
    """What the public message leaves out."""
    if private := outcome(table, ROLLS.get(table, roll_id)).private:
        return private
    raise Refusal("roll-is-secret")


def again(table: Table, roll_id: int) -> Outcome:
    return outcome(table, access.own_roll(table, roll_id)[0])


def _dice_alone(whole: RollView) -> RollView:
    return RollView(whole.id, whole.name, whole.user_id, whole.trait, whole.note, whole.attempt)


def _whole(table: Table, record: RollRecord, character: Character | None) -> RollView:
    state = record.state
    return RollView(
        record.id,
        character.name if character else None,
        record.user_id,
        state.plan.trait,
        state.plan.note,
        state.attempt,
        state.plan.visibility,
        state.pool,
        state.sequels,
        choices(table, record, character),
    )


def choices(table: Table, record: RollRecord, character: Character | None) -> Choices:
    attempt, push = record.state.attempt, _push_offer(table, record, character)
    if character is None:
        return Choices(push)
    payments = costs.payments(record, character) if attempt.final else ()
    may_heal = attempt.extras and not character.npc and not record.state.plan.care
    return Choices(
        push,
        stand=bool(attempt.debts) and not payments,
        payments=payments,
        outs=attempt.failed and not attempt.out and not character.npc,
        healable=VAESEN.of(character).conditions if may_heal else (),
    )


def _push_offer(table: Table, record: RollRecord, character: Character | None) -> PushOffer | None:
    state, attempt, trait = record.state, record.state.attempt, record.state.plan.trait
    if attempt.final or not access.is_latest(table, record, character):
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

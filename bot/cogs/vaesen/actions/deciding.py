"""What players and the GM decide about a roll, other than to push it."""

from bot.cogs.vaesen.actions import access, costs, following, harm, showing
from bot.cogs.vaesen.controls import ShowRoll
from bot.cogs.vaesen.events import Healed, OutTaken, Passed, Stood
from bot.cogs.vaesen.records import ROLLS, Sequel
from bot.cogs.vaesen.views import Outcome
from bot.play.events import Cause
from bot.play.table import Table
from bot.ui.controls import Offer
from rules.errors import Refusal
from rules.vaesen.attempt import Debt, Out
from rules.vaesen.conditions import Harm
from rules.vaesen.traits import Condition


def stand(table: Table, roll_id: int) -> Outcome:
    """Standing twice is standing once."""
    record, character = access.own_sheet_roll(table, roll_id)
    if not record.state.attempt.final:
        access.log(table, record, Stood(), character)
        record = access.update(table, record, attempt=record.state.attempt.stand())
    return following.conclude(table, record, accepted=True)


def pay(table: Table, roll_id: int, debt: Debt, chosen: Harm) -> Outcome:
    record, character = access.own_sheet_roll(table, roll_id)
    debts = record.state.attempt.debts
    if debt not in debts:
        raise Refusal("cost-paid")
    if debt is not debts[0] or chosen not in costs.payments(record, character):
        raise Offer("vaesen-choices-changed", ShowRoll(record.id))
    return following.conclude(table, costs.pay(table, record, character, chosen), accepted=True)


def take_out(table: Table, roll_id: int, out: Out) -> Outcome:
    table.require_gm()
    record, character = access.own_sheet_roll(table, roll_id)
    attempt = record.state.attempt.take_out(out)
    if not showing.choices(table, record, character).outs:
        raise Refusal("out-not-needed")
    record = access.update(table, record, attempt=attempt)
    access.log(table, record, OutTaken(out), character)
    costs.remember(table, record, character)
    return following.conclude(table, record)


def heal_with_extra(table: Table, roll_id: int, condition: Condition) -> Outcome:
    table.require_gm()
    record, character = access.own_sheet_roll(table, roll_id)
    attempt = record.state.attempt.spend()
    if condition not in showing.choices(table, record, character).healable:
        raise Offer("vaesen-choices-changed", ShowRoll(record.id))
    healed = Healed((condition,))
    harm.heal(table, character, healed, Cause.PLAY, record.state.plan.visibility.audience)
    sequel = Sequel(character.name, character.npc, healed)
    return following.conclude(table, access.update(table, record, sequel, attempt=attempt))


def look_for_receivers(table: Table, roll_id: int) -> Outcome:
    record, _ = access.own_sheet_roll(table, roll_id)
    if not showing.receivers(table, record):
        raise Refusal("success-not-needed")
    return showing.outcome(table, record)


def give_success(table: Table, roll_id: int, spent: int, to_roll: int) -> tuple[Outcome, Outcome]:
    """The giver's roll, and the receiver's."""
    record, character = access.own_sheet_roll(table, roll_id)
    attempt = record.state.attempt.spend()
    if spent != record.state.attempt.spent:
        raise Offer("vaesen-choices-changed", ShowRoll(record.id))
    name = showing.receivers(table, record).get(to_roll)
    if name is None:
        raise Refusal("success-not-needed")
    table.log(Passed(name), character)
    sequel = Sequel(character.name, npc=False, event=Passed(name))
    failed = ROLLS.get(table, to_roll)
    received = access.update(table, failed, sequel, attempt=failed.state.attempt.receive())
    given = access.update(table, record, sequel, attempt=attempt)
    return showing.outcome(table, given), showing.outcome(table, received)

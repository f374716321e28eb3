"""Pushing a roll: the price and the reroll are one change."""

from dataclasses import replace

from bot.cogs.vaesen.actions import access, following, harm, rolling, showing
from bot.cogs.vaesen.controls import ShowRoll
from bot.cogs.vaesen.events import Broke, Pushed
from bot.cogs.vaesen.part import VAESEN
from bot.cogs.vaesen.records import ROLLS, RollRecord, Sequel, Visibility
from bot.cogs.vaesen.views import Outcome
from bot.play import characters
from bot.play.events import Cause
from bot.play.sheet import Character
from bot.play.table import Table
from bot.ui.controls import Offer
from rules.errors import Refusal
from rules.vaesen import roll
from rules.vaesen.conditions import Harm, harm_meant, next_harms
from rules.vaesen.sheet import Sheet
from rules.vaesen.traits import Condition, Kind


def push(table: Table, roll_id: int, price: Harm | None) -> Outcome:
    """By a button, whose price must still be one that could be chosen."""
    record, character = access.own_roll(table, roll_id)
    _require_pushable(table, record, character)
    if character is None:
        return _push_bare(table, record)
    if price is None or price not in next_harms(VAESEN.of(character), record.state.plan.skill.kind):
        raise Offer("vaesen-choices-changed", ShowRoll(record.id))
    return _push(table, record, character, price, advantage=None)


def push_latest(
    table: Table, name: str | None, named: tuple[Harm, ...], advantage: bool | None
) -> Outcome:
    """By the command, which means the asker's bare pool if that was the last they rolled."""
    own = None if name else ROLLS.latest_by(table, table.user_id)
    if own and not own.character_id and not own.state.plan.contest:
        if advantage:
            raise Refusal("vaesen-advantage-useless")
        return push(table, own.id, None)
    character = characters.acting(table, name)
    record = ROLLS.latest(table, character)
    if record is None:
        raise Refusal("nothing-to-push", name=character.name)
    if record.state.plan.visibility is not Visibility.BLIND and not access.may_see(table, record):
        raise Refusal("roll-is-secret")
    _require_pushable(table, record, character)
    price = _price(VAESEN.of(character), record.state.plan.skill.kind, named)
    return _push(table, record, character, price, advantage)


def declare_advantage(table: Table, roll_id: int, declared: bool) -> Outcome:
    record, character = access.own_sheet_roll(table, roll_id)
    _require_pushable(table, record, character)
    if declared:
        _require_advantage(table, record, character)
    return showing.outcome(table, access.update(table, record, advantage_declared=declared))


def _require_pushable(table: Table, record: RollRecord, character: Character | None) -> None:
    # A blind roll comes first, since any other reason would tell something of its dice.
    if record.state.plan.visibility is Visibility.BLIND:
        raise Refusal("push-blind")
    if character and character.npc:
        raise Refusal("push-npc")
    roll.require_pushable(record.state.attempt.roll)
    if not ROLLS.is_latest(table, record):
        raise Refusal("push-too-late")
    if record.state.attempt.stood:
        raise Refusal("push-declined")
    if character:
        harm.require_unbroken(character)


def _require_advantage(table: Table, record: RollRecord, character: Character) -> None:
    rolling.require_advantage(table, character)
    if not record.state.pool.advantage_adds:
        raise Refusal("vaesen-advantage-useless")


def _price(sheet: Sheet, kind: Kind, named: tuple[Harm, ...]) -> Harm:
    prices = next_harms(sheet, kind)
    if not named:
        return prices[0]
    if kind in named and kind in prices:
        return kind
    if isinstance(named[0], Condition) and named[0].kind is kind:
        return harm_meant(sheet, named[0])
    raise Refusal("push-wrong-price", conditions=sheet.free(kind) or kind.conditions)


def _push_bare(table: Table, record: RollRecord) -> Outcome:
    pushed = roll.push(table.random, record.state.attempt.roll)
    table.log(Pushed(pushed.dice, pushed.successes, None, pushed.rerolled))
    attempt = replace(record.state.attempt, roll=pushed)
    return following.conclude(table, access.update(table, record, attempt=attempt))


def _push(
    table: Table, record: RollRecord, character: Character, price: Harm, advantage: bool | None
) -> Outcome:
    state, pool, after = record.state, record.state.pool, character
    if state.advantage_declared if advantage is None else advantage:
        _require_advantage(table, record, character)
        pool, after = pool.with_advantage(), rolling.without_advantage(table, character)
    pushed = roll.push(table.random, state.attempt.roll, added=pool.size - state.pool.size)
    after, suffered = harm.harmed(table, after, price)
    event = Pushed(
        pushed.dice,
        pushed.successes,
        price if isinstance(price, Condition) else "broken",
        pushed.rerolled,
    )
    characters.save(table, character, after, event, Cause.PLAY, state.plan.visibility.audience)
    if isinstance(suffered, Broke):
        access.log(table, record, suffered, after)
    sequel = Sequel(character.name, character.npc, suffered)
    attempt = replace(state.attempt, roll=pushed)
    return following.conclude(
        table, access.update(table, record, sequel, pool=pool, attempt=attempt)
    )

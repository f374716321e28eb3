"""What can be done about a roll. `options` both draws its buttons and refuses its clicks."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from rules.errors import Refusal
from rules.vaesen import costs, harm, hurts, odds, roll, rolling
from rules.vaesen.attempt import Debt, Out, Risk
from rules.vaesen.conditions import Harm, harm_meant, next_harms
from rules.vaesen.consequences import settle
from rules.vaesen.happenings import Broke, Healed, OutTaken, Passed, Pushed, Stood
from rules.vaesen.plan import Visibility
from rules.vaesen.prospects import require_gain
from rules.vaesen.scene import Context, Person, Scene, Sequel, SkillTest
from rules.vaesen.traits import Condition


@dataclass(frozen=True)
class PushOffer:
    prices: tuple[Harm, ...]  # Empty for a pool with no sheet.
    # Of succeeding, or of one more success if the roll has already.
    chance: Fraction
    advantage_adds: int = 0
    advantage_declared: bool = False


@dataclass(frozen=True)
class Options:
    push: PushOffer | Refusal | None = None
    stand: bool = False
    payments: tuple[Harm, ...] = ()
    outs: bool = False
    healable: tuple[Condition, ...] = ()
    # Who could use an extra success, by roll. Empty if nobody yet, None if there is none to give.
    receivers: Mapping[int, str] | None = None
    may_receive: bool = False
    # A checksum of what is at stake. A button carries it, so that a late tap can be told apart.
    stamp: int = 0
    # Whether the failure would make the roller Broken: as it is, or after paying for a push.
    breaks: bool = False
    breaks_if_pushed: bool = False

    @property
    def offer(self) -> PushOffer | None:
        return self.push if isinstance(self.push, PushOffer) else None

    @property
    def any(self) -> bool:
        return bool(self.offer or self.stand or self.payments or self.outs or self.healable)


def options(scene: Scene, roll_id: int) -> Options:
    test = scene.rolls[roll_id]
    person, attempt = scene.roller(test), test.attempt
    push: PushOffer | Refusal
    try:
        push = _push_offer(scene, test, person)
    except Refusal as refusal:
        push = refusal
    spent = test.lapsed and not costs.is_unpaid(test)
    if person is None or person.deleted or test.plan.counter or spent:
        return Options(None if person and person.deleted else push)
    declared = isinstance(push, PushOffer) and push.advantage_declared
    if test.plan.at or test.plan.reacting:
        prices = push.prices if isinstance(push, PushOffer) else ()
        return Options(push, stamp=_stamp(attempt.failed, declared, *prices))
    owed = costs.payments(test, person)
    payments = owed if attempt.final else ()
    rival = next((side for side in scene.sides(test) or () if side.id != roll_id), None)
    opponent = scene.roller(rival) if rival else None
    undecided = rival and not (attempt.final and rival.attempt.final)
    # Between two players' characters a tie is a compromise, and a loss the other's win.
    outs_apply = not person.npc and not attempt.fear and (opponent is None or opponent.npc)
    call = scene.calls.get(test.plan.call or 0)
    shares = call is not None and call.shares and not test.lapsed
    breaks = _breaks(test, person, 0)
    return Options(
        push,
        stand=bool(attempt.debts and not payments) or bool(rival and not attempt.final),
        payments=payments,
        outs=outs_apply and attempt.failed and not (attempt.out or test.lapsed),
        healable=person.sheet.conditions
        if attempt.extras and not (person.npc or undecided or test.lapsed)
        else (),
        receivers=_receivers(scene, test) if shares and attempt.extras else None,
        may_receive=shares and attempt.can_receive,
        stamp=_stamp(attempt.received, attempt.failed, declared, breaks, *attempt.debts, *owed),
        breaks=breaks,
        breaks_if_pushed=isinstance(push, PushOffer) and _breaks(test, person, 1),
    )


def _stamp(*at_stake: object) -> int:
    return zlib.crc32(" ".join(map(str, at_stake)).encode())


def _breaks(test: SkillTest, person: Person, more: int) -> bool:
    attempt, kind = test.attempt, test.plan.skill.kind
    if Debt.FEAR in attempt.debts:
        return hurts.breaks(person.sheet, kind, attempt.shortfall + more)
    if Debt.DANGER not in attempt.debts:
        return False
    return attempt.risk is Risk.BROKEN or hurts.breaks(person.sheet, kind, 1 + more)


def _push_offer(scene: Scene, test: SkillTest, person: Person | None) -> PushOffer:
    attempt = test.attempt
    # A blind roll comes first, since any other reason would tell something of its dice.
    if test.plan.visibility is Visibility.BLIND:
        raise Refusal("push-blind")
    if person and person.npc:
        raise Refusal("push-npc")
    if test.plan.counter:
        raise Refusal("push-counter")
    roll.require_pushable(attempt.roll)
    if test.lapsed:
        raise Refusal("lapsed")
    if not test.latest:
        raise Refusal("push-too-late")
    if attempt.stood:
        raise Refusal("push-declined")
    require_gain(scene, test)
    aim = max(attempt.needed - attempt.received, attempt.roll.successes + 1)
    if person is None:
        return PushOffer((), odds.push_reaches(attempt.roll, aim))
    harm.require_unbroken(person)
    left = person.sheet.has_advantage(scene.running_sessions)
    adds = test.state.pool.advantage_adds if left else 0
    declared = test.state.advantage_declared and adds > 0
    chance = odds.push_reaches(attempt.roll, aim, adds if declared else 0)
    return PushOffer(next_harms(person.sheet, test.plan.skill.kind), chance, adds, declared)


def _receivers(scene: Scene, test: SkillTest) -> dict[int, str]:
    """Those who failed the same call and could still use a success, by their rolls."""
    others = (scene.rolls.get(each) for each in scene.calls[test.plan.call or 0].rolls)
    failed = {it.roller: it.id for it in others if it and it.attempt.can_receive and not it.lapsed}
    return {failed[person.id]: person.name for person in scene.present(failed)}


def push(
    scene: Scene,
    roll_id: int,
    price: Harm | None,
    stamp: int | None,
    context: Context,
    advantage: bool | None = None,
) -> Scene:
    """By a button, whose price must still be one that could be chosen."""
    can = options(scene, roll_id)
    offer = _require_offer(can)
    _require_current(scene, roll_id, can, stamp)
    if offer.prices and price not in offer.prices:
        raise _changed(scene, roll_id)
    return _push(scene, roll_id, price, _with_advantage(scene, roll_id, offer, advantage), context)


def push_for(
    scene: Scene, roll_id: int, named: tuple[Harm, ...], advantage: bool | None, context: Context
) -> Scene:
    """By a command, at the price that it names or else at the first."""
    test, offer = scene.rolls[roll_id], _require_offer(options(scene, roll_id))
    person = scene.roller(test)
    price = _price(person, test, offer, named) if person else None
    return _push(scene, roll_id, price, _with_advantage(scene, roll_id, offer, advantage), context)


def _with_advantage(scene: Scene, roll_id: int, offer: PushOffer, asked: bool | None) -> bool:
    if asked:
        _require_advantage(scene, scene.roller(scene.rolls[roll_id]), offer)
    return offer.advantage_declared if asked is None else asked


def _push(
    scene: Scene, roll_id: int, price: Harm | None, advantage: bool, context: Context
) -> Scene:
    """The price and the reroll are one change."""
    test = scene.rolls[roll_id]
    person = scene.roller(test)
    pool = test.state.pool.with_advantage() if advantage else test.state.pool
    pushed = roll.push(context.random, test.attempt.roll, added=pool.size - test.state.pool.size)
    scene = scene.with_roll(roll_id, pool=pool, attempt=replace(test.attempt, roll=pushed))
    what = Pushed(pushed.dice, pushed.successes, None, pushed.rerolled)
    if person is None or price is None:
        # With no character, only its user tells whose roll it is, so a GM's push is theirs too.
        return settle(scene.after(what, by=test.by), roll_id, context)
    if advantage:
        scene, spent = rolling.spend_advantage(scene, person, context)
        person = replace(person, sheet=spent)
    sheet, suffered = harm.suffer(person, price, context)
    what = replace(what, condition=price if isinstance(price, Condition) else "broken")
    scene = scene.after(what, person.id, test.audience, sheet)
    if isinstance(suffered, Broke):
        scene = scene.after(suffered, person.id, test.audience)
    return settle(
        scene.with_roll(roll_id, Sequel(person.name, person.npc, suffered)), roll_id, context
    )


def declare_advantage(scene: Scene, roll_id: int, declared: bool) -> Scene:
    offer = _require_offer(options(scene, roll_id))
    if declared:
        _require_advantage(scene, _person(scene, roll_id), offer)
    return scene.with_roll(roll_id, advantage_declared=declared)


def stand(scene: Scene, roll_id: int, stamp: int | None, context: Context) -> Scene:
    """Decline the push, and accept what the roll costs. Standing twice is standing once."""
    test, person, can = scene.rolls[roll_id], _person(scene, roll_id), options(scene, roll_id)
    if not can.stand:
        return scene
    _require_current(scene, roll_id, can, stamp)
    if not test.attempt.final:
        scene = scene.after(Stood(), person.id, test.audience)
        scene = scene.with_roll(roll_id, attempt=test.attempt.stand())
    return settle(scene, roll_id, context, accepted=True)


def pay(scene: Scene, roll_id: int, debt: Debt, chosen: Harm, context: Context) -> Scene:
    test, person = scene.rolls[roll_id], _person(scene, roll_id)
    if debt not in test.attempt.debts:
        raise Refusal("cost-paid")
    if debt is not test.attempt.debts[0] or chosen not in options(scene, roll_id).payments:
        raise _changed(scene, roll_id)
    return settle(costs.pay(scene, test, person, chosen, context), roll_id, context, accepted=True)


def take_out(scene: Scene, roll_id: int, out: Out, context: Context) -> Scene:
    test, person = scene.rolls[roll_id], _person(scene, roll_id)
    if test.lapsed:
        raise Refusal("lapsed")
    attempt = test.attempt.take_out(out)
    if not options(scene, roll_id).outs:
        raise Refusal("out-not-needed")
    scene = scene.with_roll(roll_id, attempt=attempt).after(OutTaken(out), person.id, test.audience)
    return settle(scene, roll_id, context)


def heal_with_extra(scene: Scene, roll_id: int, condition: Condition, context: Context) -> Scene:
    test, person, healed = scene.rolls[roll_id], _person(scene, roll_id), Healed((condition,))
    attempt = test.attempt.spend()
    if condition not in options(scene, roll_id).healable:
        raise _changed(scene, roll_id)
    scene = harm.mend(scene, person, healed, test.audience)
    sequel = Sequel(person.name, person.npc, healed)
    return settle(scene.with_roll(roll_id, sequel, attempt=attempt), roll_id, context)


def give_success(scene: Scene, roll_id: int, spent: int, to_roll: int) -> Scene:
    test, person = scene.rolls[roll_id], _person(scene, roll_id)
    attempt = test.attempt.spend()
    if spent != test.attempt.spent:
        raise _changed(scene, roll_id)
    name = (options(scene, roll_id).receivers or {}).get(to_roll)
    if name is None:
        raise Refusal("success-not-needed")
    sequel = Sequel(person.name, npc=False, event=Passed(name))
    scene = scene.after(sequel.event, person.id).with_roll(roll_id, sequel, attempt=attempt)
    return scene.with_roll(to_roll, sequel, attempt=scene.rolls[to_roll].attempt.receive())


def _price(person: Person, test: SkillTest, offer: PushOffer, named: tuple[Harm, ...]) -> Harm:
    kind = test.plan.skill.kind
    if not named:
        return offer.prices[0]
    if kind in named and kind in offer.prices:
        return kind
    if isinstance(named[0], Condition) and named[0].kind is kind:
        return harm_meant(person.sheet, named[0])
    raise Refusal("push-wrong-price", conditions=person.sheet.free(kind) or kind.conditions)


def _person(scene: Scene, roll_id: int) -> Person:
    if person := scene.roller(scene.rolls[roll_id]):
        return person
    raise Refusal("stale-control")


def _require_offer(can: Options) -> PushOffer:
    if isinstance(can.push, PushOffer):
        return can.push
    raise can.push or Refusal("stale-control")


def _require_advantage(scene: Scene, person: Person | None, offer: PushOffer) -> None:
    if person:
        rolling.require_advantage(scene, person)
    if not offer.advantage_adds:
        raise Refusal("vaesen-advantage-useless")


def _require_current(scene: Scene, roll_id: int, can: Options, stamp: int | None) -> None:
    """A button without a stamp is out of date once the roll has been given a success."""
    if scene.rolls[roll_id].attempt.received if stamp is None else stamp != can.stamp:
        raise _changed(scene, roll_id)


def _changed(scene: Scene, roll_id: int) -> Refusal:
    if scene.rolls[roll_id].lapsed and not options(scene, roll_id).any:
        return Refusal("lapsed")
    return Refusal("vaesen-choices-changed", roll=roll_id)

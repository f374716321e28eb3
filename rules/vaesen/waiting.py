"""What a scene is waiting for, and what is done for someone who is not waited for any longer."""

from collections.abc import Sequence
from enum import StrEnum

from rules.fights import Defence, Extras, Tactics
from rules.secrecy import Audience
from rules.vaesen import attacks, blows, costs, hurts
from rules.vaesen.blows import Exchange
from rules.vaesen.combat import BlowEffect, Reaction
from rules.vaesen.consequences import move_on, settle
from rules.vaesen.plan import Reacting, Visibility
from rules.vaesen.scene import Context, Scene, SkillTest
from rules.waits import Awaited


class Step(StrEnum):
    ANSWER = "vaesen-answer"
    STRIKE = "vaesen-strike"
    HARM = "vaesen-harm"
    # A failed roll's cost: push or accept it, and then choose its condition.
    ACCEPT = "vaesen-accept"
    PAY = "vaesen-pay"
    BLIND_COST = "vaesen-blind-cost"
    STAND = "vaesen-stand"
    OPPOSE = "vaesen-oppose"
    RECOVER = "vaesen-recover"


# What must be loaded with someone who is about to roll or to be harmed.
OWED = Step.HARM, Step.ACCEPT, Step.PAY, Step.BLIND_COST, Step.STAND


_REACTIONS: dict[Defence, Sequence[Reaction]] = {
    Defence.BEST: (*Reaction,),
    Defence.DODGE: (Reaction.DODGE,),
    Defence.PARRY: (Reaction.PARRY,),
    Defence.NONE: (),
}


def awaited(scene: Scene) -> dict[int, Awaited]:
    """By the id of each roll, hurt and challenge that waits."""
    found = {id: each for id, test in scene.rolls.items() if (each := _on_roll(scene, test))}
    attackers = {test.state.hurt: test.roller for test in scene.rolls.values() if test.state.attack}
    for id, hurt in scene.hurts.items():
        if hurt.waits:
            found[id] = Awaited(Step.HARM, hurt.victim, attackers.get(id))
    for id, contest in scene.contests.items():
        if not contest.rolls and not contest.closed:
            found[id] = Awaited(Step.OPPOSE, contest.opponent, contest.challenger)
    return found


def _on_roll(scene: Scene, test: SkillTest) -> Awaited | None:
    if test.state.attack:
        return _on_attack(Exchange.of(scene, test)) if test.plan.at in scene.people else None
    person = scene.people.get(test.roller or 0)
    if person is None:
        return None
    if costs.is_unpaid(test):
        step = Step.PAY if test.attempt.final else Step.ACCEPT
        step = Step.BLIND_COST if test.plan.visibility is Visibility.BLIND else step
        return Awaited(step, person.id, secret=person.npc or test.audience is not Audience.TABLE)
    return Awaited(Step.STAND, person.id) if test.plan.contest and not test.attempt.final else None


def _on_attack(exchange: Exchange) -> Awaited | None:
    test, attacker = exchange.test, exchange.attacker
    if not exchange.unfinished or not exchange.hits:
        return None
    if exchange.targets_turn:
        return Awaited(Step.ANSWER, test.plan.at, test.roller)
    gm_id = test.by if attacker and attacker.npc else None
    return Awaited(Step.STRIKE, test.roller, test.plan.at, gm_id)


def take_default(scene: Scene, step: Step, id: int, context: Context) -> Scene:
    """The choice that costs its owner least: no push, the first free conditions, extras as harm."""
    match step:
        case Step.ANSWER:
            return _defend(scene, id, context)
        case Step.STRIKE:
            return blows.land(scene, id, context)
        case Step.HARM:
            return hurts.place(scene, id, hurts.choices(scene, id)[0], context)
        case Step.STAND:
            return move_on(scene, scene.rolls[id].roller or 0)
    return settle(costs.pay_first(scene, id, context), id, context)


def follow_tactics(
    scene: Scene, step: Step, roll_id: int, tactics: Tactics, context: Context
) -> Scene:
    """Take an NPC's step in an attack, unless its GM wants to be asked."""
    if step is Step.ANSWER and tactics.defence is not Defence.ASK:
        return _defend(scene, roll_id, context, _REACTIONS[tactics.defence])
    if step is not Step.STRIKE or tactics.extras is Extras.ASK:
        return scene
    if tactics.extras is Extras.MENTAL:
        scene = attacks.choose_effects(scene, roll_id, (BlowEffect.MENTAL,))
    return blows.land(scene, roll_id, context)


def _defend(
    scene: Scene, roll_id: int, context: Context, ways: Sequence[Reaction] = (*Reaction,)
) -> Scene:
    """In the best of some ways. Like any roll, it comes after what is owed."""
    target_id = scene.rolls[roll_id].plan.at or 0
    if ways and attacks.options(scene, roll_id).react:
        scene = costs.pay_all(scene, target_id, context)
    if ways and attacks.options(scene, roll_id).react:
        target = scene.people[target_id]
        plans = {way: attacks.plan_for(scene, Reacting(roll_id, way)) for way in ways}
        way = max(plans, key=lambda way: attacks.reaction_dice(target, plans[way].skill))
        scene = attacks.react(scene, Reacting(roll_id, way), plans[way], context)
    can = attacks.options(scene, roll_id)
    return attacks.take(scene, roll_id, can.stamp, context) if can.take else scene

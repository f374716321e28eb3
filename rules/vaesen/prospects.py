"""Whether a roll can still be made better."""

from rules.errors import Refusal
from rules.vaesen.blows import Exchange
from rules.vaesen.plan import Care
from rules.vaesen.scene import Scene, SkillTest
from rules.vaesen.traits import Kind


def require_gain(scene: Scene, test: SkillTest) -> None:
    """More successes are not offered, by a push or an item, once they can change nothing."""
    attack, attempt, care = scene.attack_of(test), test.attempt, test.plan.care
    if (test.plan.contest and not scene.sides(test)) or (test.plan.reacting and not attack):
        raise Refusal("push-rival-gone")
    if attempt.fear and not attempt.failed:
        raise Refusal("push-fear-passed")
    if care and not attempt.debts and not _could_heal(scene, test, care):
        raise Refusal("push-nobody-to-heal")
    if attack is None:
        return
    exchange = Exchange.of(scene, attack)
    if exchange.attack.blow or (test.plan.reacting and exchange.attack.taken):
        raise Refusal("push-blow-landed")
    if not exchange.open or exchange.target is None:
        raise Refusal("push-rival-gone")
    if test.plan.reacting and not exchange.hits:
        raise Refusal("push-not-needed")
    broken = exchange.target.sheet.broken
    if not test.plan.reacting and broken and (exchange.target.npc or Kind.PHYSICAL in broken):
        raise Refusal("push-target-down", name=exchange.target.name)


def _could_heal(scene: Scene, test: SkillTest, care: Care) -> bool:
    """An NPC's conditions are private, so one who can have any may always need care."""
    return any(
        (care.kind in patient.sheet.broken and not test.state.cared)
        or patient.sheet.ticked(care.kind)
        or (patient.npc and patient.sheet.takes_conditions(care.kind))
        for patient in scene.present(care.patients)
    )

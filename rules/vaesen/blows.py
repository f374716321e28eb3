"""Where an attack stands, and its blow."""

from dataclasses import dataclass, replace

from rules.secrecy import Audience
from rules.vaesen import hurts
from rules.vaesen.combat import Attack, Blow, BlowEffect
from rules.vaesen.happenings import Broke, Rolled, RollPurpose, Struck
from rules.vaesen.roll import Roll, roll
from rules.vaesen.scene import Context, Person, Scene, SkillTest
from rules.vaesen.traits import Kind


@dataclass(frozen=True)
class Exchange:
    """An attack with its answer. It has no target once they have left the story."""

    test: SkillTest
    attack: Attack
    answer: SkillTest | None
    target: Person | None
    attacker: Person | None

    @classmethod
    def of(cls, scene: Scene, test: SkillTest) -> "Exchange":
        attack, targets = test.state.attack, scene.present([test.plan.at])
        assert attack is not None
        answer = scene.rolls.get(attack.answer or 0)
        return cls(test, attack, answer, next(iter(targets), None), scene.roller(test))

    @property
    def cancelled(self) -> int:
        return self.answer.attempt.successes if self.answer else 0

    @property
    def hits(self) -> bool:
        return self.test.attempt.successes > self.cancelled

    @property
    def extras(self) -> int:
        return max(0, self.test.attempt.successes - self.cancelled - 1)

    @property
    def effects(self) -> tuple[BlowEffect, ...]:
        """Those chosen that are still paid for, as the other side may have pushed since."""
        return self.attack.effects[: self.extras]

    @property
    def damage(self) -> int:
        return self.attack.damage + self.extras - len(self.effects)

    @property
    def unfinished(self) -> bool:
        return self.attack.blow is None and not self.test.lapsed

    @property
    def open(self) -> bool:
        """Whether the attack can go on now. An /undo may bring a side back, and open it again."""
        present = self.target and self.attacker and not self.attacker.deleted
        return self.unfinished and bool(present) and not self.attacker_fell

    @property
    def attacker_fell(self) -> bool:
        """Whether the attacker dropped before any answer. One who broke to push still strikes."""
        own_doing = any(isinstance(each.event, Broke) for each in self.test.state.sequels)
        answered = self.answer or self.attack.taken
        return bool(self.attacker and self.attacker.sheet.broken) and not (own_doing or answered)

    @property
    def targets_turn(self) -> bool:
        """Whether the target may still react, or push their reaction."""
        return not self.attack.taken and (self.answer is None or not self.answer.attempt.final)

    @property
    def awaits_target(self) -> bool:
        return self.open and self.hits and self.targets_turn

    @property
    def awaits_attacker(self) -> bool:
        return self.open and self.extras > 0 and not self.awaits_target


def settle(scene: Scene, roll_id: int, context: Context) -> Scene:
    """Tell each side what it must reach, and land a hit that leaves nothing to choose."""
    exchange = Exchange.of(scene, scene.rolls[roll_id])
    attempt, answer = exchange.test.attempt, exchange.answer
    if answer:
        scene = scene.with_roll(roll_id, attempt=replace(attempt, needed=exchange.cancelled + 1))
        scene = scene.with_roll(
            answer.id, attempt=replace(answer.attempt, needed=attempt.successes)
        )
    if exchange.open and exchange.hits and not exchange.awaits_target and not exchange.extras:
        return land(scene, roll_id, context)
    return scene


def land(scene: Scene, roll_id: int, context: Context) -> Scene:
    exchange = Exchange.of(scene, scene.rolls[roll_id])
    attacker, target, effects = scene.roller(exchange.test), exchange.target, exchange.effects
    assert attacker is not None
    assert target is not None
    armour = target.sheet.armour
    rolled = roll(context.random, armour.protection) if armour else Roll(())
    if armour:
        what = Rolled(rolled.dice, rolled.successes, purpose=RollPurpose.ARMOUR)
        scene = scene.after(
            what, target.id, Audience.GM if scene.hides_dice(target) else Audience.TABLE
        )
    blow = Blow(exchange.damage, rolled.dice, min(rolled.successes, exchange.damage))
    told = None if attacker.npc and target.npc else blow.harm
    scene = scene.after(Struck(target.name, told, effects), attacker.id, target=target.id)
    scene = scene.with_roll(roll_id, attack=replace(exchange.attack, effects=effects, blow=blow))
    if not blow.harm:
        return scene
    kind = Kind.MENTAL if BlowEffect.MENTAL in effects else Kind.PHYSICAL
    scene = scene.with_roll(roll_id, hurt=scene.new_id)
    return hurts.deal(scene, target.id, kind, min(blow.harm, hurts.MAX_HARM), context)

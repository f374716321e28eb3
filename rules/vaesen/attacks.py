"""Attacking, answering an attack, and striking. `options` draws the buttons and refuses clicks."""

import zlib
from collections import Counter
from dataclasses import dataclass, replace

from rules.errors import Refusal
from rules.vaesen import blows, rolling
from rules.vaesen.attempt import Difficulty, Risk
from rules.vaesen.blows import Exchange
from rules.vaesen.combat import UNARMED_DAMAGE, Attack, BlowEffect, Reaction
from rules.vaesen.plan import Plan, Reacting, Visibility
from rules.vaesen.pool import build_pool
from rules.vaesen.scene import Context, Person, Scene
from rules.vaesen.sheet import Item, Sheet
from rules.vaesen.traits import Skill, Trait

MOST_NARRATED = 5


@dataclass(frozen=True)
class AttackOptions:
    react: bool = False
    take: bool = False
    # What the extra successes can buy. There is something only while the attacker is to strike.
    effects: tuple[BlowEffect, ...] = ()
    # A checksum of what is at stake. A button carries it, so that a late tap can be told apart.
    stamp: int = 0


def options(scene: Scene, roll_id: int) -> AttackOptions:
    exchange = Exchange.of(scene, scene.rolls[roll_id])
    at_stake = exchange.test.attempt.successes, exchange.cancelled, *exchange.effects
    stamp = zlib.crc32(" ".join(map(str, at_stake)).encode())
    if exchange.awaits_target and exchange.target:
        react = exchange.answer is None and not exchange.target.sheet.broken
        return AttackOptions(react, take=True, stamp=stamp)
    if exchange.awaits_attacker:
        may_swap = (exchange.test.roller, exchange.test.plan.at) in scene.swappable
        narrated = [BlowEffect.NARRATED] * min(exchange.extras, MOST_NARRATED)
        effects = (*[BlowEffect.SWAP] * may_swap, BlowEffect.MENTAL, *narrated)
        return AttackOptions(effects=effects, stamp=stamp)
    return AttackOptions()


def skill_with(weapon: Item | None) -> Trait:
    return weapon.attack_skill if weapon else Skill.FORCE


def damage_of(weapon: Item | None) -> int:
    return weapon.damage if weapon else UNARMED_DAMAGE


def weapon_for(sheet: Sheet, plan: Plan, last: str) -> Item | None:
    """The one named, or else the last one used, or else the first: of those that fit the skill."""
    named = (item for item in sheet.items_named(plan.items) if item.is_weapon)
    fitting = [it for it in sheet.weapons if it.fits(plan.skill) or it.attack_skill is plan.skill]
    usual = [weapon for weapon in fitting if weapon.name == last]
    return next(iter([*named, *usual, *([] if plan.skill is Skill.FORCE else fitting)]), None)


def armed(plan: Plan, weapon: Item | None) -> Plan:
    return replace(plan, items=(weapon.name, *plan.items)) if weapon else plan


def attack(
    scene: Scene, attacker_id: int, plan: Plan, weapon: Item | None, context: Context
) -> Scene:
    target, roll_id = scene.people[plan.at or 0], scene.new_id
    if target.id == attacker_id:
        raise Refusal("attack-self", name=target.name)
    plain = Difficulty.NORMAL, Risk.NONE, Visibility.PUBLIC
    if (plan.difficulty, plan.risk, plan.visibility) != plain:
        raise Refusal("attack-options")
    scene = rolling.make(scene, attacker_id, armed(plan, weapon), context)
    damage = damage_of(weapon) + scene.rolls[roll_id].state.pool.damage
    begun = Attack(weapon.name if weapon else "", damage)
    scene = scene.with_roll(roll_id, attack=replace(begun, taken=bool(target.sheet.broken)))
    return blows.settle(scene, roll_id, context)


def plan_for(scene: Scene, reacting: Reacting) -> Plan:
    """The roll that the one attacked would make. A parry takes the better of its two skills."""
    if not options(scene, reacting.attack).react:
        raise _changed(scene, reacting.attack)
    if reacting.way is Reaction.DODGE:
        return Plan(Skill.AGILITY, reacting=reacting)
    target = scene.people[scene.rolls[reacting.attack].plan.at or 0]
    best = max(Skill.CLOSE_COMBAT, Skill.FORCE, key=lambda skill: reaction_dice(target, skill))
    return Plan(best, reacting=reacting)


def reaction_dice(person: Person, skill: Trait) -> int:
    return build_pool(person.equipped, skill, reaction=True).total


def react(scene: Scene, reacting: Reacting, chosen: Plan, context: Context) -> Scene:
    """Of `chosen`, only what is the player's to choose counts."""
    plan = replace(plan_for(scene, reacting), items=chosen.items, advantage=chosen.advantage)
    exchange, answer_id = Exchange.of(scene, scene.rolls[reacting.attack]), scene.new_id
    scene = rolling.make(scene, exchange.test.plan.at or 0, plan, context)
    scene = scene.with_roll(reacting.attack, attack=replace(exchange.attack, answer=answer_id))
    return blows.settle(scene, reacting.attack, context)


def take(scene: Scene, roll_id: int, stamp: int, context: Context) -> Scene:
    can, exchange = options(scene, roll_id), Exchange.of(scene, scene.rolls[roll_id])
    if not can.take or stamp != can.stamp:
        raise _changed(scene, roll_id)
    scene = scene.with_roll(roll_id, attack=replace(exchange.attack, taken=True))
    return blows.settle(scene, roll_id, context)


def choose_effects(scene: Scene, roll_id: int, effects: tuple[BlowEffect, ...]) -> Scene:
    """The extra successes that buy none of these add damage."""
    can, exchange = options(scene, roll_id), Exchange.of(scene, scene.rolls[roll_id])
    if not can.effects or Counter(effects) - Counter(can.effects) or effects[exchange.extras :]:
        raise _changed(scene, roll_id)
    return scene.with_roll(roll_id, attack=replace(exchange.attack, effects=effects))


def strike(scene: Scene, roll_id: int, stamp: int, context: Context) -> Scene:
    can = options(scene, roll_id)
    if not can.effects or stamp != can.stamp:
        raise _changed(scene, roll_id)
    return blows.land(scene, roll_id, context)


def _changed(scene: Scene, roll_id: int) -> Refusal:
    exchange = Exchange.of(scene, scene.rolls[roll_id])
    if exchange.test.lapsed:
        return Refusal("lapsed")
    if exchange.attacker and exchange.attacker_fell:
        return Refusal("attacker-fell", name=exchange.attacker.name)
    return Refusal("attack-changed", roll=roll_id)

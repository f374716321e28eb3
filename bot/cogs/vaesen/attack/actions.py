"""Making an attack, and deciding about one."""

from collections.abc import Sequence
from dataclasses import replace

from bot.cogs.vaesen import draft, proxy, store
from bot.cogs.vaesen.attack import aiming
from bot.cogs.vaesen.attack.model import Aim, React, Strike, TakeIt
from bot.cogs.vaesen.headquarters.store import equipped
from bot.cogs.vaesen.part import VAESEN
from bot.cogs.vaesen.proxy import Deed, Tapped
from bot.cogs.vaesen.roll.model import DraftView, LiveAttack
from bot.cogs.vaesen.store import ROLLS
from bot.cogs.vaesen.views import Shown, seen
from bot.play import appearances
from bot.play.core.table import Table
from bot.play.sheets import characters, other_games
from rules.errors import Refusal
from rules.secrecy import Seen
from rules.vaesen import attacks
from rules.vaesen.blows import Exchange
from rules.vaesen.combat import BlowEffect
from rules.vaesen.plan import Plan, Reacting
from rules.vaesen.scene import Person, Scene
from rules.vaesen.sheet import Item
from storage.characters import Character


def attack_named(table: Table, name: str | None, target_name: str, plan: Plan) -> Seen[Shown]:
    attacker, target = characters.acting(table, name), appearances.named(table, target_name)
    aim = aiming.last(table, attacker) or Aim()
    sheet = equipped(table, attacker)
    weapon = attacks.weapon_for(sheet, plan, aim.weapon)
    named = sheet.items_named(plan.items)
    aids = tuple(item.name for item in named if not item.is_weapon) or aim.items
    aiming.remember(table, attacker, Aim(weapon.name if weapon else "", aids, target.id, True))
    return _attack(table, attacker, target, weapon, plan)


def attack_aimed(table: Table, aim_id: int, target_id: int) -> Seen[Shown]:
    record, attacker = aiming.own(table, aim_id)
    target = appearances.by_id(table, target_id)
    aiming.AIMS.save(table, record, replace(record.state, target=target.id, rolled=True))
    return _attack(
        table, attacker, target, *aiming.plan_of(equipped(table, attacker), record.state)
    )


def attack_all(
    table: Table, pairs: Sequence[tuple[Character, Character]], weapon: str | None
) -> LiveAttack:
    """From the board. Each attack is played as far as it can be before the next is made."""
    ids = []
    for attacker, target in pairs:
        aim = replace(aiming.usual(table, attacker), target=target.id, rolled=True)
        if weapon is not None and weapon in aiming.arms(table, attacker).names:
            aim = replace(aim, weapon=weapon)
        aiming.remember(table, attacker, aim)
        target = characters.by_id(table, target.id)  # As the last attack left them.
        ids.append(_make(table, attacker, target, *aiming.plan_of(equipped(table, attacker), aim)))
    for record in ROLLS.several(table, ids) if len(ids) > 1 else ():
        attack = record.state.attack and replace(record.state.attack, volley=tuple(ids))
        ROLLS.save(table, record, replace(record.state, attack=attack))
    return LiveAttack(ids[0])


def react(table: Table, tap: React) -> Tapped[Seen[Shown] | DraftView]:
    scene, target = _load_as(table, tap.roll, target=True)
    reacting = Reacting(tap.roll, tap.way)
    plan = attacks.plan_for(scene, reacting)
    stand_in = proxy.ask_first(table, target, tap, Deed(tap.way))
    return Tapped(draft.begin(table, table.loaded[target.id], plan), stand_in)


def take_it(table: Table, tap: TakeIt) -> Tapped[Seen[Shown]]:
    scene, target = _load_as(table, tap.roll, target=True)
    stand_in = proxy.ask_first(table, target, tap, Deed.TAKE)
    after = attacks.take(scene, tap.roll, tap.stamp, store.context(table))
    return Tapped(seen(store.save(table, scene, after), tap.roll), stand_in)


def choose_effects(table: Table, roll_id: int, effects: tuple[BlowEffect, ...]) -> Seen[Shown]:
    scene, _ = _load_as(table, roll_id, target=False)
    return seen(store.save(table, scene, attacks.choose_effects(scene, roll_id, effects)), roll_id)


def strike(table: Table, tap: Strike) -> Tapped[Seen[Shown]]:
    scene, attacker = _load_as(table, tap.roll, target=False)
    effects = Exchange.of(scene, scene.rolls[tap.roll]).effects
    stand_in = proxy.ask_first(table, attacker, tap, Deed.STRIKE, effects)
    after = attacks.strike(scene, tap.roll, tap.stamp, store.context(table))
    return Tapped(seen(store.save(table, scene, after), tap.roll), stand_in)


def _attack(
    table: Table, attacker: Character, target: Character, weapon: Item | None, plan: Plan
) -> Seen[Shown]:
    roll_id = _make(table, attacker, target, weapon, plan)
    # Loaded again, since only a stored attack is loaded with its sides' cards on the board.
    return seen(store.load(table, rolls=[ROLLS.get(table, roll_id)]), roll_id)


def _make(
    table: Table, attacker: Character, target: Character, weapon: Item | None, plan: Plan
) -> int:
    other_games.require_for_attack(table, VAESEN.key, attacker, target)
    scene = store.load(table, acting=[attacker, target])
    after = attacks.attack(
        scene, attacker.id, replace(plan, at=target.id), weapon, store.context(table)
    )
    return store.save(table, scene, after).made or 0


def _load_as(table: Table, roll_id: int, *, target: bool) -> tuple[Scene, Person]:
    """An attack's scene, and the side of it that the asker must be able to act for."""
    record = ROLLS.get(table, roll_id)
    if record.state.attack is None:
        raise Refusal("stale-control")
    side = characters.acting(table, (record.state.plan.at if target else record.character_id) or 0)
    scene = store.load(table, rolls=[record])
    return scene, scene.people[side.id]

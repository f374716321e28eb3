"""A roll that the GM calls for, and the people who roll or help."""

from dataclasses import replace

from rules.errors import Refusal, within
from rules.vaesen import harm, rolling
from rules.vaesen.consequences import settle
from rules.vaesen.group import Group
from rules.vaesen.happenings import Called, Helped
from rules.vaesen.plan import Plan
from rules.vaesen.pool import MAX_DICE
from rules.vaesen.scene import Call, Context, Person, Scene
from rules.vaesen.sheet import MAX_VALUE
from rules.vaesen.terms import PoolSource
from rules.vaesen.traits import Attribute, Threat, Trait

MOST_NAMED = 20
FEAR_TRAITS = Attribute.LOGIC, Attribute.EMPATHY


def announce(plan: Plan, together: bool, who: tuple[int, ...] = ()) -> tuple[Call, Called]:
    within(plan.bonus, -MAX_DICE, MAX_DICE, PoolSource.BONUS)
    called = Called(plan.skill, plan.difficulty, plan.risk, plan.note, plan.fear)
    return Call(plan, Group(together), who=who), called


def frighten(
    value: int, who: tuple[int, ...], present: tuple[int, ...], companions: int | None
) -> tuple[Call, Called]:
    within(value, 1, MAX_VALUE, Threat.FEAR)
    within(companions or 0, 0, MAX_DICE, PoolSource.COMPANIONS)
    call, called = announce(Plan(FEAR_TRAITS[0], fear=value), together=True, who=who)
    return replace(call, present=present, companions=companions), called


def awaited(scene: Scene, call_id: int) -> list[Person]:
    """Those named who have yet to roll."""
    return scene.present(scene.calls[call_id].awaited)


def offer_help(scene: Scene, call_id: int, helper_id: int) -> Scene:
    group = _open(scene, call_id).group
    harm.require_unbroken(scene.people[helper_id])
    if helper_id in group.helpers:
        return scene
    return scene.with_call(call_id, group=group.with_helper(helper_id)).after(Helped(), helper_id)


def refuse_helper(scene: Scene, call_id: int, helper_id: int) -> Scene:
    group = _open(scene, call_id).group
    if helper_id not in group.helpers or not scene.present([helper_id]):
        return scene
    scene = scene.with_call(call_id, group=group.refusing(helper_id))
    return scene.after(Helped(refused=True), helper_id)


def plan_for(scene: Scene, call_id: int, person_id: int, trait: Trait | None = None) -> Plan:
    """The roll that a person would make now. `trait` is theirs to choose in a fear test."""
    call = _open(scene, call_id)
    if call.who and person_id not in call.who:
        raise Refusal("call-not-yours", name=scene.people[person_id].name)
    call.group.with_roller(person_id)
    able = [each for each in scene.present(call.group.help_for(person_id)) if not each.sheet.broken]
    plan = replace(call.plan, helpers=len(able), call=call_id)
    if not plan.fear:
        return plan
    chosen = trait if trait in FEAR_TRAITS else plan.trait
    return replace(plan, trait=chosen, companions=_companions(scene, call, person_id))


def _companions(scene: Scene, call: Call, person_id: int) -> int:
    if call.companions is not None:
        return call.companions
    others = (each for each in scene.present(call.present) if each.id != person_id)
    return sum(not (it.npc or it.sheet.broken or it.id in scene.terrified) for it in others)


def answer(scene: Scene, call_id: int, person_id: int, chosen: Plan, context: Context) -> Scene:
    """Of `chosen`, only what is the player's to choose counts."""
    plan = plan_for(scene, call_id, person_id, chosen.trait)
    plan = replace(plan, items=chosen.items, advantage=chosen.advantage)
    call, roll_id = scene.calls[call_id], scene.new_id
    scene = rolling.make(scene, person_id, plan, context).with_call(
        call_id, group=call.group.with_roller(person_id), rolls=(*call.rolls, roll_id)
    )
    return settle(scene, roll_id, context)


def _open(scene: Scene, call_id: int) -> Call:
    scene.calls[call_id].require_open(gm=scene.asker.gm)
    return scene.calls[call_id]

"""Making a roll. Commands, sheets, calls and opposed rolls all come through here."""

from collections.abc import Sequence
from dataclasses import replace

from rules.errors import Refusal, within
from rules.secrecy import Audience
from rules.vaesen import costs, harm, recovery
from rules.vaesen.attempt import Attempt, Difficulty, Risk
from rules.vaesen.conditions import CARE
from rules.vaesen.consequences import move_on, settle
from rules.vaesen.happenings import Rolled, RollPurpose, Thrown
from rules.vaesen.plan import Care, Plan, Visibility
from rules.vaesen.pool import MAX_DICE, Pool, bare_pool, build_pool
from rules.vaesen.roll import roll
from rules.vaesen.scene import Context, Person, RollState, Scene, SkillTest
from rules.vaesen.sheet import Sheet
from rules.vaesen.terms import PoolSource, Term
from rules.vaesen.traits import Kind


def roll_skill(scene: Scene, person_id: int, plan: Plan, context: Context) -> Scene:
    return settle(make(scene, person_id, plan, context), scene.new_id, context)


def roll_pool(scene: Scene, dice: int, difficulty: Difficulty, context: Context) -> Scene:
    return throw(scene, None, Plan(difficulty=difficulty), bare_pool(dice), context)


def roll_counter(
    scene: Scene, person_id: int | None, plan: Plan, dice: int, context: Context
) -> Scene:
    """It is of neither kind, so no condition lowers it, and none can pay for a push or a risk."""
    if plan.items or plan.helpers or plan.advantage or plan.risk is not Risk.NONE:
        raise Refusal("counter-roll-options", counter=plan.counter)
    if person := scene.people.get(person_id or 0):
        harm.require_unbroken(person)
        costs.require_paid(scene, person)
        scene = move_on(scene, person.id)
    if dice == plan.bonus == 0:
        raise Refusal("counter-is-empty", counter=plan.counter)
    within(dice + plan.bonus, 1, MAX_DICE, PoolSource.DICE)
    terms = Term(PoolSource.DICE, dice, plan.counter), Term(PoolSource.BONUS, plan.bonus)
    pool = Pool(terms if plan.bonus else terms[:1])
    return throw(scene, person, plan, pool, context)


def give_care(
    scene: Scene, carer_id: int, patient_id: int, kind: Kind | None, plan: Plan, context: Context
) -> Scene:
    """Someone Broken in both kinds has their body treated first, unless `kind` says otherwise."""
    patient = scene.people[patient_id]
    treatable = [broken for broken in patient.sheet.broken if kind in {None, broken}]
    if not treatable:
        raise Refusal("care-not-needed", name=patient.name, kind=kind and kind.value)
    plan = replace(plan, trait=CARE[treatable[0]], care=Care(patient.id, treatable[0]))
    return roll_skill(scene, carer_id, plan, context)


def give_day_of_care(
    scene: Scene, carer_id: int, ids: Sequence[int], kind: Kind | None, plan: Plan, context: Context
) -> Scene:
    kind = recovery.kind_to_treat(scene.present(ids), kind)
    care = Care(ids[0], kind, day=True, others=tuple(ids[1:]))
    return roll_skill(scene, carer_id, replace(plan, trait=CARE[kind], care=care), context)


def pool_for(scene: Scene, person_id: int, plan: Plan) -> Pool:
    """The pool, if the person can make this roll now."""
    person = scene.people[person_id]
    harm.require_unbroken(person)
    costs.require_paid(scene, person)
    if plan.advantage:
        require_advantage(scene, person)
    sheet = person.equipped
    return build_pool(
        sheet,
        plan.skill,
        items=sheet.items_named(plan.items),
        advantage=plan.advantage,
        helpers=plan.helpers,
        bonus=plan.bonus,
        fear=bool(plan.fear),
        companions=plan.companions,
        attack=plan.at is not None,
        reaction=plan.reacting is not None,
    )


def make(scene: Scene, person_id: int, plan: Plan, context: Context) -> Scene:
    """Add a roll as `scene.new_id`, with its consequences still to settle."""
    pool = pool_for(scene, person_id, plan)
    return throw(move_on(scene, person_id), scene.people[person_id], plan, pool, context)


def throw(scene: Scene, person: Person | None, plan: Plan, pool: Pool, context: Context) -> Scene:
    rolled, sheet = roll(context.random, pool.size), None
    if person and plan.advantage:
        scene, sheet = spend_advantage(scene, person, context)
    stood = never_pushed(person, plan)
    attempt = Attempt(rolled, plan.needed, plan.risk, stood=stood, fear=bool(plan.fear))
    if person and not (stood or plan.counter or rolled.pushable):
        forgotten = pool.addable(person.equipped.items, plan.occasion)
        attempt = replace(attempt, awaits_item=bool(forgotten))
    state = RollState(plan, pool, attempt)
    test = SkillTest(
        scene.new_id, person.id if person else None, scene.asker.user_id, state, latest=True
    )
    scene = replace(scene, rolls={**scene.rolls, test.id: test}, made=scene.made or test.id)
    what = _logged(scene, test)
    if test.audience is not Audience.TABLE or not scene.hides_dice(person):
        return scene.after(what, test.roller, test.audience, sheet, target=plan.at)
    # The skill of a parry would tell which of two is the higher.
    told = replace(what, dice=(), skill=None if plan.reacting else what.skill)
    scene = scene.after(told, test.roller, sheet=sheet, target=plan.at)
    return scene.after(Thrown(rolled.dice), test.roller, Audience.GM)


def never_pushed(person: Person | None, plan: Plan) -> bool:
    return plan.visibility is Visibility.BLIND or (person.npc if person else bool(plan.contest))


def _logged(scene: Scene, test: SkillTest) -> Rolled:
    plan, rolled = test.plan, test.attempt.roll
    what = Rolled(
        rolled.dice, rolled.successes, plan.trait, plan.needed, plan.note, bool(plan.call)
    )
    if plan.reacting:
        return replace(what, needed=None, purpose=RollPurpose(plan.reacting.way))
    if plan.at:
        return replace(what, purpose=RollPurpose.ATTACK, opponent=scene.people[plan.at].name)
    if plan.counter:
        return replace(what, counter=plan.counter)
    if plan.fear:
        return replace(what, purpose=RollPurpose.FEAR)
    return replace(what, needed=None) if plan.contest else what


def require_advantage(scene: Scene, person: Person) -> None:
    if not person.sheet.has_advantage(scene.running_sessions):
        raise Refusal("vaesen-advantage-used", name=person.name)


def spend_advantage(scene: Scene, person: Person, context: Context) -> tuple[Scene, Sheet]:
    """The sheet goes into the scene with the happening that it was spent on."""
    session = context.session()
    scene = replace(scene, running_sessions=scene.running_sessions | {session})
    return scene, replace(person.sheet, advantage_used_in=session)

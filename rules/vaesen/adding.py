"""Counting an item that was forgotten, after the dice have been thrown."""

from dataclasses import replace

from rules.errors import Refusal
from rules.secrecy import Audience
from rules.vaesen import roll, rolling
from rules.vaesen.consequences import settle
from rules.vaesen.effects import Gains
from rules.vaesen.happenings import Added
from rules.vaesen.prospects import require_gain
from rules.vaesen.scene import Context, Person, Scene, Sequel, SkillTest
from rules.vaesen.sheet import Item


def addable(scene: Scene, roll_id: int) -> Gains:
    test = scene.rolls[roll_id]
    person = scene.roller(test)
    if person is None or test.plan.counter or not _is_open(scene, test, person):
        return {}
    return test.state.pool.addable(person.equipped.items, test.plan.occasion)


def missed(scene: Scene, roll_id: int) -> Gains:
    """What fitted an attack whose blow landed by itself, with no step at which to add it."""
    test = scene.rolls[roll_id]
    person, attack = scene.roller(test), test.state.attack
    if not (person and attack and attack.blow) or test.attempt.extras or test.attempt.roll.pushed:
        return {}
    return test.state.pool.addable(person.equipped.items, test.plan.occasion)


def add(scene: Scene, roll_id: int, item: Item | None, context: Context) -> Scene:
    test = scene.rolls[roll_id]
    person, gains = scene.roller(test), addable(scene, roll_id)
    if person is None or item is None or item not in gains:
        raise Refusal("vaesen-choices-changed", roll=roll_id)
    old, attack = test.state.pool, test.state.attack
    pool = old.plus(*gains[item])
    rolled = roll.extend(context.random, test.attempt.roll, pool.size - old.size)
    what = Added(item.name, rolled.dice[old.size :], rolled.successes)
    scene = scene.with_roll(
        roll_id,
        Sequel(person.name, person.npc, what),
        pool=pool,
        attempt=replace(test.attempt, roll=rolled, awaits_item=len(gains) > 1),
        attack=attack and replace(attack, damage=attack.damage + pool.damage - old.damage),
    )
    audience = test.audience
    if person.npc and audience is Audience.TABLE:
        scene, audience = scene.after(Added("", (), rolled.successes), person.id), Audience.GM
    return settle(scene.after(what, person.id, audience), roll_id, context)


def _is_open(scene: Scene, test: SkillTest, person: Person) -> bool:
    """Until it is pushed or settled."""
    attempt, contest = test.attempt, scene.contests.get(test.plan.contest or 0)
    declined = attempt.stood and not rolling.never_pushed(person, test.plan)
    settled = declined or attempt.paid or attempt.out or (contest and contest.closed)
    over = test.lapsed or not test.latest or person.deleted or person.sheet.broken
    if attempt.roll.pushed or settled or over:
        return False
    try:
        require_gain(scene, test)
    except Refusal:
        return False
    return True

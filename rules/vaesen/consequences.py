"""What follows by itself whenever a roll is made or changes."""

from dataclasses import replace

from rules.secrecy import Audience
from rules.vaesen import blows, costs, harm, recovery
from rules.vaesen.conditions import healed_by_care
from rules.vaesen.happenings import Decided, Healed
from rules.vaesen.opposed import Opposed, against
from rules.vaesen.plan import Care, Visibility
from rules.vaesen.scene import Context, Scene, Sequel, SkillTest


def settle(scene: Scene, roll_id: int, context: Context, *, accepted: bool = False) -> Scene:
    """`accepted` is for when someone has said that the result stands, cost and all."""
    if care := scene.rolls[roll_id].plan.care:
        scene = _treat(scene, scene.rolls[roll_id], care)
    if attack := scene.attack_of(scene.rolls[roll_id]):
        return blows.settle(scene, attack.id, context)
    if accepted or not _cost_waits(scene, scene.rolls[roll_id]):
        scene = costs.collect(scene, roll_id, context)
    return _compare(scene, scene.rolls[roll_id])


def move_on(scene: Scene, person_id: int) -> Scene:
    """Someone who rolls again has stood in their opposed roll."""
    for test in scene.rolls_of(person_id):
        if test.plan.contest and not test.attempt.final:
            scene = _compare(scene.with_roll(test.id, attempt=test.attempt.stand()), test)
        outdated = replace(scene.rolls[test.id], latest=False)
        scene = replace(scene, rolls={**scene.rolls, test.id: outdated})
    return scene


def _cost_waits(scene: Scene, test: SkillTest) -> bool:
    """The GM applies a blind roll's cost, and in a group a success may yet be passed on."""
    call = scene.calls.get(test.plan.call or 0)
    may_be_saved = call and call.shares and test.attempt.can_receive
    return test.plan.visibility is Visibility.BLIND or bool(may_be_saved)


def _treat(scene: Scene, test: SkillTest, care: Care) -> Scene:
    """Apply what a care roll has achieved since this was last done, as a push may add to it."""
    attempt, patients, first = test.attempt, scene.present(care.patients), not test.state.cared
    if not attempt.achieved or not patients:
        return scene
    if care.day:
        shares = recovery.share(patients, care.kind, attempt.extras + first)
    else:
        shares = [healed_by_care(patients[0].sheet, care.kind, attempt.extras)]
    sequels = []
    for patient, share in zip(patients, shares, strict=True):
        raised = (care.kind,) if first and care.kind in patient.sheet.broken else ()
        parts = [(Healed(share, raised), Audience.TABLE)]
        if patient.npc:  # The table sees an NPC get up, as it saw it drop, but not its conditions.
            parts = [(Healed((), raised), Audience.TABLE), (Healed(share), Audience.GM)]
        for healed, audience in parts:
            if healed.conditions or healed.broken:
                scene = harm.mend(scene, scene.people[patient.id], healed, audience)
                sequels.append(Sequel(patient.name, audience is Audience.GM, healed))
    return scene.with_roll(test.id, *sequels, attempt=attempt.spend(attempt.extras), cared=True)


def _compare(scene: Scene, test: SkillTest) -> Scene:
    """Tell each side of a contest what it must beat, and log the result once it is final."""
    sides, contest_id = scene.sides(test), test.plan.contest
    if sides is None or contest_id is None:
        return scene
    first, second = sides
    for own, other in (first, second), (second, first):
        scene = scene.with_roll(own.id, attempt=against(own.attempt, other.attempt))
    opposed = Opposed(first.attempt, second.attempt)
    if not opposed.final or scene.contests[contest_id].closed:
        return scene
    opponent = scene.roller(second)
    decided = Decided(opponent.name if opponent else None, *opposed.score)
    return scene.with_contest(contest_id, closed=True).after(decided, first.roller)

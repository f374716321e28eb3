"""The one way that a person is harmed or healed, so that no critical injury is left out."""

from collections.abc import Collection
from dataclasses import replace

from rules.errors import Refusal
from rules.secrecy import Audience, audience_of
from rules.vaesen import conditions
from rules.vaesen.attempt import Debt
from rules.vaesen.conditions import Harm
from rules.vaesen.happenings import Broke, Harmed, Healed, Ticked
from rules.vaesen.scene import Context, Person, Scene
from rules.vaesen.sheet import MAX_INJURIES, Sheet
from rules.vaesen.traits import Condition, Kind


def require_unbroken(person: Person) -> None:
    if broken := person.sheet.broken:
        kind = broken[0] if len(broken) == 1 else "both"
        raise Refusal("broken-cannot-act", name=person.name, kind=str(kind))


def suffer(
    person: Person, harm: Harm, context: Context, pays: Debt | None = None
) -> tuple[Sheet, Ticked | Broke | Harmed]:
    """To someone with toughness or a track, a condition is one point and Broken all of them."""
    sheet = person.sheet
    if isinstance(harm, Condition):
        if not sheet.takes_conditions(harm.kind):
            return wear(sheet, harm.kind, 1)
        return conditions.tick(sheet, harm), Ticked(harm, pays)
    if harm in sheet.broken:
        raise Refusal("already-broken", name=person.name, kind=harm)
    if sheet.creature:
        return wear(sheet, harm, len(sheet.creature.track) - sheet.creature.ticked)
    if harm in sheet.toughness:
        return wear(sheet, harm, sheet.toughness[harm].left)
    injury = context.injury_table(harm).roll(context.random)
    sheet = conditions.break_with(sheet, injury)
    # A full sheet cannot be a way out of becoming Broken, so the oldest injury makes room.
    return replace(sheet, injuries=sheet.injuries[-MAX_INJURIES:]), Broke(harm, injury, pays)


def wear(sheet: Sheet, kind: Kind, amount: int) -> tuple[Sheet, Harmed]:
    worn = conditions.wear_down(sheet, kind, amount)
    if worn.creature:
        step = worn.creature.step
        return worn, Harmed(kind, amount, step=step.name if step else None, trackless=step is None)
    toughness = sheet.toughness[kind], worn.toughness[kind]
    return worn, Harmed(kind, amount, toughness=toughness, broke=worn.broken != sheet.broken)


def inflict(scene: Scene, person_id: int, harm: Harm, context: Context) -> Scene:
    person = scene.people[person_id]
    sheet, suffered = suffer(person, harm, context)
    # A player who could undo becoming Broken could roll again for a kinder injury.
    by_hand = isinstance(harm, Condition)
    return scene.after(suffered, person_id, audience_of(person), sheet, by_hand=by_hand)


def heal(scene: Scene, person_id: int, harms: Collection[Harm] | None) -> Scene:
    """With None, all harm. Critical injuries go only by name."""
    person = scene.people[person_id]
    healed = Healed(
        tuple(each for each in person.sheet.conditions if harms is None or each in harms),
        tuple(each for each in person.sheet.broken if harms is None or each in harms),
        refreshed=harms is None and conditions.refresh(person.sheet) != person.sheet,
    )
    if not healed.conditions and not healed.broken and not healed.refreshed:
        code = "vaesen-nothing-to-heal" if harms is None else "not-suffering"
        raise Refusal(code, name=person.name)
    return mend(scene, person, healed, audience_of(person), by_hand=True)


def heal_injury(scene: Scene, person_id: int, name: str) -> Scene:
    person = scene.people[person_id]
    return mend(scene, person, Healed((), injury=name), audience_of(person), by_hand=True)


def mend(
    scene: Scene, person: Person, healed: Healed, audience: Audience, *, by_hand: bool = False
) -> Scene:
    sheet = conditions.heal(person.sheet, (*healed.conditions, *healed.broken))
    sheet = conditions.refresh(sheet) if healed.refreshed else sheet
    injuries = list(sheet.injuries)
    if healed.injury:
        injuries.remove(next(injury for injury in injuries if injury.name == healed.injury))
    sheet = replace(sheet, injuries=tuple(injuries))
    return scene.after(healed, person.id, audience, sheet, by_hand=by_hand)

"""A memento, which heals once between full rests."""

from collections.abc import Collection
from dataclasses import replace

from rules.errors import Refusal
from rules.secrecy import audience_of
from rules.vaesen import conditions, hurts
from rules.vaesen.happenings import MementoRenewed, MementoUsed
from rules.vaesen.scene import Scene
from rules.vaesen.traits import Condition

MOST_HEALED = 2


def healable(scene: Scene, person_id: int) -> tuple[Condition, ...]:
    person = scene.people[person_id]
    if person.sheet.memento_used:
        raise Refusal("memento-used", name=person.name)
    if any(hurts.waiting(scene, person_id)):
        raise Refusal("memento-harm-waits", name=person.name)
    if not person.sheet.conditions:
        raise Refusal("memento-not-needed", name=person.name)
    return person.sheet.conditions


def use(scene: Scene, person_id: int, chosen: Collection[Condition]) -> Scene:
    person = scene.people[person_id]
    healed = tuple(each for each in healable(scene, person_id) if each in chosen)
    if not 0 < len(chosen) <= MOST_HEALED:
        raise Refusal("memento-too-many", limit=MOST_HEALED)
    if len(healed) < len(chosen):
        raise Refusal("not-suffering", name=person.name)
    sheet = replace(conditions.heal(person.sheet, healed), memento_used=True)
    return scene.after(MementoUsed(healed), person_id, audience_of(person), sheet, by_hand=True)


def renew(scene: Scene, person_id: int) -> Scene:
    person = scene.people[person_id]
    if not person.sheet.memento_used:
        return scene
    sheet = replace(person.sheet, memento_used=False)
    return scene.after(MementoRenewed(), person_id, audience_of(person), sheet)

"""Getting better: a day of care, rest, and recovery between mysteries."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from rules.dice import Randomness
from rules.errors import Refusal
from rules.personal import SheetWord
from rules.secrecy import audience_of
from rules.vaesen import effects, harm, memento
from rules.vaesen.effects import Gains, Occasion
from rules.vaesen.happenings import Healed
from rules.vaesen.injuries import Injury, Mark
from rules.vaesen.pool import MAX_DICE, Pool
from rules.vaesen.roll import Roll, extend, roll
from rules.vaesen.scene import Person, Scene
from rules.vaesen.sheet import Item, Sheet
from rules.vaesen.terms import Term
from rules.vaesen.traits import Attribute, Condition, Kind, RecoveryRoll

HEALED_BY_A_SUCCESS = 3
MAX_PATIENTS = 10
# As many as one menu offers. Any more wait for another roll.
MAX_AT_STAKE = 25


def kind_to_treat(patients: Sequence[Person], kind: Kind | None) -> Kind:
    """The body first. An NPC's conditions are private, so it may always be in need."""
    for each in [kind] if kind else Kind:
        if any(p.npc or p.sheet.ticked(each) or each in p.sheet.broken for p in patients):
            return each
    raise Refusal("care-day-not-needed", names=[p.name for p in patients], kind=kind and kind.value)


def share(patients: Sequence[Person], kind: Kind, successes: int) -> list[tuple[Condition, ...]]:
    """What each is healed of: one at a time, the gravest of whoever is worst off.

    NPCs get what is left, since what the others were healed of would tell their conditions.
    """
    left = [list(patient.sheet.ticked(kind)) for patient in patients]
    for _ in range(successes * HEALED_BY_A_SUCCESS):
        if ailing := [place for place, ticked in enumerate(left) if ticked]:
            left[max(ailing, key=lambda place: (not patients[place].npc, len(left[place])))].pop()
    return [p.sheet.ticked(kind)[len(rest) :] for p, rest in zip(patients, left, strict=True)]


def rest(scene: Scene, conditions: int | None, *, settles: bool = False) -> Scene:
    """Everyone heals so many conditions, or with None all of them and Broken too."""
    if conditions is not None and conditions < 1:
        raise Refusal("rest-too-few")
    for person in scene.people.values():
        sheet = person.sheet
        if conditions is None:
            healed = Healed(sheet.conditions, sheet.broken)
        else:
            healed = Healed(_gravest(sheet, conditions))
        if healed.conditions or healed.broken:
            scene = harm.mend(scene, person, healed, audience_of(person))
        if conditions is None:
            scene = memento.renew(scene, person.id)
    if not scene.happened and not settles:
        for broken in (person for person in scene.people.values() if person.sheet.broken):
            raise Refusal("rest-leaves-broken", name=broken.name)
    return scene


def _gravest(sheet: Sheet, count: int) -> tuple[Condition, ...]:
    """Each from the kind that has more left, and the body's if they have as many."""
    by_depth = sorted(sheet.conditions, key=lambda each: -sheet.ticked(each.kind).index(each))
    return tuple(each for each in sheet.conditions if each in by_depth[:count])


@dataclass(frozen=True)
class Recovery:
    """The roll between mysteries. Each success removes a Defect or keeps an Insight."""

    kind: Kind
    pool: Pool
    roll: Roll
    at_stake: tuple[Injury, ...]
    # The places in `at_stake` that successes were spent on. None until the player has picked.
    picked: tuple[int, ...] | None = None
    talents: tuple[SheetWord, ...] = ()  # The items that were counted after the roll.

    @property
    def picks(self) -> int:
        return min(self.roll.successes, len(self.at_stake))

    def stays(self, place: int) -> bool:
        return (place in (self.picked or ())) == (self.at_stake[place].mark is Mark.INSIGHT)

    def pick_defects_first(self) -> "Recovery":
        places = sorted(enumerate(self.at_stake), key=lambda each: each[1].mark is Mark.INSIGHT)
        return self.pick([place for place, _ in places[: self.picks]])

    def pick(self, places: Collection[int]) -> "Recovery":
        if self.picked is not None:
            raise Refusal("recovery-settled")
        picked = tuple(place for place in range(len(self.at_stake)) if place in places)
        if len(picked) != self.picks:
            raise Refusal("stale-control")
        return replace(self, picked=picked)


def at_stake(person: Person, kind: Kind) -> tuple[Injury, ...]:
    """The injuries that a recovery would settle, if it can be rolled."""
    harm.require_unbroken(person)
    injuries = [it for it in person.sheet.injuries if it.kind is kind and not it.permanent]
    if not injuries:
        raise Refusal("recovery-not-needed", name=person.name, kind=kind)
    return tuple(injuries[:MAX_AT_STAKE])


def recover(person: Person, kind: Kind, random: Randomness) -> Recovery:
    injuries, sheet = at_stake(person, kind), person.equipped
    own = [Term(each, sheet.value(each)) for each in Attribute if each.kind is kind]
    pool = Pool((*own, *effects.counted(sheet.items, (), Occasion(RecoveryRoll.of(kind)), own)))
    if pool.size > MAX_DICE:
        raise Refusal("vaesen-pool-too-large", limit=MAX_DICE)
    return _picked_if_plain(person, Recovery(kind, pool, roll(random, pool.size), injuries))


def addable(person: Person, recovery: Recovery) -> Gains:
    if recovery.picked is not None or recovery.picks == len(recovery.at_stake):
        return {}
    return recovery.pool.addable(person.equipped.items, Occasion(RecoveryRoll.of(recovery.kind)))


def add(person: Person, recovery: Recovery, item: Item | None, random: Randomness) -> Recovery:
    gains = addable(person, recovery)
    if item is None or item not in gains:
        raise Refusal("stale-control")
    pool = recovery.pool.plus(*gains[item])
    rolled = extend(random, recovery.roll, pool.size - recovery.pool.size)
    return _picked_if_plain(
        person, replace(recovery, pool=pool, roll=rolled, talents=(*recovery.talents, item.name))
    )


def _picked_if_plain(person: Person, recovery: Recovery) -> Recovery:
    """Picked already, if the dice leave nothing to choose and no item could change them."""
    no_choice = recovery.picks in {0, len(recovery.at_stake)} and not addable(person, recovery)
    return recovery.pick(range(recovery.picks)) if no_choice else recovery


def settle(sheet: Sheet, recovery: Recovery) -> Sheet:
    """What stays is permanent. An injury that was healed or taken since the roll is left be."""
    injuries = list(sheet.injuries)
    for place, injury in enumerate(recovery.at_stake):
        if injury in injuries:
            at = injuries.index(injury)
            lasting = replace(injury, permanent=True, fatal=False, clock=None)
            injuries[at : at + 1] = [lasting] if recovery.stays(place) else []
    return replace(sheet, injuries=tuple(injuries))

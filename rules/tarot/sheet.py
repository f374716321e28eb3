"""What a character brings to a conflict: skills, a weapon, armour and five damage boxes."""

from dataclasses import dataclass, replace
from enum import StrEnum

from rules.errors import within
from rules.names import identity
from rules.tarot.cards import FULL_HAND, Skill

BOXES = FULL_HAND
HIGHEST = 99


class TarotNumber(StrEnum):
    SKILL = "skill"
    KNOWLEDGE = "knowledge"
    WEAPON = "weapon"
    ARMOUR = "armour"
    DAMAGE = "damage"
    DIFFICULTY = "difficulty"


class TarotGear(StrEnum):
    UNARMED = "unarmed"
    CHEMICAL = "chemical"
    GAUSS = "gauss"
    CATAPHRACT_CANNON = "cataphract_cannon"
    TANK_GUN = "tank_gun"
    ARTILLERY = "artillery"
    UNARMOURED = "unarmoured"
    BODY_ARMOUR = "body_armour"
    CUIRASS = "cuirass"
    CATAPHRACT = "cataphract"
    COMBAT_VEHICLE = "combat_vehicle"
    HEAVY_COMBAT_VEHICLE = "heavy_combat_vehicle"
    WARSHIP = "warship"
    HEAVY_CRUISER = "heavy_cruiser"


WEAPONS = {
    0: TarotGear.UNARMED,
    1: TarotGear.CHEMICAL,
    2: TarotGear.GAUSS,
    3: TarotGear.CATAPHRACT_CANNON,
    4: TarotGear.TANK_GUN,
    5: TarotGear.ARTILLERY,
}
ARMOURS = {
    0: TarotGear.UNARMOURED,
    -1: TarotGear.BODY_ARMOUR,
    -2: TarotGear.CUIRASS,
    -3: TarotGear.CATAPHRACT,
    -4: TarotGear.COMBAT_VEHICLE,
    -5: TarotGear.HEAVY_COMBAT_VEHICLE,
    -6: TarotGear.WARSHIP,
    -15: TarotGear.HEAVY_CRUISER,
}


@dataclass(frozen=True)
class Boxes:
    """`damage` counts every ticked box, the locked ones included."""

    damage: int = 0
    locked: int = 0

    @property
    def hand_size(self) -> int:
        return BOXES - self.damage

    @property
    def healable(self) -> int:
        return self.damage - self.locked

    @property
    def full(self) -> bool:
        return self.damage == BOXES

    def ticked(self, count: int) -> "Boxes":
        """With so many more ticked, or fewer if the count is negative."""
        return replace(self, damage=max(self.locked, min(self.damage + count, BOXES)))


@dataclass(frozen=True)
class TarotSheet:
    skills: tuple[Skill, ...] = ()
    weapon: int = 0
    armour: int = 0
    damage: int = 0
    locked: int = 0

    @property
    def boxes(self) -> Boxes:
        return Boxes(self.damage, self.locked)

    def with_boxes(self, boxes: Boxes) -> "TarotSheet":
        return replace(self, damage=boxes.damage, locked=boxes.locked)

    def with_skill(self, skill: Skill) -> "TarotSheet":
        within(skill.value, 0, HIGHEST, TarotNumber.SKILL)
        within(skill.knowledge, 0, HIGHEST, TarotNumber.KNOWLEDGE)
        skills = (*self.without_skill(skill.name).skills, skill)
        return replace(self, skills=tuple(sorted(skills, key=lambda s: identity(s.name))))

    def without_skill(self, name: str) -> "TarotSheet":
        kept = (skill for skill in self.skills if identity(skill.name) != identity(name))
        return replace(self, skills=tuple(kept))

    def equipped(self, weapon: int | None, armour: int | None) -> "TarotSheet":
        """None keeps what there is. Armour only ever subtracts, so 2 and −2 are the same."""
        weapon = self.weapon if weapon is None else weapon
        armour = self.armour if armour is None else -abs(armour)
        return replace(
            self,
            weapon=within(weapon, 0, HIGHEST, TarotNumber.WEAPON),
            armour=within(armour, -HIGHEST, 0, TarotNumber.ARMOUR),
        )

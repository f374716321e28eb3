"""The attributes, skills and conditions, and which kind each belongs to."""

from enum import StrEnum


class Kind(StrEnum):
    PHYSICAL = "physical"
    MENTAL = "mental"

    @property
    def conditions(self) -> tuple["Condition", ...]:
        return tuple(condition for condition in Condition if condition.kind is self)


class Attribute(StrEnum):
    PHYSIQUE = "physique"
    PRECISION = "precision"
    LOGIC = "logic"
    EMPATHY = "empathy"

    @property
    def kind(self) -> Kind:
        return Kind.PHYSICAL if self in {Attribute.PHYSIQUE, Attribute.PRECISION} else Kind.MENTAL

    @property
    def skills(self) -> tuple["Skill", ...]:
        return _SKILLS[self]


class Skill(StrEnum):
    AGILITY = "agility"
    CLOSE_COMBAT = "close_combat"
    FORCE = "force"
    MEDICINE = "medicine"
    RANGED_COMBAT = "ranged_combat"
    STEALTH = "stealth"
    INVESTIGATION = "investigation"
    LEARNING = "learning"
    VIGILANCE = "vigilance"
    INSPIRATION = "inspiration"
    MANIPULATION = "manipulation"
    OBSERVATION = "observation"

    @property
    def attribute(self) -> Attribute:
        return next(attribute for attribute in Attribute if self in attribute.skills)

    @property
    def kind(self) -> Kind:
        return self.attribute.kind


class Power(StrEnum):
    """A pool that is rolled alone. A creature's fourth, Manipulation, is named as the skill is."""

    MIGHT = "might"
    BODY_CONTROL = "body_control"
    MAGIC = "magic"

    @property
    def kind(self) -> Kind:
        return Kind.MENTAL if self is Power.MAGIC else Kind.PHYSICAL


class Threat(StrEnum):
    """What a talent or an injury can count against, in place of a skill."""

    FEAR = "fear"


class RecoveryRoll(StrEnum):
    """The rolls between mysteries, which a talent or an upgrade can add dice to."""

    PHYSICAL = "physical_recovery"
    MENTAL = "mental_recovery"

    @classmethod
    def of(cls, kind: Kind) -> "RecoveryRoll":
        return cls[kind.name]


class Condition(StrEnum):
    EXHAUSTED = "exhausted"
    BATTERED = "battered"
    WOUNDED = "wounded"
    ANGRY = "angry"
    FRIGHTENED = "frightened"
    HOPELESS = "hopeless"

    @property
    def kind(self) -> Kind:
        physical = {Condition.EXHAUSTED, Condition.BATTERED, Condition.WOUNDED}
        return Kind.PHYSICAL if self in physical else Kind.MENTAL


_SKILLS = {
    Attribute.PHYSIQUE: (Skill.AGILITY, Skill.CLOSE_COMBAT, Skill.FORCE),
    Attribute.PRECISION: (Skill.MEDICINE, Skill.RANGED_COMBAT, Skill.STEALTH),
    Attribute.LOGIC: (Skill.INVESTIGATION, Skill.LEARNING, Skill.VIGILANCE),
    Attribute.EMPATHY: (Skill.INSPIRATION, Skill.MANIPULATION, Skill.OBSERVATION),
}

# What can be rolled: a skill with its attribute, an attribute alone, or a creature's pool.
Trait = Skill | Attribute | Power
TRAITS: tuple[Trait, ...] = (*Skill, *Attribute)
CREATURE_TRAITS: tuple[Trait, ...] = (*Power, Skill.MANIPULATION)
ALL_TRAITS: tuple[Trait, ...] = (*TRAITS, *Power)

# What an item or an injury can count for.
Use = Trait | Threat
USES: tuple[Use, ...] = (*ALL_TRAITS, *Threat)
ItemUse = Use | RecoveryRoll
ITEM_USES: tuple[ItemUse, ...] = (*USES, *RecoveryRoll)


def attribute_of(trait: Trait) -> Attribute | Power:
    return trait.attribute if isinstance(trait, Skill) else trait

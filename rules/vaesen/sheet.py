"""A character's values, talents and gear, and the state that they are in."""

import zlib
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from rules import names
from rules.errors import Refusal, within
from rules.names import identity
from rules.personal import Statement
from rules.vaesen.injuries import Injury
from rules.vaesen.npcs import Creature, Toughness
from rules.vaesen.traits import (
    CREATURE_TRAITS,
    TRAITS,
    Attribute,
    Condition,
    ItemUse,
    Kind,
    Power,
    Skill,
    Trait,
    attribute_of,
)

# People stay far below this. It leaves room for the creatures that they meet.
MAX_VALUE = 30
MAX_ITEM_BONUS = 20
MAX_INJURIES = 100
MAX_ITEMS = 100
MAX_DESCRIPTION = 500


class ItemType(StrEnum):
    TALENT = "talent"
    GEAR = "gear"


def check_description(name: str, text: str) -> str:
    if len(text) > MAX_DESCRIPTION:
        raise Refusal("description-too-long", item=name, length=len(text), limit=MAX_DESCRIPTION)
    return text


@dataclass(frozen=True)
class Item:
    """A talent or a piece of gear. One that lists no skills may be named for any roll."""

    name: str
    type: ItemType = ItemType.GEAR
    bonus: int = 1
    skills: tuple[ItemUse, ...] = ()
    damage: int = 0  # A talent's is added to that of the weapon.
    protection: int = 0
    description: Statement = ""
    # Whether it counts by itself. If that is not said, all does but its dice on skills.
    always: bool | None = None
    # The skills, or the kinds of skill, that conditions take no dice from.
    ignores: tuple[Trait | Kind, ...] = ()

    def fits(self, trait: Trait) -> bool:
        return trait in self.skills or attribute_of(trait) in self.skills

    def checked(self) -> "Item":
        within(self.bonus, -MAX_ITEM_BONUS, MAX_ITEM_BONUS, self.name)
        within(self.damage, 0, MAX_VALUE, self.name)
        within(self.protection, 0, MAX_VALUE, self.name)
        check_description(self.name, self.description)
        return self

    @property
    def is_weapon(self) -> bool:
        return self.damage > 0 and self.type is ItemType.GEAR

    @property
    def hinders(self) -> bool:
        """Whether it is armour whose bonus is a penalty to Agility."""
        return self.protection > 0 > self.bonus and (not self.skills or self.fits(Skill.AGILITY))

    @property
    def is_optional(self) -> bool:
        """Whether naming it for a roll can make a difference."""
        has_effect = self.bonus or self.ignores or (self.damage and not self.is_weapon)
        by_itself = self.always or (self.always is None and not self.bonus)
        return bool(has_effect) and not (by_itself or self.hinders)

    @property
    def key(self) -> int:
        """What a control names it by, since a control holds no typed text."""
        return zlib.crc32(identity(self.name).encode())

    @property
    def attack_skill(self) -> Trait:
        """What it is rolled with as a weapon: its first skill, or else Close Combat."""
        return next((use for use in self.skills if isinstance(use, Trait)), Skill.CLOSE_COMBAT)


@dataclass(frozen=True)
class Sheet:
    attributes: Mapping[Attribute, int] = field(default_factory=dict)
    skills: Mapping[Skill, int] = field(default_factory=dict)
    items: tuple[Item, ...] = ()
    conditions: tuple[Condition, ...] = ()
    broken: tuple[Kind, ...] = ()
    injuries: tuple[Injury, ...] = ()
    advantage_used_in: int | None = None  # A game session's id.
    toughness: Mapping[Kind, Toughness] = field(default_factory=dict)
    creature: Creature | None = None
    magic: int = 0  # Of someone who is no creature.
    memento_used: bool = False  # Until the next full rest.

    def value(self, trait: Trait) -> int:
        if self.creature:
            return self.creature.value(trait)
        if isinstance(trait, Power):
            return self.magic if trait is Power.MAGIC else 0
        if isinstance(trait, Skill):
            return self.skills.get(trait, 0)
        return self.attributes.get(trait, 0)

    @property
    def has_values(self) -> bool:
        values = *self.attributes.values(), *self.skills.values(), self.magic
        return bool(self.creature or self.toughness or any(values))

    @property
    def rollable(self) -> tuple[Trait, ...]:
        if self.creature:
            return CREATURE_TRAITS
        return (*TRAITS, Power.MAGIC) if self.magic else TRAITS

    @property
    def weapons(self) -> tuple[Item, ...]:
        return tuple(item for item in self.items if item.is_weapon)

    @property
    def armour(self) -> Item | None:
        """The piece that protects best. Pieces do not add up."""
        worn = (item for item in self.items if item.protection)
        return max(worn, key=lambda item: item.protection, default=None)

    def takes_conditions(self, kind: Kind) -> bool:
        """Whether harm ticks conditions, rather than toughness or a track."""
        return self.creature is None and kind not in self.toughness

    def ticked(self, kind: Kind) -> tuple[Condition, ...]:
        return tuple(condition for condition in kind.conditions if condition in self.conditions)

    def free(self, kind: Kind) -> tuple[Condition, ...]:
        return tuple(condition for condition in kind.conditions if condition not in self.conditions)

    def has_advantage(self, running_sessions: frozenset[int]) -> bool:
        return self.advantage_used_in not in running_sessions

    def with_upgrades(self, upgrades: Collection[Item]) -> "Sheet":
        """For making a roll, never for saving. A mark tells an upgrade from an item of its name."""
        own = {identity(item.name) for item in self.items}
        shared = (
            replace(it, name=f"{it.name} 🏰") if identity(it.name) in own else it for it in upgrades
        )
        return replace(self, items=(*self.items, *shared)) if upgrades else self

    def item(self, name: str) -> Item | None:
        return next((item for item in self.items if identity(item.name) == identity(name)), None)

    def item_named(self, typed: str) -> Item:
        by_name = {item.name: item for item in self.items}
        if name := names.find(typed, by_name):
            return by_name[name]
        raise Refusal("unknown-item", typed=typed, nearest=names.nearest(typed, by_name))

    def items_named(self, lists: Iterable[str]) -> list[Item]:
        """Each text may name several."""
        known = [item.name for item in self.items]
        return [self.item_named(name) for typed in lists for name in names.split(typed, known)]

    def with_values(self, values: Mapping[Trait, int]) -> "Sheet":
        for trait, value in values.items():
            within(value, 0, MAX_VALUE, trait)
        attributes = {
            trait: value for trait, value in values.items() if isinstance(trait, Attribute)
        }
        skills = {trait: value for trait, value in values.items() if isinstance(trait, Skill)}
        return replace(
            self, attributes={**self.attributes, **attributes}, skills={**self.skills, **skills}
        )

    def with_toughness(self, kind: Kind, toughness: Toughness) -> "Sheet":
        """They are Broken when none is left. A maximum of 0 takes toughness away."""
        within(toughness.max, 0, MAX_VALUE, kind)
        spent = {kind} if toughness.left == 0 < toughness.max else set()
        broken = set(self.broken) - {kind} | spent
        both = {**self.toughness, kind: toughness}
        return replace(
            self,
            toughness={each: it for each, it in both.items() if it.max},
            broken=tuple(each for each in Kind if each in broken),
        )

    def with_item(self, item: Item) -> "Sheet":
        """The item takes the place of one with its name."""
        item.checked()
        if old := self.item(item.name):
            return replace(self, items=tuple(item if it is old else it for it in self.items))
        if len(self.items) >= MAX_ITEMS:
            raise Refusal("too-many-items", limit=MAX_ITEMS)
        return replace(self, items=(*self.items, item))

    def without_item(self, item: Item) -> "Sheet":
        return replace(self, items=tuple(it for it in self.items if it != item))

"""Spending experience."""

from dataclasses import replace

from rules.counters import Counter
from rules.errors import Refusal
from rules.vaesen.sheet import Item, ItemType, Sheet
from rules.vaesen.traits import Skill

COST = 5


def pay(experience: Counter) -> Counter:
    if experience.value < COST:
        raise Refusal("advance-unaffordable", cost=COST, experience=experience.value)
    return experience.at(experience.value - COST)


def raise_skill(sheet: Sheet, skill: Skill) -> Sheet:
    return sheet.with_values({skill: sheet.value(skill) + 1})


def add_talent(sheet: Sheet, talent: Item) -> Sheet:
    if known := sheet.item(talent.name):
        raise Refusal("advance-talent-known", item=known.name)
    return sheet.with_item(replace(talent, type=ItemType.TALENT))

"""What a pool is made of."""

from dataclasses import dataclass
from enum import StrEnum

from rules.vaesen.traits import Condition, Trait


class PoolSource(StrEnum):
    DICE = "dice"
    ITEM = "item"
    ADVANTAGE = "advantage"
    HELP = "help"
    BONUS = "bonus"
    COMPANIONS = "companions"
    INJURY = "injury"
    ARMOUR = "armour"
    TOUGHNESS = "toughness"
    TRACK = "track"
    # What a talent gives back by ignoring conditions, and what it adds to a hit.
    IGNORED = "ignored"
    DAMAGE = "damage"


@dataclass(frozen=True)
class Term:
    source: Trait | Condition | PoolSource
    dice: int
    name: str = ""  # Of an item, an injury or a step.
    damage: int = 0

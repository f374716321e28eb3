"""An attack, from its roll to its blow."""

from dataclasses import dataclass
from enum import StrEnum

from rules.personal import SheetWord

UNARMED_DAMAGE = 1


class Reaction(StrEnum):
    DODGE = "dodge"
    PARRY = "parry"


class BlowEffect(StrEnum):
    """What an extra success can buy in place of a point of damage."""

    SWAP = "swap"
    MENTAL = "mental"
    NARRATED = "narrated"


@dataclass(frozen=True)
class Blow:
    damage: int  # The weapon's, and what extra successes added.
    armour: tuple[int, ...] = ()  # Its dice.
    stopped: int = 0

    @property
    def harm(self) -> int:
        return self.damage - self.stopped


@dataclass(frozen=True)
class Attack:
    weapon: SheetWord = ""
    damage: int = UNARMED_DAMAGE
    answer: int | None = None  # The roll to dodge or parry.
    taken: bool = False  # The one attacked has no more to say.
    effects: tuple[BlowEffect, ...] = ()
    blow: Blow | None = None
    # The attacks that copies made together, which one message shows.
    volley: tuple[int, ...] = ()

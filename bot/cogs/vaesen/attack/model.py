"""The controls on an attack, and the picker that starts one."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.cogs.vaesen.roll.model import OnRoll, RollDecision
from bot.ui.controls import Control
from rules.personal import SheetWord
from rules.vaesen.combat import Reaction
from rules.vaesen.pool import Pool
from rules.vaesen.sheet import Item


@dataclass(frozen=True)
class Aim:
    """What a character attacks with, and whom. Their next attack starts from it."""

    weapon: SheetWord = ""
    items: tuple[str, ...] = ()
    target: int | None = None
    rolled: bool = False


@dataclass(frozen=True)
class AimView:
    """For whoever acts for the attacker alone."""

    id: int
    name: str
    absent_player_id: int | None
    weapon: Item | None
    weapons: Mapping[Item | None, int]  # With the damage of each. None is bare hands.
    offered: tuple[Item, ...]
    chosen: tuple[str, ...]
    pool: Pool
    # Those on the other side who still stand, with the last target first, and then the rest.
    likely: Mapping[int, str]
    others: Mapping[int, str]
    last_target: int | None


@dataclass(frozen=True)
class TakeAim(Control, tag="v-aim"):
    character: int


@dataclass(frozen=True)
class ChooseWeapon(Control, tag="v-aim-weapon"):
    aim: int


@dataclass(frozen=True)
class ChooseAids(Control, tag="v-aim-items"):
    aim: int


@dataclass(frozen=True)
class ChooseTarget(Control, tag="v-aim-at"):
    aim: int
    target: int | None  # None for a menu.


@dataclass(frozen=True)
class React(RollDecision, tag="v-react"):
    way: Reaction
    sure: bool = False


@dataclass(frozen=True)
class TakeIt(RollDecision, tag="v-take-it"):
    stamp: int
    sure: bool = False


@dataclass(frozen=True)
class ChooseEffects(OnRoll, tag="v-effects"):
    pass


@dataclass(frozen=True)
class Strike(RollDecision, tag="v-strike"):
    stamp: int
    sure: bool = False

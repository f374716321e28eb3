"""The controls on an attack, and the picker that starts one."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.cogs.vaesen.roll.model import OnRoll
from bot.ui.controls import Control
from bot.ui.live import Live
from rules.personal import SheetWord
from rules.vaesen.combat import Reaction
from rules.vaesen.effects import Gains
from rules.vaesen.pool import Pool
from rules.vaesen.sheet import Item

# Before a weapon's name in its menu, so that bare hands have a value too.
WEAPON = "with:"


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
    offered: Gains
    chosen: tuple[str, ...]
    pool: Pool
    # Those on the other side who still stand, with the last target first, and then the rest.
    likely: Mapping[int, str]
    others: Mapping[int, str]
    last_target: int | None


class LiveAim(Live, tag="vaesen.aim"):
    aim: int


class TakeAim(Control, tag="v-aim"):
    character: int


class ChooseWeapon(Control, tag="v-aim-weapon"):
    aim: int


class ChooseAids(Control, tag="v-aim-items"):
    aim: int


class ChooseTarget(Control, tag="v-aim-at"):
    aim: int
    target: int | None  # None for a menu.


class React(OnRoll, tag="v-react"):
    way: Reaction
    sure: bool = False


class TakeIt(OnRoll, tag="v-take-it"):
    stamp: int
    sure: bool = False


class ChooseEffects(OnRoll, tag="v-effects"):
    pass


class Strike(OnRoll, tag="v-strike"):
    stamp: int
    sure: bool = False

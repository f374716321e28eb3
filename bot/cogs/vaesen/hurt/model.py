"""The controls on harm that waits for its boxes."""

from bot.cogs.vaesen.roll.model import LiveRoll
from bot.play.characters import SheetControl
from bot.ui.controls import Control
from bot.ui.live import Live
from rules.vaesen.conditions import Harm
from rules.vaesen.traits import Condition, Kind

_HARMS: tuple[Harm, ...] = (*Condition, *Kind)


class LiveHurt(Live, tag="vaesen.hurt"):
    hurt: int


class _OnHurt(Control):
    hurt: int
    roll: int | None  # The attack or the fear test whose message it is on.

    @property
    def shown_on(self) -> Live | None:
        return LiveRoll(self.roll) if self.roll else LiveHurt(self.hurt)


class PlaceHarm(_OnHurt, tag="v-harm-place"):
    boxes: int  # A bit for each condition, and for each kind of Broken.
    sure: bool = False

    @classmethod
    def of(cls, hurt: int, roll: int | None, chosen: tuple[Harm, ...]) -> "PlaceHarm":
        return cls(hurt, roll, sum(1 << _HARMS.index(harm) for harm in chosen))

    @property
    def chosen(self) -> tuple[Harm, ...]:
        return tuple(harm for place, harm in enumerate(_HARMS) if self.boxes >> place & 1)

    @property
    def shown_on(self) -> Live | None:
        return None if self.sure else super().shown_on


class Spare(_OnHurt, tag="v-harm-spare"):
    pass


class ShowHurt(Control, tag="v-harm-show"):
    hurt: int

    remedies = ("harm-unplaced", "harm-changed")


class ChooseHarm(SheetControl, tag="v-harm"):
    """A GM's menu of amounts."""

    @staticmethod
    def amounts() -> dict[str, tuple[Kind, int]]:
        """By the menu's values."""
        return {f"{kind} {amount}": (kind, amount) for kind in Kind for amount in range(1, 7)}


class DealHarm(Control, tag="v-harm-deal"):
    """Physical harm, offered in place of another game's damage."""

    character: int
    amount: int

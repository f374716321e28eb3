"""The controls on a roll."""

from dataclasses import dataclass

from bot.ui.controls import Control
from bot.ui.live import Live
from rules.vaesen.attempt import Debt, Out
from rules.vaesen.conditions import Harm
from rules.vaesen.effects import Gains
from rules.vaesen.pool import Pool
from rules.vaesen.traits import Condition, Kind, Trait


class LiveRoll(Live, tag="vaesen.roll"):
    roll: int
    names_record = True


class LiveAttack(Live, tag="vaesen.attack"):
    """Of the attacks that copies made together, it names the first."""

    roll: int
    names_record = True
    single = True


class LiveMore(Live, tag="vaesen.more"):
    roll: int


class OnRoll(Control):
    roll: int

    @property
    def shown_on(self) -> Live | None:
        # With `sure` it is on a GM's confirmation, and with `more` behind the roll's More.
        elsewhere = getattr(self, "sure", False) or getattr(self, "more", False)
        return None if elsewhere else LiveRoll(self.roll)


class Push(OnRoll, tag="v-push"):
    harm: Harm | None  # None for a pool with no sheet.
    stamp: int | None = None
    advantage: bool | None = None  # None for what has been declared.
    sure: bool = False
    more: bool = False


class ChoosePush(OnRoll, tag="v-push-menu"):
    """Every way to push in one menu, where a message has other choices too."""

    stamp: int

    def pushes(self) -> dict[str, Push]:
        """By the menu's values."""
        return {
            f"{harm}+advantage" if advantage else harm: Push(self.roll, harm, self.stamp, advantage)
            for advantage in (False, True)
            for harm in (*Condition, *Kind)
        }


class DeclareAdvantage(OnRoll, tag="v-advantage"):
    declared: bool
    sure: bool = False


class AddItem(OnRoll, tag="v-add-item"):
    """Counts an item that was forgotten."""

    key: int | None  # None for a menu.
    sure: bool = False


class Stand(OnRoll, tag="v-stand"):
    """Declines the push, and so accepts whatever the roll costs."""

    stamp: int | None = None
    sure: bool = False


class Pay(OnRoll, tag="v-pay"):
    debt: Debt
    harm: Harm
    sure: bool = False


class TakeOut(OnRoll, tag="v-out"):
    out: Out
    more: bool = False


class HealWithExtra(OnRoll, tag="v-extra-heal"):
    more: bool = False


class More(OnRoll, tag="v-more"):
    """Offers privately what is for GMs, and a push with Advantage."""


class ViewRoll(OnRoll, tag="v-view"):
    """Shows privately what a public message leaves out."""


class ShowRoll(Control, tag="v-show"):
    """Shows a roll again, with the choices that it has now."""

    roll: int

    remedies = ("cost-unpaid", "vaesen-choices-changed", "attack-changed")


class GiveSuccess(OnRoll, tag="v-give"):
    """A menu of those who failed, or a button that looks for them.

    `spent` is as the message had it, so that a choice sent twice gives once.
    """

    spent: int
    to: int | None = None
    sure: bool = False


# What is the roller's own to tap.
Decision = Push | DeclareAdvantage | AddItem | Stand | Pay | GiveSuccess


class RollTrait(Control, tag="v-roll"):
    """Offered where another game was asked for one of this game's names."""

    character: int
    trait: Trait


class LiveDraft(Live, tag="vaesen.draft"):
    draft: int


class _OnDraft(Control):
    draft: int

    @property
    def shown_on(self) -> Live:
        return LiveDraft(self.draft)


class ChooseItems(_OnDraft, tag="v-draft-items"):
    pass


class RollDraft(_OnDraft, tag="v-draft-roll"):
    advantage: bool


@dataclass(frozen=True)
class DraftView:
    """For the character's player alone."""

    id: int
    name: str
    trait: Trait
    offered: Gains
    chosen: tuple[str, ...]
    pool: Pool
    advantage_declared: bool
    advantage_left: bool

"""The buttons, menus and forms of Vaesen."""

from dataclasses import dataclass

from bot.ui.controls import Control
from rules.vaesen.attempt import Debt, Out
from rules.vaesen.conditions import Harm
from rules.vaesen.traits import Condition


@dataclass(frozen=True)
class Push(Control, tag="v-push"):
    roll: int
    harm: Harm | None  # None for a pool with no sheet.


@dataclass(frozen=True)
class DeclareAdvantage(Control, tag="v-advantage"):
    roll: int
    declared: bool


@dataclass(frozen=True)
class Stand(Control, tag="v-stand"):
    """Declines the push, and so accepts whatever the roll costs."""

    roll: int


@dataclass(frozen=True)
class Pay(Control, tag="v-pay"):
    roll: int
    debt: Debt
    harm: Harm


@dataclass(frozen=True)
class TakeOut(Control, tag="v-out"):
    roll: int
    out: Out


@dataclass(frozen=True)
class HealWithExtra(Control, tag="v-extra-heal"):
    roll: int


@dataclass(frozen=True)
class ViewRoll(Control, tag="v-view"):
    """Shows privately what a public message leaves out."""

    roll: int


@dataclass(frozen=True)
class ShowRoll(Control, tag="v-show"):
    """Shows a roll again, with the choices that it has now."""

    roll: int


@dataclass(frozen=True)
class RollFromSheet(Control, tag="v-sheet-roll"):
    character: int


@dataclass(frozen=True)
class SetCondition(Control, tag="v-sheet-tick"):
    character: int
    condition: Condition
    ticked: bool


@dataclass(frozen=True)
class EditValues(Control, tag="v-sheet-edit"):
    character: int


@dataclass(frozen=True)
class SubmitValues(Control, tag="v-sheet-set"):
    character: int


@dataclass(frozen=True)
class GiveSuccess(Control, tag="v-give"):
    """A menu of those who failed, or a button that looks for them.

    `spent` is as the message had it, so that a choice sent twice gives once.
    """

    roll: int
    spent: int


@dataclass(frozen=True)
class ChooseItems(Control, tag="v-draft-items"):
    draft: int


@dataclass(frozen=True)
class RollDraft(Control, tag="v-draft-roll"):
    draft: int
    advantage: bool


@dataclass(frozen=True)
class AnswerCall(Control, tag="v-call-roll"):
    call: int
    advantage: bool


@dataclass(frozen=True)
class Help(Control, tag="v-call-help"):
    call: int


@dataclass(frozen=True)
class RefuseHelper(Control, tag="v-call-refuse"):
    call: int


@dataclass(frozen=True)
class CloseCall(Control, tag="v-call-close"):
    call: int


@dataclass(frozen=True)
class AnswerChallenge(Control, tag="v-oppose-roll"):
    contest: int
    advantage: bool


@dataclass(frozen=True)
class ChooseAnswer(Control, tag="v-oppose-skill"):
    contest: int


@dataclass(frozen=True)
class CancelChallenge(Control, tag="v-oppose-cancel"):
    contest: int


@dataclass(frozen=True)
class UseStandIns(Control, tag="v-stand-ins"):
    pass

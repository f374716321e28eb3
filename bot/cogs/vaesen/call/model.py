"""The controls and the view of a call."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from bot.ui.controls import Control
from bot.ui.live import Live
from rules.vaesen.plan import Plan
from rules.vaesen.traits import Attribute


class LiveCall(Live, tag="vaesen.call"):
    call: int


class _OnCall(Control):
    call: int

    @property
    def shown_on(self) -> Live:
        return LiveCall(self.call)


class AnswerCall(_OnCall, tag="v-call-roll"):
    advantage: bool
    trait: Attribute | None = None  # For a fear test.


class AnswerFor(Control, tag="v-call-for"):
    """Says whom a tap on a call was for, where that is not plain."""

    call: int
    advantage: bool
    trait: Attribute | None
    character: int


class Help(_OnCall, tag="v-call-help"):
    pass


class RefuseHelper(_OnCall, tag="v-call-refuse"):
    pass


class CloseCall(_OnCall, tag="v-call-close"):
    pass


@dataclass(frozen=True)
class CallView:
    id: int
    plan: Plan
    takes_help: bool
    helpers: Mapping[int, str]
    rollers: tuple[str, ...]
    closed: bool
    # Whether it names who rolls, and those of them who have yet to, each with their player.
    named: bool
    awaited: Mapping[str, int]
    present: tuple[str, ...]
    companions: int | None
    due_at: datetime | None
    overdue: bool
    shares: bool


@dataclass(frozen=True)
class WhomView:
    tap: AnswerCall
    candidates: Mapping[int, str]
    for_others: bool

"""The controls and views of a GM's call."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.ui.controls import Control
from bot.ui.live import Live
from rules.vaesen.scene import Call
from rules.vaesen.traits import Attribute


class LiveCall(Live, tag="vaesen.call"):
    call: int
    names_record = True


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


class RefuseHelper(Control, tag="v-call-refuse"):
    call: int


class CloseCall(Control, tag="v-call-close"):
    """It is on the call, or behind its GM button."""

    call: int


class OpenForGm(_OnCall, tag="v-call-gm"):
    pass


@dataclass(frozen=True)
class CallView:
    id: int
    call: Call
    helpers: Mapping[int, str]
    rollers: tuple[str, ...]
    # Those who are named and have yet to roll, each with their player.
    awaited: Mapping[str, int]
    present: tuple[str, ...]


@dataclass(frozen=True)
class WhomView:
    tap: AnswerCall
    candidates: Mapping[int, str]
    for_others: bool

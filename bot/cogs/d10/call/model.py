"""The controls, posts, event and views of a call."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.cogs.d10.roll.model import RollView
from bot.play.events import Event
from bot.text.markup import Markup, join
from bot.text.words import Words
from bot.ui.controls import Control
from bot.ui.live import Live
from rules.d10.calls import Call
from rules.personal import SheetWord, Statement


class LiveCall(Live, tag="d10.call"):
    call: int


class CallControl(Control):
    call: int

    @property
    def shown_on(self) -> Live | None:
        return LiveCall(self.call)


class AnswerCall(CallControl, tag="d10-call"):
    """With `choose`, it opens the form instead of rolling."""

    choose: bool


class CloseCall(CallControl, tag="d10-call-close"):
    pass


class AnswerFor(Control, tag="d10-call-for"):
    """The GM's menu of those who have yet to roll."""

    call: int
    choose: bool
    first: int = 0  # Sets it apart from the other menus of a long list.


class PlanReply(Control, tag="d10-call-plan"):
    call: int
    character: int


class SubmitReply(Control, tag="d10-call-roll"):
    call: int
    character: int


class Called(Event, tag="d10.call"):
    skill: SheetWord
    target: int | None
    stakes: Statement

    is_play = True

    def tell(self, words: Words, character: str | None) -> Markup:
        target = None if self.target is None else words("d10-call.target", target=self.target)
        return join(" · ", [words("log-d10-call", skill=self.skill), target, self.stakes])


@dataclass(frozen=True)
class Awaited:
    name: str
    player_id: int | None


@dataclass(frozen=True)
class CallView:
    id: int
    call: Call
    awaited: Sequence[Awaited]
    rolls: Sequence[RollView]


@dataclass(frozen=True)
class Candidates:
    """Those for whom a GM can roll, by their ids."""

    call: int
    names: Mapping[int, str]

"""A question's record, controls, posts and events. Only the record holds a face-down answer."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from bot.cogs.facedown import wording
from bot.play.asker import Place
from bot.play.events import Event
from bot.play.posts import Post
from bot.text.markup import Markup, mention
from bot.text.words import Words
from bot.ui.controls import Control
from bot.ui.live import Live
from rules.facedown import Answer, Round, Tally, Terms
from rules.personal import Remark, Statement, UserId

_ANSWER_IN_THE_LOG = 500


@dataclass(frozen=True)
class Poll:
    round: Round
    place: Place
    # Who wrote the question, and who asked for this round of it. Both can reveal it.
    author_id: int
    asker_id: int
    deadline_minutes: int | None = None
    due_at: datetime | None = None
    # Another round has been asked for.
    followed: bool = False


class LiveQuestion(Live, tag="facedown"):
    poll: int


class LiveReminder(Live, tag="facedown-reminder"):
    poll: int


class LiveReveal(Live, tag="facedown-reveal"):
    poll: int
    page: int = 0


class LiveOwnAnswer(Live, tag="facedown-own"):
    poll: int


class Choose(Control, tag="facedown-choose"):
    poll: int


class Choosing(Control, tag="facedown-choosing"):
    poll: int


class RevealNow(Control, tag="facedown-reveal"):
    poll: int

    @property
    def shown_on(self) -> Live:
        return LiveQuestion(self.poll)


class CallOff(Control, tag="facedown-call-off"):
    poll: int


class TurnPage(Control, tag="facedown-page"):
    poll: int
    page: int


class AnotherRound(Control, tag="facedown-again"):
    poll: int
    page: int = 0

    @property
    def shown_on(self) -> Live:
        return LiveReveal(self.poll, self.page)


class SendQuestion(Post, tag="facedown-question"):
    poll: int


class SendReminder(Post, tag="facedown-remind"):
    poll: int


class SendReveal(Post, tag="facedown-reveal"):
    poll: int


class Asked(Event, tag="facedown.ask"):
    question: Statement

    is_play = True


class Revealed(Event, tag="facedown.reveal"):
    question: Statement
    round: int

    tally = "recap-facedown"
    belongs_to_table = True
    quotes_others = True


class Answered(Event, tag="facedown.answer"):
    """Logged at the reveal as its user's own entry, so that it is exported and erased as theirs."""

    player: UserId
    picked: tuple[Remark, ...]

    def tell(self, words: Words, character: str | None) -> Markup:
        lead = words("log-facedown-answer", player=mention(int(self.player)))
        return wording.answered(lead, self.picked, _ANSWER_IN_THE_LOG // len(self.picked))


@dataclass(frozen=True)
class QuestionView:
    id: int
    terms: Terms
    round: int
    answered: Sequence[int]
    awaited: Sequence[int]
    due_at: datetime | None
    revealed: bool


@dataclass(frozen=True)
class OwnView:
    question: QuestionView
    picked: Sequence[str] = field(repr=False)


@dataclass(frozen=True)
class RevealView:
    question: QuestionView
    answers: Sequence[Answer]
    tally: Tally
    followed: bool

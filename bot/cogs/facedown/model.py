"""A question's record, controls, posts and events. Only the record holds a face-down answer."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from bot.play.core.asker import Place
from bot.play.core.events import Event
from bot.play.core.posts import Post
from bot.text.markup import Markup, bold, join, lines, mention, quote, shorten, size
from bot.text.words import Words
from bot.ui.controls import Control
from bot.ui.live import Live
from rules.facedown import Answer, Round, Tally, Terms
from rules.personal import Remark, Statement, UserId

_ANSWER_IN_THE_LOG = 500
# Discord puts this code in an option where its user picked an emoji of a server.
_EMOJI = re.compile(r"(<a?:\w{2,32}:[0-9]{1,20}>)", re.ASCII)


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
    names_record = True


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
        return answer_line(lead, self.picked, _ANSWER_IN_THE_LOG // len(self.picked))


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


def plain_text(text: str) -> str:
    """For a menu or a notification, which can show such an emoji only by its name."""
    return _EMOJI.sub(lambda code: f":{code[0].split(':')[1]}:", text)


def shown(text: str, limit: int) -> Markup:
    parts = _EMOJI.split(text if size(text) <= limit else shorten(plain_text(text), limit))
    return join("", (Markup(part) if n % 2 else part for n, part in enumerate(parts)))


def answer_line(lead: Markup, picked: Sequence[str], limit: int) -> Markup:
    """After its lead, or quoted below it if it has several lines."""
    picks = [shown(text, limit) for text in picked]
    if any("\n" in pick for pick in picks):
        return lines(lead, *map(quote, picks))
    return join(" ", [lead, join(" → ", map(bold, picks))])

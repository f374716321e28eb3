"""What a conflict leaves for delivery. A post holds ids or public views, never a hand."""

from dataclasses import dataclass
from datetime import datetime

from bot.cogs.tarot.views import BoardView, News, RevealView
from bot.play.posts import Post


@dataclass(frozen=True)
class RefreshBoard(Post, tag="tarot-board"):
    conflict: int


@dataclass(frozen=True)
class Reveal(Post, tag="tarot-reveal"):
    view: RevealView


@dataclass(frozen=True)
class Verdict(Post, tag="tarot-verdict"):
    board: BoardView


@dataclass(frozen=True)
class Announce(Post, tag="tarot-news"):
    news: News


@dataclass(frozen=True)
class SendHand(Post, tag="tarot-hand"):
    conflict: int
    round: int


@dataclass(frozen=True)
class HalfTime(Post, tag="tarot-half-time"):
    conflict: int
    due_at: datetime


@dataclass(frozen=True)
class Remind(Post, tag="tarot-remind"):
    conflict: int
    due_at: datetime


@dataclass(frozen=True)
class Deadline(Post, tag="tarot-deadline"):
    conflict: int
    due_at: datetime


@dataclass(frozen=True)
class Paused(Post, tag="tarot-paused"):
    board: BoardView


@dataclass(frozen=True)
class Sweep(Post, tag="tarot-sweep"):
    conflict: int

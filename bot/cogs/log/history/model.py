"""The controls and views of the log. `session` is a game session's number in its channel."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from bot.cogs.log.session.model import SessionView
from bot.play.history import LoggedEvent
from bot.ui.controls import Control

ON_A_PAGE = 15


class LogFormat(StrEnum):
    MARKDOWN = "markdown"
    JSON = "json"
    CSV = "csv"


@dataclass(frozen=True)
class PageView:
    session: SessionView | None
    character_id: int | None
    # Nearest first, seen from where the reader came: a page that cannot hold all drops the last.
    happenings: Sequence[LoggedEvent]
    forwards: bool
    more: bool
    turned: bool
    sessions: Sequence[SessionView]
    # Whether play in a channel that the bot cannot view is left out.
    has_gaps: bool = False


@dataclass(frozen=True)
class FileView:
    session: SessionView | None
    format: LogFormat
    content: bytes = field(repr=False)
    count: int
    # Where the file begins, if the game session had more than fits in one.
    cut_at: int | None
    has_gaps: bool = False


class TurnLog(Control, tag="log-page"):
    """The entries next to one that was shown, so that a page stays put while play goes on."""

    session: int | None
    character: int | None
    before: int | None = None
    after: int | None = None


class PickSession(Control, tag="log-session"):
    pass


class ExportLog(Control, tag="log-export"):
    session: int
    format: LogFormat
    before: int | None = None

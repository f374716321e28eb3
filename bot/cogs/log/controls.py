"""The controls on the log, a recap and the statistics. `session` is its number in the channel."""

from dataclasses import dataclass

from bot.cogs.log.views import LogFormat
from bot.ui.controls import Control


@dataclass(frozen=True)
class TurnLog(Control, tag="log-page"):
    """The entries next to one that was shown, so that a page stays put while play goes on."""

    session: int | None
    character: int | None
    before: int | None = None
    after: int | None = None


@dataclass(frozen=True)
class PickSession(Control, tag="log-session"):
    pass


@dataclass(frozen=True)
class ExportLog(Control, tag="log-export"):
    session: int
    format: LogFormat
    before: int | None = None


@dataclass(frozen=True)
class TurnStats(Control, tag="stats-page"):
    session: int | None
    page: int

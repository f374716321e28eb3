"""The controls, events and views of a server's tables."""

from dataclasses import dataclass

from bot.play.events import Event
from bot.ui.controls import Control

ON_A_PAGE = 15


class CloseTable(Control, tag="table-close"):
    table: int


class BringTable(Control, tag="table-bring"):
    """Moves an open table here, if it is still where the question said."""

    table: int
    channel: int


class TurnTables(Control, tag="table-list"):
    page: int


class TableOpened(Event, tag="table.open"):
    belongs_to_table = True


class TableClosed(Event, tag="table.close"):
    belongs_to_table = True


@dataclass(frozen=True)
class Channels:
    """With their threads. One that was deleted while the bot was offline is in neither."""

    # The asker's channel, and all that share its category.
    own: set[int]
    here: set[int]
    everywhere: set[int]
    # As `here`, without threads.
    category: set[int]


@dataclass(frozen=True)
class Listed:
    name: str
    channel_id: int | None
    here: bool


@dataclass(frozen=True)
class ListView:
    tables: list[Listed]
    at_main: bool
    page: int
    pages: int


@dataclass(frozen=True)
class OpenedView:
    name: str
    channel_id: int
    again: bool

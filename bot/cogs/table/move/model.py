"""The event and the view of a move."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.play.events import Event
from bot.play.reports import Report


class Moved(Event, tag="sheet.move"):
    arrived: bool


@dataclass(frozen=True)
class MoveView:
    name: str
    # None for the main table.
    table: str | None
    # What they still owed, and paid as they left.
    settled: Sequence[Report]

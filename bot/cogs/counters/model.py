"""The controls, events and views of counters. A control's `character` is None for the table's."""

from dataclasses import dataclass

from bot.play.characters import LiveSheet
from bot.play.events import Event
from bot.play.keeping import Kept
from bot.ui.controls import Control
from bot.ui.live import Live
from rules.counters import Counter
from rules.personal import Remark

ON_A_PAGE = 6


class LiveCounter(Live, tag="counter"):
    character: int | None
    key: int

    def in_place_of(self, shown: Live) -> Live:
        """Its buttons are on the sheet and the table's list too."""
        return shown if isinstance(shown, LiveSheet | LiveCounters) else self


class LiveCounters(Live, tag="table-counters"):
    page: int = 0

    def in_place_of(self, shown: Live) -> Live:
        return shown if isinstance(shown, LiveCounters) else self


class Count(Control, tag="counter-step"):
    character: int | None
    key: int
    up: bool


class EditCounter(Control, tag="counter-edit"):
    """Opens the form. A new counter has no key."""

    character: int | None
    key: int | None

    @property
    def shown_on(self) -> Live:
        return LiveSheet(self.character, 0, "counters") if self.character else LiveCounters()


class SaveCounter(Control, tag="counter-save"):
    character: int | None
    key: int | None


class TurnCounters(Control, tag="counter-list"):
    page: int


class CounterDeleted(Event, tag="counter.delete"):
    title: Remark
    value: int

    belongs_to_table = True


@dataclass(frozen=True)
class ListView:
    # Each with whether the reader may change it.
    counters: list[tuple[Kept[Counter], bool]]
    page: int
    pages: int

"""The events and views of game sessions."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime

from bot.play.events import Event
from bot.play.history import LoggedEvent
from bot.text.words import Words
from bot.ui.message import Choice

MOMENTS_IN_A_RECAP = 10


class SessionStarted(Event, tag="session.start"):
    belongs_to_table = True


class SessionEnded(Event, tag="session.end"):
    belongs_to_table = True


@dataclass(frozen=True)
class SessionView:
    id: int
    number: int  # From 1, in its channel.
    started_at: datetime
    ended_at: datetime | None  # None while it is running.
    begun: bool = True

    def choice(self, words: Words) -> Choice:
        title = words.plain("session-title", number=str(self.number))
        return Choice(f"{title} · {self.started_at:%Y-%m-%d}", str(self.number))


@dataclass
class Recap:
    """Filled from the newest happening backwards."""

    session: SessionView
    totals: Counter[str] = field(default_factory=Counter)
    names: dict[int, str] = field(default_factory=dict)
    tallies: defaultdict[int, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    moments: list[LoggedEvent] = field(default_factory=list)
    # How many entries were read, if the game session had still older ones.
    stopped_after: int | None = None
    has_gaps: bool = False

    def add(self, happenings: Iterable[LoggedEvent]) -> None:
        for happening in happenings:
            event = happening.event
            if event.memorable and not happening.undone and len(self.moments) < MOMENTS_IN_A_RECAP:
                self.moments.append(happening)
            if event.tally:
                self.totals[event.tally] += 1
                if happening.character_id and happening.character:
                    self.names.setdefault(happening.character_id, happening.character)
                    self.tallies[happening.character_id][event.tally] += 1

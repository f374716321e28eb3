"""What is shown of the log. Every happening in these has passed a `Sight`."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from bot.play.history import Happening
from bot.text.words import Words
from bot.ui.message import Choice

ON_A_PAGE = 15
MOMENTS_IN_A_RECAP = 10
COUNTED_DICE = (4, 6, 8, 10, 12, 20, 100)


class LogFormat(StrEnum):
    MARKDOWN = "markdown"
    JSON = "json"
    CSV = "csv"


@dataclass(frozen=True)
class SessionView:
    id: int
    number: int  # From 1, in its channel.
    started_at: datetime
    ended_at: datetime | None  # None while it is running.

    def choice(self, words: Words) -> Choice:
        title = words.plain("session-title", number=str(self.number))
        return Choice(f"{title} · {self.started_at:%Y-%m-%d}", str(self.number))


@dataclass(frozen=True)
class PageView:
    session: SessionView | None
    character_id: int | None
    # Nearest first, seen from where the reader came: a page that cannot hold all drops the last.
    happenings: Sequence[Happening]
    forwards: bool
    more: bool
    turned: bool
    sessions: Sequence[SessionView]


@dataclass(frozen=True)
class FileView:
    session: SessionView | None
    format: LogFormat
    content: bytes = field(repr=False)
    count: int
    # Where the file begins, if the game session had more than fits in one.
    cut_at: int | None


@dataclass
class Recap:
    """Filled from the newest happening backwards."""

    session: SessionView
    totals: Counter[str] = field(default_factory=Counter)
    names: dict[int, str] = field(default_factory=dict)
    tallies: defaultdict[int, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    moments: list[Happening] = field(default_factory=list)
    # How many entries were read, if the game session had still older ones.
    stopped_after: int | None = None

    def add(self, happenings: Iterable[Happening]) -> None:
        for happening in happenings:
            event = happening.event
            if event.memorable and not happening.undone and len(self.moments) < MOMENTS_IN_A_RECAP:
                self.moments.append(happening)
            if event.tally:
                self.totals[event.tally] += 1
                if happening.character_id and happening.character:
                    self.names.setdefault(happening.character_id, happening.character)
                    self.tallies[happening.character_id][event.tally] += 1


Faces = Counter[tuple[int, int]]  # How often each (sides, face) came up.


@dataclass
class Throws:
    session: SessionView | None
    by_user: defaultdict[int, Faces] = field(default_factory=lambda: defaultdict(Counter))
    # How many entries were read, if the channel had still older ones.
    stopped_after: int | None = None

    def add(self, happenings: Iterable[Happening]) -> None:
        for happening in happenings:
            if dice := [die for die in happening.event.thrown() if die[0] in COUNTED_DICE]:
                self.by_user[happening.user_id].update(dice)

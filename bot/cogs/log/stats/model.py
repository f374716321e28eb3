"""The control and the view of the statistics."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.cogs.log.session.model import SessionView
from bot.play.history import LoggedEvent
from bot.ui.controls import Control

COUNTED_DICE = (4, 6, 8, 10, 12, 20, 100)


class TurnStats(Control, tag="stats-page"):
    session: int | None
    page: int


Faces = Counter[tuple[int, int]]  # How often each (sides, face) came up.


@dataclass
class Throws:
    session: SessionView | None
    by_user: defaultdict[int, Faces] = field(default_factory=lambda: defaultdict(Counter))
    # How many entries were read, if the channel had still older ones.
    stopped_after: int | None = None

    def add(self, happenings: Iterable[LoggedEvent]) -> None:
        for happening in happenings:
            if dice := [die for die in happening.event.thrown() if die[0] in COUNTED_DICE]:
                self.by_user[happening.user_id].update(dice)

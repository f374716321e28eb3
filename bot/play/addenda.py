"""Log entries that are written later than what they tell of, such as a round's narration."""

from bot.play.events import Event
from bot.play.history import LoggedEvent


class Addendum(Event):
    """An export puts it under the entry that it is about. `own` is the entry that holds it."""

    def is_about(self, own: LoggedEvent, earlier: LoggedEvent) -> bool:
        raise NotImplementedError

    def replaces(self, own: LoggedEvent, earlier: LoggedEvent) -> bool:
        raise NotImplementedError

    def alone(self) -> Event:
        """As it reads where what it replaced is left out."""
        raise NotImplementedError

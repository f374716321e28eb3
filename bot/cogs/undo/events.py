"""What the log says of an undo. It repeats nothing, and the entry that it took back is marked."""

from dataclasses import dataclass

from bot.play.events import Event


@dataclass(frozen=True)
class Undone(Event, tag="sheet.undo"):
    restored: bool  # The character had been deleted.

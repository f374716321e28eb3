"""The control, events and views of undoing and redoing."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.play.core.events import Event
from bot.play.core.history import LoggedEvent
from bot.text.markup import Markup
from bot.text.words import Words
from bot.ui.controls import Control
from rules.personal import Remark
from rules.secrecy import Audience


class UndoChange(Control, tag="undo"):
    """It names the change that was asked about, so that a late tap takes back no other."""

    character: int
    change: int


class Undone(Event, tag="sheet.undo"):
    restored: bool  # The character had been deleted.
    deleted: bool = False


class Redone(Event, tag="sheet.redo"):
    restored: bool
    deleted: bool


class Revised(Event, tag="table.undo"):
    """A change to one of the table's own records, such as a note, was undone or redone."""

    title: Remark
    redone: bool
    restored: bool
    deleted: bool

    def tell(self, words: Words, character: str | None) -> Markup:
        if self.title:
            return Event.tell(self, words, character)
        return words("log-table-undo.untitled", redone=self.redone)


@dataclass(frozen=True)
class Outcome:
    """For one character, or with no name for the table."""

    name: str | None
    event: Undone | Redone | Revised
    audience: Audience
    # The name that they would have got back, if someone else had not taken it.
    lost_name: str | None = None


@dataclass(frozen=True)
class UndoView:
    redone: bool
    outcomes: Sequence[Outcome]
    # The change is retold only to those who could have read it in the log.
    change: Sequence[LoggedEvent]


@dataclass(frozen=True)
class Candidate:
    control: UndoChange
    name: str
    change: Sequence[LoggedEvent]


@dataclass(frozen=True)
class Play:
    """A roll or what followed. It is not retold, so that it says nothing of an NPC's sheet."""

    by_gm: bool


@dataclass(frozen=True)
class WhichView:
    candidates: Sequence[Candidate]
    # What the asker did last, if that cannot be undone.
    beyond_reach: LoggedEvent | Play | None

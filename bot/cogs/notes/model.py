"""The controls, events and views of notes. A control's `character` is None for the table's."""

from dataclasses import dataclass
from zlib import crc32

from bot.cogs.notes.part import Note
from bot.play.events import Event
from bot.play.keeping import Kept
from bot.ui.controls import Control
from bot.ui.live import Live
from rules.personal import Remark

ON_A_PAGE = 12


class LiveNote(Live, tag="note"):
    character: int | None
    key: int
    # For the answer to a rewrite, a checksum of its text. It is followed only while that stands,
    # so that deleting the note or making it secret still takes the text out of the channel.
    version: int | None = None


class LiveNotes(Live, tag="notes"):
    character: int | None
    and_table: bool
    page: int = 0


class NoteControl(Control):
    character: int | None
    key: int


class ReadNote(NoteControl, tag="note-read"):
    pass


class EditNote(NoteControl, tag="note-edit"):
    pass


class RevealNote(NoteControl, tag="note-reveal"):
    pass


class DeleteNote(NoteControl, tag="note-delete"):
    pass


class AddNote(Control, tag="note-add"):
    character: int | None


class SaveNote(Control, tag="note-save"):
    """Submits the form. A new note has no key."""

    character: int | None
    key: int | None
    # What the command that opened the form asked for.
    secret: bool | None = None


class PickNote(Control, tag="note-pick"):
    """A menu whose values are the ids of `ReadNote`."""


class TurnNotes(Control, tag="note-list"):
    character: int | None
    and_table: bool
    page: int


class Noted(Event, tag="note.set"):
    """The text is left out, so that making a note secret hides all of it."""

    title: Remark
    secret: bool


class Revealed(Event, tag="note.reveal"):
    title: Remark


class Discarded(Event, tag="note.delete"):
    title: Remark


@dataclass(frozen=True)
class NoteView:
    kept: Kept[Note]
    # For the reader alone, who may change it.
    controlled: bool = False
    rewritten: bool = False

    @property
    def version(self) -> int | None:
        return crc32(self.kept.item.text.encode(errors="replace")) if self.rewritten else None


@dataclass(frozen=True)
class Draft:
    note: Note
    save: SaveNote
    may_hide: bool


@dataclass(frozen=True)
class ListView:
    notes: list[Kept[Note]]
    live: LiveNotes
    pages: int
    # The name of the character, if the reader may add to their notes.
    writer: str | None

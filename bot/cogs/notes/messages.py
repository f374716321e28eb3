"""Notes as messages, with their controls and views."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.play.sheets.keeping import Kept, TableCounters, secrecy
from bot.play.sheets.notes import MAX_TEXT, NOTES, Aspect, Note, aspect_of
from bot.play.sheets.sheet import Standing
from bot.text.markup import (
    Markup,
    bold,
    escape,
    heading,
    italic,
    join,
    lines,
    mention,
    quote,
    shorten,
    small,
)
from bot.text.typed import MAX_NAME, one_line
from bot.text.words import Words
from bot.ui.controls import Control
from bot.ui.live import Live
from bot.ui.message import (
    Block,
    Button,
    Buttons,
    Choice,
    Download,
    Field,
    Form,
    Menu,
    Message,
    Pick,
    Style,
)
from bot.ui.pages import pager
from rules.secrecy import Audience

_ON_THE_SHEET = 250
_IN_A_LIST = 60
_HOLDER_IN_A_LIST = 24


class LiveNote(Live, tag="note"):
    character: int | None
    key: int
    # Not read. Stored messages may have it.
    version: int | None = None

    vanishes = True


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


@dataclass(frozen=True)
class NoteView:
    kept: Kept[Note]
    # For the reader alone, who may change it.
    controlled: bool = False
    # The player who is being told of it.
    told: int | None = None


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


def render_note(words: Words, view: NoteView) -> Message:
    kept = view.kept
    told = small(words("note-given.told", player=mention(view.told))) if view.told else None
    top = lines(heading(kept.item.title), small(_whose(words, kept)), told)
    buttons = _buttons(words, kept, share=True) if view.controlled else []
    # An NPC's note that has been shown to the table stays as it was shown.
    follows = view.controlled or kept.audience is Audience.TABLE
    live = LiveNote(kept.holder_id, kept.key) if follows else None
    return replace(_whole(top, kept.item, Buttons(buttons)), live=live)


def render_replaced(words: Words, kept: Kept[Note]) -> Message:
    return _whole(words("note-replaced", title=kept.item.title), kept.item)


def render_deleted(words: Words, kept: Kept[Note]) -> Message:
    """It repeats the text, since a conflict or later play can stand in the way of /undo."""
    if kept.character:
        told = words("note-deleted", title=kept.item.title, name=kept.character.name)
        return _whole(told, kept.item)
    return Message([words("note-deleted.table", title=kept.item.title)])


def render_form(words: Words, draft: Draft) -> Form:
    note = draft.note
    fields: list[Field | Pick] = [
        Field("title", words.plain("note-form.title"), note.title, limit=MAX_NAME),
        Field("text", words.plain("note-form.text"), note.text, limit=MAX_TEXT, long=True),
    ]
    fields += [secrecy(words, note.secret)] if draft.may_hide else []
    return Form(words.plain("note-form"), draft.save, fields)


def render_listing(words: Words, view: ListView) -> Message:
    live = view.live
    rows = [lines(_title(words, kept, whose=True), _glimpse(kept.item)) for kept in view.notes]
    choices = [
        Choice(k.item.title, ReadNote(k.holder_id, k.key).custom_id, k.holder_name)
        for k in view.notes
    ]
    buttons = []
    if view.writer:
        buttons.append(
            Button(words.plain("note-add.to", name=view.writer), AddNote(live.character))
        )
    if live.and_table:
        buttons.append(Button(words.plain("note-add.table"), AddNote(None)))
        buttons.append(Button(words.plain("counter-tables"), TableCounters()))
    return Message(
        [
            lines(heading(words("sheet-tab-notes")), *rows or [words("note-none")]),
            Menu(words.plain("note-read"), PickNote(), choices),
            pager(
                words,
                live.page,
                view.pages,
                lambda to: TurnNotes(live.character, live.and_table, to),
            ),
            Buttons(buttons),
        ],
        live=live,
    )


def render_byline(words: Words, standing: Standing) -> Markup | None:
    """The archetype and age, and the first other note, which is often a motivation. No secret."""
    heads: dict[Aspect, str] = {}
    first = None
    for note in NOTES.of(standing.character):
        if note.secret or not note.text:
            continue
        aspect, text = aspect_of(note.title), shorten(one_line(note.text), _IN_A_LIST)
        if aspect is Aspect.ARCHETYPE:
            heads.setdefault(aspect, bold(text))
        elif aspect is Aspect.AGE:
            heads.setdefault(aspect, f"{words.name(aspect)} {text}")
        elif not first:
            title = words.name(aspect) if aspect else shorten(note.title, _HOLDER_IN_A_LIST)
            first = quote(join(": ", [title, italic(text)]))
    return lines(join(" · ", map(heads.get, Aspect)), first)


def render_entries(words: Words, standing: Standing, controlled: bool) -> list[list[Block]]:
    found: list[list[Block]] = []
    for item in NOTES.of(standing.character):
        if controlled or not item.secret:
            kept, text = Kept(item, standing.character), shorten(item.text, _ON_THE_SHEET)
            read = Button(words.plain("note-read"), ReadNote(kept.holder_id, kept.key))
            buttons = [read] if text != item.text else []
            buttons += _buttons(words, kept, share=item.secret) if controlled else []
            found.append([lines(_title(words, kept), text), Buttons(buttons)])
    return found


def render_controls(words: Words, standing: Standing) -> Sequence[Block]:
    add = Button(words.plain("note-add"), AddNote(standing.character.id), Style.PRIMARY)
    return [Buttons([add, Button(words.plain("note-tables"), TurnNotes(None, True, 0))])]


def _buttons(words: Words, kept: Kept[Note], *, share: bool) -> list[Button]:
    this = kept.holder_id, kept.key
    reveal = Button(words.plain("note-reveal", secret=kept.item.secret), RevealNote(*this))
    return [
        Button(words.plain("kept-edit"), EditNote(*this)),
        *([reveal] if share else []),
        Button(words.plain("kept-delete"), DeleteNote(*this)),
    ]


def _title(words: Words, kept: Kept[Note], *, whose: bool = False) -> Markup:
    secret = words("kept-secret") if kept.item.secret else None
    holder = shorten(kept.holder_name or words.plain("kept-table"), _HOLDER_IN_A_LIST)
    return join(" · ", [bold(kept.item.title), holder if whose else None, secret])


def _whose(words: Words, kept: Kept[Note]) -> Markup:
    secret = words("kept-secret") if kept.item.secret else None
    return join(" · ", [kept.holder_name or words("kept-table"), secret])


def _glimpse(note: Note) -> Markup | None:
    return small(shorten(one_line(note.text), _IN_A_LIST)) if note.text else None


def _whole(top: Markup, note: Note, below: Block | None = None) -> Message:
    """Escaping can double a text's length. A note that then does not fit comes as a file too."""
    message = Message([top, escape(note.text), below])
    if message.fits:
        return message
    start = escape(shorten(note.text, MAX_TEXT // 2))
    return Message([top, start, Download("note.txt", note.text.encode()), below])

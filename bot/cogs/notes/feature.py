"""/note, and the buttons on notes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated
from zlib import crc32

from discord.ext import commands

from bot.cogs.notes import part, portable
from bot.cogs.notes.part import MAX_TEXT, NOTES, Note, clean_text
from bot.play import characters, keeping
from bot.play.confirmations import confirm
from bot.play.events import Event
from bot.play.keeping import SECRET, Kept, TableCounters, secrecy
from bot.play.live import Viewer
from bot.play.sections import Section, Tab
from bot.play.sheet import Character, Standing
from bot.play.table import Table
from bot.play.typed import MAX_NAME, clean_name, one_line
from bot.text.markup import Markup, bold, escape, heading, join, lines, shorten, small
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
from bot.ui.pages import page_of, pager
from bot.wire.commands import Suggested, command
from bot.wire.feature import Feature, Handlers
from bot.wire.options import AnyCharacter, OwnCharacter
from bot.wire.request import Request
from rules.errors import Refusal
from rules.personal import Remark
from rules.secrecy import Audience, Seen

ON_A_PAGE = 12
handlers = Handlers()
Title = Annotated[str, Suggested(NOTES.suggest)]
AnyTitle = Annotated[str, Suggested(partial(NOTES.suggest, change=False))]
_ON_THE_SHEET = 250
_IN_A_LIST = 60
_HOLDER_IN_A_LIST = 24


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


@handlers.cog
class Notes(commands.GroupCog, group_name="note"):
    @command("set")
    async def write(
        self,
        request: Request,
        title: Title,
        text: str | None = None,
        character: OwnCharacter | None = None,
        table: bool | None = None,
        secret: bool | None = None,
    ) -> None:
        if text is None:
            await _ask(request, await request.look(draft, title, character, table, secret))
            return
        seen, replaced = await request.change(write, title, text, character, table, secret)
        await request.show(render_note, seen)
        if replaced:
            await request.whisper(render_replaced, replaced)

    @command()
    async def show(
        self,
        request: Request,
        title: AnyTitle | None = None,
        character: AnyCharacter | None = None,
        table: bool | None = None,
    ) -> None:
        if title is None:
            listed = await request.look(first_page, character, table)
            await request.whisper(render_listing, listed)
        else:
            view = await request.look(named, title, character, table)
            await request.whisper(render_note, view)

    @command()
    async def delete(
        self,
        request: Request,
        title: Title,
        character: OwnCharacter | None = None,
        table: bool | None = None,
    ) -> None:
        kept = await request.change(delete, title, character, table)
        await request.whisper(render_deleted, kept)


@handlers.live(LiveNote)
def draw_note(viewer: Viewer, live: LiveNote) -> Message | None:
    view = by_key(viewer.table, live.character, live.key)
    view = replace(view, rewritten=live.version is not None)
    return render_note(viewer.words, view) if view.version == live.version else None


@handlers.live(LiveNotes)
def draw_notes(viewer: Viewer, live: LiveNotes) -> Message:
    return render_listing(viewer.words, listing(viewer.table, live))


@handlers.control(ReadNote)
async def read(request: Request, control: ReadNote) -> None:
    view = await request.look(by_key, control.character, control.key)
    await request.whisper(render_note, view)


@handlers.control(PickNote)
async def pick(request: Request, control: PickNote) -> None:
    picked = Control.parse("".join(request.values))
    if not isinstance(picked, ReadNote):
        raise Refusal("stale-control")
    await read(request, picked)


@handlers.control(TurnNotes)
async def turn(request: Request, control: TurnNotes) -> None:
    live = LiveNotes(control.character, control.and_table, control.page)
    await request.privately(render_listing, await request.look(listing, live))


@handlers.control(AddNote)
async def add(request: Request, control: AddNote) -> None:
    await _ask(request, await request.look(blank_draft, control.character))


@handlers.control(EditNote)
async def edit(request: Request, control: EditNote) -> None:
    await _ask(request, await request.look(draft_of, control.character, control.key))


@handlers.control(SaveNote)
async def save(request: Request, control: SaveNote) -> None:
    shown = request.fields_shown or {}
    written = await request.change(submit, control, request.fields, shown)
    await request.show(render_note, written)


@handlers.control(RevealNote)
async def on_reveal(request: Request, control: RevealNote) -> None:
    view = await request.change(reveal, control.character, control.key)
    await request.announce(render_note, view)


@handlers.control(DeleteNote)
async def on_delete(request: Request, control: DeleteNote) -> None:
    kept = await request.change(delete_by_key, control.character, control.key)
    await request.whisper(render_deleted, kept)


async def _ask(request: Request, draft: Draft) -> None:
    await request.ask(lambda words: render_form(words, draft))


def write(
    table: Table,
    title: str,
    text: str,
    typed: str | None,
    on_table: bool | None,
    secret: bool | None,
) -> tuple[Seen[NoteView], Kept[Note] | None]:
    """Also gives the note that was overwritten, since unlike a form the command did not show it."""
    character, found = NOTES.meant(table, title, typed, on_table, secret)
    kept = found or Kept(Note(clean_name(title)), character)
    seen = _save(table, kept, kept.item.title, text, secret)
    return seen, kept if kept.item.text not in seen.fullest.kept.item.text else None


def draft(
    table: Table, title: str, typed: str | None, on_table: bool | None, secret: bool | None
) -> Draft:
    character, found = NOTES.meant(table, title, typed, on_table, secret)
    note = found.item if found else Note(clean_name(title))
    note = note if secret is None else replace(note, secret=secret)
    return _draft(table, character, note, found.key if found else None, secret)


def blank_draft(table: Table, character_id: int | None) -> Draft:
    character = None if character_id is None else characters.acting(table, character_id)
    return _draft(table, character, Note(""), None)


def draft_of(table: Table, character_id: int | None, key: int) -> Draft:
    kept = NOTES.by_key(table, character_id, key)
    NOTES.require_right(table, kept)
    return _draft(table, kept.character, kept.item, key)


def submit(
    table: Table, control: SaveNote, given: Mapping[str, str], shown: Mapping[str, str]
) -> Seen[NoteView]:
    """Only what differs from `shown` is applied. A note that has gone meanwhile is made anew."""
    character = None if control.character is None else characters.acting(table, control.character)
    kept = next((k for k in NOTES.readable(table, character) if k.key == control.key), None)
    if kept:
        NOTES.require_right(table, kept)
        given = keeping.altered(given, shown)
    was = kept or Kept(Note(""), character)
    title = clean_name(given.get("title", was.item.title))
    if title != was.item.title:
        NOTES.require_free(table, was, title, new=kept is None)
    secret = given["readers"] == SECRET if "readers" in given else control.secret
    return _save(table, was, title, given.get("text", was.item.text), secret)


def named(table: Table, title: str, typed: str | None, on_table: bool | None) -> NoteView:
    kept = NOTES.named(table, title, typed, on_table, change=False)
    return NoteView(kept, kept.yields_to(table))


def by_key(table: Table, character_id: int | None, key: int) -> NoteView:
    kept = NOTES.by_key(table, character_id, key)
    return NoteView(kept, kept.yields_to(table))


def first_page(table: Table, typed: str | None, on_table: bool | None) -> ListView:
    holders = keeping.holders(table, typed, on_table)
    return listing(table, LiveNotes(holders[0].id if holders[0] else None, None in holders))


def listing(table: Table, live: LiveNotes) -> ListView:
    character = keeping.holder_by_id(table, live.character)
    notes = NOTES.readable(table, character) if character else []
    notes += NOTES.readable(table, None) if live.and_table else []
    shown, page, pages = page_of(notes, live.page, ON_A_PAGE)
    writer = character.name if character and characters.controls(table, character) else None
    return ListView(shown, replace(live, page=page), pages, writer)


def reveal(table: Table, character_id: int | None, key: int) -> NoteView:
    kept = NOTES.by_key(table, character_id, key)
    NOTES.require_right(table, kept)
    if kept.audience is not Audience.TABLE:
        confirm(table, "note-reveal", title=kept.item.title, text=kept.item.text)
    if kept.item.secret:
        kept = NOTES.save(table, kept, replace(kept.item, secret=False), Revealed(kept.item.title))
    return NoteView(kept)


def delete(table: Table, title: str, typed: str | None, on_table: bool | None) -> Kept[Note]:
    return _delete(table, NOTES.named(table, title, typed, on_table, change=True))


def delete_by_key(table: Table, character_id: int | None, key: int) -> Kept[Note]:
    return _delete(table, NOTES.by_key(table, character_id, key))


def _draft(
    table: Table,
    character: Character | None,
    note: Note,
    key: int | None,
    secret: bool | None = None,
) -> Draft:
    may_hide = character is not None or table.is_gm
    if note.secret and not may_hide:
        table.require_gm()
    return Draft(note, SaveNote(character.id if character else None, key, secret), may_hide)


def _save(
    table: Table, kept: Kept[Note], title: str, text: str, secret: bool | None
) -> Seen[NoteView]:
    note = Note(title, clean_text(text), kept.item.secret if secret is None else secret)
    saved = NOTES.save(table, kept, note, Noted(note.title, note.secret))
    if saved.audience is Audience.TABLE:
        return Seen(NoteView(saved, rewritten=bool(kept.item.text)))
    return Seen(None, NoteView(saved, controlled=True))


def _delete(table: Table, kept: Kept[Note]) -> Kept[Note]:
    NOTES.remove(table, kept, Discarded(kept.item.title))
    return kept


def render_note(words: Words, view: NoteView) -> Message:
    kept = view.kept
    top = lines(heading(kept.item.title), small(_whose(words, kept)))
    buttons = _buttons(words, kept, share=True) if view.controlled else []
    # An NPC's that has been shown to the table stays as it was shown.
    follows = view.controlled or kept.audience is Audience.TABLE
    live = LiveNote(kept.holder_id, kept.key, view.version) if follows else None
    return replace(_whole(top, kept.item, Buttons(buttons)), live=live)


def render_replaced(words: Words, kept: Kept[Note]) -> Message:
    return _whole(words("note-replaced", title=kept.item.title), kept.item)


def render_deleted(words: Words, kept: Kept[Note]) -> Message:
    """With its text, since a conflict or later play can stand in the way of a player's /undo."""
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
    """Escaped, or in emoji, a text can be twice its length. It then comes as a file too."""
    message = Message([top, escape(note.text), below])
    if message.fits:
        return message
    start = escape(shorten(note.text, MAX_TEXT // 2))
    return Message([top, start, Download("note.txt", note.text.encode()), below])


NOTES_FEATURE = Feature.of(
    handlers,
    section=Section(
        part.NOTES.part.key,
        export=portable.export,
        restore=portable.restore,
        merge=portable.merge,
        tabs=[Tab("notes", render_entries, render_controls)],
        has_secrets=part.NOTES.has_secrets,
        personal=True,
        added=part.NOTES.added,
    ),
)

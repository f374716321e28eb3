"""/note, and the buttons on notes."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Annotated

from discord.ext import commands

from bot.cogs.notes import clues, giving, part
from bot.cogs.notes.messages import (
    AddNote,
    DeleteNote,
    Draft,
    EditNote,
    ListView,
    LiveNote,
    LiveNotes,
    NoteView,
    PickNote,
    ReadNote,
    RevealNote,
    SaveNote,
    TurnNotes,
    render_byline,
    render_controls,
    render_deleted,
    render_entries,
    render_form,
    render_listing,
    render_note,
    render_replaced,
)
from bot.play.core.confirmations import confirm
from bot.play.core.events import Event
from bot.play.core.table import Table
from bot.play.live import Viewer
from bot.play.sheets import characters, keeping
from bot.play.sheets.keeping import SECRET, Kept
from bot.play.sheets.notes import NOTES, Discarded, Note, clean_text, starts_secret
from bot.play.sheets.notes import save as save_note
from bot.play.sheets.sections import Section, Tab
from bot.text.typed import clean_name
from bot.ui.controls import Control
from bot.ui.message import (
    Message,
)
from bot.ui.pages import page_of
from bot.wire.commands import Suggested, command
from bot.wire.feature import Feature, Handlers
from bot.wire.options import AnyCharacter, OwnCharacter
from bot.wire.request import Request
from rules.errors import Refusal
from rules.personal import Remark
from rules.secrecy import Audience
from storage.characters import Character

ON_A_PAGE = 12
handlers = Handlers()
Title = Annotated[str, Suggested(NOTES.suggest)]
AnyTitle = Annotated[str, Suggested(partial(NOTES.suggest, change=False))]


class Revealed(Event, tag="note.reveal"):
    title: Remark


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
        written, replaced = await request.change(write, title, text, character, table, secret)
        await request.whisper(render_note, written)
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


@handlers.live
def draw_note(viewer: Viewer, live: LiveNote) -> Message:
    return render_note(viewer.words, by_key(viewer.table, live.character, live.key))


@handlers.live
def draw_notes(viewer: Viewer, live: LiveNotes) -> Message:
    return render_listing(viewer.words, listing(viewer.table, live))


@handlers.control
async def read(request: Request, control: ReadNote) -> None:
    view = await request.look(by_key, control.character, control.key)
    await request.whisper(render_note, view)


@handlers.control
async def read_given(request: Request, control: giving.ReadGiven) -> None:
    await request.look(giving.require_given, control.character)
    if control.key is None:
        listed = await request.look(listing, LiveNotes(control.character, and_table=False))
        await request.whisper(render_listing, listed)
    else:
        # A note's own buttons do not work in a DM.
        view = await request.look(by_key, control.character, control.key)
        await request.whisper(render_note, NoteView(view.kept))


@handlers.control
async def pick(request: Request, control: PickNote) -> None:
    picked = Control.parse("".join(request.values))
    if not isinstance(picked, ReadNote):
        raise Refusal("stale-control")
    await read(request, picked)


@handlers.control
async def turn(request: Request, control: TurnNotes) -> None:
    live = LiveNotes(control.character, control.and_table, control.page)
    await request.privately(render_listing, await request.look(listing, live))


@handlers.control
async def add(request: Request, control: AddNote) -> None:
    await _ask(request, await request.look(blank_draft, control.character))


@handlers.control
async def edit(request: Request, control: EditNote) -> None:
    await _ask(request, await request.look(draft_of, control.character, control.key))


@handlers.control
async def save(request: Request, control: SaveNote) -> None:
    shown = request.fields_shown or {}
    written = await request.change(submit, control, request.fields, shown)
    await request.whisper(render_note, written)


@handlers.control
async def write_clue(request: Request, control: clues.WriteClue) -> None:
    await request.look(Table.require_gm)
    new = SaveNote(control.character, None, control.secret)
    typed = {key: request.fields.get(key, "") for key in ("title", "text")}
    written = await request.change(submit, new, typed, {})
    if control.secret:
        await request.whisper(render_note, written)
    else:
        await request.announce(render_note, NoteView(written.kept))


@handlers.control
async def on_reveal(request: Request, control: RevealNote) -> None:
    view = await request.change(reveal, control.character, control.key)
    await request.announce(render_note, view)


@handlers.control
async def on_delete(request: Request, control: DeleteNote) -> None:
    kept = await request.change(delete_by_key, control.character, control.key)
    await request.whisper(render_deleted, kept)


async def _ask(request: Request, draft: Draft) -> None:
    await request.ask(render_form, draft)


def write(
    table: Table,
    title: str,
    text: str,
    typed: str | None,
    on_table: bool | None,
    secret: bool | None,
) -> tuple[NoteView, Kept[Note] | None]:
    """Also gives the note that was overwritten, since unlike a form the command did not show it."""
    character, found = NOTES.meant(table, title, typed, on_table, secret)
    kept = found or Kept(_new(character, title), character)
    view = _save(table, kept, kept.item.title, text, secret)
    return view, kept if kept.item.text not in view.kept.item.text else None


def draft(
    table: Table, title: str, typed: str | None, on_table: bool | None, secret: bool | None
) -> Draft:
    character, found = NOTES.meant(table, title, typed, on_table, secret)
    note = found.item if found else _new(character, title)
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
) -> NoteView:
    """Only what differs from `shown` is applied. A note that has gone meanwhile is made anew."""
    character = None if control.character is None else characters.acting(table, control.character)
    kept = NOTES.keyed(table, character, control.key)
    readers_chosen = control.secret is not None or given.get("readers") != shown.get("readers")
    if kept:
        NOTES.require_right(table, kept)
        given = keeping.altered(given, shown)
    was = kept or Kept(Note(""), character)
    title = clean_name(given.get("title", was.item.title))
    if title != was.item.title:
        NOTES.require_free(table, was, title, new=kept is None)
    secret = given["readers"] == SECRET if "readers" in given else control.secret
    if _new(character, title).secret and not (readers_chosen or starts_secret(was.item.title)):
        secret = True  # The form could not know the title when it offered Everyone.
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


def _new(character: Character | None, title: str) -> Note:
    return Note(clean_name(title), secret=character is not None and starts_secret(title))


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


def _save(table: Table, kept: Kept[Note], title: str, text: str, secret: bool | None) -> NoteView:
    note = Note(title, clean_text(text), kept.item.secret if secret is None else secret)
    saved, told = save_note(table, kept, note)
    return NoteView(saved, controlled=True, told=told)


def _delete(table: Table, kept: Kept[Note]) -> Kept[Note]:
    NOTES.remove(table, kept, Discarded(kept.item.title))
    return kept


NOTES_FEATURE = Feature.of(
    handlers,
    giving.handlers,
    tools=clues.TOOLS,
    section=Section(
        NOTES.part.key,
        export=part.export,
        restore=part.restore,
        merge=part.merge,
        tabs=[Tab("notes", render_entries, render_controls)],
        byline=render_byline,
        has_secrets=NOTES.has_secrets,
        described=part.described,
        personal=True,
        added=NOTES.added,
    ),
)

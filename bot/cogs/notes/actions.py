"""Writing, reading, revealing and deleting notes."""

from collections.abc import Mapping
from dataclasses import replace

from bot.cogs.notes.model import (
    ON_A_PAGE,
    Discarded,
    Draft,
    ListView,
    LiveNotes,
    Noted,
    NoteView,
    Revealed,
    SaveNote,
)
from bot.cogs.notes.part import NOTES, Note, clean_text
from bot.play import characters, keeping
from bot.play.confirmations import confirm
from bot.play.keeping import SECRET, Kept
from bot.play.sheet import Character
from bot.play.table import Table
from bot.play.typed import clean_name
from bot.ui.pages import page_of
from rules.secrecy import Audience, Seen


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

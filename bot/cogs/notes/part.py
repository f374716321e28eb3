"""A character's notes, on the sheet and in an exported file."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, RootModel

from bot.play.core.table import Table
from bot.play.sheets.notes import NOTES, Note, aspect_of, clean_text, find, starts_secret
from bot.play.sheets.sheet import Standing
from bot.reading.files import read
from bot.text.typed import MAX_ENTRIES
from rules.names import identity
from storage.characters import Character


def described(character: Character) -> list[tuple[str, str]]:
    return [(note.title, note.text) for note in NOTES.of(character) if not note.secret]


class _Note(BaseModel):
    # A misspelt `secret` must not make a note public.
    model_config = ConfigDict(extra="forbid")

    text: str = ""
    secret: bool | None = None


_File = RootModel[Annotated[dict[str, _Note], Field(max_length=MAX_ENTRIES)]]


def export(standing: Standing) -> dict[str, Any]:
    return {n.title: {"text": n.text, "secret": n.secret} for n in NOTES.of(standing.character)}


def restore(table: Table, character: Character, data: Any) -> Character:
    def make(title: str, note: _Note) -> Note:
        secret = starts_secret(title) if note.secret is None else note.secret
        return Note(title, clean_text(note.text), secret)

    return NOTES.restore(character, read(_File, NOTES.part.key, data).root, make)


def merge(table: Table, character: Character, data: Any) -> Character:
    """A note that was secret stays so, since the file cannot know that."""
    notes = {identity(note.title): note for note in NOTES.of(character)}
    for note in NOTES.of(restore(table, character, data)):
        aspect = aspect_of(note.title)
        old = notes.get(identity(note.title)) or (aspect and find(character, aspect)) or note
        notes[identity(old.title)] = replace(note, secret=note.secret or old.secret)
    return NOTES.onto(character, tuple(notes.values()))

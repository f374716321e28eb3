"""A character's notes, on the sheet and in an exported file."""

from dataclasses import dataclass, replace
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, RootModel

from bot.play.core.records import Records
from bot.play.core.table import Table
from bot.play.sheets.keeping import Keeper
from bot.play.sheets.sheet import Part, Standing
from bot.reading.files import read
from bot.text.typed import MAX_ENTRIES, visible
from rules.errors import Refusal
from rules.names import identity
from rules.personal import Remark
from storage.characters import Character

MAX_TEXT = 2000


@dataclass(frozen=True)
class Note:
    title: Remark
    text: Remark = ""
    secret: bool = False


@dataclass(frozen=True)
class Notes:
    entries: tuple[Note, ...] = ()


NOTES = Keeper(Part("notes", Notes), Records("note", Note), personal=True)


def clean_text(typed: str) -> str:
    """Unlike a remark on a roll, it keeps its lines."""
    text = "\n".join(line.rstrip() for line in visible(typed).strip().splitlines())
    if len(text) > MAX_TEXT:
        raise Refusal("note-too-long", length=len(text), limit=MAX_TEXT)
    return text


def described(character: Character) -> list[tuple[str, str]]:
    return [(note.title, note.text) for note in NOTES.of(character) if not note.secret]


class _Note(BaseModel):
    # A misspelt `secret` must not make a note public.
    model_config = ConfigDict(extra="forbid")

    text: str = ""
    secret: bool = False


_File = RootModel[Annotated[dict[str, _Note], Field(max_length=MAX_ENTRIES)]]


def export(standing: Standing) -> dict[str, Any]:
    return {n.title: {"text": n.text, "secret": n.secret} for n in NOTES.of(standing.character)}


def restore(table: Table, character: Character, data: Any) -> Character:
    return NOTES.restore(
        character,
        read(_File, NOTES.part.key, data).root,
        lambda title, note: Note(title, clean_text(note.text), note.secret),
    )


def merge(table: Table, character: Character, data: Any) -> Character:
    """A note that was secret stays so, since the file cannot know that."""
    notes = {identity(note.title): note for note in NOTES.of(character)}
    for note in NOTES.of(restore(table, character, data)):
        old = notes.get(identity(note.title), note)
        notes[identity(note.title)] = replace(note, secret=note.secret or old.secret)
    return NOTES.onto(character, tuple(notes.values()))

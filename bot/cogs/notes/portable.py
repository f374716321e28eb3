"""The notes in an exported sheet. Only someone who may read its secrets can export one."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, RootModel

from bot.cogs.notes.part import NOTES, Note, clean_text
from bot.play.portable import read
from bot.play.sheet import Character, Standing
from bot.play.table import Table
from bot.play.typed import MAX_ENTRIES
from rules.names import identity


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

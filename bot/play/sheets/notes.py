"""Notes, as far as games use them. The commands are in bot/cogs/notes."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from bot.play.core.events import Event
from bot.play.core.records import Records
from bot.play.sheets.keeping import Keeper
from bot.play.sheets.sheet import Part
from bot.text.typed import visible
from bot.text.words import Language, words_in
from rules import names
from rules.errors import Refusal
from rules.personal import Remark
from storage.characters import Character

MAX_TEXT = 2000


class Aspect(StrEnum):
    """The notes that say who a character is. Their titles are understood in every language."""

    ARCHETYPE = "archetype"
    AGE = "age"
    MOTIVATION = "motivation"
    TRAUMA = "trauma"
    DARK_SECRET = "dark_secret"
    RELATIONSHIPS = "relationships"
    MEMENTO = "memento"

    @property
    def starts_secret(self) -> bool:
        return self in {Aspect.TRAUMA, Aspect.DARK_SECRET}

    @property
    def titles(self) -> list[str]:
        return list(dict.fromkeys(words_in(each).name(self) for each in Language))


@dataclass(frozen=True)
class Note:
    title: Remark
    text: Remark = ""
    secret: bool = False


@dataclass(frozen=True)
class Notes:
    entries: tuple[Note, ...] = ()


class Noted(Event, tag="note.set"):
    """The text is left out, so that making a note secret hides all of it."""

    title: Remark
    secret: bool

    prepares = True


class Discarded(Event, tag="note.delete"):
    title: Remark

    prepares = True


@cache
def _aspects() -> Mapping[str, Aspect]:
    return {way: each for each in Aspect for title in each.titles for way in names.spellings(title)}


def aspect_of(title: str) -> Aspect | None:
    return _aspects().get(names.fold(title))


def _usual_titles(typed: str) -> list[str]:
    return aspect.titles if (aspect := aspect_of(typed)) else []


NOTES = Keeper(Part("notes", Notes), Records("note", Note), personal=True, synonyms=_usual_titles)


def find(character: Character, aspect: Aspect) -> Note | None:
    """It may be a secret one."""
    return next((note for note in NOTES.of(character) if aspect_of(note.title) is aspect), None)


def starts_secret(title: str) -> bool:
    """Whether a character's new note is secret unless its writer says otherwise."""
    return bool((aspect := aspect_of(title)) and aspect.starts_secret)


def clean_text(typed: str) -> str:
    """Unlike a remark on a roll, it keeps its lines."""
    text = "\n".join(line.rstrip() for line in visible(typed).strip().splitlines())
    if len(text) > MAX_TEXT:
        raise Refusal("note-too-long", length=len(text), limit=MAX_TEXT)
    return text

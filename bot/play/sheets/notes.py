"""Notes, as far as games use them. The commands are in bot/cogs/notes."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from bot.play.core.events import Event
from bot.play.core.posts import Lane, Post
from bot.play.core.records import Records
from bot.play.core.table import Table
from bot.play.sheets.keeping import Keeper, Kept
from bot.play.sheets.sheet import Part
from bot.text.typed import visible
from bot.text.words import Language, words_in
from rules import names
from rules.errors import Refusal
from rules.personal import Remark
from storage import log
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


class TellGiven(Post, tag="note-given"):
    """A DM in a user's lane, and a ping in a channel's."""

    character: int
    key: int
    channel: int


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


def save(table: Table, kept: Kept[Note], note: Note) -> tuple[Kept[Note], int | None]:
    """Also gives the player who will be told of it, if someone else has written them a secret."""
    saved = NOTES.save(table, kept, note, Noted(note.title, note.secret))
    return saved, _tell(table, kept.item, saved)


def _tell(table: Table, was: Note, kept: Kept[Note]) -> int | None:
    character, note = kept.character, kept.item
    if character is None or character.npc or character.owner_id == table.user_id:
        return None
    if not note.secret or (was.title and was.secret and was.text == note.text):
        return None
    # The note may be written in a channel that its reader cannot see. Theirs may be deleted.
    existing = {table.place.home_id, *table.readable()}
    played_in = log.last_channel_of(table.db, table.id, character.owner_id, existing)
    post = TellGiven(character.id, kept.key, played_in or table.place.channel_id)
    # Someone who has never used the bot here has not asked for its DMs.
    table.post(Lane.user(character.owner_id) if played_in else Lane.channel(post.channel), post)
    return character.owner_id


def clean_text(typed: str) -> str:
    """Unlike a remark on a roll, it keeps its lines."""
    text = "\n".join(line.rstrip() for line in visible(typed).strip().splitlines())
    if len(text) > MAX_TEXT:
        raise Refusal("note-too-long", length=len(text), limit=MAX_TEXT)
    return text

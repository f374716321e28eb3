"""Filling in a sheet is private. In a game session the table hears which numbers have changed."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.play.core.events import Event
from bot.play.core.posts import Lane, Post
from bot.play.core.table import Table
from bot.play.roster import Created
from bot.play.sheets.sections import Numbers
from bot.text.markup import Markup, bold, join, shorten, size, struck
from bot.text.words import Words, words_in
from bot.ui.message import Message
from rules.personal import CharacterName, SheetWord
from rules.secrecy import Audience, audience_of
from storage import appearances, log, sessions
from storage.characters import Character
from storage.log import LogFilter, Span
from storage.sessions import Session

_ROOM = 160
_LONGEST_NAME = 40
# Whoever has more entries in the log than this is no longer being made.
_MOST_STEPS = 100


@dataclass(frozen=True)
class NumberChange:
    label: SheetWord
    # None stands for not being on the sheet.
    old_value: str | None
    new_value: str | None


class News(Post, tag="sheet-numbers"):
    name: CharacterName
    changes: tuple[NumberChange, ...]


def news(table: Table) -> list[News]:
    """What this channel should hear of all that the action has prepared.

    What is for another channel is posted there.
    """
    found = []
    for before in table.prepared.values():
        after = table.loaded[before.id]
        changes = tuple(_changes(table, before, after))
        playing = changes and audience_of(after) is Audience.TABLE and _where_played(table, after)
        if not playing:
            continue
        session, channel_id = playing
        if _is_being_made(table, after, session):
            changes = tuple(each for each in changes if each.old_value is not None)
        if changes and channel_id == table.place.channel_id:
            found.append(News(after.name, changes))
        elif changes:
            table.post(Lane.channel(channel_id), News(after.name, changes))
    return found


def _where_played(table: Table, character: Character) -> tuple[Session, int] | None:
    """The game session here, or else one in a channel where the character has been seen."""
    place = table.place
    if session := table.running_session():
        return session, place.home_id if place.private else place.channel_id
    running = table.running_sessions()
    for each in sorted(sessions.unended(table.db, table.id), key=lambda each: -each.id):
        channel = [each.channel_id]
        if each.id in running and appearances.among(
            table.db, [character.id], Audience.TABLE, channel
        ):
            return each, each.channel_id
    return None


def _changes(table: Table, before: Character, after: Character) -> Iterator[NumberChange]:
    words = words_in(table.house.language)
    for section in table.played:
        old, new = section.numbers(words, before), section.numbers(words, after)
        yield from _differences(old, new)


def _differences(old: Numbers, new: Numbers) -> Iterator[NumberChange]:
    for label in {**new, **old}:
        is_secret = label in new and new[label] is None
        if not is_secret and old.get(label) != new.get(label):
            yield NumberChange(label, old.get(label), new.get(label))


def _is_being_made(table: Table, character: Character, session: Session) -> bool:
    """Whether they were created during the game session, and have done nothing in it yet."""
    here = LogFilter(list(Audience), [table.place.home_id], table.place.channel_id)
    rows = log.read(table.db, table.id, here, Span(character_id=character.id), _MOST_STEPS)
    if not rows or rows[-1].type != Created.tag or rows[-1].at <= session.started_at:
        return False
    return all(row.type.startswith("sheet.") or Event.family()[row.type].prepares for row in rows)


def render(words: Words, told: News) -> Message:
    shown, room = list[Markup](), _ROOM
    for text in map(_told, told.changes):
        if (room := room - size(text)) < 0 and shown:
            break
        shown.append(text)
    more = len(told.changes) - len(shown)
    rest = words("sheet-more-numbers", count=more) if more else None
    return Message([join(" · ", [bold(told.name), join(", ", [*shown, rest])])])


def _told(change: NumberChange) -> Markup:
    label = shorten(change.label, _LONGEST_NAME)
    if change.new_value is None:
        return struck(join(" ", [label, change.old_value]))
    return join(" ", [label, join(" → ", [change.old_value, bold(change.new_value)])])

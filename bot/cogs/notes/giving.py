"""Telling a player that someone else has written a secret note for their character."""

from dataclasses import dataclass, replace

from bot.play.core.posts import Lane
from bot.play.core.table import Table
from bot.play.sheets import characters
from bot.play.sheets.keeping import Kept
from bot.play.sheets.notes import NOTES, TellGiven
from bot.text.markup import channel_mention, join, mention
from bot.text.words import Words
from bot.ui.controls import TableControl
from bot.ui.message import Button, Buttons, Message, Style
from bot.wire.feature import Handlers
from bot.wire.job import Job, Reach
from rules.errors import Refusal

handlers = Handlers()


class ReadGiven(TableControl, tag="note-given"):
    """In a channel it has no key, which is a hash that would confirm a guess at the title."""

    character: int
    key: int | None


@dataclass(frozen=True)
class GivenView:
    name: str
    user_id: int
    channel_id: int
    read: ReadGiven


@handlers.post
async def tell_given(job: Job, post: TellGiven) -> None:
    view, channel = await job.look(_still_given, post), Lane.channel(post.channel)
    if view is None:
        return
    if job.lane == channel:
        await job.send(render_ping, view)
    elif view.user_id == job.lane.id and await job.dm(render_dm, view) is Reach.CLOSED:
        await job.change(Table.post, channel, post)


def require_given(table: Table, character_id: int) -> None:
    """The refusal names nobody, since a control in a DM can name any table."""
    if character_id not in (each.id for each in characters.owned(table, table.user_id)):
        raise Refusal("note-not-given")


def _still_given(table: Table, post: TellGiven) -> GivenView | None:
    character = characters.find(table, post.character)
    if character is None or character.deleted_at:
        return None
    if not any(Kept(note, character).key == post.key for note in NOTES.of(character)):
        return None
    read = ReadGiven(table.id, character.id, post.key)
    return GivenView(character.name, character.owner_id, post.channel, read)


def render_dm(words: Words, view: GivenView) -> Message:
    text = join(" · ", [words("note-given", name=view.name), channel_mention(view.channel_id)])
    notification = words.plain("note-given", name=view.name)
    return Message([text, _read(words, view.read)], notification=notification)


def render_ping(words: Words, view: GivenView) -> Message:
    text = join(": ", [mention(view.user_id), words("note-given", name=view.name)])
    return Message(
        [text, _read(words, replace(view.read, key=None))],
        pings=[view.user_id],
        notification=words.plain("note-given", name=view.name),
    )


def _read(words: Words, control: ReadGiven) -> Buttons:
    return Buttons([Button(words.plain("note-read"), control, Style.PRIMARY)])

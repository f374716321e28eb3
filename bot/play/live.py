"""Keeping messages true: a change marks those that show it, and the outbox redraws them.

No action takes part in this. A message subscribes to the topics that were read to draw it, and
`publish` follows every change.
"""

import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any, TypeVar

from sqlalchemy.exc import DBAPIError

from bot.documents import dump, load
from bot.play.core import topics
from bot.play.core.asker import Asker, Place
from bot.play.core.posts import Lane, Post
from bot.play.core.table import SESSION_LAPSES_AFTER, Table
from bot.play.sheets.characters import LiveSheet
from bot.text.words import Words, words_in
from bot.ui import notices
from bot.ui.live import Live, Panel
from bot.ui.message import GONE, Message
from rules.errors import Refusal
from storage import messages, posts, sessions, tables
from storage.messages import Row

log = logging.getLogger(__name__)

L = TypeVar("L", bound=Live)

# Discord honours an interaction's token for 15 minutes.
TOKEN_LASTS = timedelta(minutes=14)
_NEVER_DRAWN = -1


@dataclass(frozen=True)
class Recipient:
    """Whom a message is drawn for: one user, or with no asker everyone in its channel."""

    asker: Asker | None = None
    # The message is its interaction's first answer, which is edited as `@original` and not by id.
    original: bool = False


@dataclass(frozen=True)
class Viewer:
    """What a renderer is given. For a public message the table's asker has no rights at all."""

    table: Table
    words: Words
    private: bool


# Draws a live message from its ids, or returns None to leave the message as it is for good.
LiveRenderer = Callable[[Viewer, L], Message | None]


@dataclass(frozen=True)
class Drawn:
    """A message, with the revision and the topics that it was drawn from."""

    message: Message | None
    revision: int
    topics: frozenset[str]
    # The table that its channel is at, if it has left this one. Then nothing is drawn.
    moved_to: int | None = None


@dataclass(frozen=True)
class Whereabouts:
    """What decides a channel's or a thread's table."""

    home_id: int
    category_id: int


class SessionLapses(Post, tag="session-lapses"):
    """A timer for when a game session lapses, so that sheets stop showing what was earned in it."""


@dataclass(frozen=True)
class Address:
    message_id: int
    channel_id: int
    reader: Recipient
    # Kept only for a message that cannot be edited through its channel.
    token: str | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Redrawer:
    """Draws live messages, with every feature's renderers."""

    live_renderers: Mapping[type[Live], LiveRenderer[Any]]

    def draw(self, table: Table, live: Live, reader: Recipient, channel_id: int) -> Drawn:
        """A refusal is drawn too, such as that of a sheet whose character has been deleted."""
        viewer = self.viewer(table, reader, channel_id)
        try:
            message = self.live_renderers[type(live)](viewer, live)
        except Refusal as refused:
            why = replace(notices.refusal(viewer.words, refused), live=live)
            message = GONE if live.vanishes and not viewer.private else why
        return Drawn(message, table.revision, frozenset(viewer.table.read))

    def viewer(self, table: Table, reader: Recipient, channel_id: int) -> Viewer:
        asker = reader.asker or Asker(
            language=table.house.language, place=Place(channel_id, channel_id)
        )
        theirs = replace(table, asker=asker, place=asker.place, read=set())
        return Viewer(theirs, words_in(asker.language), reader.asker is not None)

    def draw_stale(
        self,
        table: Table,
        channel_id: int,
        where: Whereabouts | None,
        is_done: Callable[[int], bool],
        *,
        by_token_only: bool,
    ) -> tuple[Row, Drawn, bool] | None:
        """Draw the next stale message, and tell whether there are more."""
        rows = [
            replace(row, token=None) if _outlives_token(row, table.now) else row
            for row in messages.stale(table.db, table.id, channel_id)
            if not is_done(row.id)
        ]
        rows = [row for row in rows if row.token is not None or not by_token_only]
        if not rows:
            return None
        row = max(rows, key=is_panel)
        return row, self._again(table, row, where), len(rows) > 1

    def _again(self, table: Table, row: Row, where: Whereabouts | None) -> Drawn:
        if where and row.user_id is None and (now_at := _table_at(table, where)) != table.id:
            return Drawn(None, table.revision, frozenset(), moved_to=now_at)
        try:
            if is_in_reach(row, table.now) and row.id in _outdone(table, row):
                return Drawn(GONE, table.revision, frozenset())
            if is_in_reach(row, table.now):
                return self.draw(
                    table, subject_of(row), load(Recipient, row.reader), row.channel_id
                )
        except DBAPIError:
            raise
        except Exception:
            log.exception("A %s message could not be drawn, and is left as it is", row.type)
        return Drawn(None, table.revision, frozenset())


def subject_of(row: Row) -> Live:
    return load(Live.family()[row.type], row.subject)


def is_panel(row: Row) -> bool:
    return issubclass(Live.family().get(row.type, Live), Panel)


def becomes_history(row: Row, drawn: Drawn) -> bool:
    """Whether an edit was the message's last, and no other message's fate hangs on its row."""
    is_last = drawn.message is not None and drawn.message.live is None and drawn.message is not GONE
    return is_last and not Live.family()[row.type].single


def _outdone(table: Table, row: Row) -> list[int]:
    """The ids of the messages that show the same as a newer one, where only one may."""
    if row.user_id is not None or not Live.family()[row.type].single:
        return []
    return messages.showing(table.db, table.id, row)[:-1]


def _table_at(table: Table, where: Whereabouts) -> int:
    main = tables.find(table.db, table.server_id) if table.divided else None
    if main is None:
        return table.id
    site = tables.table_at(table.db, main, table.server_id, where.home_id, where.category_id).site
    return site.id if site else table.server_id


def _outlives_token(row: Row, now: datetime) -> bool:
    """Whether it is a panel whose token has expired. It can still be edited through its channel."""
    return not is_in_reach(row, now) and row.user_id is None and is_panel(row)


def is_in_reach(row: Row, now: datetime) -> bool:
    """A backup holds an empty token in place of each."""
    return row.token is None or (bool(row.token) and now - row.sent_at < TOKEN_LASTS)


def publish(table: Table) -> None:
    """Mark the messages that show what this transaction has changed."""
    if not table.changed:
        return
    table.revision += 1
    channels = messages.publish(table.db, table.id, table.revision, table.changed)
    if topics.EVERYTHING in table.changed:
        channels |= messages.mark_newest(table.db, table.id, table.revision, Panel.tags())
    for channel_id in channels:
        _have_redrawn(table, channel_id)


def recheck_panels(table: Table) -> None:
    """For when a channel may have left the table, so that its panel goes along."""
    table.changed.add(topics.roster(table.id))


def let_sessions_lapse(table: Table) -> None:
    table.cancel(_lapses(table))
    table.changed.add(topics.sessions(table.id))


def _await_lapse(table: Table, live: Live, drawn: Drawn) -> None:
    """Set a timer to redraw panels and sheets when a game session may lapse."""
    shows_standing = (
        isinstance(live, Panel | LiveSheet) and topics.sessions(table.id) in drawn.topics
    )
    if not shows_standing or not posts.is_empty(table.db, _lapses(table).key):
        return
    running = table.running_sessions()
    moments = [
        session.last_played_at + SESSION_LAPSES_AFTER
        for session in sessions.unended(table.db, table.id)
        if session.automatic and session.id in running
    ]
    if moments:
        # A game session past its time is held by a wait, and closing that wait counts as play.
        held = table.now + SESSION_LAPSES_AFTER
        table.post(
            _lapses(table), SessionLapses(), min(m if m > table.now else held for m in moments)
        )


def _lapses(table: Table) -> Lane:
    return Lane.timer("lapses", table.id)


def remember(table: Table, address: Address, drawn: Drawn, *, new: bool) -> None:
    """Note what a message has just been made to show."""
    if not new:
        messages.remove(table.db, address.message_id)
    if drawn.message is None or (live := drawn.message.live) is None:
        return
    asker = address.reader.asker
    row = Row(
        id=address.message_id,
        channel_id=address.channel_id,
        user_id=asker.user_id if asker else None,
        type=live.tag,
        subject=dump(live),
        reader=dump(address.reader, sparse=True),
        token=address.token,
        sent_at=table.now,
        digest=drawn.message.digest,
        # Without topics it was drawn from a stored view, and must be drawn once to get some.
        drawn=drawn.revision if drawn.topics else _NEVER_DRAWN,
        # A change that came while the message was being sent has not marked it as stale.
        changed=table.revision,
    )
    messages.add(table.db, table.id, row, drawn.topics)
    if not asker:
        _await_lapse(table, live, drawn)
    for message_id in _outdone(table, row):
        repaint(table, message_id)
    if row.stale:
        _have_redrawn(table, row.channel_id)


def is_followed(table: Table, message_id: int, sees_channel: bool) -> bool:
    """Whether the outbox can edit it just now."""
    row = messages.get(table.db, table.id, message_id)
    return row is not None and is_in_reach(row, table.now) and (sees_channel or bool(row.token))


def is_fading(table: Table, message_id: int) -> bool:
    """Whether a private message is past half of the time for which it can be edited."""
    row = messages.get(table.db, table.id, message_id)
    return row is None or not row.token or table.now - row.sent_at > TOKEN_LASTS / 2


def repaint(table: Table, message_id: int) -> None:
    """Have a message edited, even if it would show just what it does."""
    if row := messages.get(table.db, table.id, message_id):
        messages.save(table.db, table.id, replace(row, digest=None, drawn=_NEVER_DRAWN))
        _have_redrawn(table, row.channel_id)


def redrawn(table: Table, outcomes: Sequence[tuple[Row, Drawn]]) -> None:
    """Note what the outbox has made of some stale messages."""
    for before, drawn in outcomes:
        row, message = messages.get(table.db, table.id, before.id), drawn.message
        if row is None:
            continue
        if (row.digest, row.subject) != (before.digest, before.subject):
            # A tap has redrawn it meanwhile, and nothing tells which edit Discord took last.
            row = replace(row, digest=None, drawn=_NEVER_DRAWN)
            messages.save(table.db, table.id, row)
        elif drawn.moved_to:
            _leave(table, row, drawn.moved_to)
            continue
        elif message is None or message.live is None:
            messages.remove(table.db, row.id)
            continue
        else:
            row = _save(table, row, message.live, message.digest, drawn)
            if row.user_id is None:
                _await_lapse(table, message.live, drawn)
        if row.stale:
            _have_redrawn(table, row.channel_id)


def _leave(table: Table, row: Row, table_id: int) -> None:
    """Hand a message to the table that its channel is at, or keep it for the channel's return."""
    if subject_of(row).goes_with_channel:
        messages.remove(table.db, row.id)
        messages.add(table.db, table_id, replace(row, drawn=_NEVER_DRAWN, changed=0), ())
        table.lanes.add(Lane.edits(table_id, row.channel_id))
    else:
        messages.save(table.db, table.id, replace(row, drawn=row.changed))


def _save(table: Table, row: Row, live: Live, digest: str, drawn: Drawn) -> Row:
    row = replace(row, type=live.tag, subject=dump(live), digest=digest, drawn=drawn.revision)
    if drawn.topics == messages.topics(table.db, row.id):
        messages.save(table.db, table.id, row)
    else:
        row = replace(row, changed=table.revision)
        messages.save(table.db, table.id, row, drawn.topics)
    return row


def _have_redrawn(table: Table, channel_id: int) -> None:
    table.lanes.add(Lane.edits(table.id, channel_id))

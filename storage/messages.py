"""Sent messages that show something which may change, and the topics that each subscribes to.

A table counts its changes in a revision. A message is stale when one of its topics has changed at
a later revision than the one that it was drawn from.
"""

from collections.abc import Collection
from dataclasses import dataclass, field, fields
from datetime import datetime

from sqlalchemy import (
    ARRAY,
    Connection,
    Integer,
    Text,
    bindparam,
    case,
    delete,
    func,
    insert,
    select,
    update,
)
from sqlalchemy.dialects import postgresql

from storage import compiled
from storage.columns import Json
from storage.schema import messages, subscriptions, tables

# A name is on every roll that a character has made. A change reaches only this many messages of
# each type and reader, and the older ones catch up when they are tapped.
NEWEST_OF_A_TYPE = 12
# Every roll on a call shows the others, so a record reaches as many as a large table can make.
NEWEST_OF_A_RECORD = 100
NEWEST_OF_A_TABLE = 50
# About as many as are on the screen, and as Discord lets a channel edit without waiting.
NEWEST_IN_SIGHT = 5


@dataclass(frozen=True)
class Row:
    id: int
    channel_id: int
    user_id: int | None  # Who alone can see it, if it is private.
    type: str
    subject: Json
    reader: Json
    token: str | None = field(repr=False)
    sent_at: datetime
    digest: str | None  # Of what it shows, if that is known.
    drawn: int
    changed: int = 0

    @property
    def stale(self) -> bool:
        return self.changed > self.drawn


_IN_TABLE = messages.c.table_id == bindparam("table")
_THIS = _IN_TABLE & (messages.c.id == bindparam("message"))
_ROWS = select(*(messages.c[f.name] for f in fields(Row)))
_BY_ID = _ROWS.where(_THIS)
_STALE = (
    _ROWS.where(_IN_TABLE, messages.c.channel_id == bindparam("channel"))
    .where(messages.c.changed > messages.c.drawn)
    .order_by(messages.c.id.desc())
)
_ADD = insert(messages).prefix_with("OR IGNORE").returning(messages.c.id)
_SAVE = update(messages).where(_THIS)
_SUBSCRIBE = insert(subscriptions)
_ITS_TOPICS = subscriptions.c.message_id == bindparam("message")
_TOPICS = select(subscriptions.c.topic).where(_ITS_TOPICS)
_UNSUBSCRIBE = delete(subscriptions).where(_ITS_TOPICS)
_REMOVE_IF_UNREACHED = delete(messages).where(
    messages.c.id == bindparam("message"), ~_TOPICS.exists()
)
_NEWNESS = func.row_number().over(
    partition_by=[subscriptions.c.topic, messages.c.type, messages.c.user_id],
    order_by=messages.c.id.desc(),
)
_REACH = case(
    (subscriptions.c.topic.startswith("record:"), bindparam("of_a_record", type_=Integer)),
    else_=bindparam("of_a_type", type_=Integer),
)
_SUBSCRIBERS = (
    select(subscriptions.c.topic, subscriptions.c.message_id, (_NEWNESS <= _REACH).label("reached"))
    .join_from(subscriptions, messages)
    .where(subscriptions.c.topic.in_(bindparam("topics", expanding=True)))
    .subquery()
)
_OUT_OF_REACH = select(_SUBSCRIBERS).where(~_SUBSCRIBERS.c.reached)
_MARK_SUBSCRIBERS = (
    update(messages)
    .where(messages.c.id.in_(select(_SUBSCRIBERS.c.message_id).where(_SUBSCRIBERS.c.reached)))
    .values(changed=bindparam("now"))
    .returning(messages.c.channel_id)
)
_COUNT = update(tables).where(tables.c.id == bindparam("table")).values(revision=bindparam("now"))
# PostgreSQL can write to two tables in one statement, which saves a round trip.
_COUNT_AND_MARK = _MARK_SUBSCRIBERS.add_cte(_COUNT.cte())
_ADD_AND_SUBSCRIBE = _SUBSCRIBE.from_select(
    ["topic", "message_id"],
    select(
        func.unnest(bindparam("topics", type_=ARRAY(Text))),
        postgresql.insert(messages)
        .values({each: bindparam(f"new_{each.name}") for each in messages.c})
        .on_conflict_do_nothing()
        .returning(messages.c.id)
        .cte()
        .c.id,
    ),
)
_THESE = messages.c.id.in_(bindparam("ids", expanding=True))
_MARK = update(messages).where(_THESE)
_REMOVE = delete(messages).where(_THESE)
_VERSIONS = (
    select(messages.c.id, messages.c.drawn, messages.c.digest)
    .where(_THESE)
    .with_for_update(skip_locked=True)
)


def get(db: Connection, table_id: int, message_id: int) -> Row | None:
    rows = compiled.run(db, _BY_ID, {"table": table_id, "message": message_id})
    return Row(*rows[0]) if rows else None


def stale(db: Connection, table_id: int, channel_id: int) -> list[Row]:
    """Newest first."""
    rows = compiled.run(db, _STALE, {"table": table_id, "channel": channel_id})
    return [Row(*row) for row in rows]


def showing(db: Connection, table_id: int, like: Row) -> list[int]:
    """The ids of a channel's public messages that show what one does, oldest first."""
    query = (
        select(messages.c.id, messages.c.subject)
        .where(_IN_TABLE, messages.c.channel_id == like.channel_id)
        .where(messages.c.type == like.type, messages.c.user_id.is_(None))
        .order_by(messages.c.id)
    )
    return [id for id, shown in db.execute(query, {"table": table_id}) if shown == like.subject]


def stale_channels(db: Connection) -> list[tuple[int, int]]:
    """Each table and channel that has a stale message."""
    places = select(messages.c.table_id, messages.c.channel_id).distinct()
    stale = db.execute(places.where(messages.c.changed > messages.c.drawn))
    return [(table_id, channel_id) for table_id, channel_id in stale]


def topics(db: Connection, message_id: int) -> set[str]:
    return {topic for (topic,) in compiled.run(db, _TOPICS, {"message": message_id})}


def add(db: Connection, table_id: int, row: Row, topics: Collection[str]) -> None:
    """One that is stored already stays as it is: a quick tap can come before the answer's turn."""
    values = {"table_id": table_id, **vars(row)}
    if db.dialect.name == "postgresql":
        named = {f"new_{name}": value for name, value in values.items()}
        db.execute(_ADD_AND_SUBSCRIBE, {"topics": [*topics], **named})
    elif compiled.run(db, _ADD, values):
        _subscribe(db, row.id, topics)


def save(db: Connection, table_id: int, row: Row, topics: Collection[str] | None = None) -> None:
    """With `topics`, those take the place of the ones that it had."""
    values = {name: value for name, value in vars(row).items() if name != "id"}
    compiled.run(db, _SAVE, {"table": table_id, "message": row.id, **values})
    if topics is not None:
        compiled.run(db, _UNSUBSCRIBE, {"message": row.id})
        _subscribe(db, row.id, topics)


def remove(db: Connection, message_id: int) -> None:
    """From whichever table follows it, which its channel may have left."""
    db.execute(_REMOVE, {"ids": [message_id]})


def remove_unaltered(db: Connection, rows: Collection[Row]) -> set[int]:
    """Remove those that nothing has redrawn since they were read, and give the others' ids.

    They may be of many servers, so this takes no server's lock and waits for no row.
    """
    read = {row.id: (row.drawn, row.digest) for row in rows}
    now = {id: (drawn, digest) for id, drawn, digest in db.execute(_VERSIONS, {"ids": [*read]})}
    altered = {id for id in now if now[id] != read[id]}
    db.execute(_REMOVE, {"ids": [*now.keys() - altered]})
    return altered


def remove_subscribers(db: Connection, topics: Collection[str]) -> None:
    subscribed = select(subscriptions.c.message_id).where(subscriptions.c.topic.in_(topics))
    db.execute(delete(messages).where(messages.c.id.in_(subscribed)))


def publish(db: Connection, table_id: int, revision: int, topics: Collection[str]) -> set[int]:
    """Store a table's new revision, and make some topics' messages stale. Gives their channels."""
    reach = {"topics": [*topics], "of_a_type": NEWEST_OF_A_TYPE, "of_a_record": NEWEST_OF_A_RECORD}
    if db.dialect.name == "postgresql":
        marked = compiled.run(db, _COUNT_AND_MARK, {"table": table_id, "now": revision, **reach})
    else:
        compiled.run(db, _COUNT, {"table": table_id, "now": revision})
        marked = compiled.run(db, _MARK_SUBSCRIBERS, {"now": revision, **reach})
    surplus = db.execute(_OUT_OF_REACH, reach) if len(marked) >= NEWEST_OF_A_TYPE else ()
    if dropped := [{"old_topic": row.topic, "message": row.message_id} for row in surplus]:
        db.execute(_UNSUBSCRIBE.where(subscriptions.c.topic == bindparam("old_topic")), dropped)
        db.execute(_REMOVE_IF_UNREACHED, dropped)
    return {channel_id for (channel_id,) in marked}


def mark_newest(db: Connection, table_id: int, revision: int, panels: Collection[str]) -> set[int]:
    """The same, for a change that shows in every message, such as the table's language."""
    query = select(messages.c.id, messages.c.channel_id).where(messages.c.table_id == table_id)
    query = query.order_by(messages.c.id.desc())
    in_use = messages.c.type.in_(panels) | messages.c.user_id.is_not(None)
    newest = query.where(in_use).limit(NEWEST_OF_A_TABLE), query.limit(NEWEST_IN_SIGHT)
    channels = {id: channel for part in newest for id, channel in db.execute(part)}
    db.execute(_MARK, {"ids": list(channels), "changed": revision})
    return set(channels.values())


def forget_tokens_before(db: Connection, moment: datetime, panels: Collection[str]) -> None:
    """Forget the messages whose tokens have expired, but not panels: their channel is enough."""
    expired = messages.c.token.is_not(None) & (messages.c.sent_at < moment)
    public_panel = messages.c.type.in_(panels) & messages.c.user_id.is_(None)
    db.execute(update(messages).where(expired, public_panel).values(token=None))
    db.execute(delete(messages).where(expired))


def _subscribe(db: Connection, message_id: int, topics: Collection[str]) -> None:
    rows = [{"topic": topic, "message_id": message_id} for topic in topics]
    compiled.run_many(db, _SUBSCRIBE, rows)

"""Finding what is held on a user, on any server, and erasing it or a whole server."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Text,
    delete,
    exists,
    func,
    null,
    select,
    type_coerce,
    union,
    update,
)

from storage.columns import Json
from storage.records import columns_for
from storage.schema import (
    active_characters,
    characters,
    forms,
    log,
    messages,
    posts,
    records,
    seats,
    tables,
    users,
    waits,
)

USER_COLUMNS = (
    characters.c.owner_id,
    active_characters.c.user_id,
    log.c.user_id,
    records.c.user_id,
)
_IDS_A_STATEMENT = 1000


class DocumentColumn(Enum):
    """The documents that can name someone, or repeat their words."""

    EVENTS = "log", "event"
    UNDOS = "log", "undo"
    RECORDS = "records", "state"
    CONFLICTS = "conflicts", "state"
    POSTS = "posts", "content"
    FORMS = "forms", "state"

    @property
    def column(self) -> Column[Json]:
        table, column = self.value
        return tables.metadata.tables[table].c[column]


@dataclass(frozen=True)
class Held:
    """A document, with whichever of these columns its table has."""

    id: int
    type: str | None
    user_id: int | None
    character_id: int | None
    document: Json = field(repr=False)


def tables_of(db: Connection, user_id: int) -> list[int]:
    """The tables at which a user has played or is named as a GM."""
    short = characters.c.owner_id, active_characters.c.user_id
    played = (select(c.table.c.table_id).where(c == user_id) for c in short)
    named = select(tables.c.id).where(_names(tables.c.settings, user_id))
    found = set(db.scalars(union(named, *played)))
    for table in log, records:
        # From one table to the next in the index, past however many rows each has.
        least, last = select(func.min(table.c.table_id)).where(table.c.user_id == user_id), 0
        while last := db.scalar(least.where(table.c.table_id > last)) or 0:
            found.add(last)
    return sorted(found)


def tables_showing(db: Connection, user_id: int) -> set[int]:
    """The tables that keep a private message or a form of a user's."""
    theirs = (select(t.c.table_id).where(t.c.user_id == user_id) for t in (messages, forms))
    return set(db.scalars(union(*theirs)))


def character_ids(db: Connection, table_id: int, user_id: int) -> list[int]:
    """Of a user's player characters, the deleted ones included."""
    query = select(characters.c.id).where(_theirs(table_id, user_id))
    return list(db.scalars(query.order_by(characters.c.id)))


def present_names(db: Connection, table_id: int) -> dict[int, str]:
    """Of every character, the deleted ones included."""
    query = select(characters.c.id, characters.c.name).where(characters.c.table_id == table_id)
    return dict(db.execute(query).all())


def hide_characters(db: Connection, table_id: int, user_id: int, now: datetime) -> None:
    living = _theirs(table_id, user_id) & characters.c.deleted_at.is_(None)
    db.execute(update(characters).where(living).values(deleted_at=now))


def rewrite(db: Connection, source: DocumentColumn, row_id: int, document: Json | None) -> None:
    table = source.column.table
    values = columns_for(document or {}) if table is records else {source.column.name: document}
    db.execute(update(table).where(table.c.id == row_id).values(values))


def discard(db: Connection, source: DocumentColumn, row_ids: list[int]) -> None:
    """Delete the rows that some documents are in."""
    table = source.column.table
    for batch in _batches(row_ids):
        db.execute(delete(table).where(table.c.id.in_(batch)))


def erase_characters(db: Connection, table_id: int, ids: list[int]) -> None:
    """Their log entries, records and seats go with them."""
    in_table = characters.c.table_id == table_id
    for batch in _batches(ids):
        db.execute(delete(characters).where(in_table, characters.c.id.in_(batch)))


def disown(db: Connection, table_id: int, user_id: int, heir_id: int) -> None:
    """Put another id in a user's place, on whatever is left of theirs."""
    for table in active_characters, messages, forms:
        db.execute(delete(table).where(table.c.table_id == table_id, table.c.user_id == user_id))
    for column in characters.c.owner_id, log.c.user_id, records.c.user_id, waits.c.user_id:
        theirs = (column.table.c.table_id == table_id) & (column == user_id)
        db.execute(update(column.table).where(theirs).values({column: heir_id}))


def erase_server(db: Connection, server_id: int) -> None:
    """Its tables, and every row that belongs to one, go with it."""
    db.execute(delete(tables).where((tables.c.id == server_id) | (tables.c.guild_id == server_id)))


def erase_idle_users(db: Connection, only: int | None = None) -> None:
    """Drop the language of everyone, or of one user, who has nothing else left on any server."""
    columns = (*USER_COLUMNS, seats.c.user_id)
    idle: list[ColumnElement[bool]]
    if only is None:
        # The long tables have an index by user, and the short ones are read once.
        idle = [
            ~exists().where(column == users.c.id)
            if column.table in {log, records}
            else users.c.id.not_in(select(column).distinct())
            for column in columns
        ]
    else:
        idle = [users.c.id == only, *(~exists().where(column == only) for column in columns)]
    db.execute(delete(users).where(*idle))


def server_ids(db: Connection) -> set[int]:
    return set(db.scalars(select(tables.c.id).where(tables.c.guild_id.is_(None))))


def tables_awaiting(db: Connection, post_type: str) -> set[int]:
    return set(db.scalars(select(posts.c.table_id).where(posts.c.type == post_type)))


def waiting_posts(db: Connection, table_id: int, post_type: str) -> list[Json]:
    return [held.document for held in posts_of(db, table_id, post_type)]


def posts_of(db: Connection, table_id: int, post_type: str) -> list[Held]:
    return _held(db, table_id, DocumentColumn.POSTS, posts.c.type == post_type)


def _theirs(table_id: int, user_id: int) -> ColumnElement[bool]:
    owned = (characters.c.table_id == table_id) & (characters.c.owner_id == user_id)
    return owned & ~characters.c.npc


def _names(column: Column[Json], user_id: int) -> ColumnElement[bool]:
    return type_coerce(column, Text).contains(str(user_id))


def _held(
    db: Connection, table_id: int, source: DocumentColumn, where: ColumnElement[bool]
) -> list[Held]:
    table = source.column.table
    about = (table.c.get(name, null().label(name)) for name in ("type", "user_id", "character_id"))
    query = select(table.c.id, source.column.label("document"), *about)
    rows = db.execute(query.where(table.c.table_id == table_id, where))
    return [Held(**row) for row in rows.mappings()]


def _batches(ids: list[int]) -> list[list[int]]:
    return [ids[at : at + _IDS_A_STATEMENT] for at in range(0, len(ids), _IDS_A_STATEMENT)]

"""Going through long tables a batch at a time, so that no transaction's work grows with them."""

import json
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from typing import Any

from sqlalchemy import (
    Column,
    Connection,
    Select,
    Text,
    and_,
    bindparam,
    case,
    delete,
    func,
    null,
    select,
    type_coerce,
    update,
)

from storage.columns import Json
from storage.log import LogFilter
from storage.personal import DocumentColumn
from storage.schema import log, records, tables

_LAST_ID = 2**63 - 1


@dataclass(slots=True)
class Row:
    """A document that has not been parsed yet, with whichever of these columns its table has."""

    id: int
    type: str | None
    user_id: int | None
    character_id: int | None
    character_name: str | None
    text: str = field(repr=False)
    # Of a log entry, and only if it has the user's id, or holds one of the table's notes.
    undo: Json | None = field(repr=False)

    @property
    def document(self) -> Json:
        data: Json = json.loads(self.text)["data"]
        return data


@dataclass(frozen=True)
class ExportRow:
    id: int
    audience: str
    at: datetime
    channel_id: int
    character_name: str | None
    type: str
    event: Json = field(repr=False)


def batch(
    db: Connection,
    table_id: int,
    source: DocumentColumn,
    user_id: int,
    before: Row | None,
    size: int,
) -> list[Row]:
    """Newest first. Records go one type after another, as their index has them."""

    def rows(kind: str | None, below: int) -> list[Row]:
        values = {"table": table_id, "user": str(user_id), "size": size, "type": kind}
        return [Row(*row) for row in db.execute(_batch(source), values | {"below": below})]

    found = rows(before.type, before.id) if before else []
    if source is not DocumentColumn.RECORDS:
        return found if before else rows(None, _LAST_ID)
    kinds = select(func.min(records.c.type)).where(records.c.table_id == table_id)
    later = kinds.where(records.c.type > (before.type if before else ""))
    return found or rows(db.scalar(later), _LAST_ID)


def hand_over(
    db: Connection, source: DocumentColumn, row_ids: Collection[int], heir_id: int
) -> None:
    table = source.column.table
    if row_ids:
        db.execute(update(table).where(table.c.id.in_(row_ids)).values(user_id=heir_id))


def owns_any(db: Connection, user_id: int, record_ids: Collection[int]) -> bool:
    theirs = select(records.c.id).where(records.c.id.in_(record_ids), records.c.user_id == user_id)
    return db.scalar(theirs.limit(1)) is not None


def tables_naming(
    db: Connection, source: DocumentColumn, user_id: int, after: int, size: int
) -> tuple[set[int], int | None]:
    """Of one batch from all servers: those that have a user's id, and where the next begins."""
    table = source.column.table
    later = select(table.c.id).where(table.c.id > after).order_by(table.c.id)
    last = db.scalar(later.offset(size - 1).limit(1))
    naming = type_coerce(source.column, Text).contains(str(user_id))
    query = select(table.c.table_id).where(table.c.id.between(after + 1, last or _LAST_ID), naming)
    return set(db.scalars(query)), last


def entries_by(
    db: Connection, table_id: int, user_id: int, after: int, size: int
) -> list[ExportRow]:
    query = _by(table_id, user_id, after, size, *(log.c[name] for name in ExportRow.__match_args__))
    return [ExportRow(*row) for row in db.execute(query)]


def entries_about(
    db: Connection, character_id: int, user_id: int, readable: LogFilter, after: int, size: int
) -> tuple[list[ExportRow], int | None]:
    """Those of a batch of a character's entries that others made and a user may read."""
    wanted = and_(
        log.c.user_id != user_id,
        log.c.audience.in_(readable.audiences),
        func.coalesce(log.c.home_id, log.c.channel_id).in_(readable.channel_ids),
        ~log.c.in_private_thread,
    )
    query = select(*(log.c[name] for name in ExportRow.__match_args__), wanted)
    query = query.where(log.c.character_id == character_id, log.c.id > after)
    rows = db.execute(query.order_by(log.c.id).limit(size)).all()
    return [ExportRow(*row[:-1]) for row in rows if row[-1]], rows[-1].id if rows else None


def count_by(
    db: Connection, table_id: int, user_id: int, audiences: Collection[str], after: int, size: int
) -> tuple[int, int | None]:
    """How many of a batch of a user's entries are for some audiences, and the batch's last id."""
    own = _by(table_id, user_id, after, size, log.c.id, log.c.audience).subquery()
    counted = func.count().filter(own.c.audience.in_(audiences))
    count, last = db.execute(select(counted, func.max(own.c.id))).one()
    return count, last


def thin_out(db: Connection, server_id: int, size: int) -> bool:
    """Delete a batch of the history of a server's tables. Returns whether more may be left."""
    theirs = select(tables.c.id).where(
        (tables.c.id == server_id) | (tables.c.guild_id == server_id)
    )
    for table in log, records:
        some = select(table.c.id).where(table.c.table_id.in_(theirs)).limit(size)
        if db.execute(delete(table).where(table.c.id.in_(some))).rowcount == size:
            return True
    return False


def _by(
    table_id: int, user_id: int, after: int, size: int, *columns: Column[Any]
) -> Select[*tuple[Any, ...]]:
    theirs = (log.c.user_id == user_id) & (log.c.table_id == table_id)
    return select(*columns).where(theirs, log.c.id > after).order_by(log.c.id).limit(size)


@cache
def _batch(source: DocumentColumn) -> Select[*tuple[Any, ...]]:
    table = source.column.table
    names = "id", "type", "user_id", "character_id", "character_name"
    columns = [table.c.get(name, null().label(name)) for name in names]
    naming = type_coerce(log.c.undo, Text).contains(bindparam("user")) | log.c.character_id.is_(
        None
    )
    undo = case((naming, log.c.undo)) if table is log else null()
    query = select(*columns, type_coerce(source.column, Text), undo).where(
        table.c.table_id == bindparam("table"), table.c.id < bindparam("below")
    )
    if table is records:
        query = query.where(records.c.type == bindparam("type"))
    return query.order_by(table.c.id.desc()).limit(bindparam("size"))

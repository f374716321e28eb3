"""Conflicts, and which characters have a seat in one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from storage.columns import Json
from storage.schema import conflicts, seats


@dataclass(frozen=True)
class Row:
    id: int
    table_id: int
    state: Json = field(repr=False)


_IN_TABLE = conflicts.c.table_id == bindparam("table")
_THIS = _IN_TABLE & (conflicts.c.id == bindparam("conflict"))
_ROWS = select(conflicts.c.id, conflicts.c.table_id, conflicts.c.state)
_BY_ID = _ROWS.where(_THIS)
_LATEST = (
    _ROWS.where(_IN_TABLE, conflicts.c.channel_id == bindparam("channel"))
    .order_by(conflicts.c.id.desc())
    .limit(1)
)
_SAVE = update(conflicts).where(_THIS)


def add(db: Connection, table_id: int, channel_id: int, state: Json) -> int:
    row = insert(conflicts).values(table_id=table_id, channel_id=channel_id, state=state)
    conflict_id: int = db.execute(row.returning(conflicts.c.id)).scalar_one()
    return conflict_id


def save(
    db: Connection, table_id: int, conflict_id: int, state: Json, ended_at: datetime | None
) -> None:
    this = {"table": table_id, "conflict": conflict_id}
    db.execute(_SAVE, {**this, "state": state, "ended_at": ended_at})


def remove(db: Connection, table_id: int, conflict_id: int) -> None:
    db.execute(delete(conflicts).where(_THIS), {"table": table_id, "conflict": conflict_id})


def get(db: Connection, table_id: int, conflict_id: int) -> Row | None:
    row = db.execute(_BY_ID, {"table": table_id, "conflict": conflict_id}).first()
    return Row(*row) if row else None


def latest(db: Connection, table_id: int, channel_id: int) -> Row | None:
    """A channel's open conflict, or else the one that ended last."""
    row = db.execute(_LATEST, {"table": table_id, "channel": channel_id}).first()
    return Row(*row) if row else None


def of_table(db: Connection, table_id: int) -> list[Row]:
    query = _ROWS.where(_IN_TABLE).order_by(conflicts.c.id)
    return [Row(*row) for row in db.execute(query, {"table": table_id})]


def of_user(db: Connection, user_id: int) -> list[Row]:
    """The conflicts in which a user holds a seat, on any server."""
    held = select(seats.c.conflict_id).where(seats.c.user_id == user_id)
    query = _ROWS.where(conflicts.c.id.in_(held)).order_by(conflicts.c.id)
    return [Row(*row) for row in db.execute(query)]


def open_channels(db: Connection, table_id: int) -> list[int]:
    """The channels and threads in which a conflict is under way."""
    query = select(conflicts.c.channel_id).where(_IN_TABLE, conflicts.c.ended_at.is_(None))
    return list(db.scalars(query, {"table": table_id}))


def of_character(db: Connection, table_id: int, character_id: int) -> int | None:
    """The id of the conflict that a character is in."""
    seat = select(seats.c.conflict_id).join(conflicts).where(seats.c.character_id == character_id)
    return db.execute(seat.where(conflicts.c.table_id == table_id)).scalar_one_or_none()


def seat(db: Connection, conflict_id: int, holders: Mapping[int, int]) -> None:
    """Replace a conflict's seats. `holders` gives each character's user."""
    db.execute(delete(seats).where(seats.c.conflict_id == conflict_id))
    rows = [
        {"conflict_id": conflict_id, "character_id": character_id, "user_id": user_id}
        for character_id, user_id in holders.items()
    ]
    if rows:
        db.execute(insert(seats), rows)

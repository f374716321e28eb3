"""What a table is waiting for. bot/play/waiting/waits.py says what each column means."""

from collections.abc import Collection
from dataclasses import dataclass, fields
from datetime import datetime

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from storage.schema import characters, waits


@dataclass(frozen=True)
class Row:
    id: int
    record_id: int | None
    conflict_id: int | None
    step: str
    character_id: int | None
    opponent_id: int | None
    user_id: int | None
    secret: bool
    channel_id: int
    home_id: int
    in_private_thread: bool
    since: datetime
    due_at: datetime | None
    holds_session: bool
    lapses_with: int | None


@dataclass(frozen=True)
class Scope:
    """A part of a table's play. With the defaults it is all of it."""

    channel_id: int | None = None
    # A channel with its threads.
    home_id: int | None = None
    # Those who must act, or whom it is against.
    character_ids: Collection[int] | None = None
    # A game's key, with which its steps and the tags of its records begin.
    game: str = ""


_ROWS = (
    select(*(waits.c[f.name] for f in fields(Row)))
    .where(waits.c.table_id == bindparam("table"))
    .order_by(waits.c.id)
)
_ON_RECORD = _ROWS.where(waits.c.record_id == bindparam("id"))
_ON_CONFLICT = _ROWS.where(waits.c.conflict_id == bindparam("id"))
_OWED = _ROWS.where(
    waits.c.character_id.in_(bindparam("ids", expanding=True)),
    waits.c.step.in_(bindparam("steps", expanding=True)),
)
_HOLDING = _ROWS.outerjoin(characters, characters.c.id == waits.c.character_id).where(
    waits.c.holds_session, characters.c.deleted_at.is_(None)
)


def add(db: Connection, table_id: int, row: Row) -> None:
    values = {name: value for name, value in vars(row).items() if name != "id"}
    db.execute(insert(waits), {"table_id": table_id, **values})


def remove(db: Connection, *ids: int) -> None:
    if ids:
        db.execute(delete(waits).where(waits.c.id.in_(ids)))


def set_deadline(
    db: Connection, ids: Collection[int], due_at: datetime | None, *, holds: bool
) -> None:
    db.execute(update(waits).where(waits.c.id.in_(ids)).values(due_at=due_at, holds_session=holds))


def remove_lapsed(db: Connection, table_id: int, session_id: int) -> None:
    db.execute(delete(waits).where(waits.c.table_id == table_id, waits.c.lapses_with == session_id))


def on(db: Connection, table_id: int, subject_id: int, *, conflict: bool) -> list[Row]:
    rows = db.execute(
        _ON_CONFLICT if conflict else _ON_RECORD, {"table": table_id, "id": subject_id}
    )
    return [Row(*row) for row in rows]


def within(db: Connection, table_id: int, scope: Scope) -> list[Row]:
    query = _ROWS.where(waits.c.step.startswith(scope.game))
    for name in "channel_id", "home_id":
        if (value := getattr(scope, name)) is not None:
            query = query.where(waits.c[name] == value)
    if (ids := scope.character_ids) is not None:
        query = query.where(waits.c.character_id.in_(ids) | waits.c.opponent_id.in_(ids))
    return [Row(*row) for row in db.execute(query, {"table": table_id})]


def owed_by(
    db: Connection, table_id: int, character_ids: Collection[int], steps: Collection[str]
) -> list[Row]:
    values = {"table": table_id, "ids": [*character_ids], "steps": [*steps]}
    return [Row(*row) for row in db.execute(_OWED, values)] if character_ids else []


def holding(db: Connection, table_id: int) -> list[Row]:
    """Those that keep their game session open. One for a deleted character does not."""
    return [Row(*row) for row in db.execute(_HOLDING, {"table": table_id})]

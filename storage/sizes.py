"""The stored lengths of sheets and changes, by their ids. With no `player_id` it is the NPCs'."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, Connection, func, select, update

from storage.characters import RESTORABLE
from storage.schema import characters, log

_SHEETS = select(characters.c.id, func.length(characters.c.sheet))
_LIVING = _SHEETS.where(characters.c.deleted_at.is_(None))


def living(db: Connection, table_id: int, player_id: int | None) -> dict[int, int]:
    return dict(db.execute(_LIVING.where(*_held_by(table_id, player_id))).all())


def deleted(db: Connection, table_id: int, player_id: int | None) -> dict[int, int]:
    """The latest to be deleted comes first."""
    query = _SHEETS.where(*_held_by(table_id, player_id), RESTORABLE)
    latest = query.order_by(characters.c.deleted_at.desc(), characters.c.id.desc())
    return dict(db.execute(latest).all())


def given_by(db: Connection, table_id: int, user_id: int) -> dict[int, int]:
    """The living characters that a user has handed to others."""
    gifts = select(log.c.character_id).where(*_changes_by(table_id, user_id))
    given = characters.c.id.in_(gifts.where(log.c.type == "sheet.give"))
    return dict(db.execute(_LIVING.where(given, characters.c.owner_id != user_id)).all())


def changes_by(db: Connection, table_id: int, user_id: int, over: int) -> dict[int, int]:
    """A user's log entries that hold more than some length for /undo or /redo, newest first."""
    length = func.length(log.c.undo)
    query = select(log.c.id, length).where(*_changes_by(table_id, user_id), length > over)
    return dict(db.execute(query.order_by(log.c.id.desc())).all())


def forget_changes(db: Connection, entry_ids: Collection[int]) -> None:
    db.execute(update(log).where(log.c.id.in_(entry_ids)).values(undo=None))


def _held_by(table_id: int, player_id: int | None) -> list[ColumnElement[bool]]:
    here = characters.c.table_id == table_id
    if player_id is None:
        return [here, characters.c.npc]
    return [here, characters.c.owner_id == player_id, ~characters.c.npc]


def _changes_by(table_id: int, user_id: int) -> list[ColumnElement[bool]]:
    return [log.c.user_id == user_id, log.c.table_id == table_id, log.c.undo.is_not(None)]

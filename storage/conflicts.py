"""Conflicts, and which characters have a seat in one."""

from sqlalchemy import Connection, select

from storage.schema import conflicts, seats


def of_character(db: Connection, server_id: int, character_id: int) -> int | None:
    """The id of the conflict that a character is in."""
    seat = select(seats.c.conflict_id).join(conflicts).where(seats.c.character_id == character_id)
    return db.execute(seat.where(conflicts.c.server_id == server_id)).scalar_one_or_none()

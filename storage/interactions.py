"""Idempotency keys: the ids of the interactions that have taken effect."""

from sqlalchemy import Connection, delete

from storage import compiled
from storage.schema import interactions

CLAIM = "INSERT INTO interactions (id) VALUES ({}) ON CONFLICT DO NOTHING"


def claim(db: Connection, interaction_id: int) -> bool:
    """Whether this is the first time, on SQLite. PostgreSQL claims as it begins a transaction."""
    return bool(compiled.on_sqlite(db, f"{CLAIM.format('?')} RETURNING id", [interaction_id]))


def forget_before(db: Connection, interaction_id: int) -> None:
    db.execute(delete(interactions).where(interactions.c.id < interaction_id))

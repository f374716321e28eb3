"""Idempotency keys: the ids of the interactions that have taken effect."""

from sqlalchemy import Connection, delete, text

from storage.schema import interactions

CLAIM = "INSERT INTO interactions (id) VALUES ({}) ON CONFLICT DO NOTHING"
_CLAIM = text(CLAIM.format(":id"))


def claim(db: Connection, interaction_id: int) -> bool:
    """Whether this is the first time."""
    return db.execute(_CLAIM, {"id": interaction_id}).rowcount == 1


def forget_before(db: Connection, interaction_id: int) -> None:
    db.execute(delete(interactions).where(interactions.c.id < interaction_id))

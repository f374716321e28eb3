"""The ids of requests that have taken effect, so that none does twice."""

from sqlalchemy import Connection, delete, text

from storage.prepared import Prepared
from storage.schema import interactions

_CLAIM = Prepared(
    text("INSERT INTO interactions (id) VALUES (:id) ON CONFLICT DO NOTHING RETURNING id").columns(
        interactions.c.id
    )
)


def claim(db: Connection, interaction_id: int) -> bool:
    """Whether this is the first time."""
    return _CLAIM.first(db, id=interaction_id) is not None


def forget_before(db: Connection, interaction_id: int) -> None:
    db.execute(delete(interactions).where(interactions.c.id < interaction_id))

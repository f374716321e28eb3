"""The outbox: messages still to be sent, stored by the transaction that caused them.

A lane is one destination. Only its oldest post can be claimed, which keeps each lane in order
whichever process sends it.
"""

import secrets
from dataclasses import dataclass, field, fields
from datetime import UTC, datetime, timedelta

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from storage.columns import Json
from storage.schema import posts

AT_ONCE = datetime.fromtimestamp(0, UTC)  # Whatever the clock says.
# No retry or lease is this long, so one that seems so was timed by a clock that ran fast.
LONGEST_POSTPONEMENT = timedelta(minutes=15)


@dataclass(frozen=True)
class Pending:
    id: int
    table_id: int
    lane: str
    nonce: str
    type: str
    content: Json = field(repr=False)
    attempts: int


_ADD = insert(posts)
_IN_LANE = posts.c.lane == bindparam("in_lane")
_UNPARK = update(posts).where(posts.c.parked).values(parked=False)
_UNPARK_LANE = _UNPARK.where(_IN_LANE)
_OLDEST = select(func.min(posts.c.id))
_READY_HEAD = (
    posts.c.id == _OLDEST.where(_IN_LANE).correlate(None).scalar_subquery()
) & ~posts.c.parked
_MISTIMED = ((posts.c.attempts > 0) | posts.c.claimed_by.is_not(None)) & (
    posts.c.due_at > bindparam("horizon")
)
_CLAIM = (
    update(posts)
    # A process works a lane with one task, so a claim in its own name is left from a crash.
    .where(
        _READY_HEAD,
        (posts.c.due_at <= bindparam("now")) | (posts.c.claimed_by == bindparam("me")) | _MISTIMED,
    )
    .values(claimed_by=bindparam("me"), due_at=bindparam("until"))
    .returning(*(posts.c[f.name] for f in fields(Pending)))
)
_NEXT_DUE = select(posts.c.due_at).where(_READY_HEAD)
_REMOVE = delete(posts).where(posts.c.id == bindparam("id"))


def add(
    db: Connection, table_id: int, lane: str, type: str, content: Json, due_at: datetime
) -> None:
    row = {"table_id": table_id, "lane": lane, "type": type, "content": content, "due_at": due_at}
    db.execute(_ADD, {**row, "nonce": secrets.token_hex(12), "attempts": 0, "parked": False})


def is_empty(db: Connection, lane: str) -> bool:
    return db.scalar(_OLDEST.where(_IN_LANE), {"in_lane": lane}) is None


def claim(db: Connection, lane: str, me: str, now: datetime, until: datetime) -> Pending | None:
    """Take a lane's next post, if it is due. Other processes leave it alone until `until`."""
    times = {"now": now, "until": until, "horizon": now + LONGEST_POSTPONEMENT}
    row = db.execute(_CLAIM, {"in_lane": lane, "me": me, **times}).first()
    return Pending(*row) if row else None


def next_due(db: Connection, lane: str) -> datetime | None:
    return db.execute(_NEXT_DUE, {"in_lane": lane}).scalar_one_or_none()


def lanes_due(db: Connection, me: str, by: datetime) -> list[str]:
    heads = select(posts.c.lane).where(posts.c.id.in_(_OLDEST.group_by(posts.c.lane)))
    due = (posts.c.due_at <= by) | (posts.c.claimed_by == me) | _MISTIMED
    horizon = {"horizon": by + LONGEST_POSTPONEMENT}
    return list(db.scalars(heads.where(due, ~posts.c.parked), horizon))


def remove(db: Connection, post_id: int) -> None:
    db.execute(_REMOVE, {"id": post_id})


def clear(db: Connection, table_id: int, lane: str) -> None:
    db.execute(delete(posts).where(posts.c.table_id == table_id, posts.c.lane == lane))


def release(db: Connection, post_id: int, due_at: datetime, *, parked: bool) -> None:
    """Give back a post that could not be sent. A parked one holds its lane until unparked."""
    post = update(posts).where(posts.c.id == post_id)
    db.execute(
        post.values(claimed_by=None, due_at=due_at, parked=parked, attempts=posts.c.attempts + 1)
    )


def unpark(db: Connection, lane: str) -> None:
    db.execute(_UNPARK_LANE, {"in_lane": lane})


def unpark_all(db: Connection) -> None:
    db.execute(_UNPARK)

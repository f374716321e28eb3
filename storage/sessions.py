"""Game sessions: the stretches of play that the log is divided into."""

from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy import Connection, bindparam, func, insert, select, update

from storage.schema import log, sessions


@dataclass(frozen=True)
class Session:
    id: int
    channel_id: int
    automatic: bool
    started_at: datetime
    ended_at: datetime | None
    last_played_at: datetime
    begun: bool = True
    # Play in it is over, and its later entries are edits.
    idle: bool = False


_LAST_ENTRY_AT = (
    select(log.c.at).where(log.c.session_id == sessions.c.id).order_by(log.c.id.desc()).limit(1)
)
# The fields of a `Session`.
COLUMNS = (
    sessions.c.id,
    sessions.c.channel_id,
    sessions.c.automatic,
    sessions.c.started_at,
    sessions.c.ended_at,
    func.coalesce(sessions.c.idle_since, _LAST_ENTRY_AT.scalar_subquery(), sessions.c.started_at),
    sessions.c.begun,
    sessions.c.idle_since.is_not(None),
)
_SESSIONS = select(*COLUMNS).where(sessions.c.table_id == bindparam("table"))
_UNENDED = _SESSIONS.where(sessions.c.ended_at.is_(None))
_IN_CHANNEL = _SESSIONS.where(sessions.c.channel_id == bindparam("channel")).order_by(
    sessions.c.id.desc()
)


def unended(db: Connection, table_id: int) -> list[Session]:
    return [Session(*row) for row in db.execute(_UNENDED, {"table": table_id})]


def in_channel(
    db: Connection, table_id: int, channel_id: int, limit: int, skip: int = 0
) -> list[Session]:
    """A channel's latest sessions, newest first."""
    query = _IN_CHANNEL.limit(limit).offset(skip)
    rows = db.execute(query, {"table": table_id, "channel": channel_id})
    return [Session(*row) for row in rows]


def count(db: Connection, table_id: int, channel_id: int) -> int:
    where = sessions.c.table_id == table_id, sessions.c.channel_id == channel_id
    return db.execute(select(func.count()).where(*where)).scalar_one()


def start(
    db: Connection, table_id: int, channel_id: int, at: datetime, *, automatic: bool
) -> Session:
    row = insert(sessions).values(
        table_id=table_id, channel_id=channel_id, automatic=automatic, started_at=at
    )
    session_id = db.execute(row.returning(sessions.c.id)).scalar_one()
    return Session(session_id, channel_id, automatic, at, None, at)


def prepare(db: Connection, table_id: int, channel_id: int, at: datetime) -> Session:
    """One that has yet to begin."""
    session = start(db, table_id, channel_id, at, automatic=True)
    _set(db, table_id, session.id, begun=False, idle_since=at)
    return replace(session, begun=False, idle=True)


def begin(
    db: Connection, table_id: int, session: Session, at: datetime, *, automatic: bool
) -> Session:
    """Begin a prepared one, or with its own start, change who ends a running one."""
    _set(db, table_id, session.id, begun=True, idle_since=None, started_at=at, automatic=automatic)
    return Session(session.id, session.channel_id, automatic, at, None, at)


def mark_idle(db: Connection, table_id: int, session: Session) -> Session:
    _set(db, table_id, session.id, idle_since=session.last_played_at)
    return replace(session, idle=True)


def end(db: Connection, table_id: int, session_id: int, at: datetime) -> None:
    _set(db, table_id, session_id, ended_at=at)


def _set(db: Connection, table_id: int, session_id: int, **values: object) -> None:
    session = update(sessions).where(sessions.c.table_id == table_id, sessions.c.id == session_id)
    db.execute(session.values(values))

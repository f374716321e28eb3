"""What happened, in order: for history, undo, export and statistics. It is never replayed."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, fields
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, false, func, insert, or_, select, update

from storage import compiled
from storage.columns import Json
from storage.schema import appearances, log, sessions


@dataclass(frozen=True)
class Entry:
    session_id: int
    channel_id: int
    user_id: int
    character_id: int | None
    character_name: str | None
    at: datetime
    audience: str
    type: str
    event: Json
    undo: Json | None
    in_private_thread: bool = False
    home_id: int | None = None
    change_id: int | None = None
    undoes: int | None = None
    for_player: bool = False


@dataclass(frozen=True)
class Row:
    id: int
    session_id: int
    user_id: int
    character_id: int | None
    character_name: str | None
    at: datetime
    audience: str
    type: str
    event: Json = field(repr=False)
    undone: bool
    for_player: bool = False
    change_id: int | None = None
    undoes: int | None = None

    @property
    def change(self) -> int:
        """The id of the change that it is part of, which is that of its first undoable entry."""
        return self.change_id or self.id


@dataclass(frozen=True)
class LogFilter:
    """The entries that a reader may see. Nothing reads the log for show without one."""

    audiences: Collection[str]
    # Each with its public threads. A private thread is seen only from inside, as `here_id`.
    channel_ids: Collection[int]
    here_id: int
    # The audiences in which the reader sees only what they did themselves.
    own_audiences: Collection[str] = ()
    user_id: int | None = None


@dataclass(frozen=True)
class Span:
    """Which entries to read. Give a session, a character or an entry, so that an index applies."""

    session_id: int | None = None
    character_id: int | None = None
    id: int | None = None
    types: Collection[str] | None = None
    before: int | None = None
    after: int | None = None


_APPEND = insert(log).returning(log.c.id)
_ROWS = select(*(log.c[f.name] for f in fields(Row)))
_CHANGES = _ROWS.add_columns(log.c.undo).where(log.c.undo.is_not(None))
_UNDOABLE = _CHANGES.where(log.c.undone == false())
_ON_A_SHEET = log.c.character_id.is_not(None)
_REDOABLE = _ROWS.where(log.c.undoes.is_not(None)).order_by(log.c.id.desc()).limit(1)


def append(db: Connection, table_id: int, entry: Entry, also: Collection[int] = ()) -> int:
    """`also` are the other characters that it is about. Returns its id."""
    entry_id: int = compiled.run(db, _APPEND, {"table_id": table_id, **vars(entry)})[0][0]
    if also:
        rows = [{"character_id": each, "entry_id": entry_id} for each in also]
        db.execute(insert(appearances), rows)
    return entry_id


def read(db: Connection, table_id: int, readable: LogFilter, span: Span, limit: int) -> list[Row]:
    """Newest first, or with `after` oldest first. Paging by id costs the same at any depth."""
    return _read(db, _ROWS.where(*_seen(table_id, readable)), span, limit)


def any_elsewhere(db: Connection, table_id: int, readable: LogFilter, span: Span) -> bool:
    """Whether an entry was left out only because of its channel."""
    return bool(_read(db, _ROWS.where(*_seen(table_id, readable, elsewhere=True)), span, 1))


def cast(db: Connection, session_id: int, types: Collection[str], limit: int) -> set[int]:
    """The characters that a session's entries of some types are about, among its latest."""
    entries = select(log.c.id, log.c.character_id, log.c.type).where(log.c.session_id == session_id)
    latest = entries.order_by(log.c.id.desc()).limit(limit).subquery()
    about = select(latest.c.character_id, appearances.c.character_id).distinct()
    about = about.outerjoin(appearances, appearances.c.entry_id == latest.c.id)
    return {id for pair in db.execute(about.where(latest.c.type.in_(types))) for id in pair if id}


def last_change(db: Connection, table_id: int, character_id: int) -> tuple[Row, Json] | None:
    """A character's newest entry that can still be undone, and what it overwrote."""
    return _last_change(db, log.c.character_id == character_id, _in_session(table_id))


def last_change_in(
    db: Connection, table_id: int, readable: LogFilter, session_id: int
) -> tuple[Row, Json] | None:
    return _last_change(db, log.c.session_id == session_id, _ON_A_SHEET, *_seen(table_id, readable))


def last_change_by(db: Connection, table_id: int, user_id: int) -> tuple[Row, Json] | None:
    """A user's newest undoable change to a character."""
    return _last_change(db, *_by(table_id, user_id), _ON_A_SHEET)


def changes_to_table(
    db: Connection, table_id: int, user_id: int, *, undone: bool, limit: int
) -> list[int]:
    """A user's changes to the table's own things, in the order to undo them, or to redo them."""
    query = _REDOABLE if undone else _UNDOABLE.order_by(log.c.id.desc())
    rows = db.execute(query.where(*_by(table_id, user_id), ~_ON_A_SHEET).limit(limit))
    return [row.undoes or row.change_id or row.id for row in rows]


def last_by(db: Connection, table_id: int, user_id: int) -> tuple[Row, Json | None] | None:
    """A user's newest entry of any kind."""
    query = _ROWS.add_columns(log.c.undo).where(*_by(table_id, user_id))
    found = db.execute(query.order_by(log.c.id.desc()).limit(1)).first()
    return _with_undo(found) if found else None


def last_channel_of(
    db: Connection, table_id: int, user_id: int, homes: Collection[int]
) -> int | None:
    """Where a user last did something, if possible in one of some channels or their threads."""
    query = select(log.c.channel_id).where(*_by(table_id, user_id), log.c.channel_id != 0)
    query = query.order_by(log.c.id.desc()).limit(1)
    return db.execute(query.where(log.c.home_id.in_(homes))).scalar() or db.execute(query).scalar()


def since_by(db: Connection, table_id: int, user_id: int, after: int, limit: int) -> list[Row]:
    """A user's first entries after another, oldest first."""
    theirs = _ROWS.where(*_by(table_id, user_id), log.c.id > after)
    return [Row(*row) for row in db.execute(theirs.order_by(log.c.id).limit(limit))]


def change(db: Connection, table_id: int, change_id: int) -> list[tuple[Row, Json | None]]:
    """Its entries, oldest first, whether or not it is undone. Not all of them changed something."""
    query = _ROWS.add_columns(log.c.undo).where(_in_session(table_id))
    first = (log.c.id == change_id) & log.c.change_id.is_(None)
    parts = query.where(first), query.where(log.c.change_id == change_id)
    found = [_with_undo(row) for part in parts for row in db.execute(part)]
    return sorted(found, key=lambda each: each[0].id)


def add_to_change(db: Connection, entry_ids: Collection[int], change_id: int) -> None:
    if entry_ids:
        db.execute(update(log).where(log.c.id.in_(entry_ids)).values(change_id=change_id))


def last_undo(db: Connection, table_id: int, character_id: int) -> Row | None:
    """A character's newest entry that took back a change which is not yet redone."""
    return _last_undo(db, log.c.character_id == character_id, _in_session(table_id))


def last_undo_by(db: Connection, table_id: int, user_id: int) -> Row | None:
    return _last_undo(db, *_by(table_id, user_id))


def toggle(db: Connection, table_id: int, entry: Row, undo: Json | None) -> None:
    """Note that an entry is now undone, or redone, and what would reverse that."""
    row = update(log).where(log.c.id == entry.id, log.c.table_id == table_id)
    db.execute(row.values(undo=undo, undone=not entry.undone))


def mark_redone(db: Connection, character_id: int | None, change_id: int) -> None:
    undoing = log.c.character_id == character_id, log.c.undoes.is_not(None)
    db.execute(update(log).where(*undoing, log.c.undoes == change_id).values(undoes=None))


def seal(
    db: Connection, table_id: int, character_id: int, type: str, field: str, value: int
) -> list[int]:
    """Have /undo pass by the entry whose event has a value, once another has taken its place.

    Returns the entries of its change that changed nothing.
    """
    entries, told = _UNDOABLE.where(log.c.character_id == character_id, log.c.type == type), []
    for entry in db.execute(entries).all():
        if entry.event.get(field) == value:
            db.execute(update(log).where(log.c.id == entry.id).values(undo=None))
            found = change(db, table_id, entry.change_id or entry.id)
            told += [row.id for row, undo in found if undo is None]
    return told


def _read(db: Connection, query: Select[*tuple[Any, ...]], span: Span, limit: int) -> list[Row]:
    for name in "session_id", "id":
        if (value := getattr(span, name)) is not None:
            query = query.where(log.c[name] == value)
    if span.types is not None:
        query = query.where(log.c.type.in_(span.types))
    if span.character_id is None:
        return _page(db, query, log.c.id, span, limit)
    own = query.where(log.c.character_id == span.character_id)
    shared = query.join(appearances).where(appearances.c.character_id == span.character_id)
    rows = _page(db, own, log.c.id, span, limit)
    rows += _page(db, shared, appearances.c.entry_id, span, limit)
    return sorted(rows, key=lambda row: row.id, reverse=span.after is None)[:limit]


def _page(
    db: Connection, query: Select[*tuple[Any, ...]], key: ColumnElement[int], span: Span, limit: int
) -> list[Row]:
    if span.before is not None:
        query = query.where(key < span.before)
    if span.after is None:
        query = query.order_by(key.desc())
    else:
        query = query.where(key > span.after).order_by(key)
    return [Row(*row) for row in db.execute(query.limit(limit))]


def _last_undo(db: Connection, *where: ColumnElement[bool]) -> Row | None:
    found = db.execute(_REDOABLE.where(*where)).first()
    return Row(*found) if found else None


def _last_change(db: Connection, *where: ColumnElement[bool]) -> tuple[Row, Json] | None:
    found = db.execute(_UNDOABLE.where(*where).order_by(log.c.id.desc()).limit(1)).first()
    return _with_undo(found) if found else None


def _with_undo(found: Sequence[Any]) -> tuple[Row, Json]:
    return Row(*found[:-1]), found[-1]


def _by(table_id: int, user_id: int) -> tuple[ColumnElement[bool], ...]:
    return log.c.user_id == user_id, log.c.table_id == table_id


def _seen(
    table_id: int, readable: LogFilter, *, elsewhere: bool = False
) -> list[ColumnElement[bool]]:
    own = log.c.audience.in_(readable.own_audiences) & (log.c.user_id == readable.user_id)
    home = func.coalesce(log.c.home_id, sessions.c.channel_id)
    return [
        or_(log.c.audience.in_(readable.audiences), own),
        or_(~log.c.in_private_thread, log.c.channel_id == readable.here_id),
        _in_session(table_id, (home.not_in if elsewhere else home.in_)(readable.channel_ids)),
    ]


def _in_session(table_id: int, *where: ColumnElement[bool]) -> ColumnElement[bool]:
    # With a condition on log.table_id, the planner would scan the whole table's log.
    its_table = select(sessions.c.table_id).where(sessions.c.id == log.c.session_id, *where)
    return its_table.scalar_subquery() == table_id

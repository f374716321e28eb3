"""The tables on a server, and the lock that puts one server's changes in order."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, bindparam, exists, func, insert, select, text, update

from storage import compiled
from storage.columns import Document, Json
from storage.schema import messages, sessions, tables, users, waits
from storage.sessions import COLUMNS as SESSION_COLUMNS
from storage.sessions import Session


@dataclass(frozen=True)
class Site:
    """Where a table other than the main one is."""

    id: int
    guild_id: int
    name: str
    channel_id: int | None  # A category or a channel, or None if the table is closed.


@dataclass(frozen=True)
class Row:
    """A table, with what nearly every action would otherwise spend a statement on."""

    settings: Json
    revision: int = 0
    has_waits: bool = False
    unended: Sequence[Session] = ()
    # The language of the user who was asked about.
    user_language: str | None = None
    # Whether a table has ever been opened on the server.
    divided: bool = False
    site: Site | None = None


_THIS = tables.c.id == bindparam("table")
_LANGUAGE = select(users.c.language).where(users.c.id == bindparam("user")).scalar_subquery()
_opened = tables.alias("opened")
_GUILD = select(_opened.c.guild_id).where(_opened.c.id == bindparam("table")).scalar_subquery()
_DIVIDED = exists().where(_opened.c.guild_id == tables.c.id)
# A row for each unended game session, or one with no game session.
_STATE = select(
    *SESSION_COLUMNS,
    tables.c.settings,
    tables.c.revision,
    exists().where(waits.c.table_id == tables.c.id),
).outerjoin_from(
    tables, sessions, (sessions.c.table_id == tables.c.id) & sessions.c.ended_at.is_(None)
)
_LOOK = _STATE.add_columns(_LANGUAGE, _DIVIDED).where(
    tables.c.id == func.coalesce(_GUILD, bindparam("table"))
)
_LOCK = _LOOK.with_for_update(of=tables)
# PostgreSQL begins a write with this, since a statement that waits for a lock reads other tables
# as they were before the wait.
LOCK = (
    "SELECT FROM tables WHERE id = coalesce((SELECT guild_id FROM tables WHERE id = {0:d}), {0:d})"
    " FOR UPDATE"
)
_CREATE = text(
    "INSERT INTO tables (id, settings, bot_id) VALUES (:id, :settings, :bot) ON CONFLICT DO NOTHING"
).bindparams(bindparam("settings", type_=Document))
_SAVE = update(tables).where(_THIS)
_SITES = select(tables.c.id, tables.c.guild_id, tables.c.name, tables.c.channel_id)
_ON_SERVER = tables.c.guild_id == bindparam("table")
_AT = (
    _STATE.add_columns(*_SITES.selected_columns)
    .where(
        (_THIS & tables.c.guild_id.is_not(None))
        | (_ON_SERVER & tables.c.channel_id.in_([bindparam("channel"), bindparam("category")]))
    )
    .order_by((tables.c.channel_id == bindparam("channel")).desc())
)


def find(db: Connection, table_id: int, user_id: int = 0, *, lock: bool = False) -> Row | None:
    """The main table of a server, given the id of any of its tables."""
    rows = compiled.run(db, _LOCK if lock else _LOOK, {"table": table_id, "user": user_id})
    return Row(*_state(rows), *rows[0][-2:]) if rows else None


def _state(rows: Sequence[Sequence[Any]]) -> tuple[Json, int, bool, list[Session]]:
    width = len(SESSION_COLUMNS)
    settings, revision, has_waits = rows[0][width : width + 3]
    return settings, revision, has_waits, [Session(*row[:width]) for row in rows if row[0]]


def hold(
    db: Connection,
    table_id: int,
    first_settings: Json,
    user_id: int = 0,
    bot_id: int | None = None,
) -> Row:
    """Lock a server until the transaction ends, making it if it is new.

    Every change at any of its tables takes this one lock first, so changes cannot lose
    updates or deadlock.
    """
    while (server := find(db, table_id, user_id, lock=True)) is None:
        db.execute(_CREATE, {"id": table_id, "settings": first_settings, "bot": bot_id})
    return server


def table_at(
    db: Connection, main: Row, table_id: int, channel_id: int = 0, category_id: int = 0
) -> Row:
    """The table with an id. Given the server's, it is the channel's, the category's or the main."""
    where = {"table": table_id, "channel": channel_id, "category": category_id}
    if not main.divided or not (rows := compiled.run(db, _AT, where)):
        return main
    site = Site(*rows[0][-4:])
    return Row(*_state([row for row in rows if row[-4] == site.id]), divided=True, site=site)


def sites(db: Connection, server_id: int) -> list[Site]:
    """A server's open and closed tables, oldest first."""
    query = _SITES.where(_ON_SERVER).order_by(tables.c.id)
    return [Site(*row) for row in db.execute(query, {"table": server_id})]


def guilds(db: Connection, table_ids: Collection[int]) -> dict[int, int]:
    """The server that each of some tables is on."""
    query = select(tables.c.id, func.coalesce(tables.c.guild_id, tables.c.id))
    return dict(db.execute(query.where(tables.c.id.in_(table_ids))).all())


def table_showing(db: Connection, message_id: int) -> int | None:
    """The table that keeps a message true, if any does."""
    return db.scalars(select(messages.c.table_id).where(messages.c.id == message_id)).first()


def add_site(db: Connection, site: Site, first_settings: Json) -> None:
    db.execute(insert(tables).values(**vars(site), settings=first_settings))


def save_site(db: Connection, site: Site) -> None:
    db.execute(_SAVE, {"table": site.id, "name": site.name, "channel_id": site.channel_id})


def settings(db: Connection, table_id: int) -> Json | None:
    server = find(db, table_id)
    return server.settings if server else None


def lock(db: Connection, table_id: int, first_settings: Json) -> Json:
    """`hold` a server, and return its settings."""
    return hold(db, table_id, first_settings).settings


def save_settings(db: Connection, table_id: int, new: Json) -> None:
    db.execute(_SAVE, {"table": table_id, "settings": new})


def bot_users(db: Connection, only: int | None = None) -> dict[int, int | None]:
    """Each server that has played, or one of them, with the bot user that it was seen to have."""
    query = select(tables.c.id, tables.c.bot_id).where(tables.c.guild_id.is_(None))
    return dict(db.execute(query if only is None else query.where(tables.c.id == only)).all())


def save_bot_user(db: Connection, server_id: int, bot_id: int | None) -> None:
    db.execute(_SAVE, {"table": server_id, "bot_id": bot_id})

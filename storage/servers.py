"""Servers, the tables on them, and the lock that puts one server's changes in order.

Each table is a row of `servers`, so whatever is scoped by `server_id` is one table's alone.
"""

from collections.abc import Collection
from dataclasses import dataclass, replace

from sqlalchemy import Connection, bindparam, exists, func, insert, select, text, update

from storage.columns import Document, Json
from storage.schema import messages, servers, users


@dataclass(frozen=True)
class Site:
    """Where a table other than the main one is."""

    id: int
    guild_id: int
    name: str
    channel_id: int | None  # A category or a channel, or None if the table is closed.


@dataclass(frozen=True)
class Server:
    settings: Json
    revision: int = 0
    # Of the user who was asked about. It comes along to save every change a statement.
    user_language: str | None = None
    # Whether a table has ever been opened on the server.
    divided: bool = False
    site: Site | None = None


_THIS = servers.c.id == bindparam("server")
_LANGUAGE = select(users.c.language).where(users.c.id == bindparam("user")).scalar_subquery()
_opened = servers.alias("opened")
_GUILD = select(_opened.c.guild_id).where(_opened.c.id == bindparam("server")).scalar_subquery()
_DIVIDED = exists().where(_opened.c.guild_id == servers.c.id)
_LOOK = select(servers.c.settings, servers.c.revision, _LANGUAGE, _DIVIDED).where(
    servers.c.id == func.coalesce(_GUILD, bindparam("server"))
)
_LOCK = _LOOK.with_for_update(of=servers)
_CREATE = text(
    "INSERT INTO servers (id, settings, bot_id) VALUES (:id, :settings, :bot)"
    " ON CONFLICT DO NOTHING"
).bindparams(bindparam("settings", type_=Document))
_SAVE = update(servers).where(_THIS)
_SITES = select(servers.c.id, servers.c.guild_id, servers.c.name, servers.c.channel_id)
_ON_SERVER = servers.c.guild_id == bindparam("server")
_AT = (
    _SITES.add_columns(servers.c.settings, servers.c.revision)
    .where(
        (_THIS & servers.c.guild_id.is_not(None))
        | (_ON_SERVER & servers.c.channel_id.in_([bindparam("channel"), bindparam("category")]))
    )
    .order_by((servers.c.channel_id == bindparam("channel")).desc())
)


def find(db: Connection, server_id: int, user_id: int = 0, *, lock: bool = False) -> Server | None:
    """The main table of a server, given the id of any of its tables."""
    row = db.execute(_LOCK if lock else _LOOK, {"server": server_id, "user": user_id}).first()
    return Server(*row) if row else None


def hold(
    db: Connection,
    server_id: int,
    first_settings: Json,
    user_id: int = 0,
    bot_id: int | None = None,
) -> Server:
    """Lock a server until the transaction ends, making it if it is new.

    Every change at any of its tables takes this one lock first, so changes cannot lose
    updates or deadlock.
    """
    while (server := find(db, server_id, user_id, lock=True)) is None:
        db.execute(_CREATE, {"id": server_id, "settings": first_settings, "bot": bot_id})
    return server


def table_at(
    db: Connection, main: Server, table_id: int, channel_id: int = 0, category_id: int = 0
) -> Server:
    """The table with an id. Given the server's, it is the channel's, the category's or the main."""
    where = {"server": table_id, "channel": channel_id, "category": category_id}
    if not main.divided or (row := db.execute(_AT, where).first()) is None:
        return main
    return replace(main, settings=row.settings, revision=row.revision, site=Site(*row[:4]))


def sites(db: Connection, server_id: int) -> list[Site]:
    """A server's open and closed tables, oldest first."""
    query = _SITES.where(_ON_SERVER).order_by(servers.c.id)
    return [Site(*row) for row in db.execute(query, {"server": server_id})]


def guilds(db: Connection, table_ids: Collection[int]) -> dict[int, int]:
    """The server that each of some tables is on."""
    query = select(servers.c.id, func.coalesce(servers.c.guild_id, servers.c.id))
    return dict(db.execute(query.where(servers.c.id.in_(table_ids))).all())


def table_showing(db: Connection, message_id: int) -> int | None:
    """The table that keeps a message true, if any does."""
    return db.scalars(select(messages.c.server_id).where(messages.c.id == message_id)).first()


def add_site(db: Connection, site: Site, first_settings: Json) -> None:
    db.execute(insert(servers).values(**vars(site), settings=first_settings))


def save_site(db: Connection, site: Site) -> None:
    db.execute(_SAVE, {"server": site.id, "name": site.name, "channel_id": site.channel_id})


def settings(db: Connection, server_id: int) -> Json | None:
    server = find(db, server_id)
    return server.settings if server else None


def lock(db: Connection, server_id: int, first_settings: Json) -> Json:
    """`hold` a server, and return its settings."""
    return hold(db, server_id, first_settings).settings


def save_settings(db: Connection, server_id: int, new: Json) -> None:
    db.execute(_SAVE, {"server": server_id, "settings": new})


def save_revision(db: Connection, server_id: int, revision: int) -> None:
    db.execute(_SAVE, {"server": server_id, "revision": revision})


def bot_users(db: Connection, only: int | None = None) -> dict[int, int | None]:
    """Each server that has played, or one of them, with the bot user that it was seen to have."""
    query = select(servers.c.id, servers.c.bot_id).where(servers.c.guild_id.is_(None))
    return dict(db.execute(query if only is None else query.where(servers.c.id == only)).all())


def save_bot_user(db: Connection, server_id: int, bot_id: int | None) -> None:
    db.execute(_SAVE, {"server": server_id, "bot_id": bot_id})

"""Servers, their settings, and the lock that puts one server's changes in a line."""

from sqlalchemy import Connection, bindparam, select, text, update

from storage.columns import Document, Json
from storage.prepared import Prepared
from storage.schema import servers

_SETTINGS = select(servers.c.settings).where(servers.c.id == bindparam("id"))
_LOOK = Prepared(_SETTINGS)
_LOCK = Prepared(_SETTINGS.with_for_update())
_CREATE = text(
    "INSERT INTO servers (id, settings) VALUES (:id, :settings) ON CONFLICT DO NOTHING"
).bindparams(bindparam("settings", type_=Document))


def settings(db: Connection, server_id: int) -> Json | None:
    found: Json | None = _LOOK.scalar(db, id=server_id)
    return found


def lock(db: Connection, server_id: int, first_settings: Json) -> Json:
    """Hold a server until the transaction ends, and return its settings.

    Every change takes this one lock first, so changes cannot lose updates or deadlock.
    """
    found: Json | None = _LOCK.scalar(db, id=server_id)
    if found is None:
        db.execute(_CREATE, {"id": server_id, "settings": first_settings})
        return lock(db, server_id, first_settings)
    return found


def save_settings(db: Connection, server_id: int, new: Json) -> None:
    db.execute(update(servers).where(servers.c.id == server_id).values(settings=new))

"""What happened, in order: for history, undo, export and statistics. It is never replayed."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, insert

from storage.columns import Json
from storage.schema import log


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


_APPEND = insert(log)


def append(db: Connection, server_id: int, entry: Entry) -> None:
    db.execute(_APPEND, {"server_id": server_id, **vars(entry)})

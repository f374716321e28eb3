"""The commands that Discord has been given, by its ids for them."""

from collections.abc import Mapping

from sqlalchemy import Connection, delete, insert, select

from storage.schema import published_commands


def digests(db: Connection) -> dict[int, str | None]:
    return dict(db.execute(select(published_commands.c.id, published_commands.c.digest)).all())


def replace(db: Connection, new: Mapping[int, str | None]) -> None:
    db.execute(delete(published_commands))
    if new:
        db.execute(insert(published_commands), [{"id": k, "digest": v} for k, v in new.items()])

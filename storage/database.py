"""One transaction around one plain function, on SQLite or PostgreSQL.

The function is synchronous, so nothing can be awaited while a transaction is open.
"""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Protocol, TypeVar

from sqlalchemy import URL, Connection, exc, make_url

from storage.errors import StorageError
from storage.sqlite import Sqlite

T = TypeVar("T")
Work = Callable[[Connection], T]

LOCK_WAIT_SECONDS = 5
# Any other option, such as a key or `mode=ro`, would be dropped without a word.
_SQLITE_TUNING = {"timeout", "check_same_thread"}


class Database(Protocol):
    @property
    def url(self) -> URL: ...

    async def write(
        self,
        work: Work[T],
        table_id: int | None = None,
        *,
        durable: bool = True,
        once: int | None = None,
    ) -> T:
        """Run the work and commit it durably, or roll all of it back if it raises.

        A write that names a table has the table's server to itself, and such writes run in the
        order in which they were asked for. One that is not `durable` skips the flush: it survives
        a crash of the bot, but perhaps not a power cut. `once` is an idempotency key, and a second
        write with it raises `AlreadyDone`.
        """

    async def read(self, work: Work[T]) -> T:
        """Run the work on one consistent snapshot, without waiting for writers."""

    async def rebuild(self, work: Work[T]) -> T:
        """A write that makes or alters tables: one at a time, and for as long as it takes."""

    async def pace(self) -> None:
        """Between the batches of a long job: wait a while if the database is falling behind."""

    async def purge(self) -> None:
        """Clear what has been deleted out of the database's files, as far as it lets us."""

    async def close(self) -> None: ...


def connect(address: str) -> Database:
    """The database at a SQLAlchemy URL. The driver that the URL names is ours to choose."""
    try:
        url = make_url(address)
    except (exc.ArgumentError, ValueError):
        raise StorageError(
            "DATABASE_URL is not a URL such as sqlite:///data/facedown.db."
        ) from None
    backend = url.drivername.partition("+")[0]
    if backend == "sqlite":
        if "cipher" in url.drivername or url.password or url.query.keys() - _SQLITE_TUNING:
            raise StorageError(
                "A SQLite file in DATABASE_URL takes no key, password or options. To encrypt it,"
                " keep it on an encrypted disk."
            )
        if url.host or url.username:
            raise StorageError(
                "DATABASE_URL needs three slashes, as in sqlite:///data/facedown.db."
            )
        if url.database and not Path(url.database).exists():  # One may be in a folder named ~.
            url = url.set(database=os.path.expanduser(url.database))  # noqa: PTH111
        return Sqlite(url.set(drivername="sqlite"), LOCK_WAIT_SECONDS)
    if backend in {"postgresql", "postgres"}:
        try:
            from storage.postgres import Postgres
        except ImportError:
            raise StorageError("PostgreSQL needs Facedown's `postgres` extra.") from None
        return Postgres(url.set(drivername="postgresql"), LOCK_WAIT_SECONDS)
    raise StorageError(f"DATABASE_URL names {backend}, but Facedown needs SQLite or PostgreSQL.")


def sqlite_file(url: URL) -> Path | None:
    return Path(url.database) if url.database and url.get_backend_name() == "sqlite" else None

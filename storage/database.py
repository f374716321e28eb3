"""One transaction around one plain function, on SQLite or PostgreSQL.

The function is synchronous, so nothing can be awaited while a transaction is open.
"""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol, TypeVar

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, exc, make_url

from storage.errors import StorageError

T = TypeVar("T")
Work = Callable[[Connection], T]

LOCK_WAIT_SECONDS = 5
# Every change waits while a SQLite file is rebuilt, which at this size takes about a second.
LARGEST_REBUILT = 64 * 2**20


class Database(Protocol):
    @property
    def url(self) -> URL: ...

    async def write(self, work: Work[T]) -> T:
        """Run the work and commit it durably, or roll all of it back if it raises."""

    async def read(self, work: Work[T]) -> T:
        """Run the work on one consistent snapshot, without waiting for writers."""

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
        return Sqlite(url.set(drivername="sqlite"))
    if backend in {"postgresql", "postgres"}:
        return Postgres(url.set(drivername="postgresql+asyncpg"))
    raise StorageError(f"DATABASE_URL names {backend}, but Facedown needs SQLite or PostgreSQL.")


@contextmanager
def _as_storage_error(*failures: type[Exception]) -> Iterator[None]:
    failures = (exc.DBAPIError, exc.TimeoutError, OSError, *failures)
    try:
        yield
    except (exc.IntegrityError, exc.ProgrammingError):
        raise  # Our own mistake, not the database's.
    except failures as error:
        cause = str(getattr(error, "orig", error)).partition("\n")[0] or type(error).__name__
        raise StorageError(f"The database cannot be used: {cause.rstrip('.')}.") from error


class _SqliteThread:
    """A connection and the one thread that uses it: a transaction costs one hop, however long."""

    def __init__(self, engine: Engine, begin: str, *pragmas: str) -> None:
        self._engine = engine
        self._begin = begin
        self._pragmas = pragmas
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="sqlite")
        self._connection: Connection | None = None

    async def run(self, work: Work[T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._transact, work)

    async def maintain(self, *statements: str) -> None:
        """Run statements that SQLite refuses inside a transaction."""

        def work(db: Connection) -> None:
            db.exec_driver_sql("COMMIT")
            for statement in statements:
                db.exec_driver_sql(statement).close()

        await self.run(work)

    async def close(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self._disconnect)

    def _transact(self, work: Work[T]) -> T:
        with _as_storage_error():
            db = self._connection = self._connection or self._connect()
            with db.begin():
                db.exec_driver_sql(self._begin)
                return work(db)

    def _connect(self) -> Connection:
        Path(self._engine.url.database or "").parent.mkdir(parents=True, exist_ok=True)
        db = self._engine.connect()
        try:
            with db.begin():
                for pragma in self._pragmas:
                    db.exec_driver_sql(f"PRAGMA {pragma}")
        except BaseException:
            db.close()
            raise
        return db

    def _disconnect(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None


def _sqlite_size(db: Connection) -> int:
    size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    return int(db.exec_driver_sql(size).scalar_one())


class Sqlite:
    def __init__(self, url: URL) -> None:
        if url.database in {None, "", ":memory:"}:
            raise StorageError("DATABASE_URL must name a file, or a restart would lose everything.")
        self.url = url
        engine = create_engine(
            url,
            poolclass=NullPool,
            hide_parameters=True,
            # Left to itself, sqlite3 begins at the first write, after the reads that it rests on.
            connect_args={"isolation_level": None, "timeout": LOCK_WAIT_SECONDS},
        )
        self._writer = _SqliteThread(
            engine,
            "BEGIN IMMEDIATE",
            "journal_mode=WAL",
            "synchronous=FULL",
            "foreign_keys=ON",
            "secure_delete=ON",
        )
        self._reader = _SqliteThread(engine, "BEGIN", "query_only=ON")
        self._purging = asyncio.Lock()

    async def write(self, work: Work[T]) -> T:
        return await self._writer.run(work)

    async def read(self, work: Work[T]) -> T:
        return await self._reader.run(work)

    async def purge(self) -> None:
        # secure_delete misses the odd copy that a row left behind when it moved between pages.
        async with self._purging:
            small = await self.read(_sqlite_size) <= LARGEST_REBUILT
            rebuild = ["VACUUM"] if small else []
            await self._writer.maintain(*rebuild, "PRAGMA wal_checkpoint(TRUNCATE)")

    async def close(self) -> None:
        await self._reader.close()
        await self._writer.close()


class Postgres:
    def __init__(self, url: URL) -> None:
        try:
            import asyncpg  # type: ignore[import-untyped]
            from sqlalchemy.ext.asyncio import create_async_engine
        except ImportError:
            raise StorageError("PostgreSQL needs Facedown's `postgres` extra.") from None
        self.url = url
        # Connecting raises these as they are, without SQLAlchemy's wrapper.
        self._failures = (asyncpg.PostgresError, asyncpg.InterfaceError)
        self._engine = create_async_engine(
            url,
            hide_parameters=True,
            pool_pre_ping=True,
            connect_args={"server_settings": {"lock_timeout": f"{LOCK_WAIT_SECONDS}s"}},
        )
        self._snapshots = self._engine.execution_options(
            isolation_level="REPEATABLE READ", postgresql_readonly=True
        )

    async def write(self, work: Work[T]) -> T:
        with _as_storage_error(*self._failures):
            async with self._engine.begin() as db:
                return await db.run_sync(work)

    async def read(self, work: Work[T]) -> T:
        with _as_storage_error(*self._failures):
            async with self._snapshots.begin() as db:
                return await db.run_sync(work)

    async def purge(self) -> None:
        """Dead rows are left to autovacuum, since rewriting a table would lock every server out."""

    async def close(self) -> None:
        await self._engine.dispose()

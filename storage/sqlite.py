"""SQLite, on one thread that writes and one that reads."""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, exc, text

from storage.errors import StorageError, Unconfirmed, unusable
from storage.prepared import Prepared

T = TypeVar("T")
Work = Callable[[Connection], T]

_LOCK_POLL_SECONDS = 0.005
# Every change waits while a file is rebuilt, which at this size takes about a second.
LARGEST_REBUILT = 64 * 2**20


class Sqlite:
    def __init__(self, url: URL, lock_wait: float) -> None:
        if url.database in {None, "", ":memory:"}:
            raise StorageError("DATABASE_URL must name a file, or a restart would lose everything.")
        self.url = url
        self._lock_wait = lock_wait
        self._engine = create_engine(
            url,
            poolclass=NullPool,
            hide_parameters=True,
            # Left to itself, sqlite3 begins at the first write, after the reads that it rests on.
            connect_args={"isolation_level": None, "timeout": lock_wait},
        )
        self._writer = self._new_writer("foreign_keys=ON")
        self._reader = _Thread(self._engine, self._lock_wait, "BEGIN", "query_only=ON")
        self._purging = asyncio.Lock()

    async def write(self, work: Work[T], server_id: int | None = None) -> T:
        return await self._writer.run(work)

    async def read(self, work: Work[T]) -> T:
        return await self._reader.run(work)

    async def rebuild(self, work: Work[T]) -> T:
        def checked(db: Connection) -> T:
            result = work(db)
            if db.exec_driver_sql("PRAGMA foreign_key_check").first():
                raise StorageError("The database would be left with rows that belong to nothing.")
            return result

        # SQLite alters a table by copying and dropping it, and a drop would cascade.
        builder = self._new_writer("foreign_keys=OFF")
        try:
            return await builder.run(checked)
        finally:
            await builder.close()

    async def purge(self) -> None:
        # secure_delete misses the odd copy that a row left behind when it moved between pages.
        async with self._purging:
            small = await self.read(_size) <= LARGEST_REBUILT
            rebuild = ["VACUUM"] if small else []
            await self._writer.maintain(*rebuild, "PRAGMA wal_checkpoint(TRUNCATE)")

    async def close(self) -> None:
        await self._reader.close()
        await self._writer.close()

    def _new_writer(self, pragma: str) -> "_Thread":
        # SQLite's own wait for a lock would start afresh for each writer in the queue.
        pragmas = "busy_timeout=0", "journal_mode=WAL", "synchronous=FULL", "secure_delete=ON"
        return _Thread(self._engine, self._lock_wait, "BEGIN IMMEDIATE", *pragmas, pragma)


class _Thread:
    """A connection and the one thread that uses it: a transaction costs one hop, however long."""

    def __init__(self, engine: Engine, lock_wait: float, begin: str, *pragmas: str) -> None:
        self._engine = engine
        self._lock_wait = lock_wait
        self._begin = Prepared(text(begin))
        self._pragmas = pragmas
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="sqlite")
        self._connection: Connection | None = None

    async def run(self, work: Work[T]) -> T:
        deadline = time.monotonic() + self._lock_wait
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, self._transact, work, deadline)

    async def maintain(self, *statements: str) -> None:
        """Run statements that SQLite refuses inside a transaction, and that wait for readers."""

        def work(db: Connection) -> None:
            patient = f"PRAGMA busy_timeout={self._lock_wait * 1000:.0f}"
            for statement in "COMMIT", patient, *statements, "PRAGMA busy_timeout=0":
                db.exec_driver_sql(statement).close()

        await self.run(work)

    async def close(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self._disconnect)

    def _transact(self, work: Work[T], deadline: float) -> T:
        with self._failing_plainly():
            db = self._start(deadline)
            try:
                result = work(db)
            except BaseException:
                db.rollback()
                raise
            db.commit()
            return result

    def _start(self, deadline: float) -> Connection:
        while True:
            try:
                db = self._connection = self._connection or self._connect()
                self._begin.rows(db)
                if not db.in_transaction():
                    db.begin()  # So that SQLAlchemy knows that there is one to commit.
                return db
            except exc.OperationalError as error:
                if _code(error) & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() >= deadline:
                    raise
            time.sleep(_LOCK_POLL_SECONDS)

    @contextmanager
    def _failing_plainly(self) -> Iterator[None]:
        try:
            yield
        except (exc.DBAPIError, OSError) as error:
            self._disconnect()  # A failed commit can leave its transaction open.
            if isinstance(error, exc.IntegrityError | exc.ProgrammingError):
                raise  # Our own mistake, not the database's.
            if _code(error) == sqlite3.SQLITE_IOERR_FSYNC:
                raise Unconfirmed from error
            raise unusable(error) from error

    def _connect(self) -> Connection:
        Path(self._engine.url.database or "").parent.mkdir(0o700, parents=True, exist_ok=True)
        db = self._engine.connect()
        try:
            for pragma in self._pragmas:
                db.exec_driver_sql(f"PRAGMA {pragma}").close()
        except BaseException:
            db.close()
            raise
        return db

    def _disconnect(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None


def _size(db: Connection) -> int:
    size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    return int(db.exec_driver_sql(size).scalar_one())


def _code(error: Exception) -> int:
    return getattr(getattr(error, "orig", None), "sqlite_errorcode", 0)

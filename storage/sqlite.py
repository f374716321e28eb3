"""SQLite through aiosqlite, on one connection that writes and one that reads."""

import asyncio
import glob
import os
import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

import aiosqlite
from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, exc

from storage import compiled, interactions
from storage.errors import AlreadyDone, StorageError, Unconfirmed, unusable
from storage.files import make_private

T = TypeVar("T")
Work = Callable[[Connection], T]

OLDEST_VERSION = (3, 35)  # For RETURNING.
_LOCK_POLL_SECONDS = 0.005
# Every change waits while a file is rebuilt, so a larger one is left until the bot stops.
LARGEST_REBUILT_IN_PLAY = 8 * 2**20
LARGEST_REBUILT = 64 * 2**20
_READERS_POLL_SECONDS = 0.02
LARGEST_BACKLOG_PAGES = 2000
BACKLOG_PAUSE_SECONDS = 3


class Sqlite:
    def __init__(self, url: URL, lock_wait: float) -> None:
        if url.database in {None, "", ":memory:"}:
            raise StorageError("DATABASE_URL must name a file, or a restart would lose everything.")
        if sqlite3.sqlite_version_info < OLDEST_VERSION:
            raise StorageError(
                f"This Python has SQLite {sqlite3.sqlite_version}, and Facedown needs 3.35 or"
                " later: use a newer Python, the Docker image or PostgreSQL."
            )
        self.url = url
        self._file = _File(Path(url.database or ""))
        self._lock_wait = lock_wait
        self._engine = create_engine(
            url,
            poolclass=NullPool,
            hide_parameters=True,
            # Left to itself, sqlite3 begins at the first write, after the reads that it rests on.
            connect_args={"isolation_level": None, "timeout": lock_wait},
        )
        self._writer = self._new_writer("foreign_keys=ON")
        self._reader = _Queue(self._engine, self._file, lock_wait, "BEGIN", "query_only=ON")
        self._purging = asyncio.Lock()
        self._owes_rebuild = False

    async def write(
        self,
        work: Work[T],
        table_id: int | None = None,
        *,
        durable: bool = True,
        once: int | None = None,
    ) -> T:
        def checked(db: Connection) -> T:
            self._file.require_same()
            if once is not None and not interactions.claim(db, once):
                raise AlreadyDone
            return work(db)

        return await self._writer.run(checked, durable=durable)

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

    async def pace(self) -> None:
        # The log grows while a backup reads, and every change then waits for it to be written back.
        if await self._writer.run(_backlog) > LARGEST_BACKLOG_PAGES:
            await asyncio.sleep(BACKLOG_PAUSE_SECONDS)

    async def purge(self) -> None:
        # secure_delete misses the odd copy that a row left behind when it moved between pages.
        async with self._purging:
            size = await self.read(_size)
            self._owes_rebuild = LARGEST_REBUILT_IN_PLAY < size <= LARGEST_REBUILT
            if size <= min(LARGEST_REBUILT_IN_PLAY, LARGEST_REBUILT):
                await self._writer.run(_vacuum)
            # It must wait for readers, and does so here, where no change is queued behind it.
            for _ in range(int(self._lock_wait / _READERS_POLL_SECONDS)):
                if await self._writer.run(_empty_log):
                    return
                await asyncio.sleep(_READERS_POLL_SECONDS)

    async def close(self) -> None:
        if self._owes_rebuild:
            self._owes_rebuild = False
            with suppress(StorageError):
                await self._writer.run(_vacuum)
        await self._reader.close()
        await self._writer.close()
        self._file.let_go()

    def _new_writer(self, pragma: str) -> "_Queue":
        # SQLite's own wait for a lock would start afresh for each writer in the queue.
        pragmas = ["busy_timeout=0", "journal_mode=WAL", "secure_delete=ON", pragma]
        pragmas += ["fullfsync=ON"]  # On macOS a plain fsync stops at the disk's cache.
        return _Queue(self._engine, self._file, self._lock_wait, "BEGIN IMMEDIATE", *pragmas)


class _File:
    """SQLite goes on writing to a file that has been deleted, and confirms every commit."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._opened: os.stat_result | None = None

    def create(self) -> None:
        """SQLite would let everyone read it. Its log gets the mode that the file has."""
        self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
        with suppress(FileExistsError):
            self.path.resolve().touch(0o600, exist_ok=False)

    def make_private(self) -> None:
        """With its logs, and the copies from before migrations."""
        file = self.path.resolve()
        logs = [Path(f"{file}-{ending}") for ending in ("wal", "shm", "journal")]
        make_private(
            [file, *logs, *self.path.parent.glob(f"{glob.escape(self.path.name)}.schema-*")]
        )

    def hold(self) -> None:
        self._opened = self._opened or self.path.stat()

    def let_go(self) -> None:
        self._opened = None

    def require_same(self) -> None:
        with suppress(FileNotFoundError):
            if self._opened is None or os.path.samestat(self._opened, self.path.stat()):
                return
        raise StorageError(
            f"The database {self.path} has been deleted or replaced under the running bot:"
            " stop it, and put the file back or restore a backup."
        )


class _Worker(aiosqlite.Connection):
    """aiosqlite's connection, running a whole transaction in its thread as one item."""

    async def run(self, function: Callable[[], T]) -> T:
        result: T = await self._execute(function)  # type: ignore[no-untyped-call]
        return result


class _Queue:
    """Transactions on one connection, in order. It is opened on first use, and after a failure."""

    def __init__(
        self, engine: Engine, file: _File, lock_wait: float, begin: str, *pragmas: str
    ) -> None:
        self._engine = engine
        self._file = file
        self._lock_wait = lock_wait
        self._begin = begin
        self._pragmas = pragmas
        self._opening = asyncio.Lock()
        self._closer = AsyncExitStack()
        self._open: tuple[_Worker, Connection] | None = None

    async def run(self, work: Work[T], *, durable: bool = True) -> T:
        deadline = time.monotonic() + self._lock_wait
        async with self._opening:
            if self._open is None:
                await self._closer.aclose()
                with self._failing_plainly():
                    self._open = await self._closer.enter_async_context(self._connected())
            worker, db = self._open
        return await worker.run(lambda: self._transact(db, work, durable, deadline))

    async def close(self) -> None:
        async with self._opening:
            await self._closer.aclose()

    @asynccontextmanager
    async def _connected(self) -> AsyncIterator[tuple[_Worker, Connection]]:
        """aiosqlite's thread keeps a process alive. A loop that ends closes this generator."""
        self._file.require_same()
        self._file.create()
        db = self._engine.connect()
        self._file.hold()
        driver = db.connection.driver_connection
        assert isinstance(driver, sqlite3.Connection)
        worker = _Worker(lambda: driver, iter_chunk_size=1)
        async with worker:
            try:
                yield worker, db
            finally:
                self._open = None
                await worker.run(db.close)

    def _transact(self, db: Connection, work: Work[T], durable: bool, deadline: float) -> T:
        with self._failing_plainly():
            try:
                self._start(db, durable, deadline)
                result = work(db)
                db.commit()
            except BaseException:
                db.rollback()
                db.connection.rollback()  # A failed commit can leave its transaction open.
                raise
            return result

    def _start(self, db: Connection, durable: bool, deadline: float) -> None:
        # In WAL mode, NORMAL leaves the flush to the next commit or checkpoint that makes one.
        wanted = (*self._pragmas, f"synchronous={'FULL' if durable else 'NORMAL'}")
        while True:
            try:
                for pragma in wanted:
                    if pragma not in db.info.get("pragmas", ()):
                        compiled.on_sqlite(db, f"PRAGMA {pragma}")
                if "pragmas" not in db.info:  # Not sooner, as it might have been some other file.
                    self._file.make_private()
                db.info["pragmas"] = wanted
                compiled.on_sqlite(db, self._begin)
                db.begin()
                return
            except exc.OperationalError as error:
                if _code(error) & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() >= deadline:
                    raise
            time.sleep(_LOCK_POLL_SECONDS)

    @contextmanager
    def _failing_plainly(self) -> Iterator[None]:
        try:
            yield
        except (exc.IntegrityError, exc.ProgrammingError):
            raise  # Our own mistake, not the database's.
        except (exc.DBAPIError, OSError) as error:
            self._open = None
            if _code(error) == sqlite3.SQLITE_IOERR_FSYNC:
                raise Unconfirmed from error
            raise unusable(error) from error


def _vacuum(db: Connection) -> None:
    db.exec_driver_sql("COMMIT")  # SQLite refuses this, and a checkpoint, inside a transaction.
    db.exec_driver_sql("VACUUM")


def _empty_log(db: Connection) -> bool:
    db.exec_driver_sql("COMMIT")
    was_busy, *_ = db.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one()
    return not was_busy


def _backlog(db: Connection) -> int:
    db.exec_driver_sql("COMMIT")
    _, logged, written_back = db.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").one()
    return int(logged - written_back)


def _size(db: Connection) -> int:
    size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    return int(db.exec_driver_sql(size).scalar_one())


def _code(error: Exception) -> int:
    return getattr(getattr(error, "orig", None), "sqlite_errorcode", 0)

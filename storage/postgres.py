"""The `Database` that several processes can share."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any, TypeVar
from weakref import WeakValueDictionary

import asyncpg  # type: ignore[import-untyped]
from sqlalchemy import URL, Connection, NullPool, exc, text
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from storage.addresses import connect_arguments
from storage.errors import StorageError, Unconfirmed, unusable

T = TypeVar("T")
CONNECTIONS_A_POOL = 8
# The statement and idle-transaction timeout, after which a frozen process loses its locks.
SILENCE_SECONDS = 20
_ASK_AGAIN_SECONDS = 0.1
# Connecting can raise asyncpg's own errors, without SQLAlchemy's wrapper.
_FAILURES = (
    exc.DBAPIError,
    exc.TimeoutError,
    OSError,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
)
# No privilege, a table that is missing, and one that is in the way.
_HOSTS_TO_MEND = {"42501", "42P01", "42P07"}
# Set for each transaction, since a pooler refuses them as options of a connection.
_BEGINNING = (
    "SELECT pg_current_xact_id()::text, set_config('lock_timeout', :lock, true),"
    " set_config('idle_in_transaction_session_timeout', :idle, true)"
)
_DURABLE = text(_BEGINNING)
_UNFLUSHED = text(f"{_BEGINNING}, set_config('synchronous_commit', 'off', true)")
_STATUS = text("SELECT pg_xact_status(CAST(:id AS text)::xid8)")
_TAKE_TURNS = text(f"SELECT pg_advisory_xact_lock({0xFACED0})")


class Line:
    """First come, first served, `width` at a time.

    A queue that is only long refuses nobody. Once the database has failed, requests that have
    waited past their patience are refused at once, so that each need not time out in turn.
    """

    def __init__(self, width: int, patience_seconds: float) -> None:
        self._places = asyncio.Semaphore(width)
        self._patience_seconds = patience_seconds
        self._stuck = False

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        deadline = time.monotonic() + self._patience_seconds
        async with self._places:
            if self._stuck and time.monotonic() >= deadline:
                raise StorageError(
                    "The database cannot be used: it keeps failing, so requests time out."
                )
            failed = False
            try:
                yield
            except StorageError:
                failed = True
                raise
            finally:
                self._stuck = failed


class Postgres:
    def __init__(self, url: URL, wait_seconds: float) -> None:
        self.url = url
        self._wait_seconds = wait_seconds
        # Reads have a pool of their own, which writers that wait for a lock cannot use up.
        self._writers = self._pool()
        self._readers = self._pool().execution_options(
            isolation_level="REPEATABLE READ", postgresql_readonly=True
        )
        self._builder = self._engine({}, poolclass=NullPool)
        self._writing = Line(CONNECTIONS_A_POOL, wait_seconds)
        self._reading = Line(CONNECTIONS_A_POOL, wait_seconds)
        self._at_table = WeakValueDictionary[int, Line]()

    async def write(
        self, work: Callable[[Connection], T], table_id: int | None = None, *, durable: bool = True
    ) -> T:
        # A table's changes wait here, in order, so that they hold one connection between them.
        line = Line(1, self._wait_seconds)
        if table_id is not None:
            line = self._at_table.setdefault(table_id, line)
        async with line.turn(), self._writing.turn():
            with _failing_plainly():
                return await self._transact(work, durable)

    async def read(self, work: Callable[[Connection], T]) -> T:
        async def attempt() -> T:
            async with self._readers.begin() as db:
                return await db.run_sync(work)

        async with self._reading.turn():
            with _failing_plainly():
                return await _reconnecting(attempt)

    async def rebuild(self, work: Callable[[Connection], T]) -> T:
        with _failing_plainly():
            async with self._builder.begin() as db:
                await db.execute(_TAKE_TURNS)
                return await db.run_sync(work)

    async def pace(self) -> None:
        """Its checkpoints hold up no change."""

    async def purge(self) -> None:
        """Dead rows are left to autovacuum, since rewriting a table would lock every server out."""

    async def close(self) -> None:
        await self._readers.dispose()
        await self._writers.dispose()

    async def _transact(self, work: Callable[[Connection], T], durable: bool) -> T:
        async with self._writers.connect() as db:
            transaction_id = await _reconnecting(lambda: self._begin(db, durable))
            result = await db.run_sync(work)
            try:
                await db.commit()
                return result
            except _FAILURES as error:
                await db.invalidate()
                failure = error
        # The commit may have succeeded, with only its confirmation lost.
        if await self._committed(transaction_id):
            return result
        raise failure

    async def _begin(self, db: AsyncConnection, durable: bool) -> str:
        """Returns the transaction's id."""
        if db.invalidated:
            await db.rollback()
        limits = {"lock": f"{self._wait_seconds}s", "idle": f"{SILENCE_SECONDS}s"}
        return str(await db.scalar(_DURABLE if durable else _UNFLUSHED, limits))

    async def _committed(self, transaction_id: str) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(self._wait_seconds):
                while True:
                    with suppress(StorageError):
                        status = await self.read(
                            lambda db: db.scalar(_STATUS, {"id": transaction_id})
                        )
                        if status in {"committed", "aborted"}:
                            return bool(status == "committed")
                    await asyncio.sleep(_ASK_AGAIN_SECONDS)
        raise Unconfirmed

    def _pool(self) -> AsyncEngine:
        connecting = {"command_timeout": SILENCE_SECONDS}
        return self._engine(connecting, pool_size=CONNECTIONS_A_POOL, max_overflow=0)

    def _engine(self, connecting: dict[str, Any], **pooling: Any) -> AsyncEngine:
        return create_async_engine(
            "postgresql+asyncpg://",
            hide_parameters=True,
            connect_args=connect_arguments(self.url, self._wait_seconds) | connecting,
            **pooling,
        )


async def _reconnecting(attempt: Callable[[], Awaitable[T]]) -> T:
    """An idle connection may have been cut. A ping before each use would take three round trips."""
    try:
        return await attempt()
    except exc.DBAPIError as error:
        if not error.connection_invalidated:
            raise
    return await attempt()


@contextmanager
def _failing_plainly() -> Iterator[None]:
    try:
        yield
    except (exc.IntegrityError, exc.ProgrammingError) as error:
        connecting = error.statement is None
        if connecting or getattr(error.orig, "sqlstate", None) in _HOSTS_TO_MEND:
            raise unusable(error) from error
        raise  # Our own mistake, not the database's.
    except _FAILURES as error:
        raise unusable(error) from error

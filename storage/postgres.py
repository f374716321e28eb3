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

from storage import interactions, tables
from storage.addresses import connect_arguments
from storage.errors import AlreadyDone, StorageError, Unconfirmed, unusable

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
        # A write begins and ends its transaction by itself.
        self._writers = self._pool().execution_options(isolation_level="AUTOCOMMIT")
        # Reads have a pool of their own, which writers that wait for a lock cannot use up.
        self._readers = self._pool().execution_options(
            isolation_level="REPEATABLE READ", postgresql_readonly=True
        )
        self._builder = self._engine({}, poolclass=NullPool)
        self._writing = Line(CONNECTIONS_A_POOL, wait_seconds)
        self._reading = Line(CONNECTIONS_A_POOL, wait_seconds)
        self._at_table = WeakValueDictionary[int, Line]()

    async def write(
        self,
        work: Callable[[Connection], T],
        table_id: int | None = None,
        *,
        durable: bool = True,
        once: int | None = None,
    ) -> T:
        # A table's changes wait here, in order, so that they hold one connection between them.
        line, steps = Line(1, self._wait_seconds), []
        if not durable:
            steps.append("SET LOCAL synchronous_commit = off")
        if table_id is not None:
            line = self._at_table.setdefault(table_id, line)
            steps.append(tables.LOCK.format(table_id))
        async with line.turn(), self._writing.turn():
            with _failing_plainly():
                return await self._transact(work, steps, once)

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

    async def _transact(
        self, work: Callable[[Connection], T], steps: list[str], once: int | None
    ) -> T:
        async with self._begun(steps, once) as (db, driver):
            result = await db.run_sync(work)
            try:
                await driver.execute("COMMIT;")
                return result
            except _FAILURES as error:
                await db.invalidate()
                failure = error
        # The commit may have succeeded, with only its confirmation lost.
        if await self._committed(once):
            return result
        raise failure

    @asynccontextmanager
    async def _begun(
        self, steps: list[str], once: int | None
    ) -> AsyncIterator[tuple[AsyncConnection, asyncpg.Connection]]:
        """A transaction, with its first steps taken in the round trip that begins it."""
        script = [
            "BEGIN",
            # Set for each transaction, since a pooler refuses them as options of a connection.
            f"SET LOCAL lock_timeout = '{self._wait_seconds}s'",
            f"SET LOCAL idle_in_transaction_session_timeout = '{SILENCE_SECONDS}s'",
            *steps,
            *([] if once is None else [interactions.CLAIM.format(once)]),
        ]
        for is_last_try in False, True:
            async with self._writers.connect() as db:
                driver: asyncpg.Connection = (await db.get_raw_connection()).driver_connection
                try:
                    try:
                        last_status = await driver.execute("; ".join(script))
                    except _FAILURES:
                        if is_last_try or not driver.is_closed():
                            raise
                        # It was cut while idle, and so were the others in the pool.
                        await self._writers.dispose()
                        continue
                    if last_status == "INSERT 0 0":
                        raise AlreadyDone
                    yield db, driver
                    return
                finally:
                    await _roll_back(db, driver)

    async def _committed(self, once: int | None) -> bool:
        """A claim of the same key waits for the transaction in doubt, and fails if that held."""
        with suppress(TimeoutError):
            async with asyncio.timeout(self._wait_seconds):
                while once is not None:
                    try:
                        async with self._begun([], once):
                            return False
                    except AlreadyDone:
                        return True
                    except _FAILURES:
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


async def _roll_back(db: AsyncConnection, driver: asyncpg.Connection) -> None:
    """The pool does not know of the transaction, so must never get a connection that has one."""
    try:
        if not driver.is_closed() and driver.is_in_transaction():
            with suppress(*_FAILURES):
                await driver.execute("ROLLBACK")
    finally:
        if driver.is_closed() or driver.is_in_transaction():
            await db.invalidate()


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

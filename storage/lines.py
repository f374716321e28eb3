"""Waiting one's turn at a database that may be stuck."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from storage.errors import StorageError


class Line:
    """First come, first served, `width` at a time.

    A line that is merely long refuses nobody. But once the database has failed those in front,
    whoever has waited long enough is refused too, rather than each waiting out the failure anew.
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
                raise StorageError("The database cannot be used: it is failing those in front.")
            failed = False
            try:
                yield
            except StorageError:
                failed = True
                raise
            finally:
                self._stuck = failed

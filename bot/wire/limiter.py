"""Bounding the work in flight, so that a crowd is acknowledged first and then served in order."""

import asyncio
import contextlib
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterator

from rules.errors import Refusal

AT_ONCE = 32
# A request that still runs after this long is waiting for something else, and gives up its turn.
TURN_SECONDS = 0.25
# A queue this long is served in about the time that an answer may take without a deferral.
LONG_QUEUE = 500
MOST_WAITING = 3000
LONGEST_WAIT_SECONDS = 60
# Begun all at once, a crowd's acknowledgements would advance in step and all arrive too late.
ACKNOWLEDGED_AT_ONCE = 200
_ACKNOWLEDGING_SECONDS = 3
# Bookkeeping begins only while fewer than so many turns are taken, or after this long a wait.
QUIET, LONGEST_YIELD_SECONDS = 16, 5


class RequestLimiter:
    def __init__(self) -> None:
        self._taken: set[object] = set()
        self._waiting: deque[asyncio.Future[None]] = deque()
        self._yielding: deque[asyncio.Future[None]] = deque()
        self._acknowledging = asyncio.Semaphore(ACKNOWLEDGED_AT_ONCE)
        self._unwarned: dict[object, Callable[[], None]] = {}

    @property
    def is_crowded(self) -> bool:
        return len(self._waiting) >= LONG_QUEUE

    @contextlib.asynccontextmanager
    async def turn(self, if_crowded: Callable[[], None] = lambda: None) -> AsyncIterator[None]:
        """Wait for a turn. Refuses as busy if too many are waiting, or the wait is too long.

        When a queue forms, the requests that came first are deferred first, and keep their lead.
        """
        if len(self._waiting) >= MOST_WAITING:
            raise Refusal("busy")
        called = asyncio.get_running_loop().create_future()
        self._waiting.append(called)
        self._unwarned[called] = if_crowded
        while self.is_crowded and self._unwarned:
            self._unwarned.pop(next(iter(self._unwarned)))()
        self._call_next()
        try:
            if not called.done():
                await asyncio.wait([called], timeout=LONGEST_WAIT_SECONDS)
            if not called.done():
                raise Refusal("busy")
            with self._holding(called, TURN_SECONDS):
                yield
        finally:
            self._unwarned.pop(called, None)
            called.cancel()
            self._leave(called)

    @contextlib.asynccontextmanager
    async def ahead_of_all(self) -> AsyncIterator[None]:
        """For an acknowledgement. It waits only for others of its kind, and holds work back."""
        async with self._acknowledging:
            with self._holding(object(), _ACKNOWLEDGING_SECONDS):
                yield

    @contextlib.asynccontextmanager
    async def behind_all(self) -> AsyncIterator[None]:
        """For bookkeeping, which lets a crowd have its answers first."""
        called = asyncio.get_running_loop().create_future()
        self._yielding.append(called)
        self._call_next()
        try:
            if not called.done():
                await asyncio.wait([called], timeout=LONGEST_YIELD_SECONDS)
            called.cancel()
            with self._holding(called, TURN_SECONDS):
                yield
        finally:
            called.cancel()
            self._leave(called)

    @contextlib.contextmanager
    def _holding(self, place: object, seconds: float) -> Iterator[None]:
        self._taken.add(place)
        expiry = asyncio.get_running_loop().call_later(seconds, self._leave, place)
        try:
            yield
        finally:
            expiry.cancel()
            self._leave(place)

    def _leave(self, place: object) -> None:
        self._taken.discard(place)
        self._call_next()

    def _call_next(self) -> None:
        for queue, room in (self._waiting, AT_ONCE), (self._yielding, QUIET):
            while queue and (len(self._taken) < room or queue[0].cancelled()):
                if not (called := queue.popleft()).cancelled():
                    self._taken.add(called)
                    called.set_result(None)

"""Admitting interactions: no repeats, a rate limit for each user, and none during shutdown."""

import asyncio
import contextlib
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from bot.wire.limiter import RequestLimiter
from rules.errors import Refusal

AT_ONCE = 2
REQUESTS_A_MINUTE = 300
_MINUTE = timedelta(minutes=1)
_IDS_REMEMBERED = 4096
# As long as a tap can still be answered.
_OUTCOME_SECONDS = 15 * 60

T = TypeVar("T")


class WorkQueue:
    """For slow work. A server takes one place at most, so it cannot hold up the others."""

    def __init__(self) -> None:
        self._places = asyncio.Semaphore(AT_ONCE)
        self._servers: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._users: set[int] = set()

    @contextlib.asynccontextmanager
    async def place(self, server_id: int, user_id: int) -> AsyncIterator[None]:
        if user_id in self._users:
            raise Refusal("one-at-a-time")
        self._users.add(user_id)
        server = self._servers.setdefault(server_id, asyncio.Lock())
        try:
            async with server, self._places:
                yield
        finally:
            self._users.remove(user_id)


@dataclass
class _Minute:
    ends_at: datetime
    requests: int = 0

    def is_over(self, now: datetime) -> bool:
        """A minute that has yet to begin is over too, since the clock has then been set back."""
        return not self.ends_at - _MINUTE <= now < self.ends_at


class Admission:
    def __init__(self) -> None:
        self._minutes: OrderedDict[tuple[int, int], _Minute] = OrderedDict()
        self._seen: OrderedDict[int, None] = OrderedDict()
        self._outcomes: dict[int, Any] = {}
        self._inside: set[asyncio.Future[None]] = set()
        self.uploads, self.reports = WorkQueue(), WorkQueue()
        self.limiter = RequestLimiter()
        self.is_open = True

    @contextlib.contextmanager
    def visit(self) -> Iterator[None]:
        """The span of a request, which `close` waits for."""
        left = asyncio.get_running_loop().create_future()
        self._inside.add(left)
        try:
            yield
        finally:
            self._inside.remove(left)
            left.set_result(None)

    async def close(self, grace: float) -> None:
        self.is_open = False
        if self._inside:
            await asyncio.wait(set(self._inside), timeout=grace)

    def is_repeat(self, interaction_id: int) -> bool:
        """So that a repeat cannot answer first. The idempotency key guards the change itself."""
        if interaction_id in self._seen:
            return True
        self._seen[interaction_id] = None
        if len(self._seen) > _IDS_REMEMBERED:
            self._seen.popitem(last=False)
        return False

    def once(self, message_id: int, decide: Callable[[], T]) -> T:
        """With nothing stored behind a message, a double tap gets the first tap's outcome."""
        if message_id not in self._outcomes:
            self._outcomes[message_id] = decide()
            asyncio.get_running_loop().call_later(_OUTCOME_SECONDS, self._outcomes.pop, message_id)
        outcome: T = self._outcomes[message_id]
        return outcome

    def count(self, server_id: int, user_id: int, now: datetime) -> None:
        if not self.is_open:
            raise Refusal("restarting")
        while self._minutes and next(iter(self._minutes.values())).is_over(now):
            self._minutes.popitem(last=False)
        minute = self._minutes.get((server_id, user_id))
        if minute is None or minute.is_over(now):
            minute = self._minutes[server_id, user_id] = _Minute(now + _MINUTE)
        minute.requests += 1
        if minute.requests > REQUESTS_A_MINUTE:
            raise Refusal("too-fast", limit=REQUESTS_A_MINUTE)

"""Waiting in line for work that holds much memory or takes seconds."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from weakref import WeakValueDictionary

from rules.errors import Refusal

AT_ONCE = 2


class WorkQueue:
    """A server has one place at most, so however much it asks for, the others need not wait."""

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

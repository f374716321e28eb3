"""Going through whole game sessions without holding up anyone else.

The log is read a batch at a time, and each batch is worked on off the event loop.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from dataclasses import dataclass, replace

from bot.play.core import history
from bot.play.core.history import Channels, LoggedEvent, Stretch
from bot.play.core.table import Table
from bot.wire.request import Request
from storage import log
from storage.log import Span

# A few seconds' work: far more than an evening has, or than it takes to judge a die.
MOST_COUNTED = 50_000


@dataclass
class Reading:
    request: Request
    channels: Channels
    public: bool
    # Whether play in a channel that the bot cannot view has been passed over.
    has_gaps: bool = False

    async def backwards(self, span: Span) -> AsyncIterator[list[LoggedEvent]]:
        while True:
            found = await self.request.look(batch, span, self.channels, self.public)
            self.has_gaps |= found.has_gaps
            if found.rows:
                yield await asyncio.to_thread(list, map(LoggedEvent.of, found.rows))
            if len(found.rows) < IN_A_BATCH:
                return
            span = replace(span, before=found.rows[-1].id)

    async def count(
        self, spans: Iterable[Span], add: Callable[[list[LoggedEvent]], None]
    ) -> int | None:
        """Add up the entries. If there are too many, return how many were counted."""
        count = 0
        for span in spans:
            async for happenings in self.backwards(span):
                if count >= MOST_COUNTED:
                    return count
                await asyncio.to_thread(add, happenings)
                count += len(happenings)
        return None


# A few milliseconds of reading, which is all that anyone else has to wait.
IN_A_BATCH = 250


def batch(table: Table, span: log.Span, channels: Channels, public: bool) -> Stretch:
    """Newest first: what everyone here may see, or else the asker, in the channels they read."""
    readable = (history.public_filter if public else history.own_filter)(table, channels.readable)
    return history.read(table, readable, channels.viewed, span, IN_A_BATCH)

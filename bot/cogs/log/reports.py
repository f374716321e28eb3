"""Going through whole game sessions without holding up anyone else.

The log is read a batch at a time, and each batch is worked on off the event loop.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from dataclasses import dataclass, replace

from bot.cogs.log import export as log_export
from bot.cogs.log.guild import Directory, channels_read_alike, readable_channels
from bot.cogs.log.history import actions as history_actions
from bot.cogs.log.history.model import FileView, LogFormat
from bot.cogs.log.session import actions as session_actions
from bot.cogs.log.session.model import Recap, SessionView
from bot.cogs.log.stats.model import Throws
from bot.play.events import Event
from bot.play.history import Channels, LoggedEvent
from bot.wire.request import Request
from storage.log import Span

# Discord takes 10 MiB.
MAX_FILE_BYTES = 9 * 2**20
# A few seconds' work: far more than an evening has, or than it takes to judge a die.
MOST_COUNTED = 50_000


@dataclass
class _Reading:
    request: Request
    channels: Channels
    public: bool
    # Whether play in a channel that the bot cannot view has been passed over.
    has_gaps: bool = False

    async def backwards(self, span: Span) -> AsyncIterator[list[LoggedEvent]]:
        while True:
            found = await self.request.look(history_actions.batch, span, self.channels, self.public)
            self.has_gaps |= found.has_gaps
            if found.rows:
                yield await asyncio.to_thread(list, map(LoggedEvent.of, found.rows))
            if len(found.rows) < history_actions.IN_A_BATCH:
                return
            span = replace(span, before=found.rows[-1].id)

    async def count(
        self, spans: Iterable[Span], add: Callable[[list[LoggedEvent]], None]
    ) -> int | None:
        """If there is too much to add up, tells how much of it was added."""
        count = 0
        for span in spans:
            async for happenings in self.backwards(span):
                if count >= MOST_COUNTED:
                    return count
                await asyncio.to_thread(add, happenings)
                count += len(happenings)
        return None


async def recap(request: Request, session: SessionView) -> Recap:
    found = Recap(session)
    reading = _Reading(request, channels_read_alike(request.interaction), public=True)
    found.stopped_after = await reading.count([Span(session.id)], found.add)
    found.has_gaps = reading.has_gaps
    return found


async def throws(request: Request, typed: int | str | None) -> Throws:
    """The dice that the whole table saw, in one game session or in all of the channel's."""
    session = None if typed is None else await request.look(session_actions.chosen, typed)
    counted = [session] if session else await request.look(session_actions.latest)
    types = [tag for tag, kind in Event.family().items() if kind.thrown is not Event.thrown]
    found, spans = Throws(session), [Span(each.id, types=types) for each in counted]
    async with request.client.admission.reports.place(request.server_id, request.asker.user_id):
        found.stopped_after = await _Reading(request, Channels(), public=True).count(
            spans, found.add
        )
    return found


async def export(
    request: Request, typed: int | str | None, format: LogFormat, before: int | None = None
) -> FileView:
    """As much of a game session as fits in a file, counting back from its end or from `before`."""
    session = await request.look(session_actions.chosen, typed)
    file = log_export.LogFile(request.words, format, session, MAX_FILE_BYTES)
    directory = Directory(request.interaction)
    reading = _Reading(request, readable_channels(request.interaction), public=False)
    async with request.client.admission.reports.place(request.server_id, request.asker.user_id):
        for span in [Span(session.id, before=before)] if session else ():
            async for happenings in reading.backwards(span):
                told = await asyncio.to_thread(file.tell, happenings)
                names = await directory.names(log_export.mentions(told))
                if not await asyncio.to_thread(file.prepend, told, names):
                    break
        return replace(await asyncio.to_thread(file.finish), has_gaps=reading.has_gaps)

"""The outbox's part in keeping messages true: editing those that have gone stale."""

import asyncio
import contextlib
import logging
from collections.abc import Iterable
from dataclasses import replace

import discord

from bot.documents import load
from bot.play import live
from bot.play.core.asker import Asker
from bot.play.core.posts import Lane
from bot.play.core.table import Table
from bot.play.live import Address, Drawn, Recipient
from bot.ui.message import GONE, Message
from bot.wire import adapter, channel_access
from bot.wire.base import BaseClient
from bot.wire.failures import THREAD_ARCHIVED, is_shut, will_pass
from bot.wire.job import Job
from storage import messages
from storage.errors import StorageError
from storage.messages import Row
from storage.posts import Pending

log = logging.getLogger(__name__)


# Messages that have become history are let go together, after so many times the redraw delay.
_DELAYS_TO_LET_GO = 20


class Editor:
    """Its bookkeeping is batched, and a kill loses what is not yet stored.

    An answer then catches up at its next tap, and a message that is history is edited once more.
    """

    def __init__(self, client: BaseClient) -> None:
        self._client = client
        # The answers that each lane has yet to store.
        self._sent: dict[Lane, list[tuple[Address, Drawn]]] = {}
        # The messages that have had their last edit, by id.
        self._history: dict[int, tuple[Lane, Row]] = {}
        self._letting_go: asyncio.Task[None] | None = None

    def follow(self, lane: Lane, address: Address, drawn: Drawn) -> None:
        self._sent.setdefault(lane, []).append((address, drawn))

    async def redraw(self, lane: Lane, *, shut: bool) -> bool:
        """Edit a channel's stale messages. Returns whether the channel refuses edits."""
        job = self._job(lane)
        outcomes: list[tuple[Row, Drawn]] = []
        try:
            done: set[int] = set()
            more = True
            while more and (found := await self._draw_next(job, done, shut)):
                row, drawn, more = found
                if (edited := await _edit(job, row, drawn)) is None:
                    shut = True
                elif more and live.is_panel(row):
                    # Noted at once, so that a panel which changes again need not wait for the other
                    # messages.
                    await job.note(live.redrawn, [(row, edited)])
                elif live.becomes_history(row, edited):
                    self._let_go_soon(lane, row)
                else:
                    outcomes.append((row, edited))
                    done.add(row.id)
        finally:
            if outcomes:
                await job.note(live.redrawn, outcomes)
            self._client.delivery.wake(job.lanes)
        return shut

    async def stop(self) -> None:
        if self._letting_go:
            self._letting_go.cancel()
        with contextlib.suppress(StorageError):
            for lane in [*self._sent]:
                await self._job(lane).note(_remember, self._sent.pop(lane))
            await self._let_go()

    def _job(self, lane: Lane) -> Job:
        no_post = Pending(0, int(lane.name), lane.key, nonce="", type="", content={}, attempts=0)
        return Job(self._client, no_post)

    async def _draw_next(
        self, job: Job, done: set[int], shut: bool
    ) -> tuple[Row, Drawn, bool] | None:
        """The same transaction stores the new answers."""

        def draw(table: Table) -> tuple[Row, Drawn, bool] | None:
            _remember(table, sent)
            return self._client.redrawer.draw_stale(
                table,
                job.lane.id,
                channel_access.whereabouts(self._client, table.server_id, job.lane.id),
                lambda message_id: message_id in done or message_id in self._history,
                by_token_only=shut,
            )

        async with self._client.admission.limiter.behind_all():
            sent = self._sent.pop(job.lane, [])
            if not sent:
                return await job.look(draw)
            try:
                return await job.note(draw)
            except (StorageError, asyncio.CancelledError):
                self._sent.setdefault(job.lane, [])[:0] = sent
                raise

    def _let_go_soon(self, lane: Lane, row: Row) -> None:
        async def wait() -> None:
            await asyncio.sleep(_DELAYS_TO_LET_GO * self._client.redraw_delay)
            self._letting_go = None
            try:
                await self._let_go()
            except StorageError as error:
                log.warning("Some messages will be edited once more: %s", error)

        self._client.tokens.forget(row.id)
        self._history[row.id] = lane, row
        self._letting_go = self._letting_go or asyncio.create_task(wait())

    async def _let_go(self) -> None:
        if not (batch := dict(self._history)):
            return
        rows = [row for _, row in batch.values()]
        try:
            altered = await self._client.tables.database.write(
                lambda db: messages.remove_unaltered(db, rows), durable=False
            )
        finally:
            for message_id in batch:
                self._history.pop(message_id, None)
        for message_id in altered:
            # A tap has redrawn it meanwhile, and nothing tells which edit Discord took last.
            job = self._job(batch[message_id][0])
            await job.note(live.repaint, message_id)
            self._client.delivery.wake(job.lanes)


def _remember(table: Table, sent: Iterable[tuple[Address, Drawn]]) -> None:
    for address, drawn in sent:
        live.remember(table, address, drawn, new=True)


async def _edit(job: Job, row: Row, drawn: Drawn) -> Drawn | None:
    """Edit one message. Returns None if its channel refuses edits just now."""
    if drawn.message is None or drawn.message.digest == row.digest:
        return drawn
    address = Address(row.id, row.channel_id, load(Recipient, row.reader), row.token)
    try:
        if not await _is_as_entitled(job, address.reader.asker):
            return replace(drawn, message=None)
        await _show(job, address, drawn.message)
    except discord.HTTPException as error:
        if will_pass(error) and not (row.token and error.status == 401):
            raise
        log.info("Message %d is out of reach: %s", row.id, error)
        subject = live.subject_of(row)
        replacing = job.client.clean_ups.message.get(type(subject))
        # A message that takes its place wakes an archived thread.
        wakes = replacing and error.code == THREAD_ARCHIVED
        if is_shut(error) and not (row.token or wakes):
            return None
        if replacing:
            await job.change(replacing, subject)
        return replace(drawn, message=None)
    return drawn


async def _show(job: Job, address: Address, message: Message) -> None:
    """By a recent answer's token if that works. If not, the channel's error tells why."""

    async def at(address: Address) -> None:
        if message is GONE:
            await adapter.delete(job.client, address)
        else:
            await job.replace(address, message)

    if recent := job.client.tokens.find(address.message_id):
        try:
            return await at(recent)
        except discord.HTTPException as error:
            if will_pass(error) and error.status != 401:
                raise
            job.client.tokens.forget(address.message_id)
    return await at(address)


async def _is_as_entitled(job: Job, reader: Asker | None) -> bool:
    """Whether a private message's reader is still a GM, if it was drawn for one."""
    house = await job.house()
    if reader is None or not house.makes_gm(reader):
        return True
    server = job.client.get_guild(job.server_id)
    if server is None:
        return False
    member = await server.fetch_member(reader.user_id)
    roles = frozenset([*adapter.role_ids(member), server.id])
    manages = member.guild_permissions.manage_guild
    return house.makes_gm(replace(reader, role_ids=roles, manages_server=manages))

"""Working through stored posts: after each commit, at start, and again when one falls due.

A post is removed only after its handler has finished, so each is handled at least once.
"""

import asyncio
import contextlib
import logging
from collections import Counter
from collections.abc import Iterable
from datetime import datetime, timedelta
from itertools import starmap

import discord
from discord.utils import utcnow
from sqlalchemy import Connection

from bot.documents import load
from bot.play import live
from bot.play.core.posts import Announce, Lane, Post, Way
from bot.play.live import Address, Drawn
from bot.play.waiting import calls, timers, waits
from bot.ui.live import Live
from bot.wire.base import BaseClient
from bot.wire.failures import will_pass
from bot.wire.job import Job
from bot.wire.redrawing import Editor
from bot.wire.routes import Routes
from storage import messages, posts
from storage.errors import StorageError, Unconfirmed
from storage.posts import Pending

log = logging.getLogger(__name__)
# How long a claimed post is left to its process before another may take it over.
LEASE = timedelta(minutes=2)
# A handler must be over before the lease is, or two processes would work one lane.
PATIENCE = LEASE * 0.75
# How often to look for posts that another process stored and did not live to send.
CATCH_UP_EVERY = timedelta(minutes=10)
FIRST_RETRY = timedelta(seconds=10)
SLOWEST_RETRY = timedelta(minutes=10)
# A handler that keeps crashing must not hold up its lane for ever.
ATTEMPTS_AFTER_A_BUG = 5
# Discord blocks an address that keeps getting 403s, so after these a channel waits to be resumed.
REFUSED_EDITS = 2
shared_posts = Routes[Job]()


class Delivery:
    def __init__(self, client: BaseClient, routes: Routes[Job], name: str) -> None:
        """`name` tells this process from the others, and is the same after a restart."""
        self._client = client
        self._database = client.tables.database
        self._routes = routes
        self._name = name
        self._editor = Editor(client)
        self._workers: dict[Lane, asyncio.Task[None]] = {}
        self._woken: set[Lane] = set()
        self._alarms: dict[Lane, asyncio.TimerHandle] = {}
        self._catching_up: asyncio.Task[None] | None = None
        # Handled, but not yet removed because the database failed. They must not be sent again.
        self._handled: set[int] = set()
        self._failed_redraws = Counter[Lane]()
        # The lanes that each channel has refused, and how many times in a row.
        self._refused: dict[int, Counter[Lane]] = {}
        self._to_unpark: set[Lane] = set()
        self._stopped = False

    def wake(self, lanes: Iterable[Lane]) -> None:
        if self._stopped:
            return
        for lane in lanes:
            self._woken.add(lane)
            if lane not in self._workers:
                self._workers[lane] = asyncio.create_task(self._work(lane), name=lane.key)

    def follow(self, table_id: int, address: Address, drawn: Drawn) -> None:
        """Store a new answer with its channel's next edits, in the same transaction."""
        lane = Lane.edits(table_id, address.channel_id)
        self._editor.follow(lane, address, drawn)
        self.wake([lane])

    @property
    def shut_channels(self) -> list[int]:
        """With those that are being posted to, whose refusal may be on its way."""
        return [*self._refused, *(lane.id for lane in self._workers if lane.way is Way.CHANNEL)]

    def resume(self, channel_id: int, *, posts_too: bool) -> None:
        """Take up what waits for a channel, now that the bot can view it."""
        lanes = [lane for lane in self._refused.get(channel_id, ()) if lane.way is Way.EDITS]
        if posts_too:
            lanes.append(Lane.channel(channel_id))
            self._to_unpark.add(lanes[-1])
        for lane in lanes:
            self._forget_refusals(lane)
        self.wake(lanes)

    def _count_refusal(self, lane: Lane) -> int:
        refusals = self._refused.setdefault(lane.id, Counter())
        refusals[lane] += 1
        return refusals[lane]

    def _forget_refusals(self, lane: Lane) -> None:
        self._refused.get(lane.id, Counter()).pop(lane, None)
        if not self._refused.get(lane.id):
            self._refused.pop(lane.id, None)

    def catch_up(self) -> None:
        """Take on what falls due soon, whichever process stored it."""
        if not self._stopped and (self._catching_up is None or self._catching_up.done()):
            self._catching_up = asyncio.create_task(self._find_lanes())

    async def stop(self, grace: float) -> None:
        """Send what is due, as far as time allows. The rest is stored, for the next start."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(grace):
                while self._workers:
                    await asyncio.wait(self._workers.values())
        self._stopped = True
        late = [*self._workers.values(), *filter(None, [self._catching_up])]
        for alarm in self._alarms.values():
            alarm.cancel()
        for task in late:
            task.cancel()
        await asyncio.gather(*late, return_exceptions=True)
        await self._editor.stop()

    async def _find_lanes(self) -> None:
        def find(db: Connection) -> list[Lane]:
            due = posts.lanes_due(db, self._name, utcnow() + CATCH_UP_EVERY)
            return [*map(Lane.parse, due), *starmap(Lane.edits, messages.stale_channels(db))]

        try:
            lanes = await self._database.read(find)
        except StorageError as error:
            log.warning("Posts must wait: %s", error)
            asyncio.get_running_loop().call_later(FIRST_RETRY.total_seconds(), self.catch_up)
        else:
            self.wake(lanes)

    async def _work(self, lane: Lane) -> None:
        try:
            while lane in self._woken and not self._stopped:
                work = self._redraw if lane.way is Way.EDITS else self._drain
                self._set_alarm(lane, await work(lane))
        except StorageError as error:
            log.warning("Posts to %s must wait: %s", lane.key, error)
            self._set_alarm(lane, utcnow() + FIRST_RETRY)
        finally:
            del self._workers[lane]

    async def _redraw(self, lane: Lane) -> datetime | None:
        """Edit a channel's stale messages, and return when to try again."""
        await asyncio.sleep(self._client.redraw_delay)
        self._woken.discard(lane)
        failures = self._failed_redraws.pop(lane, 0)
        was_shut = self._refused.get(lane.id, Counter())[lane] >= REFUSED_EDITS
        try:
            async with asyncio.timeout(PATIENCE.total_seconds()):
                shut = await self._editor.redraw(lane, shut=was_shut)
        except Exception as error:
            if _worth_retrying(f"An edit in channel {lane.id}", failures, error):
                self._failed_redraws[lane] = failures + 1
                return utcnow() + retry_after(failures)
            return None
        if not shut:
            self._forget_refusals(lane)
        elif not was_shut and self._count_refusal(lane) < REFUSED_EDITS:
            return utcnow() + FIRST_RETRY
        return None

    async def _drain(self, lane: Lane) -> datetime | None:
        """Handle every post that is due, and return when the next one is."""
        self._woken.discard(lane)
        if lane in self._to_unpark:
            await self._database.write(lambda db: posts.unpark(db, lane.key))
            self._to_unpark.discard(lane)
        while not self._stopped:
            head = await self._claim(lane, utcnow())
            if not isinstance(head, Pending):
                return head
            await self._attempt(lane, head)
        return None

    async def _claim(self, lane: Lane, now: datetime) -> Pending | datetime | None:
        def claim(db: Connection) -> Pending | datetime | None:
            claimed = posts.claim(db, lane.key, self._name, now, now + LEASE)
            return claimed or posts.next_due(db, lane.key)

        return await self._database.write(claim)

    async def _attempt(self, lane: Lane, pending: Pending) -> None:
        try:
            if pending.id not in self._handled:
                await self._handle(pending)
        except Exception as error:
            if isinstance(error, Unconfirmed):
                self.catch_up()  # The change may have been stored, and then its posts must be sent.
            if isinstance(error, discord.Forbidden) and lane.way is Way.CHANNEL:
                # Discord blocks an address that keeps getting 403s, so wait to be asked again.
                log.warning("No permission to post in channel %d: %s", lane.id, error)
                self._count_refusal(lane)
                await self._release(pending, timedelta(), parked=True)
                return
            if _worth_retrying(f"A {pending.type} post to {lane.key}", pending.attempts, error):
                await self._release(pending, retry_after(pending.attempts), parked=False)
                return
        self._handled.add(pending.id)
        await self._database.write(lambda db: posts.remove(db, pending.id))
        self._handled.remove(pending.id)

    async def _handle(self, pending: Pending) -> None:
        job = Job(self._client, pending)
        post = load(Post.family()[pending.type], pending.content)
        try:
            async with asyncio.timeout(PATIENCE.total_seconds()):
                await self._routes.handle(job, post)
        finally:
            self.wake(job.lanes)
        log.debug("A %s post to %s is handled", pending.type, pending.lane)

    async def _release(self, pending: Pending, wait: timedelta, *, parked: bool) -> None:
        due_at = utcnow() + wait
        await self._database.write(lambda db: posts.release(db, pending.id, due_at, parked=parked))

    def _set_alarm(self, lane: Lane, at: datetime | None) -> None:
        if alarm := self._alarms.pop(lane, None):
            alarm.cancel()
        if at is not None and not self._stopped:
            wait = max((at - utcnow()).total_seconds(), 0.001)
            self._alarms[lane] = asyncio.get_running_loop().call_later(wait, self.wake, [lane])


def retry_after(failures: int) -> timedelta:
    return min(FIRST_RETRY * (1 << min(failures, 10)), SLOWEST_RETRY)


def _worth_retrying(what: str, attempts: int, error: Exception) -> bool:
    """Log why something failed, and judge it."""
    if will_pass(error) or isinstance(error, StorageError):
        log.warning("%s will be tried again: %s", what, error)
        return True
    if isinstance(error, discord.Forbidden | discord.NotFound):
        log.info("%s has nowhere to go: %s", what, error)
        return False
    log.error("%s failed", what, exc_info=error)
    return attempts < ATTEMPTS_AFTER_A_BUG


@shared_posts.on
async def wait_timer(job: Job, post: waits.Timer) -> None:
    await job.change(timers.run, post)


@shared_posts.on
async def announce(job: Job, post: Announce) -> None:
    subject = load(Live.family()[post.live_tag], post.subject)
    message = await job.draw(job.client.redrawer, subject, job.lane.id)
    if message and (message.pings or not post.only_to_ping):
        await job.send(lambda words: message)


@shared_posts.on
async def chase(job: Job, post: calls.Chase) -> None:
    if missing := await job.look(calls.missing, post):
        await job.send(calls.chase, post.game, missing)


@shared_posts.on
async def session_lapses(job: Job, post: live.SessionLapses) -> None:
    await job.note(live.let_sessions_lapse)

"""Noticing that the bot has been removed from a server, or has come back.

A removal is Discord's own word, or the absence of a server in which this same bot user has been
seen. An unavailable server is still listed in its shard's READY, and a shard that is down or is
another process's never becomes ready here.
"""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from enum import Enum, auto

import discord
from discord.ext import commands

from bot.cogs.privacy import forgetting
from bot.cogs.privacy.model import DAYS_KEPT
from bot.documents import dump
from bot.play.core.asker import Asker
from bot.play.core.posts import Lane, Post
from bot.play.core.table import Table
from bot.wire import channel_access
from bot.wire.base import BaseClient
from bot.wire.caller import Caller, T
from bot.wire.failures import MISSING_ACCESS, UNKNOWN_SERVER
from bot.wire.feature import Handlers
from bot.wire.job import Job
from storage import personal, sweeps, tables
from storage.errors import StorageError

log = logging.getLogger(__name__)
handlers = Handlers()
_KEPT = "The data of server %d will not be deleted, since %s"
_IS_BACK = "the bot is in it"
_NOT_SHOWN = "nothing shows that it removed this bot"
DELETED_AT_ONCE = 500


class Presence(commands.Cog):
    """What a storage error makes it miss is made up for when the shard is next ready."""

    def __init__(self, client: BaseClient) -> None:
        self._client = client
        self._database = client.tables.database

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        with _logged():
            if await self._database.read(lambda db: tables.bot_users(db, guild.id)):
                await self._count_down(guild.id)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._keep_if_stored(guild.id, _bot_id(self._client), _IS_BACK)

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        if self._client.is_ready():  # At a start they all arrive at once, before `on_shard_ready`.
            await self.on_guild_join(guild)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction[BaseClient]) -> None:
        """A server may have removed the bot user, and play on with the commands alone."""
        if interaction.guild_id and channel_access.lacks_bot(interaction):
            await self._keep_if_stored(interaction.guild_id, None, "it still uses the commands")

    @commands.Cog.listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        """Catch up with what happened while the shard was offline."""
        client, me = self._client, _bot_id(self._client)
        with _logged():
            stored, expiring = await self._database.read(
                lambda db: (tables.bot_users(db), personal.tables_awaiting(db, Expire.tag))
            )
            for server_id, bot_id in stored.items():
                if (server_id >> 22) % (client.shard_count or 1) != shard_id:
                    continue
                counting = server_id in expiring
                if client.get_guild(server_id) is not None:
                    if counting or bot_id != me:
                        await self._keep_if_stored(server_id, me, _IS_BACK)
                elif bot_id == me and not counting:
                    await self._count_down(server_id)
                elif bot_id != me and counting:
                    await self._keep_if_stored(server_id, bot_id, _NOT_SHOWN)
            await self._database.write(personal.erase_idle_users)

    async def _count_down(self, server_id: int) -> None:
        await self._change(server_id, removed, _bot_id(self._client))
        log.warning(
            "Server %d has removed the bot. Its data is deleted in %d days, unless it comes back",
            server_id,
            DAYS_KEPT,
        )

    async def _keep_if_stored(self, server_id: int, bot_id: int | None, reason: str) -> None:
        with _logged():
            stored, counting = await self._database.read(
                lambda db: (
                    tables.bot_users(db, server_id),
                    personal.waiting_posts(db, server_id, Expire.tag),
                )
            )
            if counting or stored.get(server_id, bot_id) != bot_id:
                await self._change(server_id, keep, bot_id)
            if counting:
                log.info(_KEPT, server_id, reason)

    async def _change(self, server_id: int, action: Callable[[Table, T], None], bot_id: T) -> None:
        bot = Caller(self._client.tables, server_id, Asker(), once=None)
        await bot.change(action, bot_id)
        self._client.delivery.wake(bot.lanes)


def _bot_id(client: BaseClient) -> int:
    assert client.user is not None
    return client.user.id


@contextmanager
def _logged() -> Iterator[None]:
    try:
        yield
    except StorageError as error:
        log.warning("%s", error)


class Expire(Post, tag="privacy-expire"):
    removed_at: datetime


@handlers.post
async def on_expire(job: Job, timer: Expire) -> None:
    if not await _is_removed(job):
        log.info(_KEPT, job.server_id, _IS_BACK)
        return
    progress = Progress.MORE
    while progress is Progress.MORE:
        await job.client.tables.database.pace()
        progress = await job.change(expire, timer, _bot_id(job.client))
    if progress is Progress.DONE:
        log.info("Deleted the data of server %d, which had removed the bot", job.server_id)
        await forgetting.purge(job.client.tables.database)
    else:
        log.info(_KEPT, job.server_id, _NOT_SHOWN)


async def _is_removed(job: Job) -> bool:
    """Ask once more, since it may have come back unseen. In an outage this raises, and waits."""
    if job.client.get_guild(job.server_id) is not None:
        return False
    try:
        await job.client.fetch_guild(job.server_id, with_counts=False)
    except discord.HTTPException as error:
        if error.code in {UNKNOWN_SERVER, MISSING_ACCESS}:
            return True
        raise
    return False


class Progress(Enum):
    MORE = auto()
    DONE = auto()
    CANCELLED = auto()


def removed(table: Table, bot_id: int) -> None:
    """Start the countdown to erasure anew, in case the bot was back in between."""
    keep(table, bot_id)
    table.post(_timer(table), Expire(table.now), at=table.now + timedelta(days=DAYS_KEPT))


def keep(table: Table, bot_id: int | None) -> None:
    """Stop any countdown to erasure, and note the bot user whose removal would start one."""
    table.cancel(_timer(table))
    tables.save_bot_user(table.db, table.id, bot_id)


def expire(table: Table, timer: Expire, bot_id: int) -> Progress:
    """Delete the server, or a batch of a long history, if this bot's own timer still stands."""
    if tables.bot_users(table.db, table.id).get(table.id) != bot_id:
        return Progress.CANCELLED
    if dump(timer) not in personal.waiting_posts(table.db, table.id, Expire.tag):
        return Progress.CANCELLED
    if sweeps.thin_out(table.db, table.id, DELETED_AT_ONCE):
        return Progress.MORE
    personal.erase_server(table.db, table.id)
    personal.erase_idle_users(table.db)
    return Progress.DONE


def _timer(table: Table) -> Lane:
    return Lane.timer("privacy", table.id)

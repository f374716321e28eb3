"""Keeping Discord's list of commands to the games that some table plays.

The tree always has every hosted game, so a command from an out-of-date list is still answered.
"""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Collection
from datetime import datetime, timedelta
from hashlib import blake2b

import discord
from discord.ext import tasks

from bot.documents import UnreadableDocument
from bot.play.core.asker import Asker
from bot.play.core.table import Table
from bot.play.waiting import games
from bot.wire import adapter
from bot.wire.base import BaseClient
from bot.wire.failures import UNREACHABLE, will_pass
from bot.wire.tree import Payload, Tree
from storage import published_commands, tables
from storage.errors import StorageError

log = logging.getLogger(__name__)

# A setting that is put back within this time costs no command its id or its permissions.
CHECK_AFTER_SECONDS = 15
AFTER_A_REFUSAL = timedelta(hours=1)
# Of Discord's 200. The rest is for an upgrade, or a change of GAMES.
CREATIONS_A_DAY = 150


class Publisher:
    """Only the process with the first shard publishes."""

    def __init__(self, client: BaseClient, tree: Tree) -> None:
        self._client, self._tree = client, tree
        self._database = client.tables.database
        self._hosted = {s.key for s in client.sections if s.is_game} - client.tables.unhosted
        self.refused_at: datetime | None = None
        # The games in Discord's list, once it is known to be ours.
        self._listed: set[str] | None = None
        self._first: asyncio.Task[None] | None = None
        self._is_due = False

    def start(self) -> asyncio.Task[None] | None:
        """Returns the first check, which a start may wait for."""
        if 0 in (self._client.shard_ids or [0]):
            self._first = asyncio.create_task(self._check())
        return self._first

    def stop(self) -> None:
        first, self._first = self._first, None
        if first:
            first.cancel()
        self._watch.cancel()

    def check_soon(self) -> None:
        """For when the games that are played, or are under way, may have changed."""
        self._is_due = True
        if self._first and not self._watch.is_running():
            self._watch.start()

    @tasks.loop(seconds=CHECK_AFTER_SECONDS)
    async def _watch(self) -> None:
        is_resting = self.refused_at and discord.utils.utcnow() < self.refused_at + AFTER_A_REFUSAL
        if self._watch.current_loop and self._first and self._first.done() and not is_resting:
            await self._check()
        if not self._is_due:
            self._watch.stop()

    async def _check(self) -> None:
        """Discord keeps the commands that it has, so play goes on while this fails."""
        self._is_due = False
        try:
            played, unfinished = await self._needed()
            if self._listed != played | unfinished:
                await self._publish(played | unfinished)
            self.refused_at = None
            # Nothing tells when a wait lapses, or what another process has changed.
            if self._listed == played and self._has_every_shard:
                return
        except (discord.HTTPException, StorageError, *UNREACHABLE) as error:
            if isinstance(error, StorageError) or will_pass(error):
                log.warning("The list of commands will be checked again: %s", error)
            else:
                log.error("Discord refused the list of commands: %s", error)
                self.refused_at = discord.utils.utcnow()
        self.check_soon()

    @property
    def _has_every_shard(self) -> bool:
        ids = self._client.shard_ids
        return ids is None or len(ids) == self._client.shard_count

    async def _needed(self) -> tuple[set[str], set[str]]:
        """The games that some open table plays, and those that one has left unfinished."""

        def read(table: Table) -> list[int]:
            played.update(games.played(table))
            unfinished.update(games.left_unfinished(table))
            return [site.id for site in tables.sites(table.db, table.id) if site.channel_id]

        played: set[str] = set()
        unfinished: set[str] = set()
        async for server_id in self._servers():
            try:
                for table_id in (await self._client.tables.look(server_id, Asker(), read)).result:
                    await self._client.tables.look(table_id, Asker(), read)
            except (UnreadableDocument, LookupError, TypeError, ValueError):
                played.update(self._hosted)  # A damaged row must cost nobody their commands.
            if played == self._hosted:
                break
        return played or self._hosted, unfinished

    async def _servers(self) -> AsyncIterator[int]:
        """Those that the bot is in, and those that have only ever had its commands."""
        if self._has_every_shard and self._client.is_ready():
            for server in self._client.guilds:
                yield server.id
        else:
            async for server in self._client.fetch_guilds(limit=None, with_counts=False):
                yield server.id
        for server_id, bot_id in (await self._database.read(tables.bot_users)).items():
            if bot_id is None:
                yield server_id

    async def _publish(self, needed: set[str]) -> None:
        # Asked each time, since the host may have switched it off after the start.
        application = await self._client.application_info()
        self._tree.user_installs = application.user_integration_config is not None
        listed = await adapter.listed_commands(self._client)
        stored = await self._database.read(published_commands.digests)
        self._tree.learn_mentions(listed)
        # A command's id tells when it was created, so those of the last day are kept as a count.
        day_ago = discord.utils.time_snowflake(discord.utils.utcnow() - timedelta(days=1))
        created = dict.fromkeys(n for n in [*stored, *map(_id, listed)] if n > day_ago)
        if not self._may_leave_out(self._hosted - needed, len(created)):
            needed = needed | self._tree.games_in(listed)
        if needed == self._listed:
            return
        payloads = {each["name"]: each for each in await self._tree.payloads(self._hosted - needed)}

        def digests() -> dict[int, str]:
            return {_id(each): _digest(payloads.get(each["name"]), each) for each in listed}

        if len(listed) != len(payloads) or not digests().items() <= stored.items():
            self._listed = None
            # First, since Discord may delete a command and its answer never come.
            await self._database.write(lambda db: published_commands.replace(db, created))
            listed = await adapter.overwrite_commands(self._client, [*payloads.values()])
            self._tree.learn_mentions(listed)
            now = {**created, **digests()}
            await self._database.write(lambda db: published_commands.replace(db, now))
            log.info("Published the commands, with the games %s", ", ".join(sorted(needed)))
        self._listed = needed

    def _may_leave_out(self, left_out: Collection[str], created_today: int) -> bool:
        """Only if the day's limit would still let all their commands come back."""
        return created_today + self._tree.count_only_in(left_out) <= CREATIONS_A_DAY


def _id(command: Payload) -> int:
    return int(command["id"])


def _digest(payload: Payload | None, listed: Payload) -> str:
    """Discord gives a command a new version whenever anyone changes it."""
    text = json.dumps([payload, listed.get("version")], sort_keys=True)
    return blake2b(text.encode(), digest_size=8).hexdigest()

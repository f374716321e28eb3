"""The bot itself: features in, and a connection to Discord."""

import asyncio
import logging
from collections.abc import Sequence
from datetime import timedelta
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands, tasks
from sqlalchemy import Connection

from bot.play.core.asker import Asker
from bot.play.core.forms import FORMS_KEPT
from bot.play.live import TOKEN_LASTS, Redrawer
from bot.play.transactions import Tables
from bot.ui.live import Panel
from bot.wire import delivery, dialogs
from bot.wire.admission import Admission
from bot.wire.base import PERMISSIONS, BaseClient, CleanUps
from bot.wire.caller import Caller
from bot.wire.channels import Channels
from bot.wire.delivery import CATCH_UP_EVERY, Delivery
from bot.wire.emojis import ApplicationEmojis
from bot.wire.feature import Feature
from bot.wire.lateness import Lateness
from bot.wire.publishing import Publisher
from bot.wire.routes import Routes
from bot.wire.serving import serve
from bot.wire.tokens import Tokens
from bot.wire.tree import Tree
from rules.dice import Randomness
from storage import forms, interactions, messages, posts, tables
from storage.database import Database
from storage.errors import StorageError
from storage.migrate import migrate

log = logging.getLogger(__name__)

# Far longer than Discord would wait to deliver an interaction again.
INTERACTIONS_KEPT = timedelta(hours=1)
PUBLISHING_WAIT_SECONDS = 3.0
# Together less than the ten seconds that Docker gives before it kills.
REQUESTS_GRACE_SECONDS = 6.0
POSTS_GRACE_SECONDS = 3.0


class Client(BaseClient):
    """It owns the database that it is given, and closes it when it closes."""

    tree: Tree  # type: ignore[assignment]  # discord.py types it by the subclass.
    delivery: Delivery
    publisher: Publisher
    # Without them, dice are digits.
    has_emojis = True

    def __init__(
        self,
        features: Sequence[Feature],
        database: Database,
        random: Randomness,
        shard_count: int | None = None,
        shard_ids: list[int] | None = None,
        unhosted: frozenset[str] = frozenset(),
    ) -> None:
        shards: dict[str, Any] = {"shard_count": shard_count, "shard_ids": shard_ids}
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            tree_cls=Tree,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            **shards,
        )
        self.features = features
        self.sections = [feature.section for feature in features if feature.section]
        self.tables = Tables(
            database,
            random,
            lambda: discord.utils.utcnow(),
            self._bot_in,
            unhosted,
            self.sections,
            [feature.tools for feature in features],
        )
        self.admission = Admission()
        self.lateness = Lateness()
        self.tokens = Tokens()
        self.controls = Routes(dialogs.routes, *(feature.controls for feature in features))
        live_renderers = {
            kind: draw for each in features for kind, draw in each.live_renderers.items()
        }
        self.redrawer = Redrawer(live_renderers)
        self.clean_ups = _clean_ups(features)
        post_routes = Routes(delivery.shared_posts, *(feature.posts for feature in features))
        self.delivery = Delivery(self, post_routes, f"shards {shard_ids or 'all'}")
        self.publisher = Publisher(self, self.tree)
        self.faces = ApplicationEmojis(self, uploads=0 in (shard_ids or [0]))
        self._keeping_emojis: asyncio.Task[None] | None = None

    @property
    def invite_link(self) -> str:
        assert self.application_id is not None
        return discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS)

    def _bot_in(self, server_id: int) -> int | None:
        return self.user.id if self.user and self.get_guild(server_id) else None

    async def add_features(self) -> None:
        """A game that is not hosted has no commands. Its data is still exported and erased."""
        for feature in self.features:
            game = feature.section.key if feature.section and feature.section.is_game else None
            for kind in feature.cogs if game not in self.tables.unhosted else ():
                cog = kind()
                await self._add_commands(cog)
                if game:
                    names = (command.qualified_name for command in cog.walk_app_commands())
                    self.tree.games |= dict.fromkeys(names, game)
            for listener in feature.listeners:
                await self.add_cog(listener(self))
        await self.add_cog(Channels(self))
        self.tree.describe()

    async def _add_commands(self, cog: commands.Cog) -> None:
        """The first cog of a group makes it, and the others add their commands to it."""
        group = cog.app_command and self.tree.get_command(cog.app_command.name)
        if cog.app_command and isinstance(group, app_commands.Group):
            for command in cog.app_command.commands:
                group.add_command(command)
        else:
            await self.add_cog(cog)

    async def setup_hook(self) -> None:
        await migrate(self.tables.database)
        await self.add_features()
        if publishing := self.publisher.start():
            done, _ = await asyncio.wait([publishing], timeout=PUBLISHING_WAIT_SECONDS)
            for task in done:
                task.result()
        await self.tables.database.write(posts.unpark_all)
        self._housekeeping.start()
        if self.has_emojis:
            self._keeping_emojis = asyncio.create_task(self.faces.keep())

    async def on_ready(self) -> None:
        self.publisher.check_soon()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.publisher.check_soon()

    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.publisher.check_soon()

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self.publisher.check_soon()

    async def on_interaction(self, interaction: discord.Interaction[BaseClient]) -> None:
        """Buttons, menus and forms alike are found by their id, so none depends on memory."""
        data: Any = interaction.data or {}
        if "custom_id" in data:
            await serve(interaction, lambda request: request.use_control(data["custom_id"]))

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._channel_deleted(channel.guild.id, channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._channel_deleted(event.guild_id, event.thread_id)

    async def _channel_deleted(self, server_id: int, channel_id: int) -> None:
        def tables_in_use(db: Connection) -> list[int]:
            # A change would make a row for a server that has never played, and fix its language.
            if tables.find(db, server_id) is None:
                return []
            return [server_id, *(site.id for site in tables.sites(db, server_id))]

        try:
            for table_id in await self.tables.database.read(tables_in_use):
                caller = Caller(self.tables, table_id, Asker(), once=None)
                for action in self.clean_ups.channel:
                    await caller.change(action, channel_id)
                    self.delivery.wake(caller.lanes)
                self.publisher.check_soon()
        except StorageError as error:
            log.warning("%s", error)

    @tasks.loop(seconds=CATCH_UP_EVERY.total_seconds())
    async def _housekeeping(self) -> None:
        def forget_old(db: Connection) -> None:
            interactions.forget_before(db, discord.utils.time_snowflake(now - INTERACTIONS_KEPT))
            forms.forget_before(db, discord.utils.time_snowflake(now - FORMS_KEPT))
            messages.forget_tokens_before(db, now - TOKEN_LASTS, Panel.tags())

        now = discord.utils.utcnow()
        self.delivery.catch_up()
        try:
            await self.tables.database.write(forget_old)
        except StorageError as error:
            log.warning("%s", error)

    async def close(self) -> None:
        self._housekeeping.cancel()
        self.publisher.stop()
        if self._keeping_emojis:
            self._keeping_emojis.cancel()
        await self.admission.close(REQUESTS_GRACE_SECONDS)
        await self.delivery.stop(POSTS_GRACE_SECONDS)
        await super().close()
        await self.tables.database.close()


def _clean_ups(features: Sequence[Feature]) -> CleanUps:
    return CleanUps(
        channel=[f.on_channel_deleted for f in features if f.on_channel_deleted],
        member=[f.on_member_left for f in features if f.on_member_left],
        server=[f.on_server_left for f in features if f.on_server_left],
        forgotten_user=[f.on_user_forgotten for f in features if f.on_user_forgotten],
        message={kind: action for f in features for kind, action in f.on_message_lost.items()},
    )

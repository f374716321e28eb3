"""Hearing that a channel can be used again, or has moved to another table's category."""

import logging

import discord
from discord.abc import GuildChannel
from discord.ext import commands

from bot.play import live
from bot.play.core.asker import Asker, Place
from bot.wire import channel_access
from bot.wire.base import BaseClient
from bot.wire.caller import Caller
from storage.errors import StorageError

log = logging.getLogger(__name__)


class Channels(commands.Cog):
    def __init__(self, client: BaseClient) -> None:
        self._client = client

    @commands.Cog.listener()
    async def on_interaction(self, interaction: channel_access.Interaction) -> None:
        is_typing = interaction.type is discord.InteractionType.autocomplete
        if not is_typing and channel_access.sees_channel(interaction):
            self._client.delivery.resume(interaction.channel_id or 0, posts_too=False)

    @commands.Cog.listener()
    async def on_guild_channel_update(self, before: GuildChannel, after: GuildChannel) -> None:
        await self.resume(after.guild)
        if before.category_id == after.category_id:
            return
        was = Asker(place=Place(after.id, after.id), category_id=before.category_id or 0)
        caller = Caller(self._client.tables, after.guild.id, was, once=None)
        try:
            if await caller.look(lambda table: table.divided):
                await caller.note(live.recheck_panels)
        except StorageError as error:
            log.warning("%s", error)
        self._client.delivery.wake(caller.lanes)

    @commands.Cog.listener("on_thread_join")
    @commands.Cog.listener("on_thread_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")
    async def on_access(self, *changed: discord.Thread | discord.Role | discord.Member) -> None:
        await self.resume(changed[0].guild)

    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener("on_guild_join")
    async def resume(self, server: discord.Guild) -> None:
        """The cache holds no archived thread, nor a private one that the bot is not in."""
        for channel_id in self._client.delivery.shut_channels:
            channel = server.get_channel_or_thread(channel_id)
            if channel and (allowed := channel_access.own_permissions(channel)).view_channel:
                in_thread = isinstance(channel, discord.Thread)
                may_post = allowed.send_messages_in_threads if in_thread else allowed.send_messages
                self._client.delivery.resume(channel_id, posts_too=may_post)

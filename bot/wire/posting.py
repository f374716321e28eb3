"""Whether the bot can post in a request's channel. Commands work even where it cannot."""

import asyncio
import contextlib

import discord

from bot.text.markup import Markup, mention
from bot.wire import adapter, channel_access
from bot.wire.base import PERMISSIONS
from bot.wire.failures import UNREACHABLE
from bot.wire.request import Request
from rules.errors import Refusal

_ASKING_SECONDS = 1


async def require_posting(request: Request) -> None:
    """Call it before starting anything that the outbox will have to post here."""
    if request.asker.in_dm:
        raise Refusal("server-only")
    if refusal := await obstacle(request):
        raise refusal


async def obstacle(request: Request) -> Refusal | None:
    """Why not, and what to do about it. `notices.reason` words it."""
    interaction, channel = request.interaction, request.interaction.channel
    if interaction.guild_id is None:
        return None
    if channel_access.lacks_bot(interaction):
        link = discord.utils.oauth_url(interaction.application_id, permissions=PERMISSIONS)
        return Refusal("post-no-bot", link=Markup(link))

    allowed, in_thread = interaction.app_permissions, isinstance(channel, discord.Thread)
    needed = ["view_channel", "send_messages_in_threads" if in_thread else "send_messages"]
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        needed.append("connect")
    if missing := [name for name in needed if not getattr(allowed, name)]:
        names = [request.words.plain(f"permission.{name}") for name in missing]
        return Refusal("post-not-allowed", permissions=names)

    if isinstance(channel, discord.Thread) and not allowed.manage_threads:
        if channel.locked:
            return Refusal("post-thread-locked")
        if channel_access.is_outside_thread(interaction) or await _is_shut_out(
            request.client, channel
        ):
            assert request.client.user is not None
            return Refusal("post-not-in-thread", bot=mention(request.client.user.id))
    return None


async def _is_shut_out(client: discord.Client, thread: discord.Thread) -> bool:
    """A private thread stays in the cache after the bot has been removed from it."""
    if not thread.is_private():
        return False
    with contextlib.suppress(discord.HTTPException, *UNREACHABLE):
        try:
            async with asyncio.timeout(_ASKING_SECONDS):
                await client.fetch_channel(thread.id)
        except discord.Forbidden:
            adapter.forget_thread(thread)  # Discord blocks an address that keeps getting 403s.
            return True
    return False

"""What the bot knows of a channel without asking Discord: whether it is in it, and where it is."""

import discord

from bot.play.live import Whereabouts
from bot.wire import adapter
from bot.wire.base import BaseClient

Interaction = discord.Interaction[BaseClient]
Vocal = discord.VoiceChannel | discord.StageChannel


def lacks_bot(interaction: Interaction) -> bool:
    """A server can add the application's commands without its bot user."""
    server_id = interaction.guild_id
    return server_id is not None and interaction.client.get_guild(server_id) is None


def is_guest(interaction: Interaction) -> bool:
    """In a server that has added neither, a user can bring the commands that they installed."""
    return adapter.is_installed_only_by_user(interaction) and lacks_bot(interaction)


def is_outside_thread(interaction: Interaction) -> bool:
    """The gateway tells of a private thread only once the bot is in it, and of no archived one."""
    thread = interaction.channel
    if not isinstance(thread, discord.Thread) or not thread.is_private() or thread.archived:
        return False
    unknown = thread.guild.get_thread(thread.id) is None
    return unknown and not interaction.app_permissions.manage_threads


def sees_channel(interaction: Interaction) -> bool:
    if interaction.guild_id is None:
        return not interaction.context.private_channel
    shut_out = lacks_bot(interaction) or is_outside_thread(interaction)
    return interaction.app_permissions.view_channel and not shut_out


def readable_channels(interaction: discord.Interaction) -> list[int]:
    """The asker's. Just after a start the cache is empty, and so is this."""
    guild, member = interaction.guild, interaction.user
    if guild is None or not isinstance(member, discord.Member):
        return []
    reading = discord.Permissions(view_channel=True, read_message_history=True)
    return [
        each.id
        for each in guild.channels
        if each.permissions_for(member) >= reading
        and (not isinstance(each, Vocal) or each.permissions_for(member).connect)
    ]


def own_permissions(channel: discord.abc.GuildChannel | discord.Thread) -> discord.Permissions:
    if channel.guild.me is None or (isinstance(channel, discord.Thread) and not channel.parent):
        return discord.Permissions.none()
    return channel.permissions_for(channel.guild.me)


def cached(
    client: discord.Client, server_id: int, channel_id: int
) -> discord.abc.GuildChannel | discord.Thread | None:
    """`client.get_channel` would search every server."""
    server = client.get_guild(server_id)
    return server.get_channel_or_thread(channel_id) if server else None


def whereabouts(client: discord.Client, server_id: int, channel_id: int) -> Whereabouts | None:
    channel = cached(client, server_id, channel_id)
    home = channel.parent if isinstance(channel, discord.Thread) else channel
    return Whereabouts(home.id, home.category_id or 0) if home else None

"""What only Discord knows: which channels someone can read, and what people are called."""

from collections.abc import Iterable

import discord
from discord.abc import GuildChannel

from bot.play.core.history import Channels
from bot.wire import channel_access
from bot.wire.failures import UNREACHABLE

# Without the members intent each name is a request of its own.
MOST_LOOKED_UP = 40


def readable_channels(interaction: discord.Interaction) -> Channels:
    guild = interaction.guild
    return Channels(
        channel_access.readable_channels(interaction), _viewed(guild).keys() if guild else ()
    )


def channels_read_alike(interaction: discord.Interaction) -> Channels:
    """Those with this channel's permissions, whose open play everyone here can read too."""
    guild, here = interaction.guild, interaction.channel
    home_id = here.parent_id if isinstance(here, discord.Thread) else interaction.channel_id
    viewed = _viewed(guild) if guild else {}
    if home_id is None or home_id not in viewed:
        return Channels((), viewed.keys())
    permissions = viewed[home_id].overwrites
    alike = [id for id, each in viewed.items() if each.overwrites == permissions and _is_open(each)]
    return Channels(alike, viewed.keys())


def _viewed(guild: discord.Guild) -> dict[int, GuildChannel]:
    """The channels that the bot can view. Discord hides the permissions of the others."""
    return {
        each.id: each
        for each in guild.channels
        if channel_access.own_permissions(each).view_channel
    }


def _is_open(channel: GuildChannel) -> bool:
    """Whether all who see a channel can read it. A voice channel's chat also takes Connect."""
    return not isinstance(channel, channel_access.Vocal) or (
        channel.guild.default_role.permissions.connect
        and all(overwrite.connect is not False for overwrite in channel.overwrites.values())
    )


class Directory:
    """Names for mentions, which outside Discord are only numbers."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self._guild = interaction.guild
        self._known = {interaction.user.id: interaction.user.display_name}
        self._looked_up: set[int] = set()

    async def names(self, ids: Iterable[int]) -> dict[int, str]:
        """All that are known so far. Someone who has left the server has none."""
        for id in set(ids) - self._known.keys() - self._looked_up:
            if name := await self._name(id):
                self._known[id] = name
        return self._known

    async def _name(self, id: int) -> str | None:
        if self._guild is None:
            return None
        if cached := self._guild.get_role(id) or self._guild.get_channel_or_thread(id):
            return cached.name.removeprefix("@")
        if len(self._looked_up) >= MOST_LOOKED_UP:
            return None
        self._looked_up.add(id)
        try:
            return (await self._guild.fetch_member(id)).display_name
        except (discord.HTTPException, *UNREACHABLE):
            return None

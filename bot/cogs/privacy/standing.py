"""What a user may read on any server of theirs, which an interaction tells of one at most."""

import contextlib
from dataclasses import replace

import discord

from bot.play.asker import NOWHERE, Asker
from bot.wire import adapter
from bot.wire.failures import UNREACHABLE
from bot.wire.request import Request

_READING = discord.Permissions(view_channel=True, read_message_history=True)


def outsider(request: Request) -> Asker:
    return Asker(request.asker.user_id, request.asker.language, NOWHERE, in_dm=True)


async def on_server(request: Request, server_id: int) -> tuple[Asker, list[int]]:
    """The asker with their roles there, and the channels that they can read."""
    if server_id == request.server_id and isinstance(request.interaction.user, discord.Member):
        asker = replace(request.asker, place=NOWHERE, category_id=0)
        return asker, _readable(request.interaction.user)
    if server := request.client.get_guild(server_id):
        with contextlib.suppress(discord.HTTPException, *UNREACHABLE):
            member = await server.fetch_member(request.asker.user_id)
            roles = frozenset([*adapter.role_ids(member), server.id])
            manages = member.guild_permissions.manage_guild
            asker = replace(outsider(request), role_ids=roles, manages_server=manages, in_dm=False)
            return asker, _readable(member)
    return outsider(request), []


def _readable(member: discord.Member) -> list[int]:
    return [each.id for each in member.guild.channels if each.permissions_for(member) >= _READING]

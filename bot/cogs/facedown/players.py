"""Mentions in the options of /facedown. Those in `players` must each be of a member."""

import asyncio
import re

import discord

from bot.text.markup import mention
from rules.errors import Refusal

_MENTION = re.compile(r"<@!?([0-9]{1,19})>")
_ANY_MENTION = re.compile(r"<(@[!&]?|#)([0-9]{1,19})>")
_GROUP = re.compile(r"<@&[0-9]+>|@everyone|@here")
_BETWEEN = re.compile(r"[,;.&+/]|\b(?:and|och|und|vs|mot|gegen)\b", re.IGNORECASE)


def mentioned(text: str) -> list[int]:
    """Any other word is refused, since it may be a name that did not become a mention."""
    if _GROUP.search(text):
        raise Refusal("facedown-role")
    user_ids = list(dict.fromkeys(map(int, _MENTION.findall(text))))
    rest = " ".join(_BETWEEN.sub(" ", _MENTION.sub(" ", text)).split())
    if rest or (text.strip() and not user_ids):
        raise Refusal("facedown-no-mention", typed=rest or text)
    return user_ids


async def require_members(server: discord.Guild, user_ids: list[int]) -> None:
    members = await asyncio.gather(*(_member(server, user_id) for user_id in user_ids))
    for user_id, member in zip(user_ids, members, strict=True):
        if member is None:
            raise Refusal("facedown-no-member", player=mention(user_id))
        if member.bot:
            raise Refusal("facedown-bot", player=mention(user_id))


async def with_names(asker: discord.Member, text: str) -> str:
    """With `@Alice` in place of a mention, since a form or a notification cannot show one."""
    codes = list(dict.fromkeys(_ANY_MENTION.findall(text)))
    found = await asyncio.gather(*(_name(asker, sign, int(number)) for sign, number in codes))
    named = dict(zip(codes, found, strict=True))
    return _ANY_MENTION.sub(lambda code: code[1][0] + (named[code.groups()] or "?"), text)


async def _name(asker: discord.Member, sign: str, number: int) -> str | None:
    if sign == "#":
        channel = asker.guild.get_channel_or_thread(number)
        return channel.name if channel and channel.permissions_for(asker).view_channel else None
    if sign == "@&":
        return role.name if (role := asker.guild.get_role(number)) else None
    return member.display_name if (member := await _member(asker.guild, number)) else None


async def _member(server: discord.Guild, user_id: int) -> discord.Member | None:
    try:
        return await server.fetch_member(user_id) if 0 < user_id < 2**63 else None
    except discord.NotFound:
        return None

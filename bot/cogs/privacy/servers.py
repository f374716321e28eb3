"""Showing and exporting what every table holds on a user."""

import asyncio
import contextlib
from dataclasses import replace
from functools import partial
from typing import Any

import discord

from bot.cogs.privacy import actions, render
from bot.cogs.privacy.export_files import ExportFiles
from bot.cogs.privacy.model import EVERYWHERE, Forget, Holding
from bot.play.core.asker import NOWHERE, Asker
from bot.wire import adapter
from bot.wire.caller import Action, Caller
from bot.wire.failures import UNREACHABLE
from bot.wire.request import Answering, Request
from rules.errors import Refusal
from storage import personal, users

EXPORT_FORMAT = 1
_READING = discord.Permissions(view_channel=True, read_message_history=True)


async def held(request: Request) -> list[Holding]:
    """One for each server, whatever its tables. The server that the asker is in comes first."""
    found: dict[int, list[Holding]] = {}
    for caller in await _tables(request):
        holding = replace(await caller.look(actions.summary), entries=await _count(caller))
        found.setdefault(holding.server_id, []).append(holding)
    merged = [
        Holding(
            server_id,
            getattr(request.client.get_guild(server_id), "name", None),
            tuple(name for each in parts for name in each.characters),
            sum(each.entries for each in parts),
            any(each.named_gm for each in parts),
        )
        for server_id, parts in found.items()
    ]
    return sorted(merged, key=lambda holding: holding.server_id != request.server_id)


async def export(request: Request) -> None:
    client, user_id = request.client, request.asker.user_id

    async def pack(name: str, entries: list[dict[str, Any]]) -> None:
        for file in await asyncio.to_thread(files.add, name, entries):
            await request.whisper(render.exported_part, file)

    async def pack_log(name: str, at: Caller, read: Action[[int], actions.Batch]) -> None:
        after: int | None = 0
        while after is not None:
            events, after = await at.look(read, after)
            await pack(name, events)

    async with client.admission.reports.place(request.server_id, user_id):
        language = await client.tables.database.read(lambda db: users.language(db, user_id))
        files = ExportFiles({"format": EXPORT_FORMAT, "user": str(user_id), "language": language})
        for at in await _tables(request):
            character_ids = await at.look(actions.character_ids)
            at.asker, channel_ids = await standing_on(request, at.server_id)
            files.begin_table(await at.look(actions.heading))
            for character_id in character_ids:
                await pack("characters", await at.look(actions.sheet, character_id))
            for section in client.sections:
                await pack(section.key, await at.look(section.added))
            for character_id in character_ids:
                about = partial(actions.events_about, character_id, channel_ids)
                await pack_log("events_by_others", at, about)
            await pack_log("events", at, actions.events)
        await request.whisper(render.exported, files.close())


async def ask(request: Request, answer: Answering, server_id: int | None = None) -> None:
    """With no server chosen, it asks about this one, or from a DM about all."""
    found = await held(request)
    if server_id is None:
        server_id = EVERYWHERE if request.asker.in_dm else request.server_id
    if server_id not in {EVERYWHERE, request.server_id, *(each.server_id for each in found)}:
        raise Refusal("stale-control")
    confirm = Forget(
        request.asker.user_id, server_id, int(request.client.tables.clock().timestamp())
    )
    await answer(render.question, found, confirm)


async def _tables(request: Request) -> list[Caller]:
    """A caller for each of the asker's tables. It has no roles, which belong to one server."""
    tables, user_id = request.client.tables, request.asker.user_id
    asker = outsider(request)
    ids = await tables.database.read(lambda db: personal.tables_of(db, user_id))
    return [Caller(tables, table_id, asker, once=None) for table_id in ids]


async def _count(at: Caller) -> int:
    total = 0
    after: int | None = 0
    while after is not None:
        count, after = await at.look(actions.count, after)
        total += count
    return total


def outsider(request: Request) -> Asker:
    return Asker(request.asker.user_id, request.asker.language, NOWHERE, in_dm=True)


async def standing_on(request: Request, server_id: int) -> tuple[Asker, list[int]]:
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

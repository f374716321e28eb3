"""The few things that the bot needs of discord.py and that have no public form."""

from collections.abc import Iterable
from typing import Any

import discord
import yarl
from discord import app_commands
from discord.gateway import DiscordWebSocket
from discord.http import Route, handle_message_parameters
from discord.webhook.async_ import async_context

from bot.play.live import Address


def role_ids(member: discord.Member) -> Iterable[int]:
    """`member.roles` is filtered through the cache, which is empty just after a start."""
    return member._roles


def is_installed_only_by_user(interaction: discord.Interaction) -> bool:
    """`is_user_integration` is false for anyone who taps on the installer's message."""
    return interaction._integration_owners.keys() == {app_commands.AppInstallationType.USER}


def storable(option: object) -> object:
    """A command's option as JSON. A file is kept as its link, which Discord honours for a day."""
    return option.to_dict() if isinstance(option, discord.Attachment) else option


def attachment(client: discord.Client, stored: Any) -> discord.Attachment:
    return discord.Attachment(data=stored, state=client._connection)


async def require_member(client: discord.Client, server_id: int, user_id: int) -> None:
    """Raises `NotFound`. `fetch_member` needs the server, which another process may hold."""
    await client.http.get_member(server_id, user_id)


async def reopen_thread(client: discord.Client, thread_id: int) -> None:
    """An archived thread is not in the cache."""
    await client.http.edit_channel(thread_id, archived=False)


def forget_thread(thread: discord.Thread) -> None:
    thread.guild._remove_thread(thread)


async def edit_by_token(client: discord.Client, address: Address, **content: Any) -> None:
    """Edit an answer after its `Interaction` is gone."""
    assert client.application_id is not None
    assert address.token is not None
    webhook = discord.Webhook.partial(client.application_id, address.token, client=client)
    if not address.reader.original:
        await webhook.edit_message(address.message_id, **content)
        return
    with handle_message_parameters(**content) as request:
        await async_context.get().edit_original_interaction_response(
            webhook.id,
            address.token,
            session=webhook.session,
            payload=request.payload,
            multipart=request.multipart,
            files=request.files,
        )


async def delete(client: discord.Client, address: Address) -> None:
    """Delete one of the bot's messages, by its interaction's token if it has one."""
    assert client.application_id is not None
    if address.token is None:
        await client.http.delete_message(address.channel_id, address.message_id)
        return
    webhook = discord.Webhook.partial(client.application_id, address.token, client=client)
    if address.reader.original:
        await async_context.get().delete_original_interaction_response(
            webhook.id, address.token, session=webhook.session
        )
    else:
        await webhook.delete_message(address.message_id)


async def listed_commands(client: discord.Client) -> list[Any]:
    """As Discord sends them. An `AppCommand` drops the version."""
    assert client.application_id is not None
    return await client.http.get_global_commands(client.application_id)


async def overwrite_commands(client: discord.Client, payloads: list[Any]) -> list[Any]:
    """`tree.sync` can send only the whole tree."""
    assert client.application_id is not None
    return await client.http.bulk_upsert_global_commands(client.application_id, payloads)


async def recommended_shards(client: discord.Client) -> int:
    shards: int = (await client.http.request(Route("GET", "/gateway/bot")))["shards"]
    return shards


def redirect(api_url: str | None, gateway_url: str | None) -> None:
    if api_url:
        Route.BASE = api_url
    if gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway_url)

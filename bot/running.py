"""`facedown run`: the bot as a process, from its settings to its shutdown."""

import asyncio
import contextlib
import logging
import signal
from random import SystemRandom

import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.registry import FEATURES
from bot.settings import Settings, SettingsError
from bot.wire.client import Client
from bot.wire.serving import UNREACHABLE
from storage.database import connect
from storage.migrate import migrate

log = logging.getLogger(__name__)

NO_TOKEN = (
    "DISCORD_TOKEN is not set: create an application at https://discord.com/developers/applications,"
    " copy the token from its Bot page, and put DISCORD_TOKEN=<token> in a file named .env."
)


async def run(settings: Settings) -> None:
    if settings.discord_token is None:
        raise SettingsError(NO_TOKEN)
    _start_logging(settings.log_level)
    _use_proxies(settings)
    database = connect(settings.database_url.get_secret_value())
    client = Client(FEATURES, database, SystemRandom(), settings.shard_count, settings.shard_ids)
    async with client:
        await migrate(database)  # An unusable database is found before Discord is troubled.
        await _log_in(client, settings.discord_token.get_secret_value())
        log.info("Invite Facedown to a server: %s", client.invite_link)
        await _until_stopped(asyncio.create_task(client.connect()))


async def _log_in(client: Client, token: str) -> None:
    try:
        await client.login(token)
    except discord.LoginFailure:
        raise SettingsError(
            "Discord rejected DISCORD_TOKEN: reset it on the application's Bot page."
        ) from None
    except (discord.HTTPException, *UNREACHABLE) as error:
        raise SettingsError(f"Discord could not be reached: {error}") from None


async def _until_stopped(connection: asyncio.Task[None]) -> None:
    for stop in signal.SIGINT, signal.SIGTERM:
        with contextlib.suppress(NotImplementedError):  # Windows has only Ctrl+C, which cancels us.
            asyncio.get_running_loop().add_signal_handler(stop, connection.cancel)
    with contextlib.suppress(asyncio.CancelledError):
        await connection


def _use_proxies(settings: Settings) -> None:
    # discord.py has no setting for either address.
    if settings.discord_api_url:
        Route.BASE = settings.discord_api_url
    if settings.discord_gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.discord_gateway_url)


def _start_logging(level: str) -> None:
    logging.basicConfig(level=level, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # At DEBUG discord.py logs whole payloads, and with them hands and interaction tokens.
    logging.getLogger("discord").setLevel(max(logging.INFO, logging.getLogger().level))
    logging.getLogger("alembic").setLevel(logging.WARNING)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False

"""`facedown run`: the bot as a process, from its settings to its shutdown."""

import asyncio
import contextlib
import gc
import logging
import signal
import sys
from random import SystemRandom

import discord

from bot.host import health, installing, login, logs
from bot.host.settings import Settings, SettingsError, misspelling
from bot.host.upkeep import Upkeep
from bot.registry import FEATURES, GAMES
from bot.wire.client import Client
from storage.database import connect
from storage.migrate import migrate

log = logging.getLogger(__name__)

# Long enough for a network that comes up after the bot. Longer outages are the supervisor's.
LOGIN_RETRY_SECONDS = (1, 2, 4)

_GATEWAY_REFUSALS = {
    4004: login.REJECTED,
    4010: "Discord rejected SHARD_COUNT or SHARD_IDS: `facedown check` says how many it wants.",
    4011: "Discord wants more shards: raise SHARD_COUNT, or leave it unset.",
}


async def run(settings: Settings) -> None:
    login.token(settings)
    logs.start(settings)
    if doubt := misspelling():
        log.warning("Settings: %s", doubt)
    # A request passes between threads many times, and waits this long for a busy one each time.
    sys.setswitchinterval(0.001)
    serving = asyncio.create_task(_serve_once_reachable(settings))

    def stop() -> None:
        if not serving.cancelling():  # A second signal must not cut the shutdown short.
            log.info("Stopping")
            serving.cancel()

    for number in signal.SIGINT, signal.SIGTERM:
        with contextlib.suppress(NotImplementedError):  # Windows has only Ctrl+C, which cancels us.
            asyncio.get_running_loop().add_signal_handler(number, stop)
    with contextlib.suppress(asyncio.CancelledError):
        await serving


async def _serve_once_reachable(settings: Settings) -> None:
    for seconds in LOGIN_RETRY_SECONDS:
        try:
            return await _serve(settings)
        except login.Unreachable as error:
            log.debug("%s", error)
        await asyncio.sleep(seconds)
    return await _serve(settings)


async def _serve(settings: Settings) -> None:
    database = connect(settings.database_url.get_secret_value())
    unhosted = frozenset(GAMES) - settings.games
    client = Client(
        FEATURES, database, SystemRandom(), settings.shard_count, settings.shard_ids, unhosted
    )
    upkeep = Upkeep(client, settings)
    async with health.endpoint(client, settings, upkeep), client:
        await migrate(database)  # An unusable database is found before Discord is troubled.
        async with login.explained():
            await login.log_in(client, settings)
            if client.shard_count is None:
                # Left to ask by itself, discord.py would also take Discord's word for the address.
                client.shard_count = await login.recommended_shards(client)
        gc.freeze()  # All that is loaded by now stays, so the collector need not walk it again.
        # Collect less often: by default a burst of requests spends its first second collecting.
        gc.set_threshold(5000)
        log.info("Invite Facedown to a server: %s", client.invite_link)
        assert client.application is not None
        log.info("User Install: %s", installing.for_users(client.application))
        if flaw := installing.flaw(client.application):
            log.warning("Install settings: %s", flaw)
        try:
            async with upkeep.running():
                try:
                    await client.connect()
                finally:
                    client.admission.is_open = (
                        False  # At once, since the upkeep may be slow to stop.
                    )
        except discord.ConnectionClosed as error:
            closed = f"Discord closed the connection for good, with code {error.code}."
            raise SettingsError(_GATEWAY_REFUSALS.get(error.code, closed)) from None

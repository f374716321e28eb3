"""An HTTP address that tells a supervisor whether this process can serve play."""

import contextlib
from collections.abc import AsyncIterator

from bot.host.inspection import Trouble
from bot.host.settings import Settings, SettingsError
from bot.host.upkeep import Upkeep
from bot.wire.client import Client
from storage import tables
from storage.errors import StorageError

# The other troubles are named, but leave the bot healthy, since most tables can play on.
_GRAVE = {Trouble.LOST, Trouble.UNREADABLE}


@contextlib.asynccontextmanager
async def endpoint(
    client: Client, settings: Settings, upkeep: Upkeep | None = None
) -> AsyncIterator[None]:
    if settings.health_port is None:
        yield
        return

    from aiohttp import web

    async def answer(request: web.Request) -> web.Response:
        troubles = upkeep.troubles if upkeep else []
        checks = {
            "discord": _is_connected(client) and Trouble.COMMANDS not in troubles,
            "database": await _can_save(client) and _GRAVE.isdisjoint(troubles),
        }
        healthy = all(checks.values())
        report = {"healthy": healthy, **checks, **({"troubles": troubles} if troubles else {})}
        return web.json_response(report, status=200 if healthy else 503)

    app = web.Application()
    app.add_routes(web.get(path, answer) for path in ("/", "/health", "/healthz"))
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.5)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, settings.health_host, settings.health_port).start()
        except OSError as error:
            cause = error.strerror or error
            raise SettingsError(f"HEALTH_HOST and HEALTH_PORT cannot be used: {cause}.") from None
        yield
    finally:
        await runner.cleanup()


def _is_connected(client: Client) -> bool:
    expected = client.shard_ids or range(client.shard_count or 1)
    connected = {shard.id for shard in client.shards.values() if not shard.is_closed()}
    return client.admission.is_open and connected.issuperset(expected)


async def _can_save(client: Client) -> bool:
    try:
        await client.tables.database.write(lambda db: tables.find(db, 0))
    except StorageError:
        return False
    return True

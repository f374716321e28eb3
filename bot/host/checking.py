"""`facedown check`: everything that a start needs, tried without changing any of it."""

import discord

from bot.host import login, logs
from bot.host.settings import Settings, SettingsError
from bot.wire.client import PERMISSIONS
from storage.database import Database, connect, sqlite_file
from storage.migrate import REVISIONS, examine


async def check(settings: Settings) -> None:
    logs.start(settings)
    print("Settings: in order.", flush=True)
    database = connect(settings.database_url.get_secret_value())
    try:
        print(f"Database: {await _describe(database)}.", flush=True)
    finally:
        await database.close()

    async with discord.Client(intents=discord.Intents(guilds=True)) as client, login.explained():
        await login.log_in(client, settings)
        shards = await login.recommended_shards(client)
    assert client.application is not None
    if client.application.interactions_endpoint_url:
        raise SettingsError(
            "Discord sends this application's commands elsewhere: clear its Interactions Endpoint"
            " URL on the General Information page."
        )
    print(f"Token: accepted, for {client.application.name}. Shards recommended: {shards}.")
    print(f"Invite link: {discord.utils.oauth_url(client.application.id, permissions=PERMISSIONS)}")


async def _describe(database: Database) -> str:
    revision = await examine(database)
    file = sqlite_file(database.url)
    place = f"SQLite at {file.resolve()}" if file else f"PostgreSQL, {database.url.database}"
    states = {None: "empty and ready for use", REVISIONS[-1]: "up to date"}
    return f"{place}, {states.get(revision, 'to be upgraded at the next start')}"

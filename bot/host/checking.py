"""`facedown check`: everything that a start needs, tried without changing any of it."""

import discord
from sqlalchemy import func, select

from bot.host import inspection, installing, login, logs
from bot.host.backups import Backups
from bot.host.settings import Settings, SettingsError, misspelling
from bot.wire.base import PERMISSIONS
from storage.database import Database, connect, sqlite_file
from storage.errors import StorageError
from storage.migrate import REVISIONS, examine
from storage.soundness import root


async def check(settings: Settings) -> None:
    logs.start(settings)
    print(f"Settings: {misspelling() or 'in order'}.", flush=True)
    database = connect(settings.database_url.get_secret_value())
    try:
        await _check_database(database, settings)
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
    print(f"Install settings: {installing.flaw(client.application) or 'in order'}.")
    print(f"User Install: {installing.for_users(client.application)}")
    print(f"Invite link: {discord.utils.oauth_url(client.application.id, permissions=PERMISSIONS)}")


async def _check_database(database: Database, settings: Settings) -> None:
    backups = Backups.of(database, settings)
    findings = await inspection.loss(database, backups)
    if not findings:
        print(f"Database: {await _describe(database)}.", flush=True)
        findings = await inspection.damage(database)
    if findings:
        raise StorageError(" ".join(findings.values()))
    if backups is None:
        print("Daily backups: none are kept, so run `facedown backup` yourself.")
    elif not backups.can_be_written:
        raise SettingsError(
            f"Daily backups cannot be written to {backups.folder}: set BACKUP_FOLDER."
        )
    else:
        latest = "".join(f", and the latest is {file.name}" for file in backups.files()[-1:])
        print(f"Daily backups: kept in {backups.folder.resolve()}{latest}.")


async def _describe(database: Database) -> str:
    revision = await examine(database)
    file = sqlite_file(database.url)
    place = f"SQLite at {file.resolve()}" if file else f"PostgreSQL, {database.url.database}"
    states = {None: "empty and ready for use", REVISIONS[-1]: "up to date"}
    state = states.get(revision, "to be upgraded at the next start")
    if revision is None:
        return f"{place}, {state}. If it should hold play, check DATABASE_URL or restore a backup"
    played = await database.read(lambda db: db.scalar(select(func.count()).select_from(root(db))))
    return f"{place}, {state}, {f'tables: {played}' if played else 'but empty'}"

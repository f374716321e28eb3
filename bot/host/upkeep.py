"""Looking after the database while the bot runs, and telling the log and health of trouble."""

import asyncio
import contextlib
import json
import logging
import os
import sys
from collections.abc import AsyncIterator
from datetime import date, timedelta

from discord.utils import utcnow

from bot.host import inspection
from bot.host.backups import Backups
from bot.host.inspection import Findings, Trouble
from bot.host.settings import Settings
from bot.wire.client import Client
from storage import personal
from storage.errors import StorageError

log = logging.getLogger(__name__)

# A start is busy enough, and a bot that keeps crashing should not keep backing up.
FIRST_AFTER_SECONDS = 60
AGAIN_AFTER_SECONDS = 3600
_NEWLY_INVITED = timedelta(days=1)


class Upkeep:
    def __init__(self, client: Client, settings: Settings) -> None:
        self._client = client
        self._settings = settings
        self._database = client.tables.database
        self._found: Findings = {}
        self._began_empty = False

    @property
    def troubles(self) -> list[Trouble]:
        found = list(self._found)
        if self._began_empty and self._has_old_servers():
            found.append(Trouble.EMPTY)
        if self._client.publisher.refused_at:
            found.append(Trouble.COMMANDS)
        return found

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        if backups := Backups.of(self._database, self._settings):
            backups.make_private()
        self._report(await inspection.loss(self._database, backups))
        self._began_empty = not await self._database.read(personal.server_ids)
        if self._began_empty:
            log.warning(
                "The database is empty. If this is not a first start, stop the bot and check"
                " DATABASE_URL, or restore a backup"
            )
        task = asyncio.create_task(self._every_day())
        try:
            yield
        finally:
            task.cancel()
            await asyncio.wait([task])

    async def inspect(self) -> None:
        try:
            # The other process would open whatever now has the file's name.
            await self._database.write(lambda db: None)
            self._report(await self._inspect_apart())
        except (StorageError, OSError) as error:
            self._report({Trouble.UNREADABLE: str(error)})

    async def _every_day(self) -> None:
        if 0 not in (self._settings.shard_ids or [0]):
            return
        done_on: date | None = None
        await asyncio.sleep(FIRST_AFTER_SECONDS)
        while True:
            if self._found or done_on != utcnow().date():
                done_on = utcnow().date()
                await self.inspect()
            await asyncio.sleep(AGAIN_AFTER_SECONDS)

    async def _inspect_apart(self) -> Findings:
        settings = {
            "DATABASE_URL": self._settings.database_url.get_secret_value(),
            "DAILY_BACKUPS": str(self._settings.daily_backups),
            "BACKUP_FOLDER": str(self._settings.backup_folder or ""),
        }
        command = sys.executable, "-P", "-m", inspection.__name__
        process = await asyncio.create_subprocess_exec(
            *command,
            env={**os.environ, **settings},
            stdout=asyncio.subprocess.PIPE,
            start_new_session=True,  # Ctrl+C is for the bot, which then ends the inspection.
        )
        try:
            output, _ = await process.communicate()
        finally:
            if process.returncode is None:
                process.kill()
                await process.wait()
        if process.returncode:
            return {
                Trouble.NO_BACKUP: f"The daily inspection ended with code {process.returncode}."
            }
        return {Trouble(name): sentence for name, sentence in json.loads(output).items()}

    def _report(self, findings: Findings) -> None:
        self._found = findings
        for sentence in findings.values():
            log.error("%s", sentence)

    def _has_old_servers(self) -> bool:
        joined = (guild.me.joined_at for guild in self._client.guilds if guild.me)
        return any(at and utcnow() - at > _NEWLY_INVITED for at in joined)

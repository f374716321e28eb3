"""The daily backups that the bot keeps of a SQLite file."""

import glob
import os
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

from bot.host.settings import Settings
from storage import backup, serials
from storage.database import Database, sqlite_file
from storage.files import make_private

KEPT = timedelta(days=7)


@dataclass(frozen=True)
class Backups:
    folder: Path
    name: str

    @classmethod
    def of(cls, database: Database, settings: Settings) -> "Backups | None":
        file = sqlite_file(database.url)
        if file is None or not settings.daily_backups:
            return None
        return cls(settings.backup_folder or file.parent / "backups", file.stem)

    @property
    def can_be_written(self) -> bool:
        nearest = next(each for each in (self.folder, *self.folder.parents) if os.path.exists(each))  # noqa: PTH110
        return nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)

    def file(self, day: date) -> Path:
        return self.folder / f"{self.name}-{day}.backup"

    def files(self) -> list[Path]:
        """Oldest first."""
        return sorted(self.folder.glob(f"{glob.escape(self.name)}-????-??-??.backup"))

    def make_private(self) -> None:
        """They are written so, but may have been copied here since."""
        make_private([*self.files(), *self.folder.glob(f"{glob.escape(self.name)}*.before-damage")])

    async def ahead_of(self, database: Database) -> list[Path]:
        """Those with play that the database has lost."""
        file = sqlite_file(database.url)
        last_ids = await database.read(serials.last_ids) if file and file.exists() else {}
        return [each for each in self.files() if backup.is_ahead(each, last_ids)]

    async def take(self, database: Database, today: date, *, damaged: bool) -> None:
        """Old ones go only once there is a new one, and never those that are `ahead_of` it."""
        earlier = self.files()
        if damaged and earlier:
            backup.keep_before_damage(earlier[-1], self.folder / f"{self.name}.before-damage")
        if self.file(today) not in earlier:
            await backup.back_up(database, self.file(today))
        precious = await self.ahead_of(database)
        for file in earlier:
            if file <= self.file(today - KEPT) and file not in precious:
                file.unlink()
        for draft in self.folder.glob(f".{glob.escape(self.name)}-????-??-??.backup.*"):
            draft.unlink()  # Left by a backup that was killed.

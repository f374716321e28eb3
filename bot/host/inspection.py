"""Reading a whole database for what its host should hear of, and taking the day's backup.

The bot runs this module as a process of its own, where it cannot slow play.
"""

import asyncio
import json
import logging
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import Connection, Table, select

from bot.documents import UnreadableDocument, load
from bot.host.backups import Backups
from bot.host.settings import Settings, read_settings
from bot.play.core.events import Event
from bot.play.core.house import HouseRules
from bot.play.core.posts import Post
from bot.play.core.records import Records
from bot.play.sheets.sheet import Standing
from bot.registry import FEATURES
from storage import migrate, schema, soundness
from storage.characters import Character
from storage.database import Database, connect
from storage.errors import StorageError
from storage.soundness import Damage


class Trouble(StrEnum):
    """As the health endpoint names it."""

    LOST = "database-lost"
    UNREADABLE = "database-unreadable"
    EMPTY = "database-empty"
    DAMAGED_ROWS = "damaged-rows"
    NO_BACKUP = "backup-failed"
    COMMANDS = "commands-refused"


# Each with a sentence for the host.
Findings = dict[Trouble, str]

_ORPHANS = (
    "A row has been deleted without those that belong to it: take a backup, which leaves them out,"
    " and restore it into a new database."
)


async def loss(database: Database, backups: Backups | None) -> Findings:
    ahead = await backups.ahead_of(database) if backups else []
    if not ahead:
        return {}
    return {
        Trouble.LOST: f"The database has been lost or replaced, since {ahead[-1]} holds play that"
        " it does not: restore that into a new database, or to start afresh move the backups away."
    }


async def damage(database: Database) -> Findings:
    """Raises `StorageError` if the file as a whole is damaged."""

    def find(db: Connection) -> list[str]:
        soundness.require_sound(db)
        rows = soundness.damaged_rows(db)
        if migrate.revision(db) == migrate.REVISIONS[-1]:
            soundness.require_every_table(db)
            rows += _misfits(db, rows)
        damaged = (
            f"These rows are damaged: {soundness.listed(rows)}. The rest is sound: mend or delete"
            " them, or restore a backup."
        )
        return [damaged] * bool(rows) + [_ORPHANS] * soundness.has_orphans(db)

    sentences = await database.read(find)
    return {Trouble.DAMAGED_ROWS: " ".join(sentences)} if sentences else {}


def _misfits(db: Connection, known: list[Damage]) -> list[Damage]:
    """The rows that are JSON, but not what the bot stores there."""
    damaged = []
    for table, read in _READERS.items():
        skipped = [each.id for each in known if each.table == table.name]
        query = select(table).where(table.c.id.not_in(skipped))
        for row in db.execute(query.execution_options(yield_per=50)):
            try:
                read(row)
            except (UnreadableDocument, KeyError):
                damaged.append(Damage(table.name, row.id))
    return damaged


def _read_sheet(row: Any) -> None:
    character = Character(row.id, row.owner_id, row.name, row.npc, row.sheet)
    for section in filter(None, (feature.section for feature in FEATURES)):
        section.export(Standing(character, frozenset()))


_READERS: dict[Table, Callable[[Any], object]] = {
    schema.tables: lambda row: load(HouseRules, row.settings),
    schema.characters: _read_sheet,
    schema.records: lambda row: load(Records.declared[row.type].kind, row.state),
    schema.log: lambda row: load(Event.family()[row.type], row.event),
    schema.posts: lambda row: load(Post.family()[row.type], row.content),
}


async def daily(settings: Settings) -> Findings:
    database = connect(settings.database_url.get_secret_value())
    backups = Backups.of(database, settings)
    try:
        try:
            findings = await loss(database, backups) or await damage(database)
        except StorageError as error:
            return {Trouble.UNREADABLE: str(error)}
        try:
            if backups:
                today = datetime.now(UTC).date()
                await backups.take(database, today, damaged=Trouble.DAMAGED_ROWS in findings)
        except (StorageError, OSError) as error:
            findings[Trouble.NO_BACKUP] = f"Today's backup was not made: {error}"
        return findings
    finally:
        await database.close()


if __name__ == "__main__":
    logging.disable()  # The bot logs what is found.
    with suppress(KeyboardInterrupt):  # On Windows, Ctrl+C reaches this process too.
        report = json.dumps(asyncio.run(daily(read_settings())))
        # The bot may have been killed. Text left in `sys.stdout` would fail again at the exit.
        with suppress(OSError), os.fdopen(sys.stdout.fileno(), "w", closefd=False) as to_the_bot:
            to_the_bot.write(report)

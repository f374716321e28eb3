"""All of a database in one file, and back into an empty one of either kind.

Rows are copied as they are stored, under the schema that they have. A later release restores them
under that schema too, and its migrations do the rest.
"""

import logging
import shutil
from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import groupby, islice
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, exc, insert, select, text

from storage import archive, migrate, schema, serials, soundness
from storage.database import Database, sqlite_file
from storage.errors import StorageError
from storage.files import replacing

log = logging.getLogger(__name__)

_BATCH = 500
_MILLISECOND = timedelta(milliseconds=1)

Tally = Counter[str]


async def back_up(database: Database, file: Path) -> Tally:
    """From one snapshot, so play can go on meanwhile. Returns each table's number of rows."""
    nothing = StorageError("DATABASE_URL names a database that Facedown has never used.")

    def copy(db: Connection) -> Tally:
        if (revision := migrate.revision(db)) is None:
            raise nothing
        soundness.require_sound(db)
        if revision == migrate.REVISIONS[-1]:
            soundness.require_every_table(db)
        last_ids, tally = serials.last_ids(db), Tally()
        if is_ahead(file, last_ids):
            raise StorageError(
                f"{file} holds play that the database does not, so the database may have been lost"
                " or replaced: restore that backup, or name another file."
            )
        taken_at = datetime.now(UTC).isoformat()
        header = {"schema": revision, "taken_at": taken_at, "last_ids": last_ids}
        archive.write(file, header, _entries(db, file, tally))
        return tally

    if (source := sqlite_file(database.url)) and not source.exists():
        raise nothing
    return await database.read(copy)


def is_ahead(file: Path, last_ids: dict[str, int]) -> bool:
    """Whether a backup has play that a database never saw. Ids only rise, even in a restore."""
    try:
        theirs = next(archive.read(file))["last_ids"]
        return any(theirs.get(table, 0) > last_ids.get(table, 0) for table in ("characters", "log"))
    except (StorageError, LookupError, TypeError, AttributeError):  # Its first line is damaged.
        return False


def keep_before_damage(file: Path, copy: Path) -> None:
    """The last backup from before a row was damaged is the only place that has the row."""
    if file.exists() and not copy.exists():
        with replacing(copy) as draft:
            shutil.copyfile(file, draft)


def _entries(db: Connection, file: Path, tally: Tally) -> Iterator[object]:
    damaged, has_orphans = [], soundness.has_orphans(db)
    for table in soundness.tables(db):
        columns = table.columns.keys()
        yield {"table": table.name, "columns": columns}
        # An interaction's token can speak for the bot, so none goes into a file.
        token = columns.index("token") if "token" in columns else None
        for row, damage in soundness.rows(db, table, skip_orphans=has_orphans):
            if token is not None and row[token]:
                row[token] = ""
            if damage:
                damaged.append(damage)
            tally[soundness.present_name(table.name)] += 1
            yield row
    if damaged:
        log.warning("Copied as they are, though damaged: %s.", soundness.listed(damaged))
    if has_orphans:  # No database would take them back.
        log.warning("Left out: the rows that belong to one that was deleted by hand.")
    if damaged or has_orphans:
        keep_before_damage(file, file.with_name(f"{file.name}.before-damage"))


async def restore(database: Database, file: Path) -> Tally:
    """In one transaction, after the whole file has been checked."""

    def load(db: Connection) -> Tally:
        entries = archive.read(file)
        header = next(entries)
        _clear(db)
        migrate.upgrade(db, header["schema"])
        tally = _insert(db, entries)
        serials.continue_after(db, _ids_to_skip(header))
        migrate.upgrade(db)
        return tally

    try:
        _verify(file)
        await database.read(_require_empty)
        return await database.rebuild(load)
    except (LookupError, TypeError, ValueError, exc.StatementError):
        raise archive.damaged(file) from None


def _verify(file: Path) -> None:
    entries = archive.read(file)
    header = next(entries)
    for _ in entries:
        pass
    if (revision := header["schema"]) not in migrate.REVISIONS:
        is_later = str(revision).isdecimal() and revision > migrate.REVISIONS[-1]
        raise archive.newer(file) if is_later else archive.damaged(file)


def _require_empty(db: Connection) -> None:
    migrate.revision(db)
    # A bot that was started and never used has published its commands.
    of_play = (t for t in soundness.tables(db) if t.name != schema.published_commands.name)
    if any(db.execute(select(table).limit(1)).first() for table in of_play):
        raise StorageError(
            "The database is not empty: move it away, or point DATABASE_URL at a new one."
        )


def _clear(db: Connection) -> None:
    """A bot that was started and never used has left tables, perhaps of a later schema."""
    if migrate.revision(db) is None:
        return
    tables = soundness.tables(db)
    if db.dialect.name == "postgresql":
        db.execute(text(f"LOCK TABLE {soundness.root(db).name}"))  # Every change locks a row.
    _require_empty(db)
    for table in reversed(tables):
        table.drop(db)
    db.execute(text("DROP TABLE alembic_version"))


def _insert(db: Connection, entries: Iterator[Any]) -> Tally:
    tables = {table.name: table for table in soundness.tables(db)}
    tally = Tally()
    heading: dict[str, Any] = {}
    for is_heading, run in groupby(entries, lambda entry: isinstance(entry, dict)):
        if is_heading:
            *_, heading = run  # Any earlier headings belong to empty tables.
            continue
        rows = (dict(zip(heading["columns"], row, strict=True)) for row in run)
        while batch := list(islice(rows, _BATCH)):
            db.execute(insert(tables[heading["table"]]), batch)
            tally[soundness.present_name(heading["table"])] += len(batch)
    return tally


def _ids_to_skip(header: dict[str, Any]) -> dict[str, int]:
    """Buttons from play after the backup name later ids, so skip one for each millisecond since."""
    since = datetime.now(UTC) - datetime.fromisoformat(header["taken_at"])
    return {name: last + max(since // _MILLISECOND, 0) for name, last in header["last_ids"].items()}

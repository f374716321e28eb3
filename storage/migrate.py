"""Bringing a database up to this version's schema."""

import logging
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Connection, delete, false, inspect, text

from storage import serials
from storage.database import Database, sqlite_file
from storage.errors import StorageError
from storage.files import replacing
from storage.soundness import require_sound, root

if TYPE_CHECKING:
    from alembic.config import Config

log = logging.getLogger(__name__)

# Oldest first. Listed here so that a start with nothing to migrate need not load Alembic.
REVISIONS = tuple(f"{number:04}" for number in range(1, 14))
SCRIPTS = Path(__file__).with_name("migrations")


async def migrate(database: Database) -> None:
    """All of a migration is applied or none. Of processes that start together, one does it."""
    if await database.read(revision) != REVISIONS[-1]:
        await database.rebuild(_copy_and_upgrade)


async def examine(database: Database) -> str | None:
    """Find out whether a database can be used, without changing it. Returns its revision."""

    class Rehearsed(Exception):
        pass

    def rehearse(db: Connection) -> None:
        upgrade(db)
        raise Rehearsed

    found = await database.read(revision)
    if found is None:
        with suppress(Rehearsed):
            await database.rebuild(rehearse)
    else:
        await database.read(require_sound)
        await database.write(lambda db: db.execute(delete(root(db)).where(false())))
    return found


def revision(db: Connection) -> str | None:
    """The schema that a database has, or None for an empty one. A newer one is refused."""
    if not inspect(db).has_table("alembic_version"):
        return None
    found: str | None = db.scalar(text("SELECT version_num FROM alembic_version"))
    if found is not None and found not in REVISIONS:
        raise StorageError("The database is from a newer version of Facedown; upgrade to open it.")
    return found


def upgrade(db: Connection, to: str = "head") -> None:
    from alembic import command

    # A table that SQLite has copied to alter it has forgotten the ids of its deleted rows.
    last_ids = serials.last_ids(db)
    command.upgrade(alembic_config(db), to)
    serials.continue_after(db, last_ids)


def alembic_config(db: Connection) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
    return config


def _copy_and_upgrade(db: Connection) -> None:
    current = revision(db)
    if current == REVISIONS[-1]:
        return
    if current is not None and (file := sqlite_file(db.engine.url)):
        _copy(file, file.with_name(f"{file.name}.schema-{current}"))
    upgrade(db)


def _copy(file: Path, copy: Path) -> None:
    try:
        with (
            replacing(copy) as draft,
            closing(sqlite3.connect(file)) as source,
            closing(sqlite3.connect(draft)) as target,
        ):
            source.backup(target)
    except (OSError, sqlite3.Error) as error:
        raise StorageError(
            f"The database was not upgraded, as copying it failed: {error}."
        ) from None
    log.info("The database as it was before this upgrade is kept as %s", copy)

"""Bringing a database up to this version's schema."""

from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Connection, func, inspect, select, text

from storage.database import Database
from storage.errors import StorageError

if TYPE_CHECKING:
    from alembic.config import Config

# Oldest first. Listed here so that a start with nothing to migrate need not load Alembic.
REVISIONS = ("0001",)
_MIGRATION_LOCK = 0xFACED0


async def migrate(database: Database) -> None:
    await database.write(_upgrade)


def revision(db: Connection) -> str | None:
    """The schema that a database has, or None for an empty one."""
    if not inspect(db).has_table("alembic_version"):
        return None
    found: str | None = db.scalar(text("SELECT version_num FROM alembic_version"))
    return found


def alembic_config(db: Connection) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": db})
    scripts = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", scripts.replace("%", "%%"))
    return config


def _upgrade(db: Connection) -> None:
    if db.dialect.name == "postgresql":
        # Processes that start together take turns, however long one takes.
        db.execute(text("SET LOCAL lock_timeout = 0"))
        db.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    current = revision(db)
    if current == REVISIONS[-1]:
        return
    if current is not None and current not in REVISIONS:
        raise StorageError("The database is from a newer version of Facedown; upgrade to open it.")

    from alembic import command

    command.upgrade(alembic_config(db), "head")

import shutil
from datetime import UTC, datetime

import pytest
from sqlalchemy import delete, insert

from storage import migrate, posts, records, schema, tables

NEXT_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "next", {last!r}

def upgrade():
    copying = "always" if op.get_bind().dialect.name == "sqlite" else "auto"
    options = dict(recreate=copying, table_kwargs=dict(sqlite_autoincrement=True))
    with op.batch_alter_table("characters", **options) as characters:
        characters.add_column(sa.Column("portrait", sa.Text, server_default="none"))
    {then}
"""


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    """Call it to become a later release, whose migration rebuilds the table of characters."""

    def install(then=""):
        scripts = shutil.copytree(migrate.SCRIPTS, tmp_path / "migrations")
        script = NEXT_MIGRATION.format(last=migrate.REVISIONS[-1], then=then)
        (scripts / "versions" / "next.py").write_text(script)
        monkeypatch.setattr(migrate, "SCRIPTS", scripts)
        monkeypatch.setattr(migrate, "REVISIONS", (*migrate.REVISIONS, "next"))

    return install


@pytest.fixture
def add_character():
    def add(db, name="Newcomer"):
        row = {"table_id": 2**62, "owner_id": 1, "name": name, "name_key": name, "npc": False}
        added = insert(schema.characters).values(**row, sheet={"z": 1, "a": ["å\n\u2028🎲"]})
        return db.scalar(added.returning(schema.characters.c.id))

    return add


@pytest.fixture
async def played(database, add_character):
    """A database whose character 1 has a record, and whose character 2 has been deleted."""

    def play(db):
        tables.lock(db, 2**62, {"language": "sv"})
        owner, gone = add_character(db, "Åsa 🎲"), add_character(db, "Gone")
        db.execute(delete(schema.characters).where(schema.characters.c.id == gone))
        records.add(db, 2**62, "roll", {}, character_id=owner, channel_id=1, user_id=1)
        posts.add(db, 2**62, "lane", "say", {}, datetime(2026, 1, 1, tzinfo=UTC))

    await database.write(play)
    return database

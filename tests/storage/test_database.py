import asyncio

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import text

from storage import schema, servers
from storage.database import connect
from storage.errors import StorageError
from storage.migrate import REVISIONS, alembic_config, migrate

SERVER = 2**62 + 1


pytestmark = pytest.mark.databases


def count_up(db):
    servers.save_settings(db, SERVER, {"n": servers.lock(db, SERVER, {"n": 0})["n"] + 1})


async def test_no_update_is_lost_between_two_connections(database, database_url):
    other = connect(database_url)
    await asyncio.gather(*(each.write(count_up) for each in [database, other] * 100))
    await other.close()

    assert await database.read(lambda db: servers.settings(db, SERVER)) == {"n": 200}


async def test_work_that_raises_is_rolled_back(database):
    def fail(db):
        count_up(db)
        raise KeyError

    results = await asyncio.gather(
        *map(database.write, [count_up, fail, count_up]), return_exceptions=True
    )

    assert [type(result) for result in results] == [type(None), KeyError, type(None)]
    assert await database.read(lambda db: servers.settings(db, SERVER)) == {"n": 2}


async def test_a_read_cannot_write(database):
    with pytest.raises(StorageError):
        await database.read(count_up)


async def test_the_migrations_give_the_schema(database):
    def differences(db):
        scripts = ScriptDirectory.from_config(alembic_config(db)).walk_revisions()
        assert [script.revision for script in scripts] == list(reversed(REVISIONS))
        return compare_metadata(MigrationContext.configure(db), schema.metadata)

    assert await database.read(differences) == []


async def test_a_newer_database_is_refused(database):
    await database.write(lambda db: db.execute(text("UPDATE alembic_version SET version_num='z'")))
    with pytest.raises(StorageError, match="newer version"):
        await migrate(database)


async def test_sqlite_is_durable_and_makes_its_folder(tmp_path):
    database = connect(f"sqlite+aiosqlite:///{tmp_path}/new/facedown.db")
    pragmas = ["journal_mode", "synchronous", "foreign_keys"]
    found = await database.write(lambda db: [db.scalar(text(f"PRAGMA {name}")) for name in pragmas])
    await database.close()

    assert found == ["wal", 2, 1]


@pytest.mark.parametrize(
    ("url", "cause"),
    [("facedown.db", "not a URL"), ("mysql://h/db", "names mysql"), ("sqlite://", "name a file")],
)
def test_an_unusable_url_is_refused(url, cause):
    with pytest.raises(StorageError, match=cause):
        connect(url)

"""What only a file can do to us."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import text

from storage import tables
from storage.database import connect, sqlite_file
from storage.errors import StorageError
from storage.migrate import migrate
from tests.support.databases import opened

pytestmark = pytest.mark.databases("sqlite")


def test_a_sqlite_that_is_too_old_is_named(blank_url, monkeypatch):
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 34, 1))
    with pytest.raises(StorageError, match=r"needs 3\.35 or later"):
        connect(blank_url)


def modes(folder):
    return {file.name: file.stat().st_mode & 0o777 for file in folder.iterdir()}


async def test_only_its_owner_can_read_a_new_file_in_any_folder(tmp_path):
    (folder := tmp_path / "shared").mkdir(0o755)
    async with opened(f"sqlite:///{folder}/new.db") as database:
        await migrate(database)
        await database.write(lambda db: tables.lock(db, 1, {}))
        assert modes(folder) == dict.fromkeys(["new.db", "new.db-wal", "new.db-shm"], 0o600)


@pytest.mark.parametrize("name", ["shared/old.db", "link.db"])
async def test_files_that_others_could_read_are_closed_to_them(tmp_path, migrated_file, name):
    (folder := tmp_path / "shared").mkdir(0o755)
    shutil.copy(migrated_file, folder / "old.db")
    (tmp_path / "link.db").symlink_to(folder / "old.db")
    (copy := tmp_path / f"{name}.schema-0001").touch()
    (folder / "notes.txt").touch()
    with closing(sqlite3.connect(folder / "old.db")) as earlier:
        earlier.executescript("PRAGMA journal_mode=WAL; PRAGMA user_version=1")
        for file in [copy, *folder.iterdir()]:
            file.chmod(0o644)
        async with opened(f"sqlite:///{tmp_path / name}") as database:
            await migrate(database)
        found = modes(folder) | {"copy": copy.stat().st_mode & 0o777}

    assert found.pop("notes.txt") == 0o644
    assert (set(found.values()), "old.db-wal" in found) == ({0o600}, True)


async def test_a_file_that_is_no_database_keeps_its_mode(tmp_path):
    (file := tmp_path / "notes.txt").write_text("Named by mistake. " * 100)
    file.chmod(0o644)
    async with opened(f"sqlite:///{file}") as database:
        with pytest.raises(StorageError, match="not a database"):
            await migrate(database)
    assert file.stat().st_mode & 0o777 == 0o644


@pytest.mark.parametrize(
    "address", ["sqlite+pysqlcipher:///a.db", "sqlite://:secret@/a.db", "sqlite:///a.db?key=secret"]
)
def test_encryption_is_not_silently_left_out(address):
    with pytest.raises(StorageError, match="encrypted disk"):
        connect(address)


async def test_commits_are_flushed_past_a_macs_disk_cache(database):
    assert await database.write(lambda db: db.scalar(text("PRAGMA fullfsync"))) == 1


@pytest.mark.parametrize("replaced", [False, True])
async def test_no_change_is_confirmed_once_the_file_is_gone(blank_url, migrated_file, replaced):
    async with opened(blank_url) as database:
        await migrate(database)
        await database.write(lambda db: tables.lock(db, 1, {}))
        file = sqlite_file(database.url)
        shutil.rmtree(file.parent)
        if replaced:
            file.parent.mkdir()
            shutil.copy(migrated_file, file)

        for _ in range(2):
            with pytest.raises(StorageError, match="deleted or replaced"):
                await database.write(lambda db: tables.lock(db, 2, {}))
        assert file.exists() == replaced


async def test_a_purge_that_waits_for_a_reader_holds_up_no_change(database):
    await database.write(lambda db: tables.lock(db, 1, {}))
    with closing(sqlite3.connect(sqlite_file(database.url))) as backup:
        backup.executescript("BEGIN; SELECT * FROM tables")
        purging = asyncio.create_task(database.purge())
        for number in range(2, 20):
            await database.write(lambda db, number=number: tables.lock(db, number, {}))
        assert not purging.done()

    await purging
    assert Path(f"{sqlite_file(database.url)}-wal").stat().st_size == 0


async def test_a_long_job_pauses_only_while_a_reader_holds_the_log_back(database, monkeypatch):
    monkeypatch.setattr("storage.sqlite.LARGEST_BACKLOG_PAGES", 10)
    monkeypatch.setattr("storage.sqlite.BACKLOG_PAUSE_SECONDS", 600)
    await database.write(lambda db: tables.lock(db, 1, {}))
    with closing(sqlite3.connect(sqlite_file(database.url))) as backup:
        backup.executescript("BEGIN; SELECT * FROM tables")
        await database.write(lambda db: tables.lock(db, 2, {"padding": "x" * 100_000}))
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(database.pace(), 0.2)

    await asyncio.wait_for(database.pace(), 30)


async def test_a_file_too_large_to_rebuild_in_play_is_rebuilt_at_the_stop(database, monkeypatch):
    def free_pages(db):
        return db.scalar(text("PRAGMA freelist_count"))

    monkeypatch.setattr("storage.sqlite.LARGEST_REBUILT_IN_PLAY", 0)
    await database.write(lambda db: tables.lock(db, 1, {"padding": "x" * 50_000}))
    await database.write(lambda db: db.execute(text("DELETE FROM tables")))
    await database.purge()
    assert await database.read(free_pages) > 0

    await database.close()
    assert await database.read(free_pages) == 0

import asyncio
import subprocess
import sys
import threading
import time
from datetime import UTC, datetime, timedelta

import aiosqlite
import pytest
from sqlalchemy import text

from storage import posts, tables
from storage.database import connect
from storage.errors import AlreadyDone, StorageError
from tests.support.databases import elsewhere, locked, opened

NOW = datetime(2026, 1, 1, tzinfo=UTC)
SERVER = 2**62 + 1


pytestmark = pytest.mark.databases


def count_up(db):
    tables.save_settings(db, SERVER, {"n": tables.lock(db, SERVER, {"n": 0})["n"] + 1})


async def test_no_update_is_lost_between_two_connections(database, database_url):
    other = connect(database_url)
    await asyncio.gather(*(each.write(count_up) for each in [database, other] * 100))
    await other.close()

    assert await database.read(lambda db: tables.settings(db, SERVER)) == {"n": 200}


async def test_work_that_raises_is_rolled_back(database):
    def fail(db):
        count_up(db)
        raise KeyError

    results = await asyncio.gather(
        *map(database.write, [count_up, fail, count_up]), return_exceptions=True
    )

    assert [type(result) for result in results] == [type(None), KeyError, type(None)]
    assert await database.read(lambda db: tables.settings(db, SERVER)) == {"n": 2}


async def test_a_read_cannot_write(database):
    with pytest.raises(StorageError):
        await database.read(count_up)


async def test_a_read_sees_one_moment_and_keeps_no_writer_waiting(database, database_url):
    def read_twice(db):
        before = tables.settings(db, SERVER)
        elsewhere(database_url, lambda other: other.write(count_up))
        return before, tables.settings(db, SERVER)

    await database.write(count_up)
    assert await database.read(read_twice) == ({"n": 1}, {"n": 1})


async def test_one_servers_writes_keep_their_order(database):
    order = []
    writes = [database.write(lambda db, n=n: order.append(n), SERVER) for n in range(50)]
    await asyncio.gather(*writes)

    assert order == list(range(50))


async def test_a_key_makes_one_change_and_a_refused_write_does_not_use_it_up(database):
    def refused(db):
        count_up(db)
        raise LookupError

    with pytest.raises(LookupError):
        await database.write(refused, SERVER, once=7)
    await database.write(count_up, SERVER, once=7)
    with pytest.raises(AlreadyDone):
        await database.write(count_up, SERVER, once=7)

    assert await database.read(lambda db: tables.settings(db, SERVER)) == {"n": 1}


async def test_of_two_processes_one_claims_each_interaction_and_each_post(database, database_url):
    def claim(name, number):
        return lambda db: posts.claim(db, f"lane {number}", name, NOW, NOW + timedelta(minutes=2))

    await database.write(count_up)
    await database.write(
        lambda db: [posts.add(db, SERVER, f"lane {n}", "", {}, NOW) for n in range(20)]
    )
    async with opened(database_url) as other:
        for n in range(20):
            won = await asyncio.gather(database.write(claim("a", n)), other.write(claim("b", n)))
            assert won.count(None) == 1
            keyed = (each.write(count_up, once=n) for each in (database, other))
            ends = await asyncio.gather(*keyed, return_exceptions=True)
            assert sum(isinstance(end, AlreadyDone) for end in ends) == 1


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr("storage.database.LOCK_WAIT_SECONDS", 0.3)


async def test_writers_behind_a_lock_give_up_together(impatient, database, database_url):
    await database.write(count_up)
    async with locked(database_url), asyncio.timeout(5):
        queue = [database.write(count_up, SERVER) for _ in range(50)]
        results = await asyncio.gather(*queue, return_exceptions=True)

    assert {type(result) for result in results} == {StorageError}
    await database.write(count_up, SERVER)
    assert await database.read(lambda db: tables.settings(db, SERVER)) == {"n": 2}


async def test_a_queue_that_is_only_long_refuses_nobody(impatient, database):
    def slowly(db):
        count_up(db)
        time.sleep(0.03)

    await asyncio.gather(*(database.write(slowly, SERVER) for _ in range(20)))
    assert await database.read(lambda db: tables.settings(db, SERVER)) == {"n": 20}


@pytest.mark.databases("sqlite")
async def test_a_full_file_is_rolled_back_and_usable_once_there_is_room(database):
    def grow(db):
        count_up(db)
        tables.lock(db, 1, {"filler": "x" * 100_000})

    await database.write(lambda db: db.scalar(text("PRAGMA max_page_count = 1")))
    with pytest.raises(StorageError, match="disk is full"):
        await database.write(grow)

    await database.write(count_up)
    assert await database.read(lambda db: tables.settings(db, SERVER)) == {"n": 1}


async def test_sqlite_is_durable_and_makes_its_folder(tmp_path):
    database = connect(f"sqlite+aiosqlite:///{tmp_path}/new/facedown.db")
    pragmas = ["journal_mode", "synchronous", "foreign_keys"]
    found = await database.write(lambda db: [db.scalar(text(f"PRAGMA {name}")) for name in pragmas])
    await database.close()

    assert found == ["wal", 2, 1]


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("facedown.db", "not a URL"),
        ("mysql://h/db", "names mysql"),
        ("sqlite://", "name a file"),
        ("sqlite://data/facedown.db", "three slashes"),
    ],
)
def test_an_unusable_url_is_refused(url, cause):
    with pytest.raises(StorageError, match=cause):
        connect(url)


def test_a_tilde_is_the_home_folder_unless_a_file_is_there_as_typed(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    assert connect("sqlite:///~/f.db").url.database == str(tmp_path / "home" / "f.db")
    (tmp_path / "~").mkdir()
    (tmp_path / "~" / "f.db").touch()
    assert connect("sqlite:///~/f.db").url.database == "~/f.db"


@pytest.mark.databases("sqlite")
async def test_a_whole_transaction_is_one_item_in_aiosqlites_queue(database, monkeypatch):
    await database.write(count_up)
    execute, items = aiosqlite.Connection._execute, []

    async def counting(connection, function):
        items.append(connection)
        return await execute(connection, function)

    def work(db):
        for _ in range(5):
            count_up(db)
        return threading.current_thread(), db.connection.driver_connection

    with monkeypatch.context() as patch:
        patch.setattr(aiosqlite.Connection, "_execute", counting)
        thread, driver = await database.write(work)

    [owner] = items
    assert (thread, driver) == (owner._thread, owner._conn)


@pytest.mark.databases("sqlite")
@pytest.mark.parametrize("ending", ["pass", "raise KeyError", "raise SystemExit(3)"])
def test_a_process_that_never_closes_its_database_still_ends(database_url, ending):
    script = f"""
import asyncio
from storage.database import connect
database = connect({database_url!r})
async def main():
    await database.write(lambda db: None)
    await database.read(lambda db: print("read"))
    {ending}
asyncio.run(main())
"""
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=30)
    assert ended.stdout.strip() == b"read"
    assert b"aiosqlite" not in ended.stderr


async def test_only_a_write_that_asks_for_it_skips_the_flush(database, backend):
    ask = text("PRAGMA synchronous" if backend == "sqlite" else "SHOW synchronous_commit")
    found = [
        await database.write(lambda db: db.scalar(ask), durable=durable)
        for durable in (True, False, True)
    ]
    assert found == ([2, 1, 2] if backend == "sqlite" else ["on", "off", "on"])

"""What only a database across a network can do to us."""

import asyncio
import secrets
import time
from datetime import UTC, datetime

import pytest
from sqlalchemy import make_url, text

from storage import postgres, sessions, tables
from storage.errors import StorageError, Unconfirmed
from storage.migrate import examine, migrate
from tests.storage.relay import relayed
from tests.support.databases import administer, changed, elsewhere, locked, opened
from tests.support.loopback.process import free_port

pytestmark = pytest.mark.databases("postgresql")


def create(db):
    return tables.lock(db, 1, {"made": True})


def stored(db):
    return tables.settings(db, 1)


@pytest.fixture
async def relay(database_url, monkeypatch):
    monkeypatch.setattr("storage.database.LOCK_WAIT_SECONDS", 1)
    async with relayed(database_url) as relay:
        yield relay


@pytest.fixture
async def distant(relay):
    async with opened(relay.url) as database:
        yield database


async def test_a_commit_whose_reply_was_lost_is_a_success(relay, distant, database):
    relay.cut_next_commit(delivered=True)
    assert await distant.write(create, once=1) == await database.read(stored) == {"made": True}


async def test_a_commit_that_never_arrived_changed_nothing(relay, distant, database):
    relay.cut_next_commit(delivered=False)
    with pytest.raises(StorageError) as caught:
        await distant.write(create, once=1)

    assert not isinstance(caught.value, Unconfirmed)
    assert await database.read(stored) is None
    assert await distant.write(create, once=1) == {"made": True}


@pytest.mark.parametrize(("once", "stay_down"), [(1, True), (None, False)])
async def test_a_commit_that_cannot_be_looked_up_is_unconfirmed(relay, distant, once, stay_down):
    relay.cut_next_commit(delivered=True, stay_down=stay_down)
    with pytest.raises(Unconfirmed):
        await distant.write(create, once=once)


async def test_a_cancelled_write_leaves_no_transaction_on_its_connection(database):
    def slow(db):
        create(db)
        db.execute(text("SELECT pg_sleep(30)"))

    with pytest.raises(TimeoutError):
        async with asyncio.timeout(0.2):
            await database.write(slow)

    assert await database.write(stored) is None


async def test_a_write_that_waited_for_its_server_sees_all_that_came_before(database, database_url):
    def start_session(db):
        tables.hold(db, 1, {})
        sessions.start(db, 1, 1, datetime.now(UTC), automatic=True)
        holding.set()
        db.execute(text("SELECT pg_sleep(0.3)"))

    holding = asyncio.Event()
    await database.write(create)
    async with opened(database_url) as other:
        first = asyncio.create_task(other.write(start_session, 1))
        await holding.wait()
        found = await database.write(lambda db: tables.hold(db, 1, {}), 1)
        await first
    assert len(found.unended) == 1


async def test_a_restart_of_the_database_costs_no_change(relay, distant):
    await asyncio.gather(distant.write(stored), distant.read(stored))
    relay.hang_up()

    assert await distant.write(create) == await distant.read(stored)


async def test_a_locked_server_leaves_the_others_alone(database, database_url):
    await database.write(create)
    async with locked(database_url):
        stuck = asyncio.gather(*(database.write(create, 1) for _ in range(50)))
        await asyncio.sleep(0.1)
        async with asyncio.timeout(3):
            assert await database.write(lambda db: tables.lock(db, 2, {}), 2) == {}
    await stuck


async def test_a_process_that_freezes_loses_its_lock(database_url, monkeypatch):
    def freeze(db):
        tables.lock(db, 1, {"made": "by the frozen one"})
        time.sleep(0.1)
        elsewhere(database_url, lambda other: other.write(create))

    monkeypatch.setattr(postgres, "SILENCE_SECONDS", 1)
    async with opened(database_url) as frozen:
        with pytest.raises(StorageError):
            await frozen.write(freeze)
        assert await frozen.read(stored) == {"made": True}


@pytest.mark.parametrize("scheme", ["postgres", "postgresql+asyncpg", "postgresql+psycopg2"])
@pytest.mark.parametrize("query", [{"sslmode": "prefer"}, {"ssl": "prefer"}])
async def test_a_providers_url_is_taken_as_it_comes(database_url, scheme, query):
    async with opened(changed(database_url, drivername=scheme, query=query)) as database:
        assert await database.read(stored) is None


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ({"password": "wr@ng/secret"}, "password authentication failed"),
        ({"database": "absent"}, '"absent" does not exist'),
        ({"query": {"sslmode": "require"}}, "rejected SSL"),
        ({"query": {"sslmode": "sometimes"}}, "sslmode"),
        ({"query": {"colour": "red"}}, "colour"),
        ({"port": None}, "Connect call failed"),
    ],
)
async def test_a_wrong_url_is_explained_in_one_line(blank_url, parts, cause):
    parts = {"port": free_port()} if "port" in parts else parts
    with pytest.raises(StorageError, match=cause) as caught:
        async with opened(changed(blank_url, **parts)) as database:
            await migrate(database)

    for unwanted in "\n", "secret", make_url(blank_url).password:
        assert unwanted not in str(caught.value)


@pytest.mark.parametrize("start", [examine, migrate])
async def test_a_user_who_may_not_make_tables_is_told_so(blank_url, start):
    name = f"guest_{secrets.token_hex(4)}"
    administer(f"CREATE USER {name} PASSWORD '{name}'")
    try:
        async with opened(changed(blank_url, username=name, password=name)) as database:
            with pytest.raises(StorageError, match="permission denied for schema public"):
                await start(database)
    finally:
        administer(f"DROP USER {name}")

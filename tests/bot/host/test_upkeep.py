"""Daily backups, and what the host hears of a database that is lost or damaged."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date, timedelta

import pytest
from sqlalchemy import text

from bot.host import inspection
from bot.host.backups import Backups
from bot.host.inspection import Trouble
from bot.host.settings import Settings
from bot.host.upkeep import Upkeep
from storage.backup import back_up, restore
from storage.database import sqlite_file
from storage.errors import StorageError
from storage.migrate import migrate
from tests.support.databases import opened

pytestmark = pytest.mark.databases("sqlite")

DAYS = [date(2026, 3, 1) + timedelta(days=n) for n in range(10)]


@pytest.fixture
def settings(database_url):
    return Settings(DATABASE_URL=database_url)


@pytest.fixture
async def backups(database, settings, alice):
    await alice.run("sheet create", name="Astrid")
    return Backups.of(database, settings)


async def spoil(database, sheet):
    await database.write(
        lambda db: db.execute(text("UPDATE characters SET sheet = :s"), {"s": sheet})
    )


async def test_a_week_of_days_is_kept(database, backups, blank_url):
    for day in DAYS:
        await backups.take(database, day, damaged=False)

    assert sorted(backups.folder.iterdir()) == [backups.file(day) for day in DAYS[-7:]]
    async with opened(blank_url) as blank:
        assert (await restore(blank, backups.file(DAYS[-1])))["characters"] == 1


async def test_only_their_owner_can_read_them(stage, database, settings, backups):
    await backups.take(database, DAYS[0], damaged=False)
    backups.file(DAYS[0]).chmod(0o644)
    await backups.take(database, DAYS[1], damaged=True)
    async with Upkeep(stage.client, settings).running():
        assert [file.stat().st_mode & 0o777 for file in backups.folder.iterdir()] == [0o600] * 3
    assert backups.folder.stat().st_mode & 0o777 == 0o700


async def test_they_can_be_switched_off(database_url, tmp_path):
    assert await inspection.daily(Settings(DATABASE_URL=database_url, DAILY_BACKUPS="off")) == {}
    assert not (tmp_path / "backups").exists()


async def test_a_lost_database_is_told_of_and_outlives_no_backup(database, backups, blank_url):
    await backups.take(database, DAYS[0], damaged=False)
    assert await inspection.loss(database, backups) == {}

    async with opened(blank_url) as afresh:
        assert Trouble.LOST in await inspection.loss(afresh, backups)
        await migrate(afresh)
        for day in DAYS[1:]:
            await backups.take(afresh, day, damaged=False)
        assert str(backups.file(DAYS[0])) in (await inspection.loss(afresh, backups))[Trouble.LOST]


@pytest.mark.parametrize("sheet", ['{"secret', '{"format":1,"data":{"vaesen":{"secret":1}}}'])
async def test_a_damaged_sheet_is_named_and_its_last_backup_kept(
    database, settings, backups, sheet
):
    await backups.take(database, DAYS[0], damaged=False)
    good = backups.file(DAYS[0]).read_bytes()
    await spoil(database, sheet)

    [(trouble, sentence)] = (await inspection.daily(settings)).items()
    assert (trouble, "characters 1." in sentence) == (Trouble.DAMAGED_ROWS, True)
    assert "secret" not in sentence
    assert (backups.folder / "facedown.before-damage").read_bytes() == good


def by_hand(database, statement):
    with closing(sqlite3.connect(sqlite_file(database.url))) as db, db:
        db.execute(statement)


async def test_any_document_that_the_bot_could_not_read_is_named(database, backups, alice):
    await alice.run("roll", skill="force")
    assert await inspection.damage(database) == {}
    misfit = '{"format":1,"data":{"misfit":1}}'
    for table, column in ("tables", "settings"), ("records", "state"), ("log", "event"):
        by_hand(database, f"UPDATE {table} SET {column} = '{misfit}'")
        assert f" {table} " in (await inspection.damage(database))[Trouble.DAMAGED_ROWS]


async def test_a_row_that_was_deleted_by_hand_spoils_no_backup(
    database, settings, backups, bob, blank_url
):
    await bob.run("sheet create", name="Birger")
    by_hand(database, "DELETE FROM characters WHERE name = 'Astrid'")

    assert "deleted without" in (await inspection.daily(settings))[Trouble.DAMAGED_ROWS]
    async with opened(blank_url) as blank:
        restored = await restore(blank, backups.files()[-1])
        assert (restored["characters"], restored["log"]) == (1, 1)
        assert await inspection.damage(blank) == {}


async def test_a_lost_table_is_told_of_and_not_backed_up(database, settings, backups):
    by_hand(database, "DROP TABLE forms")
    assert "lost its table forms" in (await inspection.daily(settings))[Trouble.UNREADABLE]
    with pytest.raises(StorageError, match="lost its table forms"):
        await back_up(database, backups.file(DAYS[0]))


async def test_a_backup_that_fails_is_told_of(settings, backups):
    assert backups.can_be_written
    backups.folder.write_text("in the way")
    assert not backups.can_be_written
    assert list(await inspection.daily(settings)) == [Trouble.NO_BACKUP]


@pytest.mark.slow
async def test_the_bot_backs_up_in_another_process_and_hears_what_it_found(
    stage, database, settings, backups, errors
):
    await spoil(database, "{")
    upkeep = Upkeep(stage.client, settings)
    await upkeep.inspect()

    assert (upkeep.troubles, len(backups.files())) == ([Trouble.DAMAGED_ROWS], 1)
    assert "characters 1" in "".join(errors.take())


@pytest.mark.slow
async def test_an_inspection_that_outlives_the_bot_ends_quietly(database_url, backups, tmp_path):
    with subprocess.Popen(
        [sys.executable, "-m", inspection.__name__],
        cwd=tmp_path,
        env={**os.environ, "DATABASE_URL": database_url},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
    assert len(backups.files()) == 1

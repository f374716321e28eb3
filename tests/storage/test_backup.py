import gzip
import hashlib

import pytest
from sqlalchemy import inspect, text

from storage import archive, records, schema, tables
from storage.backup import back_up, restore
from storage.database import sqlite_file
from storage.errors import StorageError
from storage.migrate import migrate, revision
from tests.support.databases import all_rows, elsewhere, opened

pytestmark = pytest.mark.databases


@pytest.fixture
async def blank(blank_url):
    async with opened(blank_url) as database:
        yield database


@pytest.fixture
async def file(played, tmp_path):
    await back_up(played, tmp_path / "backups" / "facedown.backup")
    return tmp_path / "backups" / "facedown.backup"


def edited(old, new, *, sealed=False):
    def edit(data):
        *lines, seal = gzip.decompress(data).splitlines(keepends=True)
        assert old in b"".join(lines)
        body = b"".join(lines).replace(old, new)
        resealed = b'{"sha256":"%s"}\n' % hashlib.sha256(body).hexdigest().encode()
        return body + (resealed if sealed else seal)

    return edit


async def test_everything_comes_back_and_no_id_is_used_again(played, file, blank, add_character):
    before = await all_rows(played)
    lost = await played.write(add_character)  # Its buttons are out there, but it is in no backup.
    tally = await restore(blank, file)

    assert await all_rows(blank) == before
    assert tally == {name: len(rows) for name, rows in before.items() if rows}
    assert await blank.write(add_character) > lost == 3


async def test_deleted_rows_keep_their_ids_whatever_the_clock_says(file, blank, add_character):
    file.write_bytes(edited(b'"taken_at":"2', b'"taken_at":"3', sealed=True)(file.read_bytes()))
    await restore(blank, file)

    assert await blank.write(add_character) == 3


@pytest.mark.databases("postgresql")
async def test_it_is_the_way_between_the_two_kinds(played, file, blank, tmp_path, add_character):
    async with opened(f"sqlite:///{tmp_path}/between.db") as sqlite:
        await restore(sqlite, file)
        await back_up(sqlite, file)
    await restore(blank, file)

    assert await all_rows(blank) == await all_rows(played)
    assert await blank.write(add_character) > 2


async def test_changes_during_a_backup_are_left_out_whole(
    played, database_url, blank, tmp_path, add_character, monkeypatch
):
    def change(db):
        owner = add_character(db)
        records.add(db, 2**62, "roll", {}, character_id=owner, channel_id=1, user_id=1)

    def interrupted(entries):
        for entry in entries:
            if isinstance(entry, dict) and entry["table"] == "records":
                elsewhere(database_url, lambda other: other.write(change))
            yield entry

    before, write = await all_rows(played), archive.write
    monkeypatch.setattr(archive, "write", lambda *to: write(*to[:2], interrupted(to[2])))
    await back_up(played, tmp_path / "backup")
    await restore(blank, tmp_path / "backup")

    assert await all_rows(blank) == before != await all_rows(played)


@pytest.mark.parametrize("started_once", [False, True])
async def test_a_later_release_restores_and_migrates_it(file, blank, next_release, started_once):
    next_release(then="op.execute(\"UPDATE characters SET portrait = 'of ' || name\")")
    if started_once:
        await migrate(blank)
    await restore(blank, file)

    assert await blank.read(revision) == "next"
    portraits = text("SELECT portrait FROM characters")
    assert await blank.read(lambda db: db.scalars(portraits).all()) == ["of Åsa 🎲"]


async def test_a_database_with_anything_in_it_is_refused(played, file):
    before = await all_rows(played)
    with pytest.raises(StorageError, match="not empty"):
        await restore(played, file)

    assert await all_rows(played) == before


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[: len(data) // 2], "damaged or cut short"),
        (lambda data: data[:-1], "damaged or cut short"),
        (lambda data: data[:99] + bytes([data[99] ^ 1]) + data[100:], "damaged|not a Facedown"),
        (lambda data: gzip.decompress(data).rsplit(b"\n", 2)[0], "damaged or cut short"),
        (lambda data: data + data, "damaged or cut short"),
        (edited(b"sv", b"de"), "damaged or cut short"),
        (edited(b'"table":"posts"', b'"table":"mail"', sealed=True), "damaged or cut short"),
        (edited(b"[1,%d,1,1,1" % 2**62, b"[1,%d,9,1,1" % 2**62, sealed=True), "damaged|to nothing"),
        (edited(b'"format":1', b'"format":2'), "newer version"),
        (edited(b'"format":1', b'"format":"one"'), "damaged or cut short"),
        (edited(b'"format":1', b'"format":0'), "damaged or cut short"),
        (edited(b'"schema":"0', b'"schema":"x', sealed=True), "damaged or cut short"),
        (edited(b'"schema":"0', b'"schema":"9', sealed=True), "newer version"),
        (lambda data: b"", "not a Facedown backup"),
        (lambda data: b'{"format": 1, "name": "Astrid"}', "not a Facedown backup"),
        (lambda data: b"SQLite format 3\0", "is a database, not a backup"),
    ],
)
async def test_a_file_that_is_not_sound_changes_nothing(file, blank, spoil, cause):
    file.write_bytes(spoil(file.read_bytes()))
    with pytest.raises(StorageError, match=cause):
        await restore(blank, file)

    assert await blank.read(lambda db: inspect(db).get_table_names()) == []


async def test_a_file_that_was_unpacked_on_windows_is_still_sound(played, file, blank):
    file.write_bytes(b"\xef\xbb\xbf" + gzip.decompress(file.read_bytes()).replace(b"\n", b"\r\n"))
    await restore(blank, file)

    assert await all_rows(blank) == await all_rows(played)


async def test_the_file_is_private_and_names_every_table(file):
    header, *entries = archive.read(file)

    assert file.stat().st_mode & 0o077 == 0
    assert (header["facedown"], header["format"], header["last_ids"]["characters"]) == (
        "backup",
        1,
        2,
    )
    assert {e["table"] for e in entries if isinstance(e, dict)} == set(schema.metadata.tables)


async def test_a_backup_that_fails_leaves_the_last_one(played, file, monkeypatch):
    def full_disk(handle):
        raise OSError(28, "No space left on device")

    before = file.read_bytes()
    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(StorageError, match="cannot be written: No space left"):
        await back_up(played, file)

    assert (list(file.parent.iterdir()), file.read_bytes()) == ([file], before)


@pytest.mark.databases("sqlite")
async def test_only_a_backup_is_ever_overwritten(played, tmp_path):
    for other in sqlite_file(played.url), tmp_path:
        with pytest.raises(StorageError, match="exists and is not a Facedown backup"):
            await back_up(played, other)


async def test_a_database_that_was_never_used_does_not_replace_a_good_backup(file, blank):
    before = file.read_bytes()
    with pytest.raises(StorageError, match="never used"):
        await back_up(blank, file)

    assert file.read_bytes() == before


async def test_a_database_that_began_afresh_does_not_replace_a_good_backup(
    file, blank, add_character
):
    before = file.read_bytes()
    await migrate(blank)
    for play in (lambda db: None), (lambda db: (tables.lock(db, 2**62, {}), add_character(db))):
        await blank.write(play)
        with pytest.raises(StorageError, match="may have been lost or replaced"):
            await back_up(blank, file)

    assert file.read_bytes() == before


@pytest.mark.databases("sqlite")
@pytest.mark.parametrize("sheet", ["'{\"secret'", "CAST(x'736563726574ff' AS TEXT)", "x'ff00'"])
async def test_a_damaged_row_is_named_and_costs_no_backup(played, file, blank, sheet, caplog):
    good = file.read_bytes()
    await played.write(lambda db: db.exec_driver_sql(f"UPDATE characters SET sheet = {sheet}"))
    for _ in range(2):
        await back_up(played, file)

    assert ("characters 1" in caplog.text, "secret" in caplog.text) == (True, False)
    assert file.with_name("facedown.backup.before-damage").read_bytes() == good
    assert (await restore(blank, file))["records"] == 1

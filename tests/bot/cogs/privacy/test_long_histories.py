"""However long the log is, no transaction of /privacy does more than a batch of work."""

import io
import json
import random
import zipfile

import pytest

from bot.cogs.privacy import actions, erasure, export_files, forgetting, presence
from bot.cogs.privacy.erasure import Erasure
from bot.demo import simulation
from storage.errors import StorageError
from tests.support.checks import assert_refused, logged
from tests.support.history import count_steps, lengthen
from tests.support.traces import traces


@pytest.fixture
def grow(stage, alice, bob):
    async def grow(count):
        for person in alice, bob:
            await stage.client.tables.database.write(lambda db, p=person: lengthen(db, count, p.id))

    return grow


@pytest.fixture
async def played(gm, alice, bob):
    await bob.run("sheet create", name="Birger")
    await bob.run("roll", skill="force", note="before Zqastrid came")
    await alice.run("sheet create", name="Zqastrid")
    await alice.run("roll", skill="force", note="Zq door")
    await bob.run("roll", skill="force", note="after Zqastrid")


def last(answer):
    return [answer, *answer.followups][-1]


@pytest.mark.databases("sqlite")
@pytest.mark.parametrize("ask", ["show", "export", "forget", "forget a stranger", "expire"])
async def test_no_transaction_reads_it_all(stage, gm, alice, played, grow, ask, monkeypatch):
    rows, small = 600, 15
    stage.env.settle_timeout = 120  # Hundreds of commits, on a machine that may be busy.
    monkeypatch.setattr(erasure, "_ROWS_READ", small)
    monkeypatch.setattr(erasure, "WORK_A_TRANSACTION", small)
    monkeypatch.setattr(erasure, "_ROWS_SWEPT", small)
    monkeypatch.setattr(forgetting, "ROWS_SEARCHED_AT_ONCE", small)
    monkeypatch.setattr(actions, "COUNTED_AT_ONCE", small)
    monkeypatch.setattr(actions, "EXPORTED_AT_ONCE", small)
    monkeypatch.setattr(presence, "DELETED_AT_ONCE", small)
    monkeypatch.setattr("storage.sqlite.LARGEST_REBUILT", 0)
    await grow(rows)
    steps = count_steps(stage.client.tables.database, monkeypatch)

    if ask == "expire":
        stage.env.backend.remove_guild(stage.server.id)
        await stage.env.settle()
        stage.env.backend.advance_clock(31 * 24 * 3600)
        with simulation.as_the_bot(stage.env):
            stage.client.delivery.catch_up()
        await stage.env.settle()
    elif ask.startswith("forget"):
        person = alice if ask == "forget" else gm
        await person.tap(await person.run("privacy forget"), "Forget me")
    else:
        await alice.run(f"privacy {ask}")

    # Even counting the rows of an index takes three steps for each.
    assert max(steps) < 3 * rows < sum(steps)
    assert (await traces(stage, alice.id) == []) == (ask in {"forget", "expire"})


@pytest.mark.databases
@pytest.mark.parametrize("crash_at", [2, 9, 14])
async def test_an_erasure_that_is_cut_off_shows_nothing_and_finishes_by_itself(
    stage, alice, bob, played, grow, crash_at, monkeypatch
):
    await grow(150)
    monkeypatch.setattr(erasure, "WORK_A_TRANSACTION", 1)
    monkeypatch.setattr(erasure, "_ROWS_READ", 100)
    advance, calls = Erasure.advance, []

    def failing(self, table):
        calls.append(table)
        advance(self, table)
        if len(calls) == crash_at:
            raise StorageError("The power went.")

    monkeypatch.setattr(Erasure, "advance", failing)
    assert_refused(last(await alice.tap(await alice.run("privacy forget"), "Forget me")))
    await stage.restart()
    assert "Zq" not in (await bob.run("party")).text
    assert_refused(await bob.run("log show"), "being erased")
    assert not (await bob.run("roll", skill="force")).private

    await stage.env.advance_time(erasure.TAKEN_OVER_AFTER.total_seconds() + 1)
    left = await traces(stage, "Zq", alice.id)
    assert ["before Zqastrid came" in row for row in left] == [True], "it was not about them"
    assert sum(row.event.get("note") == "after …" for row in await logged(stage)) == 151
    assert "Birger" in (await bob.run("log show")).text


async def test_a_large_export_is_zipped(alice, played, grow, monkeypatch):
    await grow(700)
    whole = json.loads(last(await alice.run("privacy export")).files["facedown.json"])
    assert len(whole["servers"][0]["events"]) == 702

    monkeypatch.setattr(export_files, "LARGEST_UNZIPPED", 1000)
    zipped = last(await alice.run("privacy export")).files["facedown.zip"]
    assert unzipped(zipped) == whole


async def test_each_part_of_an_export_says_whether_more_follows(alice, played, monkeypatch):
    monkeypatch.setattr(export_files, "FULL_AT", 0)
    answer = await alice.run("privacy export")

    assert ["More follows" in part.text for part in [answer, *answer.followups]] == [1, 1, 1, 0]


def test_what_would_not_fit_one_file_goes_on_in_the_next(monkeypatch):
    monkeypatch.setattr(export_files, "FULL_AT", 50_000)
    chance = random.Random(1)
    events = [{"note": chance.randbytes(100).hex()} for _ in range(2000)]
    packing = export_files.ExportFiles({"format": 1})
    packing.begin_table({"id": "1"})
    files = packing.add("characters", [{"name": "Åsa"}]) + packing.add("events", events)
    packing.begin_table({"id": "2"})
    files.append(packing.close())

    assert [file.filename for file in files[:2]] == ["facedown.zip", "facedown-2.zip"]
    assert max(len(file.content) for file in files) < 2 * export_files.FULL_AT
    tables = [table for file in files for table in unzipped(file.content)["servers"]]
    assert [event for table in tables for event in table["events"]] == events
    assert tables[0]["characters"] == [{"name": "Åsa"}]
    assert tables[-1] == {"id": "2", "characters": [], "events": []}


def unzipped(content):
    return json.loads(zipfile.ZipFile(io.BytesIO(content)).read("facedown.json"))

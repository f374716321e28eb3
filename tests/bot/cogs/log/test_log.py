import csv
import io
import json
import re

import pytest

from bot.cogs.log import history
from bot.cogs.log.history import TurnLog
from bot.play.core.asker import Asker, Place
from bot.play.core.events import Event
from bot.play.core.history import Channels
from storage import log
from tests.support.checks import assert_refused
from tests.support.conflicts import duel, force
from tests.support.logbook import (
    events,
    everything_read_by,
    export,
    hidden_channel,
    only_file,
    repeat_last_entry,
    thread,
)
from tests.support.vaesen import create


def notes(text):
    return [int(number) for number in re.findall(r"note(\d+)", text)]


def rows(text):
    return list(csv.DictReader(io.StringIO(text, newline="")))


@pytest.mark.parametrize("padding", ["", "*" * 490])
async def test_pages_hold_every_entry_once_and_stay_put_while_play_goes_on(stage, astrid, padding):
    for number in range(18):
        await astrid.run("roll", skill="force", note=f"note{number} {padding}")
    page = await astrid.run("log show")
    assert page.private
    assert "Later" not in page.buttons
    await astrid.run("roll", skill="force", note="note18")
    await stage.restart()

    backwards = notes(page.text)
    while "Earlier" in page.buttons:
        await astrid.tap(page, "Earlier")
        backwards = notes(page.text) + backwards
    assert backwards == list(range(18))
    forwards = notes(page.text)
    while "Later" in page.buttons:
        await astrid.tap(page, "Later")
        forwards += notes(page.text)
    assert forwards == list(range(19))


async def test_an_earlier_game_session_can_be_picked_or_typed(gm, astrid):
    await astrid.run("roll", skill="force", note="note1")
    await gm.run("session end")
    await gm.run("session start")
    await astrid.run("roll", skill="force", note="note2")
    page = await astrid.run("log show")
    assert notes(page.text) == [2]
    (label,) = await astrid.suggestions("log show", "session", "session 1")
    await astrid.pick(page, "Another game session", label)
    assert notes(page.text) == [1]
    assert notes((await astrid.run("log show", session=label)).text) == [1]
    assert notes(await export(astrid, "markdown", session="1")) == [1]
    assert notes((await astrid.run("log show", character="astrid")).text) == [1, 2]
    assert notes((await astrid.run("log show", character="astrid", session="2")).text) == [2]
    for typed in "3", "0", "-1", "last", "9" * 30:
        assert_refused(await astrid.run("log show", session=typed), "from 1 to 2")


async def test_an_empty_log_is_no_error(alice):
    assert "nothing to show" in (await alice.run("log show")).text
    assert await events(alice) == []
    assert_refused(await alice.run("log export", session="1"), "no game session yet")


async def test_each_reader_gets_only_their_audience(gm, astrid, birger, troll):
    await astrid.run("roll", skill="force", note="note1")
    await astrid.run("roll", skill="force", note="note2", visibility="gm")
    await astrid.run("roll", skill="force", note="note3", visibility="blind")
    for person, seen in (birger, [1]), (astrid, [1, 2]), (gm, [1, 2, 3]):
        for text in await everything_read_by(person):
            assert notes(text) == seen
            assert ("Troll" in text) == (person is gm)
        assert notes((await person.run("log show", character="Astrid")).text) == seen


async def test_nobody_reads_of_places_that_they_cannot_see(stage, gm, astrid, birger):
    private, backstage = thread(stage, astrid, private=True), hidden_channel(stage, astrid)
    tavern = stage.server.create_text_channel("tavern")
    places = [stage.channel, thread(stage, astrid), private, backstage, tavern]
    await stage.env.settle()
    for number, place in enumerate(places):
        await astrid.at(place).run("roll", skill="force", note=f"note{number}")

    for person in birger, gm:
        assert [notes(text) for text in await everything_read_by(person)] == [[0, 1]] * 4
        assert notes((await person.run("log show", character="Astrid")).text) == [0, 1, 4]
    assert notes((await astrid.at(private).run("log show")).text) == [0, 1, 2]
    assert notes((await astrid.run("log show", character="Astrid")).text) == [0, 1, 3, 4]


async def test_a_conflict_in_a_private_thread_stays_there_though_it_is_played_by_dm(
    stage, gm, alice, bob
):
    private = thread(stage, alice, bob, private=True)
    await duel(alice.at(private), bob.at(private))
    for player in alice, bob:
        picker = player.dms[-1]
        await player.tap(picker, "Offensive")
        await player.tap(picker, "More")
        await player.pick(picker, "Test card", next(iter(picker.choices("Test card"))))
        await player.tap(picker, "Lock in")
    assert await events(gm) == []
    assert "tarot.round" in [event["type"] for event in await events(alice.at(private))]


async def test_an_altered_control_shows_nothing_more(stage, gm, troll, bob):
    elsewhere = stage.env.create_guild("Elsewhere").create_text_channel("table")
    stranger = stage.join(bob.user, elsewhere, manager=True)
    for person in bob, stranger:
        page = await person.run("log show")
        await person.use(page, TurnLog(None, 1).custom_id)
        assert "nothing to show" in page.text
        assert "Troll" not in page.text
    public = await gm.run("session start")
    assert (await gm.use(public, TurnLog(None, 1).custom_id)).private
    assert "Troll" not in public.text


async def test_json_has_the_published_shape_for_all_three_games(dice, gm, astrid, bob):
    await gm.run("session start")
    dice.script(6, 3, 1, 5)
    await astrid.run("roll", skill="force", bonus=2)
    dice.script(6, 2, 2)
    await astrid.run("push", condition="exhausted")
    dice.script(4, 10, 5, 3, 7)
    await bob.run("d10 pool", dice=4, keep=2)
    await duel(astrid, bob)
    await force(gm)

    document = json.loads(await export(bob, "json"))

    assert (document["format"], document["session"], document["complete"]) == (1, 1, True)
    found = {event["type"]: event for event in document["events"]}
    for expected in (
        {"type": "vaesen.roll", "character": "Astrid", "dice": [6, 3, 1, 5], "successes": 1},
        {"type": "vaesen.push", "dice": [6, 6, 2, 2], "successes": 2, "condition": "exhausted"},
        {"type": "d10.roll", "dice": [[4], [10, 7], [5], [3]], "total": 22, "user": str(bob.id)},
        {"type": "tarot.round", "round": 1, "audience": "table", "undone": False},
    ):
        assert expected.items() <= found[expected["type"]].items()
    assert {play["character"] for play in found["tarot.round"]["plays"]} == {"Piotr", "Thief"}
    assert len(rows(await export(bob, "csv"))) == len(document["events"])


def test_no_event_has_a_field_that_would_overwrite_a_common_key():
    common = {"type", "character", "at", "user", "audience", "undone"}
    fields = {name for kind in Event.family().values() for name in kind.__dataclass_fields__}
    assert "dice" in fields
    assert not fields & common


async def test_csv_keeps_formulas_as_text(alice):
    names = ["=1+1", "+1", "-1", "@SUM(A1)", 'a;=1+1,"b"', "Åsa *x*"]
    for name in names:
        await alice.run("sheet create", name=name)
    content = only_file(await alice.run("log export", format="csv"))
    assert content.startswith(b"\xef\xbb\xbf")
    found = rows(content.decode("utf-8-sig"))
    safe = ["'=1+1", "'+1", "'-1", "'@SUM(A1)", 'a;\'=1+1,"b"', "Åsa *x*"]
    assert [row["character"] for row in found] == safe
    assert [row["text"] for row in found] == [f"{name} was created." for name in safe]
    assert {row["player"] for row in found} == {"Alice"}


async def test_mentions_become_names_in_files_unless_someone_typed_them(stage, gm, alice, bob):
    await create(alice, f"<@{bob.id}>", "Physique 2")
    await alice.run("sheet give", user=bob.member)
    await gm.run("table gm", role=stage.server.create_role("Story_tellers"))
    markdown, text = await export(alice, "markdown"), await export(alice, "csv")
    assert f"**\\<@{bob.id}>** is now played by @Bob, in place of @Alice." in markdown
    assert "@Story\\_tellers" in markdown
    assert f"<@{bob.id}> is now played by @Bob, in place of @Alice." in text
    assert "@Story_tellers" in text


@pytest.mark.parametrize("format", ["markdown", "json", "csv"])
async def test_what_outgrows_one_file_comes_in_parts(stage, astrid, monkeypatch, format):
    monkeypatch.setattr("bot.cogs.log.history.MAX_FILE_BYTES", 30_000)
    await astrid.run("roll", skill="force", note="note1 " + "å" * 40)
    await repeat_last_entry(stage, 299)
    parts = [await astrid.run("log export", format=format)]
    while parts[-1].buttons:
        parts.append(await astrid.tap(parts[-1], "Download the part before"))
    files = [only_file(part) for part in parts]
    assert len(files) > 1
    assert max(map(len, files)) < 30_100
    assert sum(len(notes(file.decode())) for file in files) == 300
    if format == "json":
        assert [json.loads(file)["complete"] for file in files[-2:]] == [False, True]


@pytest.mark.databases("sqlite")
async def test_the_work_for_a_page_or_an_undo_does_not_grow_with_the_log(stage, astrid, birger):
    """Counted in steps of SQLite's machine, which unlike time are the same on every run."""

    def steps(table):
        taken = []
        driver = table.db.connection.driver_connection
        driver.set_progress_handler(lambda: taken.append(1), 100)
        for turn in TurnLog(None, None), TurnLog(None, 1), TurnLog(1, 2), TurnLog(1, None, 40):
            assert history.page(table, turn, Channels()).happenings
        assert log.last_change(table.db, table.id, 1)
        assert log.last_change(table.db, table.id, 2)
        driver.set_progress_handler(None, 0)
        return len(taken)

    async def measure():
        asker = Asker(astrid.id, place=Place(stage.channel.id, stage.channel.id))
        return (await stage.client.tables.look(stage.server.id, asker, steps)).result

    await birger.run("roll", skill="force")
    await repeat_last_entry(stage, 50)
    short = await measure()
    await repeat_last_entry(stage, 20_000)
    assert await measure() < 2 * short

import json

import pytest

from tests.support.checks import assert_refused, nothing_changes
from tests.support.vaesen import create

pytestmark = pytest.mark.databases


async def exported(person):
    [file] = (await person.run("sheet export", character="Astrid")).files.values()
    return json.loads(file)


async def test_a_character_moves_whole_and_cannot_be_left_behind_too(north, alice):
    await alice.run("sheet create", name="Astrid")
    await alice.run("vaesen set", values="Logic 4")
    await alice.run("note set", title="Shame", text="The fire", secret=True)
    before, sheet = await exported(alice), await alice.run("sheet show")
    assert await alice.suggestions("sheet move", "table") == ["Main table", "North"]

    await alice.run("sheet move", character="Astrid", table="north")

    assert await exported(alice.at(north.hall)) == before
    assert "Astrid has moved" in sheet.text
    assert await alice.suggestions("undo", "character") == []
    for command in "undo", "redo":
        assert_refused(await alice.run(command))
    assert_refused(await alice.run("sheet show", character="Astrid"), "No character here")


async def test_a_privacy_export_tells_a_move_from_a_deletion(north, alice):
    await alice.run("sheet create", name="Astrid")
    await alice.run("sheet move", character="Astrid", table="north")
    tables = json.loads((await alice.run("privacy export")).files["facedown.json"])["servers"]
    moved = {t.get("table"): [c.get("moved") for c in t["characters"]] for t in tables}
    assert moved == {None: [True], "North": [None]}


async def test_a_character_is_fetched_from_a_closed_table(north, gm, alice, bob):
    await alice.at(north.hall).run("sheet create", name="Astrid")
    there = gm.at(north.hall)
    await there.tap(await there.run("table close"), "Close the table")

    assert_refused(await bob.run("sheet move", character="Astrid", table="main"), "No character")
    await alice.run("sheet move", character="Astrid", table="main")
    assert "Astrid" in (await alice.run("sheet show")).text
    assert_refused(await alice.run("sheet move", character="Astrid", table="North"), "closed")


async def test_a_move_that_cannot_be_made_changes_nothing(stage, north, gm, alice, bob):
    await gm.at(north.hall).run("table gm", user=bob.member)
    await gm.run("sheet create", name="Troll", npc=True)
    await alice.run("sheet create", name="Astrid")
    await bob.at(north.hall).run("sheet create", name="astrid")

    async with nothing_changes(stage):
        for person, character, table, cause in [
            (bob, "Astrid", "North", "not your character"),
            (bob.at(north.hall), "Astrid", "North", "already at"),
            (alice, "Astrid", "Norht", "mean North"),
            (alice, "Astrid", "North", "already has"),
            (gm, "Troll", "North", "GM at both"),
        ]:
            assert_refused(await person.run("sheet move", character=character, table=table), cause)


async def test_a_player_whose_room_is_full_moves_no_more_in(stage, north, gm):
    notes = {str(number): {"text": "å" * 2000} for number in range(100)}
    for place, name in (gm, "Astrid"), *((gm.at(north.hall), f"Bore {n}") for n in range(2)):
        content = json.dumps({"format": 1, "name": name, "notes": notes}).encode()
        await place.run("sheet import", file=("sheet.json", content))
    async with nothing_changes(stage):
        assert_refused(await gm.run("sheet move", character="Astrid", table="North"), "2 MiB")


async def test_a_move_says_what_it_settled(north, alice, dice):
    await create(alice, "Astrid", "Physique 2")
    dice.script(1, 1)
    await alice.run("roll", skill="physique", risk="broken")
    asked = await alice.run("sheet move", character="Astrid", table="North")
    [answer] = (await alice.tap(asked, "Settle and move")).followups
    [injury] = (await exported(alice.at(north.hall)))["vaesen"]["injuries"]
    assert "Broken" in answer.text
    assert injury["name"] in answer.text

import json

from tests.support.checks import assert_refused, nothing_changes
from tests.support.conflicts import duel, force
from tests.support.logbook import events, only_file


async def test_starting_one_takes_over_the_automatic_one(stage, gm, astrid):
    await astrid.run("roll", skill="force", advantage=True)
    await astrid.run("d10 life", maximum=10)
    await gm.run("d10 boost", character="Astrid")
    await gm.run("session start")
    await stage.env.advance_time(9 * 3600)
    assert_refused(await astrid.run("roll", skill="force", advantage=True), "Advantage")
    assert json.loads(only_file(await astrid.run("sheet export")))["d10"]["boosts"] == 1
    assert len(await gm.suggestions("log show", "session")) == 1


async def test_edits_start_none_and_the_export_is_still_the_evening(gm, astrid):
    assert_refused(await gm.run("session end"), "No game session")
    assert "Not yet begun" in (await gm.run("log show")).text
    await astrid.run("roll", skill="force")
    await gm.run("session end")
    await astrid.run("condition take", condition="angry")
    await gm.run("table settings", pictures=False)
    assert_refused(await gm.run("session end"), "No game session")
    types = [event["type"] for event in await events(astrid)]
    assert types.index("vaesen.roll") < types.index("session.end") == len(types) - 3
    await astrid.run("roll", skill="force")
    assert [event["type"] for event in await events(astrid)] == ["vaesen.roll"]


async def test_a_round_is_in_the_story_of_everyone_in_it(gm, alice, bob):
    await gm.run("session start")
    await gm.run("session end")
    await duel(alice, bob)
    await force(gm)
    assert (await events(gm))[0]["type"] == "tarot.start"
    assert "Round 1" in (await gm.run("log show", character="Piotr")).text


async def test_the_log_says_when_a_gm_acted_for_a_player(gm, astrid, bob):
    await astrid.run("condition take", condition="angry")
    await gm.run("roll", skill="force", character="Astrid")
    await astrid.run("sheet give", user=bob.member)
    text = (await bob.run("log show")).text
    (line,) = (line for line in text.splitlines() if f"by <@{gm.id}>" in line)
    assert "Force" in line
    assert f"played by <@{bob.id}>, in place of <@{astrid.id}>." in text


async def experience(person):
    counters = json.loads(only_file(await person.run("sheet export")))["counters"]
    return counters.get("Experience", {}).get("value")


async def test_the_recap_gives_experience_to_all_who_played(stage, troll, astrid, birger):
    await astrid.run("roll", skill="force", visibility="gm")
    await troll.run("roll", skill="force", character="Troll")
    recap = await troll.run("session end")
    assert_refused(await astrid.tap(recap, "GM: give experience"), "Only a GM")
    slip, form, second = [await troll.tap(recap, "GM: give experience") for _ in range(3)]
    offered = form.result.modal["components"][1]["component"]["options"]
    assert [(o["label"], o["default"]) for o in offered] == [("Astrid", True), ("Birger", False)]
    hers, his = (option["value"] for option in offered)
    async with nothing_changes(stage):
        assert_refused(await troll.submit(slip, amount="lots", who=[hers]), "whole number")
    given = await troll.submit(form, amount="3", who=[hers])
    assert given.text == "The GM gives 3 experience.\nAstrid now has 3"
    assert_refused(await troll.submit(second, amount="3", who=[hers]), "no more")

    asked = await troll.tap(recap, "GM: give experience")
    assert_refused(asked, "already been given for this game session, to Astrid.")
    again = await troll.tap(asked, "Give more")
    await troll.submit(again, amount="+1", who=[hers, his])
    assert [await experience(each) for each in (astrid, birger)] == [4, 1]
    await troll.run("undo", character="Birger")
    assert [await experience(each) for each in (astrid, birger)] == [3, None]
    await troll.run("undo", character="Astrid")
    assert (await troll.tap(recap, "GM: give experience")).result.modal

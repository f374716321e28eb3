"""Slips that /undo cannot mend, and undoing what is secret."""

import pytest

from tests.support.checks import assert_refused, nothing_changes
from tests.support.vaesen import create, exported


@pytest.mark.parametrize(
    ("command", "options", "told"),
    [
        ("table settings", {"pictures": False}, "Pictures"),
        ("sheet create", {"name": "Typo", "npc": True}, "Typo"),
    ],
)
async def test_a_slip_out_of_reach_does_not_cost_an_earlier_change(
    stage, gm, command, options, told
):
    await create(gm, "Astrid", "Physique 3")
    await gm.run(command, **options)
    async with nothing_changes(stage):
        question = await gm.run("undo")
    assert_refused(question, "cannot take back the last thing", told, "Physique 3")
    await gm.tap(question, "Undo for Astrid")
    assert (await exported(gm))["attributes"] == {}


async def test_a_player_who_gave_a_character_away_is_told_the_way_back(alice, bob):
    await create(alice, "Astrid", "Physique 3")
    await alice.run("sheet give", user=bob.member)
    assert_refused(await alice.run("undo"), "Astrid is someone else's now", "/sheet give")


async def test_the_table_never_hears_that_a_secret_was_undone(stage, alice, bob):
    await create(alice, "Astrid", "Physique 3")
    posted, logged = len(stage.messages()), (await bob.run("log show")).text
    await alice.run("note set", title="Shame", text="The fire", secret=True)
    await alice.run("counter set", name="Guilt", value=2, secret=True)
    for step, told in ("undo", "Guilt"), ("undo", "Shame"), ("redo", "Shame"):
        assert told in (await alice.run(step)).text
    assert len(stage.messages()) == posted
    assert (await bob.run("log show")).text == logged


async def test_a_gm_is_not_asked_about_a_setting_from_before_the_slip(gm, alice):
    await gm.run("table settings", pictures=False)
    await create(alice, "Astrid", "Physique 3")
    assert "The last change to Astrid is undone" in (await gm.run("undo")).text


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("roll", {"skill": "force"}),
        ("roll", {"skill": "force", "visibility": "blind"}),
        ("dice", {"expression": "d20"}),
    ],
)
async def test_a_roll_does_not_cost_an_earlier_edit(stage, astrid, command, options):
    await astrid.run("condition take", condition="angry")
    await astrid.run(command, **options)
    async with nothing_changes(stage):
        question = await astrid.run("undo")
    assert_refused(question, "stand as they fell, and only a GM", "Astrid is now Angry")
    await astrid.tap(question, "Undo for Astrid")
    assert "is undone" in (await astrid.run("undo")).text


async def test_a_hit_is_the_gms_to_undo_whatever_it_did_to_the_npc(stage, astrid, gm, dice):
    await gm.run("gm cast", lines="Thug: Toughness 3\nTroll: Might 5")
    await gm.run("fight start", npcs="Astrid, Thug, Troll")
    answers = set()
    for name in "Thug", "Troll":
        dice.script(6, 1, *[1] * (1 if name == "Thug" else 5))
        assert "Hit" in (await astrid.run("roll", skill="force", at=name)).text
        async with nothing_changes(stage):
            answers.add((await astrid.run("undo")).text)
    [answer] = answers
    assert "only a GM can undo harm" in answer

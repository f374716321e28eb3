"""Conditions, Broken, critical injuries and care."""

import pytest

from tests.support.checks import assert_refused, nothing_changes
from tests.support.conflicts import insist
from tests.support.vaesen import PHYSICAL, events, exported, take, take_out


async def test_the_fourth_condition_breaks_and_every_view_agrees(astrid, gm, dice):
    await take(astrid, "Utmattad", "angeschlagen")
    assert_refused(await astrid.run("condition take", condition="battered"), "free: Wounded")
    await gm.run("gm condition", character="Astrid", condition="wounded")
    assert (await exported(astrid))["broken"] == []

    dice.script(6, 4)
    broke = await gm.run("gm condition", character="astrid", condition="exhausted")
    assert "Cold blood (Insight, D66 64)" in broke.text
    sheet, party = await astrid.run("sheet show"), await astrid.run("party")
    for view in sheet, party:
        assert "Exhausted, Battered, Wounded (−3)" in view.text
    assert "Broken: Physical" in sheet.text
    assert "Broken (physical)" in party.text

    await gm.run("gm heal", character="Astrid")
    sheet = await astrid.run("sheet show")
    assert "Conditions: none · Broken: no" in sheet.text
    assert "Cold blood" in sheet.text
    assert "No conditions · 1 critical injury" in (await astrid.run("party")).text


@pytest.mark.parametrize(
    ("kinds", "left"),
    [
        (["physical"], "speak in short bursts"),
        (["mental"], "move and flee"),
        (["mental", "physical"], "body and mind"),
    ],
)
async def test_the_broken_cannot_roll_or_push_and_are_told_what_they_can_do(
    stage, astrid, gm, dice, kinds, left
):
    dice.script(1, 1, 1)
    roll = await astrid.run("roll", skill="stealth")
    roll = roll.snapshot()
    for kind in kinds:
        await gm.run("gm broken", character="Astrid", kind=kind)

    async with nothing_changes(stage):
        for skill in "force", "learning":
            assert_refused(await astrid.run("roll", skill=skill), left, "/vaesen care")
        assert_refused(await astrid.tap(roll, "Push: Wounded"), left)
        assert_refused(await astrid.run("condition heal", condition="broken"), "by itself")
        assert_refused(await gm.run("gm broken", character="Astrid", kind=kinds[0]), "already")
    sheet = await exported(astrid)
    assert (sheet["conditions"], len(sheet["injuries"])) == ([], len(kinds))


async def test_players_change_only_their_own_conditions(stage, astrid, birger):
    await take(astrid, "angry")
    async with nothing_changes(stage):
        for verb in "take", "heal":
            answer = await birger.run(f"condition {verb}", condition="angry", character="Astrid")
            assert_refused(answer, "not your character")
        for command, options in {
            "gm condition": {"character": "Birger", "condition": "angry"},
            "gm heal": {"character": "Astrid"},
            "gm broken": {"character": "Astrid", "kind": "mental"},
            "gm call": {"skill": "force"},
            "gm injuries": {"file": ("table.csv", b"physical;11-66;Limp")},
        }.items():
            assert_refused(await birger.run(command, **options), "Only a GM")
        assert_refused(await astrid.run("condition heal", condition="wounded"), "nothing to heal")
    assert "is no longer Angry" in (await astrid.run("condition heal", condition="wutend")).text


async def test_the_gm_heals_one_thing_by_name(astrid, gm, dice):
    await take(astrid, "angry")
    dice.script(1, 1, 1, 1)
    for kind in "physical", "mental":
        await gm.run("gm broken", character="Astrid", kind=kind)

    offered = await gm.suggestions("gm heal", "condition", character="Astrid")
    assert offered == ["Angry", "Broken (physical)", "Broken (mental)", "Twisted knee", "Sleepless"]
    for ailment in offered[1], "sleepless":
        await gm.run("gm heal", character="Astrid", condition=ailment)
    sheet = await exported(astrid)
    assert (sheet["conditions"], sheet["broken"]) == (["angry"], ["mental"])
    assert [injury["name"] for injury in sheet["injuries"]] == ["Twisted knee"]

    await gm.run("gm heal", character="Astrid", condition="Bruten")
    await gm.run("gm heal", character="Astrid", condition="angry")
    assert_refused(await gm.run("gm heal", character="Astrid"), "no conditions")


async def test_an_npcs_state_is_for_gms_alone(stage, troll, gm, alice):
    before = len(stage.messages())
    await gm.run("gm condition", character="Troll", condition="angry")
    await gm.run("gm broken", character="Troll", kind="mental")
    await gm.run("vaesen item", character="Troll", name="Club")

    assert len(stage.messages()) == before
    logged = await events(stage, "vaesen.condition", "vaesen.broken", "vaesen.item", "vaesen.set")
    assert [entry.audience for entry in logged] == ["gm"] * 4
    assert await alice.suggestions("roll", "item", character="Troll") == []
    assert await alice.suggestions("condition heal", "condition", "e", character="Troll") == (
        await alice.suggestions("condition take", "condition", "e")
    )


async def test_care_ends_broken_and_a_push_heals_only_what_it_adds(stage, astrid, birger, dice):
    await take(astrid, "angry", *PHYSICAL)
    await insist(astrid, "condition take", condition="wounded")
    dice.script(6, 6, 1)
    care = await birger.run("vaesen care", patient="Astrid", bonus=1)
    assert "Birger · Medicine · caring for Astrid" in care.text
    assert "Astrid is no longer Broken (physical), no longer Wounded." in care.text

    dice.script(6)
    await birger.tap(care, "Push: Exhausted")
    sheet = await exported(astrid)
    assert (sheet["conditions"], sheet["broken"]) == (["exhausted", "angry"], [])
    assert len(sheet["injuries"]) == 1
    assert [entry.undo["cause"] for entry in await events(stage, "vaesen.heal")] == ["play"] * 2


async def test_failed_care_heals_nothing_until_an_out_says_so(astrid, birger, gm, dice):
    await gm.run("gm broken", character="Astrid", kind="mental")
    dice.script(1, 1)
    care = await birger.run("vaesen care", patient="Astrid")
    assert "Inspiration" in care.text
    assert (await exported(astrid))["broken"] == ["mental"]

    await take_out(gm, care, "Consequence")
    assert (await exported(astrid))["broken"] == []


async def test_care_takes_a_broken_patient_and_someone_else(stage, astrid, birger, gm):
    await gm.run("gm broken", character="Astrid", kind="mental")
    async with nothing_changes(stage):
        assert_refused(await astrid.run("vaesen care", patient="Astrid"), "Another character")
        assert_refused(await birger.run("vaesen care", patient="Birger"), "is not Broken.")
        assert_refused(
            await birger.run("vaesen care", patient="Astrid", kind="physical"), "that way"
        )


async def test_care_for_an_npc_does_not_list_their_conditions(birger, met_troll, gm, dice):
    await take(gm, *PHYSICAL, "wounded", character="Troll")
    dice.script(6, 6)
    care = await birger.run("vaesen care", patient="Troll")

    assert "Success" in care.text
    assert "Wounded" not in care.text
    assert (await exported(gm, character="Troll"))["conditions"] == ["exhausted", "battered"]

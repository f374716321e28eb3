"""/gm harm, and harm to NPCs and creatures."""

import pytest

from tests.support.checks import assert_refused, nothing_changes
from tests.support.conflicts import insist
from tests.support.tables import open_table
from tests.support.vaesen import PHYSICAL, exported, for_them, take


async def harm(gm, amount, character="Astrid", **options):
    return await gm.run("gm harm", character=character, amount=amount, **options)


async def test_the_player_picks_the_boxes_once_and_cannot_roll_until_then(stage, astrid, bob, gm):
    hurt = await harm(gm, 2)
    assert hurt.pinged == [astrid.id]
    waiting = hurt.snapshot()
    async with nothing_changes(stage):
        assert_refused(await bob.tap(hurt, "Take: Battered + Wounded"), "not your character")
        refused = await astrid.run("roll", skill="logic")
    assert_refused(refused, "Astrid has harm")

    await astrid.tap(await astrid.tap(refused, "Show the harm"), "Take: Battered + Wounded")
    assert repr(hurt) == "Astrid takes 2 physical harm: Battered, Wounded"
    assert_refused(await astrid.tap(waiting, "Take: Exhausted + Wounded"), "settled")
    assert (await exported(astrid))["conditions"] == ["battered", "wounded"]


@pytest.mark.parametrize(("amount", "broken"), [(3, []), (4, ["physical"]), (9, ["physical"])])
async def test_the_point_after_the_third_is_broken_and_the_rest_is_dropped(
    astrid, gm, amount, broken
):
    assert not (await harm(gm, amount)).buttons
    sheet = await exported(astrid)
    assert (sheet["conditions"], sheet["broken"]) == (PHYSICAL, broken)
    assert len(sheet["injuries"]) == len(broken)


async def test_harm_that_piles_up_is_all_taken(astrid, gm):
    first, second = await harm(gm, 1), await harm(gm, 1)
    await for_them(gm, first, "Take: Wounded")
    assert "Take: Wounded" not in second.buttons
    await harm(gm, 2)
    sheet = await exported(astrid)
    assert (sheet["conditions"], sheet["broken"], second.buttons) == (PHYSICAL, ["physical"], {})


async def test_a_box_ticked_by_hand_counts_towards_it(astrid, gm):
    hurt = await harm(gm, 2, kind="mental")
    await take(astrid, "angry")
    await gm.run("gm condition", character="Astrid", condition="hopeless")
    assert not hurt.buttons
    assert (await exported(astrid))["conditions"] == ["angry", "hopeless"]


async def test_undo_takes_it_back_before_or_after_the_boxes_are_chosen(astrid, gm):
    await take(astrid, "angry")
    hurt = await harm(gm, 1)
    await gm.run("undo", character="Astrid")
    assert repr(hurt) == "The harm to Astrid has been taken back."
    await gm.run("redo", character="Astrid")
    await astrid.tap(hurt, "Take: Wounded")
    assert_refused(await astrid.run("undo"))

    await gm.run("undo", character="Astrid")
    assert "Wounded" in hurt.text, "what has happened stays as it was told"
    assert (await exported(astrid))["conditions"] == ["angry"]
    await gm.run("undo", character="Astrid")
    assert (await exported(astrid))["conditions"] == []

    await gm.tap(await harm(gm, 1), "GM: take back")
    assert not (await astrid.run("roll", skill="logic")).private


@pytest.mark.parametrize(("command", "options"), [("rest", {}), ("heal", {"character": "Astrid"})])
async def test_harm_that_waits_is_healed_too(astrid, gm, command, options):
    hurt = await harm(gm, 2)
    await gm.run(f"gm {command}", **options)
    assert (hurt.buttons, (await exported(astrid))["conditions"]) == ({}, [])
    assert not (await astrid.run("roll", skill="logic")).private
    await gm.run("undo", character="Astrid")
    assert (await exported(astrid))["conditions"] == ["exhausted", "battered"]


async def test_a_short_rest_counts_the_costs_that_wait(astrid, gm, dice):
    dice.script(1, 1)
    await astrid.run("roll", skill="force", risk="condition")
    await harm(gm, 1)
    await insist(gm, "gm rest", conditions=1)
    assert (await exported(astrid))["conditions"] == ["exhausted"]
    assert not (await astrid.run("roll", skill="logic")).private


async def test_a_short_rest_that_heals_nobody_still_takes_what_waits(astrid, gm, dice):
    dice.script(1, 1)
    await astrid.run("roll", skill="force", risk="broken")
    assert "Broken" in (await insist(gm, "gm rest", conditions=1)).text
    assert (await exported(astrid))["broken"] == ["physical"]


async def test_toughness_takes_dice_and_the_table_hears_only_of_the_drop(stage, gm):
    await gm.run("gm cast", lines="Thug: Physique 4, Close Combat 2, Logic 2, Toughness 3/1")
    hurt = await harm(gm, 2, "Thug")
    assert hurt.private
    assert "toughness 3 → 1" in hurt.text
    for skill, pool in ("close_combat", "= 4 dice"), ("logic", "= 2 dice"):
        roll = await gm.run("roll", skill=skill, character="Thug")
        assert pool in (await gm.tap(roll, "View")).text

    dropped = await harm(gm, 5, "Thug")
    assert (dropped.private, dropped.text) == (False, "Thug drops, Broken.")
    assert (await harm(gm, 1, "Thug")).text.endswith("harm: already Broken, so it adds nothing")
    sheet = await exported(gm, character="Thug")
    assert (sheet["broken"], sheet["injuries"], sheet["conditions"]) == (["physical"], [], [])
    await gm.run("gm heal", character="Thug")
    assert (await exported(gm, character="Thug"))["toughness"]["physical"]["left"] == 3


async def test_a_track_takes_both_kinds_and_only_its_last_ticked_step_counts(gm):
    await gm.run("gm cast", lines="Nix: Might 8, Track (Enraged +2, Limping -1, Gone)")
    await harm(gm, 1, "Nix")
    assert "now at Limping" in (await harm(gm, 1, "Nix", kind="mental")).text
    roll = await gm.run("roll", skill="Might", character="Nix")
    assert "Might 8 − Limping 1 = 7 dice" in (await gm.tap(roll, "View")).text
    assert "The GM says what that means" in (await harm(gm, 4, "Nix")).text
    assert (await exported(gm, character="Nix"))["injuries"] == []


async def test_an_npcs_condition_or_cost_is_a_point_of_toughness(gm, dice):
    await gm.run("gm cast", lines="Thug: Physique 1, Toughness 3")
    await gm.run("gm condition", character="Thug", condition="wounded")
    dice.script(1)
    await gm.run("roll", skill="force", character="Thug", risk="condition")
    sheet = await exported(gm, character="Thug")
    assert (sheet["toughness"]["physical"]["left"], sheet["conditions"]) == (1, [])


async def test_bad_harm_is_refused(stage, astrid, gm):
    async with nothing_changes(stage):
        assert_refused(await harm(astrid, 1), "Only a GM")
        for amount in 0, -1, 101:
            assert_refused(await harm(gm, amount), "from 1 to 100")


async def test_moving_to_another_table_dodges_no_harm_and_no_cost(astrid, birger, gm, dice):
    north = await open_table(gm, "North")
    dice.script(1, 1)
    await astrid.run("roll", skill="force", risk="condition")
    await gm.run("gm harm", character="Astrid", amount=2, kind="mental")
    dice.script(1, 1)
    await birger.tap(await gm.run("gm fear", value=1, companions=0), "Logic")

    for player, name, conditions in (
        (astrid, "Astrid", ["exhausted", "angry", "frightened"]),
        (birger, "Birger", ["angry"]),
    ):
        asked = await player.run("sheet move", character=name, table="North")
        await player.tap(asked, "Settle and move")
        assert (await exported(player.at(north.hall)))["conditions"] == conditions


@pytest.mark.parametrize(
    ("name", "moment"), [("Astrid", "is physically Broken"), ("Troll", "drops")]
)
async def test_a_fall_that_is_undone_is_no_moment_to_remember(astrid, met_troll, gm, name, moment):
    await gm.run("session start")
    await gm.run("gm harm", character=name, amount=4)
    await gm.run("undo", character=name)
    recap = await gm.run("session end")
    assert moment not in recap.text

    await gm.run("redo")
    [line] = [row for row in (await astrid.run("log show")).text.split("\n") if moment in row]
    assert "undone" not in line


async def test_an_npc_that_the_players_have_not_met_drops_in_private(astrid, troll, gm):
    dropped = await harm(gm, 4, "Troll")
    assert (dropped.private, "Troll drops" in dropped.text) == (True, True)
    assert "Troll" not in (await astrid.run("log show")).text
    assert_refused(await astrid.run("vaesen care", patient="Troll"), "No character here")

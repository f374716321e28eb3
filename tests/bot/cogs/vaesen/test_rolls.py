"""/roll, /pool and pushing."""

import pytest

from tests.support.checks import assert_refused, nothing_changes
from tests.support.vaesen import OUTS, PHYSICAL, events, exported, for_them, take


async def test_a_roll_shows_its_terms_dice_verdict_and_chance(astrid, dice):
    dice.script(3, 1, 5, 2)
    roll = await astrid.run("roll", skill="stealth", bonus=1, note="Past the sexton")

    assert not roll.private
    assert roll.text.splitlines() == [
        "Astrid · Stealth",
        "Past the sexton",
        "Precision 2 + Stealth 1 + Bonus 1 = 4 dice",
        "🎲 3 1 5 2",
        "Failure · 0 successes",
        "Chance that a push succeeds: 51.8%",
    ]
    pushes = ["Push: Exhausted", "Push: Battered", "Push: Wounded"]
    assert list(roll.buttons) == [*pushes, "More"]


async def test_a_push_ticks_and_rerolls_and_the_next_roll_has_a_die_fewer(stage, astrid, dice):
    dice.script(6, 3, 1, 5, 6, 2, 2)
    roll = await astrid.run("roll", skill="stealth", bonus=1)
    await stage.restart()
    await astrid.tap(roll, "Push: Exhausted")

    for phrase in "6 3 1 5", "6 6 2 2", "Success · 2 successes", "Astrid is now Exhausted":
        assert phrase in roll.text
    assert list(roll.buttons) == ["GM"]  # The extra success could heal that condition.
    first, push = await events(stage, "vaesen.roll", "vaesen.push")
    assert (first.event["dice"], first.event["successes"]) == ([6, 3, 1, 5], 1)
    assert push.event == {
        "dice": [6, 6, 2, 2],
        "successes": 2,
        "condition": "exhausted",
        "rerolled": [1, 2, 3],
    }
    assert push.undo["cause"] == "play"
    assert "− Exhausted 1 = 2 dice" in (await astrid.run("roll", skill="stealth")).text
    assert "Logic 2 = 2 dice" in (await astrid.run("roll", skill="logic")).text


async def test_a_double_click_pushes_once(stage, astrid, dice):
    dice.script(1, 1, 1)
    roll = (await astrid.run("roll", skill="stealth")).snapshot()
    async with stage.all_at_once():
        taps = [await astrid.tap(roll, label) for label in ("Push: Exhausted", "Push: Battered")]

    (refused,) = (tap for tap in taps if tap.private)
    assert_refused(refused, "already been pushed")
    assert len((await exported(astrid))["conditions"]) == 1


async def test_only_the_latest_roll_is_pushed_and_only_by_its_player_or_a_gm(
    stage, astrid, bob, gm, dice
):
    dice.script(*[1] * 6)
    old, new = [(await astrid.run("roll", skill="stealth")).snapshot() for _ in range(2)]
    async with nothing_changes(stage):
        assert_refused(await astrid.tap(old, "Push: Wounded"), "another roll since")
        assert_refused(await bob.tap(new, "Push: Wounded"), "not your character")
    await stage.env.advance_time(7 * 3600)
    await for_them(gm, new, "Push: Wounded")
    assert (await exported(gm, character="Astrid"))["conditions"] == ["wounded"]


async def test_the_push_command(stage, astrid, dice):
    assert_refused(await astrid.run("push"), "no roll to push")
    await take(astrid, "exhausted")
    dice.script(1, 1)
    await astrid.run("roll", skill="stealth")
    async with nothing_changes(stage):
        assert_refused(await astrid.run("push", condition="angry"), "Battered, Wounded")
        assert_refused(await astrid.run("push", condition="broken"), "Battered, Wounded")
        assert_refused(await astrid.run("push", condition="exhausted"), "already ticked")
        assert_refused(await astrid.run("push", condition="wonded"), "Did you mean Wounded?")

    dice.script(6, 1, 1)
    assert "Astrid is now Wounded" in (await astrid.run("push", condition="SKADAD")).text
    await astrid.run("roll", skill="stealth")
    assert "Astrid is now Battered" in (await astrid.run("push")).text


async def test_pushing_with_three_conditions_counts_and_then_breaks(stage, astrid, dice):
    await take(astrid, *PHYSICAL)
    dice.script(2, 6, 2, 3)
    roll = await astrid.run("roll", skill="stealth")
    await astrid.tap(roll, "Push: Broken")

    for phrase in "Success", "physically Broken", "Cracked ribs (Defect, D66 23)", "stand-in":
        assert phrase in roll.text
    sheet = await exported(astrid)
    assert (sheet["broken"], sheet["injuries"][0]["name"]) == (["physical"], "Cracked ribs")
    assert (await events(stage, "vaesen.push"))[0].event["condition"] == "broken"


async def test_an_old_push_button_never_charges_something_else(stage, astrid, dice):
    dice.script(1, 1, 1)
    roll = (await astrid.run("roll", skill="stealth")).snapshot()
    await take(astrid, *PHYSICAL)
    async with nothing_changes(stage):
        refused = await astrid.tap(roll, "Push: Exhausted")
    assert "Push: Broken" in (await astrid.tap(refused, "Show the roll")).buttons


async def test_all_sixes_offer_no_push(astrid, dice):
    dice.script(6, 6, 6)
    assert not (await astrid.run("roll", skill="stealth")).buttons
    assert_refused(await astrid.run("push"), "Every die is a six")


async def test_a_pool_needs_no_sheet_and_can_be_pushed(stage, alice, bob, dice):
    dice.script(6, 1, 2, 6, 3)
    roll = await alice.run("pool", dice=3, difficulty="challenging")
    assert "Failure · 1 success\n2 needed" in roll.text
    assert_refused(await bob.tap(roll, "Push"), "someone else's roll")
    await alice.tap(roll, "Push")
    assert "Success · 2 successes" in roll.text
    assert "tick it yourself" in roll.text

    dice.script(1, 6)
    await alice.run("pool", dice=1)
    assert "Success" in (await alice.run("push")).text
    assert len(await events(stage, "vaesen.roll", "vaesen.push")) == 4


@pytest.mark.parametrize(
    ("command", "options", "cause"),
    [
        ("pool", {"dice": 0}, "from 1 to 100"),
        ("pool", {"dice": 101}, "from 1 to 100"),
        ("roll", {"skill": "stelth"}, "Did you mean Stealth?"),
        ("roll", {"skill": "stealth", "bonus": 98}, "100 dice"),
        ("roll", {"skill": "stealth", "helpers": -1}, "Help cannot be -1"),
        ("roll", {"skill": "stealth", "item": "Cloak"}, "no talent or gear"),
        ("roll", {"skill": "stealth", "note": "x" * 501}, "Shorten it to 500"),
    ],
)
async def test_a_bad_roll_is_refused(stage, astrid, command, options, cause):
    async with nothing_changes(stage):
        assert_refused(await astrid.run(command, **options), cause)


async def test_advantage_is_once_a_game_session_in_every_channel(stage, astrid):
    roll = await astrid.run("roll", skill="stealth", advantage=True)
    assert "+ Advantage 2 = 5 dice" in roll.text
    assert "Advantage +2" not in roll.buttons
    assert_refused(await astrid.run("push", advantage=True), "has used their Advantage")

    elsewhere = astrid.at(stage.server.create_text_channel("cellar"))
    assert_refused(await elsewhere.run("roll", skill="force", advantage=True), "has used")
    await stage.env.advance_time(8 * 3600)
    assert "4 dice" in (await elsewhere.run("roll", skill="force", advantage=True)).text


async def test_advantage_returns_when_the_gm_ends_the_game_session(stage, astrid, gm):
    await gm.run("session start")
    await astrid.run("roll", skill="force", advantage=True)
    await stage.env.advance_time(9 * 3600)
    assert "Advantage used" in (await astrid.run("party")).text

    await gm.run("session end")
    assert "4 dice" in (await astrid.run("roll", skill="force", advantage=True)).text


async def test_advantage_before_the_push_is_used_only_by_the_push(stage, astrid, dice):
    dice.script(1, 2, 3)
    [roll] = (await astrid.run("roll", skill="stealth", visibility="gm")).followups
    assert not {*OUTS, "More"} & {*roll.buttons}
    await astrid.tap(roll, "Advantage +2")
    assert "59.8%" in roll.text
    await astrid.tap(roll, "✓ Advantage +2")
    assert "42.1%" in roll.text
    await astrid.tap(roll, "Advantage +2")
    assert "Advantage: ready" in (await astrid.run("sheet show")).text

    dice.script(1, 1, 1, 1, 6)
    await astrid.tap(roll, "Push: Exhausted")
    assert "1 1 1 1 6" in roll.text
    assert (await events(stage, "vaesen.push"))[0].event["rerolled"] == [0, 1, 2, 3, 4]
    assert "Advantage: used" in (await astrid.run("sheet show")).text


async def test_a_failure_is_pushed_with_advantage_from_behind_more(astrid, bob, dice):
    dice.script(1, 2, 3)
    roll = await astrid.run("roll", skill="stealth")
    assert_refused(await bob.tap(roll, "More"), "Astrid")
    spare, more = await astrid.tap(roll, "More"), await astrid.tap(roll, "More")
    dice.script(1, 1, 1, 1, 1)
    await astrid.tap(more, "Push: Wounded")
    assert "Advantage 2 = 5 dice" in roll.text
    assert (more.deleted, spare.deleted) == (True, True)
    assert_refused(await astrid.tap(roll, "GM"), "Only a GM")


async def test_a_blank_sheet_rolls_one_die_and_says_why(alice):
    await alice.run("sheet create", name="Astrid")
    roll = await alice.run("roll", skill="Närkamp")
    assert "Physique 0 + Close Combat 0 → 1 die" in roll.text
    assert "/vaesen set" in roll.text


async def test_an_npc_shows_the_table_only_its_verdict(stage, troll, gm, alice, dice):
    await gm.run("gm condition", character="Troll", condition="wounded")
    dice.script(6, 1)
    roll = await gm.run("roll", skill="force", character="Troll")

    assert roll.text.splitlines() == ["Troll · Force", "Success · 1 success"]
    assert list(roll.buttons) == ["View"]
    assert_refused(await alice.tap(roll, "View"), "secret")
    assert "Physique 3 + Force 0 − Wounded 1" in (await gm.tap(roll, "View")).text
    assert_refused(await gm.run("push", character="Troll"), "NPCs do not push")
    assert not any("Wounded" in message.text for message in stage.messages())


async def test_a_button_that_is_out_of_date_brings_its_message_up_to_date(
    stage, astrid, bob, gm, dice
):
    dice.script(1, 1, 1, 6, 1, 1)
    pushed = await astrid.run("roll", skill="stealth")
    old = pushed.snapshot()
    await astrid.run("push")
    assert_refused(await bob.tap(old, "Push: Wounded"), "not your")
    async with nothing_changes(stage):
        assert_refused(await astrid.tap(old, "Push: Wounded"), "already been pushed")
    assert "6 1 1 · pushed" in pushed.text
    assert not pushed.buttons

    await take(astrid, "battered", "wounded")
    dice.script(1)
    healed = await astrid.run("roll", skill="stealth")
    old = healed.snapshot()
    await gm.run("gm heal", character="Astrid", condition="wounded")
    assert_refused(await astrid.tap(old, "Push: Broken"), "Choose again")
    assert "Push: Wounded" in healed.buttons


async def test_bringing_a_message_up_to_date_keeps_an_npcs_numbers(astrid, met_troll, dice):
    dice.script(1, 1, 1, 1, 1)
    contest = await astrid.run("oppose", skill="force", opponent="Troll")
    old = contest.snapshot()
    await astrid.run("push")
    assert_refused(await astrid.tap(old, "Push: Wounded"), "already been pushed")
    assert "pushed" in contest.text
    assert "Physique 3" not in contest.text


async def test_pushing_after_a_pool_never_charges_for_an_older_roll(stage, astrid, dice):
    dice.script(1, 1, 1, 2, 2, 6, 3)
    await astrid.run("roll", skill="stealth")
    await astrid.run("pool", dice=2)
    async with nothing_changes(stage):
        assert_refused(await astrid.run("push", advantage=True), "Push without it")
    pushed = await astrid.run("push", condition="exhausted")
    assert "6 3 · pushed" in pushed.text
    assert "tick it yourself" in pushed.text
    assert (await exported(astrid))["conditions"] == []
    assert "now Exhausted" in (await astrid.run("push", character="Astrid")).text

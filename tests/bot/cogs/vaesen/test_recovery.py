"""Injuries that count, a day of care, rest, and recovery between mysteries."""

from tests.support.checks import assert_refused, nothing_changes
from tests.support.conflicts import insist
from tests.support.vaesen import PHYSICAL, create, exported, take


async def injure(gm, dice, *rolls):
    for roll in rolls:
        dice.script(*divmod(roll, 10))
        await gm.run("gm broken", character="Astrid", kind="physical")
        await gm.run("gm heal", character="Astrid", condition="broken")


async def injuries(person):
    return [(each["name"], each["permanent"]) for each in (await exported(person))["injuries"]]


async def test_a_fatal_injury_runs_a_clock_until_care_succeeds(astrid, birger, gm, dice):
    dice.script(5, 5, 4)
    broke = await gm.run("gm broken", character="Astrid", kind="physical")
    assert "Close Combat −2 · fatal without care: 4 rounds left" in broke.text
    dice.script(1, 1)
    await birger.run("vaesen care", patient="Astrid")
    assert "4 rounds left" in (await gm.run("party")).text

    dice.script(6, 1)
    await birger.run("push")
    assert "fatal" not in (await astrid.run("sheet show")).text
    roll = await astrid.run("roll", skill="close combat", bonus=3)
    assert "− Opened vein 2 = 3 dice" in roll.text


async def test_a_day_of_care_shares_three_conditions_for_each_success(stage, astrid, birger, dice):
    nurse = await create(stage.person("Cecilia"), "Cilla", "Precision 2")
    await take(astrid, *PHYSICAL, "angry")
    await take(birger, "exhausted", "wounded")
    dice.script(6, 1)
    roll = await nurse.run("vaesen care", patient="Astrid, birger", day=True)
    assert "Medicine · caring for Astrid, Birger" in roll.text
    assert (await exported(astrid))["conditions"] == ["exhausted", "angry"]
    assert (await exported(birger))["conditions"] == ["exhausted"]

    dice.script(6)
    await nurse.run("push")
    assert (await exported(astrid))["conditions"] == ["angry"]
    assert (await exported(birger))["conditions"] == []
    assert_refused(await nurse.run("vaesen care", patient="Birger", day=True), "among Birger")
    assert "Inspiration" in (await nurse.run("vaesen care", patient="Astrid", day=True)).text


async def test_a_day_of_care_also_ends_broken_but_only_on_a_success(astrid, birger, gm, dice):
    await take(astrid, "exhausted")
    dice.script(5, 1, 3)
    await gm.run("gm broken", character="Astrid", kind="physical")
    for face, broken in (1, ["physical"]), (6, []):
        dice.script(face, 1)
        await birger.run("vaesen care", patient="Astrid", day=True)
        sheet = await exported(astrid)
        assert (sheet["broken"], bool(sheet["conditions"])) == (broken, bool(broken))
        assert bool(sheet["injuries"][0]["clock"]) == bool(broken)


async def test_rest_heals_the_whole_party_as_one_change(stage, astrid, birger, troll, gm, dice):
    await take(astrid, "exhausted", "angry", "hopeless")
    await take(birger, "wounded")
    await take(gm, "angry", character="Troll")
    dice.script(1, 1)
    await gm.run("gm broken", character="Birger", kind="mental")
    assert_refused(await astrid.run("gm rest"), "Only a GM")
    assert_refused(await gm.run("gm rest", conditions=0), "at least 1")

    rest = await gm.run("gm rest", conditions=1)
    assert not rest.private
    assert (await exported(astrid))["conditions"] == ["exhausted", "angry"]
    assert (await exported(birger))["broken"] == ["mental"]
    await gm.run("undo", character="Astrid")
    assert (await exported(birger))["conditions"] == ["wounded"]

    await gm.run("gm rest")
    for player in astrid, birger:
        sheet = await exported(player)
        assert sheet["conditions"] == sheet["broken"] == []
    assert (await exported(gm, character="Troll"))["conditions"] == ["angry"]
    assert (await gm.run("gm rest")).text == "The party rests"


async def test_the_player_spends_each_success_on_a_defect_or_an_insight(
    stage, astrid, birger, gm, dice
):
    await injure(gm, dice, 11, 21, 61, 64)
    await take(astrid, "exhausted")
    dice.script(6, 6, 1, 1)
    roll = await insist(astrid, "vaesen recover", kind="physical")
    assert "Physique 2 + Precision 2 = 4 dice" in roll.text
    async with nothing_changes(stage):
        again = await astrid.run("vaesen recover", kind="physical")
        assert again.text == roll.text
        picks = "Remove: Twisted knee", "Keep: Cold blood"
        assert_refused(await birger.pick(roll, "Pick 2", *picks), "not your")
        assert_refused(await astrid.use(roll, "v-recover:1", ["0", "1", "2"]), "no longer")

    await stage.restart()
    old = roll.snapshot()
    await astrid.pick(roll, "Pick 2", *picks)
    assert await injuries(astrid) == [("Cracked ribs", True), ("Cold blood", True)]
    for message in roll, again:
        assert "Healed: Twisted knee.\nNow permanent: Cracked ribs." in message.text
        assert not message.menus
    late = await astrid.pick(old, "Pick 2", *picks)
    assert_refused([late, *late.followups][-1], "is settled")
    assert_refused(await astrid.run("vaesen recover", kind="physical"), "could still change")


async def test_with_nothing_to_choose_recovery_settles_at_once(astrid, gm, dice):
    await injure(gm, dice, 11, 61)
    dice.script(1, 1, 1, 1)
    await insist(astrid, "vaesen recover", kind="physical")
    assert await injuries(astrid) == [("Twisted knee", True)]
    assert_refused(await astrid.run("undo"), "GM")

    await injure(gm, dice, 21, 64)
    dice.script(6, 6, 6, 1)
    await insist(astrid, "vaesen recover", kind="physical")
    assert await injuries(astrid) == [("Twisted knee", True), ("Cold blood", True)]


async def test_a_gm_is_asked_before_picking_for_a_player(astrid, gm, dice):
    await injure(gm, dice, 11, 21)
    dice.script(6, 1, 1, 1)
    roll = await insist(astrid, "vaesen recover", kind="physical")
    asked = await gm.pick(roll, "Pick 1", "Remove: Cracked ribs")
    assert_refused(asked, "Spend the successes: Cracked ribs")
    [told] = (await gm.tap(asked, "Do it for them")).followups
    assert "as GM, acts for Astrid" in told.text
    assert (await injuries(astrid), roll.menus) == ([("Twisted knee", True)], {})


async def test_a_recovery_names_what_is_at_stake_and_waits_for_no_other(stage, astrid, gm, dice):
    await injure(gm, dice, 11, 21)
    async with nothing_changes(stage):
        asked = await astrid.run("vaesen recover", kind="physical")
    assert_refused(asked, "one roll for: Twisted knee, Cracked ribs")
    dice.script(6, 1, 1, 1)
    await astrid.tap(asked, "Roll for recovery")
    refused = await astrid.run("vaesen recover", kind="mental")
    assert_refused(refused, "The physical recovery of Astrid still has successes")
    assert "Pick 1" in (await astrid.tap(refused, "Show that recovery")).menus


async def test_a_short_rest_says_that_it_does_not_end_broken(astrid, gm):
    await gm.run("gm broken", character="Astrid", kind="physical")
    assert_refused(await gm.run("gm rest", conditions=1), "Astrid is Broken", "leave out")


async def test_care_tells_the_table_that_an_npc_is_up_and_no_more(astrid, met_troll, gm, dice):
    await gm.run("gm harm", character="Troll", amount=4)
    dice.script(6, 6)
    care = await astrid.run("vaesen care", patient="Troll")
    log = await astrid.run("log show")
    for told in care, log:
        assert "Troll is no longer Broken (physical)" in told.text
        assert "Wounded" not in told.text
    assert (await exported(gm, character="Troll"))["conditions"] == ["exhausted", "battered"]


async def test_harm_says_what_it_came_to(astrid, gm):
    await take(astrid, "exhausted", "battered")
    told = await gm.run("gm harm", character="Astrid", amount=4)
    assert "takes 4 physical harm: Wounded, Broken" in told.text
    told = await gm.run("gm harm", character="Astrid", amount=1)
    assert "takes 1 physical harm: already Broken, so it adds nothing" in told.text


async def test_a_command_asks_a_player_before_it_makes_them_broken(stage, astrid, dice):
    await take(astrid, *PHYSICAL)
    dice.script(1)
    await astrid.run("roll", skill="force")
    async with nothing_changes(stage):
        assert_refused(await astrid.run("push"), "makes them Broken")
        assert_refused(await astrid.run("condition take", condition="wounded"), "makes them Broken")
    await astrid.run("push", condition="broken")
    assert (await exported(astrid))["broken"] == ["physical"]

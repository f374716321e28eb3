"""/gm call: rolling, helping and passing successes on."""

from tests.support.checks import assert_refused, nothing_changes
from tests.support.vaesen import create, exported

GIVE, REFUSE = "Give a success", "GM: refuse a helper"


async def test_a_call_announces_everything_and_its_roll_has_those_terms(stage, astrid, gm, dice):
    call = await gm.run(
        "gm call",
        skill="force",
        difficulty="hard",
        risk="condition",
        stakes="The roof falls",
        bonus=-1,
    )
    for phrase in "Force", "Hard (3 successes)", "costs a condition", "If it fails: The roof falls":
        assert phrase in call.text

    await stage.restart()
    dice.script(6, 6, 1)
    (roll,) = (await astrid.tap(call, "Roll with Advantage")).followups
    assert not roll.private
    for phrase in "+ Advantage 2 − Bonus 1 = 3 dice", "Failure", "3 needed", "costs a condition":
        assert phrase in roll.text
    assert "Rolled: Astrid" in call.text
    assert_refused(await astrid.tap(call, "Roll"), "already")


async def test_three_can_help_and_the_gm_can_refuse_one(stage, astrid, gm):
    helpers = [await create(stage.person(name), name, "Force 1") for name in "BCDE"]
    call = await gm.run("gm call", skill="force")
    for helper in [*helpers[:3], helpers[0]]:
        await helper.tap(call, "Help")
    assert "Helping (+3): B, C, D" in call.text
    assert_refused(await helpers[3].tap(call, "Help"), "3 are helping")

    assert (list(call.buttons)[-1], call.menus) == ("GM", {})
    assert_refused(await astrid.tap(call, "GM"), "Only a GM")
    behind = await gm.tap(call, "GM")
    assert (behind.private, list(behind.buttons)) == (True, ["Cancel"])
    await gm.pick(behind, REFUSE, "C")
    assert behind.deleted
    assert "Helping (+2): B, D" in call.text
    assert_refused(await helpers[1].tap(call, "Help"), "GM has ruled")
    await helpers[3].tap(call, "Help")

    (roll,) = (await astrid.tap(call, "Roll")).followups
    assert "+ Help 3 = 5 dice" in roll.text
    assert_refused(await helpers[0].tap(call, "Roll"), "was helping")
    assert "Help" not in (await helpers[1].tap(call, "Roll")).followups[0].text


async def test_neither_the_roller_nor_the_broken_count_as_help(astrid, birger, gm):
    call = await gm.run("gm call", skill="force")
    for player in astrid, birger:
        await player.tap(call, "Help")
    await gm.run("gm broken", character="Birger", kind="mental")
    assert_refused(await birger.tap(call, "Help"), "neither roll nor help")
    assert "Force 0 = 2 dice" in (await astrid.tap(call, "Roll")).followups[0].text


async def test_those_who_act_at_the_same_time_cannot_help(astrid, birger, gm):
    assert "Help" not in (await gm.run("gm call", skill="stealth", together=True)).buttons

    call = await gm.run("gm call", skill="stealth")
    unanswered = call.snapshot()
    await astrid.tap(call, "Roll")
    assert "Help" not in call.buttons
    assert_refused(await birger.tap(unanswered, "Help"), "at the same time")


async def test_an_extra_success_saves_someone_who_failed(stage, astrid, birger, gm, dice):
    call = await gm.run("gm call", skill="stealth", risk="broken")
    dice.script(6, 6, 6, 1, 1, 1, 1)
    (good,) = (await astrid.tap(call, "Roll")).followups
    assert_refused(await astrid.tap(good, GIVE), "Nobody there")
    (bad,) = (await birger.tap(call, "Roll")).followups
    await birger.tap(bad, "Push: Exhausted")
    assert "can give you one" in bad.text

    owed = bad.snapshot()
    assert_refused(await birger.pick(good, GIVE, "Birger"), "not your character")
    (saved,) = (await astrid.pick(good, GIVE, "Birger")).followups
    assert "Success · 1 success\n1 from others" in saved.text
    assert "1 extra" in good.text
    assert_refused(await birger.tap(owed, "Take: Broken (physical)"), "nothing left to pay")
    assert (await exported(birger))["broken"] == []


async def test_a_success_sent_twice_is_given_once_and_too_late_not_at_all(
    stage, astrid, birger, gm, dice
):
    call = await gm.run(
        "gm call", skill="stealth", difficulty="challenging", risk="broken", bonus=1
    )
    dice.script(1, 1, 1, 6, 6, 6, 6)
    (bad,) = (await birger.tap(call, "Roll")).followups
    (good,) = (await astrid.tap(call, "Roll")).followups
    before = good.snapshot()
    (short,) = (await astrid.pick(good, GIVE, "Birger")).followups
    assert "Chance that a push succeeds: 42.1%" in short.text
    assert_refused(await astrid.pick(before, GIVE, "Birger"), "changed")

    before = good.snapshot()
    await birger.tap(bad, "Accept")
    assert (await exported(birger))["broken"] == ["physical"]
    assert_refused(await astrid.pick(before, GIVE, "Birger"), "Nobody there")


async def test_a_call_offers_the_talents_and_gear_that_fit(astrid, birger, gm):
    await astrid.run("vaesen item", name="Crowbar", skills="force")
    call = await gm.run("gm call", skill="force")
    draft = await astrid.tap(call, "Roll")
    await astrid.pick(draft, "Talents and gear", "Crowbar")
    await birger.tap(call, "Help")

    (roll,) = (await astrid.tap(draft, "Roll")).followups
    assert "+ Crowbar 1 + Help 1 = 4 dice" in roll.text


async def test_only_a_gm_closes_a_call_and_it_stays_in_its_channel(stage, astrid, bob, gm):
    call = await gm.run("gm call", skill="force")
    still_open = call.snapshot()
    elsewhere = await astrid.at(stage.server.create_text_channel("cellar")).run("pool", dice=1)
    async with nothing_changes(stage):
        assert_refused(await astrid.tap(call, "Cancel"), "Only a GM")
        assert_refused(await bob.tap(call, "Roll"), "no character")
        assert_refused(await astrid.use(elsewhere, call.buttons["Help"]["custom_id"]), "no longer")

    await gm.tap(call, "Cancel")
    assert call.deleted
    assert_refused(await astrid.tap(still_open, "Roll"), "closed")

"""Slips, absent players and true prices in Vaesen play."""

import pytest

from tests.support.checks import assert_refused, nothing_changes
from tests.support.conflicts import insist
from tests.support.traces import forget
from tests.support.vaesen import PHYSICAL, create, exported, for_them, take

HOUR = 3600


async def test_a_gm_is_asked_first_and_the_table_is_told(stage, astrid, gm, dice):
    dice.script(1, 1, 1)
    roll = await astrid.run("roll", skill="stealth", risk="broken")
    async with nothing_changes(stage):
        accept, push = await gm.tap(roll, "Accept"), await gm.tap(roll, "Push: Wounded")
    assert_refused(accept, "who plays Astrid", "Let the roll stand → Broken")

    dice.script(6, 1, 1)
    (told,) = (await gm.tap(push, "Do it for them")).followups
    assert (told.private, told.text) == (
        False,
        f"<@{gm.id}>, as GM, acts for Astrid. Push: Wounded.",
    )
    assert "pushed" in roll.text
    async with nothing_changes(stage):
        assert not (await gm.tap(accept, "Do it for them")).followups


async def test_a_gm_rolls_for_an_absent_player(stage, astrid, birger, gm):
    call = await gm.run("gm call", skill="force")
    async with nothing_changes(stage):
        whom = await gm.tap(call, "Roll")
    (roll,) = (await gm.tap(whom, "Roll for Birger")).followups
    assert f"Birger · Force · rolled by <@{gm.id}>" in roll.text
    assert "Rolled: Birger" in call.text

    challenge = await astrid.run("oppose", skill="force", opponent="Birger")
    (contest,) = (await for_them(gm, challenge, "Roll")).followups
    assert contest.text.count("rolled by") == 1


async def test_a_deadline_leaves_the_missing_to_the_gm(stage, astrid, birger, gm):
    await astrid.run("sheet create", name="Spare")
    call = await gm.run("gm call", skill="force", who="Astrid, Birger", deadline="2d")
    assert sorted(call.pinged) == [astrid.id, birger.id]
    assert "Astrid · Force" in (await astrid.tap(call, "Roll")).followups[0].text
    await stage.restart()
    await stage.env.advance_time(49 * HOUR)

    assert "Did not roll: Birger" in stage.messages()[-1].text
    assert stage.messages()[-1].pinged == [gm.id]
    assert_refused(await birger.tap(call, "Roll"), "time for that roll is up")
    await gm.tap(await gm.tap(call, "Roll"), "Roll for Birger")
    assert not call.buttons
    assert_refused(await gm.run("gm call", skill="force", who="Birgr"), "Did you mean Birger")


@pytest.mark.parametrize("steps", ["roll roll", "roll delete", "delete roll"])
async def test_a_call_that_waits_for_nobody_holds_nothing(astrid, birger, gm, steps):
    call = await gm.run("gm call", skill="force", who="Astrid, Birger", deadline="2d")
    for person, step in zip((astrid, birger), steps.split(), strict=True):
        assert_refused(await gm.run("table open", name="North"), "under way")
        await (person.tap(call, "Roll") if step == "roll" else person.run("sheet delete"))
    assert "under way" not in (await gm.run("table open", name="North")).text


async def test_the_first_to_push_and_fail_can_still_be_saved(astrid, birger, gm, dice):
    call = await gm.run("gm call", skill="force", risk="broken", stakes="The roof falls")
    dice.script(1, 1, 1, 1, 6, 6)
    (bad,) = (await astrid.tap(call, "Roll")).followups
    await astrid.tap(bad, "Push: Wounded")
    assert "If it fails: The roof falls" in bad.text
    (good,) = (await birger.tap(call, "Roll")).followups
    await birger.pick(good, "Give a success", "Astrid")
    assert "roof" not in good.text + bad.text
    assert (await exported(astrid))["broken"] == []


@pytest.mark.parametrize(
    ("ticked", "warning"),
    [
        (1, "costs a condition.\nChance"),
        (2, "fails too, you are Broken"),
        (3, "stands, you are Broken"),
    ],
)
async def test_a_warning_tells_the_true_price(astrid, dice, ticked, warning):
    await take(astrid, *PHYSICAL[:ticked])
    dice.script(*[1] * max(1, 3 - ticked))
    assert warning in (await astrid.run("roll", skill="stealth", risk="condition")).text


@pytest.mark.parametrize("visibility", ["public", "blind"])
@pytest.mark.parametrize(
    ("risk", "how"), [("condition", {"condition": "wounded"}), ("broken", {"kind": "physical"})]
)
async def test_a_cost_that_the_gm_applies_is_paid(astrid, gm, dice, visibility, risk, how):
    dice.script(1, 1, 1)
    roll = await astrid.run("roll", skill="stealth", risk=risk, visibility=visibility)
    assert "pays for the failure" in (await gm.run(f"gm {risk}", character="Astrid", **how)).text
    shown = await gm.tap(roll, "View") if visibility == "blind" else roll
    assert not [label for label in shown.buttons if label.startswith(("Take", "Accept"))]


async def test_broken_as_a_condition_points_to_its_command(astrid, gm):
    refused = await gm.run("gm condition", character="Astrid", condition="Broken")
    assert_refused(refused, "gm broken")


async def test_a_player_cannot_undo_or_import_their_way_out_of_broken(astrid, gm):
    (well,) = (await astrid.run("sheet export")).files.values()
    await take(astrid, *PHYSICAL)
    await insist(astrid, "condition take", condition="wounded")
    assert_refused(await astrid.run("undo"))
    clash = await astrid.run("sheet import", file=("astrid.json", well))
    assert_refused(await astrid.tap(clash, next(iter(clash.buttons))), "GM")
    assert (await exported(astrid))["broken"] == ["physical"]


async def test_an_opposed_roll_has_few_buttons(astrid, birger, met_troll, dice):
    dice.script(*[1] * 9)
    assert len((await astrid.run("oppose", skill="force", opponent="Troll")).buttons) == 6
    contest = await astrid.run("oppose", skill="force", opponent="Birger")
    await birger.tap(contest, "Roll")
    assert list(contest.buttons) == ["Stand (Astrid)", "Stand (Birger)"]


@pytest.mark.parametrize("challenger_goes", [True, False])
async def test_an_erased_side_ends_an_opposed_roll(astrid, birger, dice, challenger_goes):
    contest = await astrid.run("oppose", skill="force", opponent="Birger")
    dice.script(1, 1, 1, 1)
    await birger.tap(contest, "Roll")
    goes, stays, name = (
        (astrid, birger, "Astrid") if challenger_goes else (birger, astrid, "Birger")
    )
    await forget(goes)
    assert name not in repr(contest)
    assert "Push" not in repr(contest)
    assert_refused(await stays.run("push"), "left the story")


async def test_a_challenge_ends_with_its_opponent(astrid, birger):
    challenge = await astrid.run("oppose", skill="force", opponent="Birger")
    await birger.run("sheet delete")
    assert challenge.deleted


async def test_an_npcs_unpaid_cost_holds_up_its_challenge(astrid, troll, gm, dice):
    challenge = await gm.run("oppose", skill="force", opponent="Astrid", character="Troll")
    dice.script(1, 1, 1)
    await gm.run("roll", skill="force", character="Troll", risk="condition")
    assert_refused(await astrid.tap(challenge, "Roll"), "cannot make that roll")


async def test_the_first_of_many_on_a_call_still_follows_their_character(stage, astrid, gm, dice):
    call = await gm.run("gm call", skill="force", together=True)
    dice.script(*[1] * 15)
    (first,) = (await astrid.tap(call, "Roll")).followups
    for number in range(13):
        other = stage.person(f"P{number}")
        await other.run("sheet create", name=f"P{number}")
        await other.tap(call, "Roll")
    await take(astrid, "wounded")
    assert "Push: Wounded" not in first.buttons


async def test_a_name_from_another_game_leads_to_its_roll(alice, bob):
    await alice.run("sheet create", name="Runa")
    await alice.run("d10 set", values="Nahkampf 2, Einhänder 3 (Nahkampf)")
    for skill in "Nahkampf", "Einhänder":
        assert_refused(await alice.run("roll", skill=skill), f"Runa has “{skill}” in the d10 game")
    await create(bob, "Birger", "Physique 2")
    offer = await bob.run("d10 roll", skill="Force")
    assert "Birger · Force" in (await bob.tap(offer, "Roll it there")).followups[0].text


async def test_a_counter_is_rolled_as_a_pool(astrid, dice):
    await astrid.run("counter set", name="Resources", value=3)
    await astrid.run("counter set", name="Favours", value=2, secret=True)
    await take(astrid, "wounded", "angry")
    dice.script(6, 1, 1, 1)
    roll = await astrid.run("roll", skill="resources", bonus=1)
    assert "Resources 3 + Bonus 1 = 4 dice" in roll.text
    assert_refused(await astrid.run("push"), "counter cannot be pushed")
    assert (await astrid.run("roll", skill="Favours")).text == "Astrid makes a secret roll."
    assert "Resources" in await astrid.suggestions("roll", "skill", "res")


async def test_a_counter_of_the_table_is_rolled_by_anyone_who_can_read_it(astrid, gm, dice):
    await gm.run("counter set", name="Resources", value=3, table=True)
    await gm.run("counter set", name="Doom", value=2, table=True, secret=True)
    for person in astrid, gm:
        dice.script(1, 1, 1)
        roll = await person.run("roll", skill="resurser")
        assert ("Resources 3 = 3 dice" in roll.text, roll.buttons) == (True, {})
    assert "Astrid" in (await astrid.run("roll", skill="Resources", character="Astrid")).text
    assert_refused(await astrid.run("roll", skill="Doom"), "Doom")

    secret = await gm.run("roll", skill="Doom")
    assert secret.text == "A roll is made in secret."
    assert "Doom 2 = 2 dice" in secret.followups[0].text
    assert_refused(await astrid.tap(secret, "View"))
    assert "Doom" not in (await astrid.run("log show")).text


async def test_a_gm_confirms_the_skill_that_answers_a_challenge(astrid, birger, gm):
    challenge = await astrid.run("oppose", skill="force", opponent="Birger")
    asked = await gm.tap(challenge, "Roll")
    assert "Roll: Force" in asked.text
    await birger.pick(challenge, next(iter(challenge.menus)), "Agility")
    assert_refused(await gm.tap(asked, "Do it for them"), "changed to Agility")

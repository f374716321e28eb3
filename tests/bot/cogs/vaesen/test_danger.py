"""What failure costs, the GM's outs, extra successes, and keeping all of it secret."""

import pytest

from tests.support.checks import assert_refused, logged, nothing_changes
from tests.support.conflicts import insist
from tests.support.vaesen import (
    OUTS,
    PHYSICAL,
    behind_more,
    events,
    exported,
    for_them,
    take,
    take_out,
)

HEAL = "GM: heal with an extra success"


async def test_a_pushed_dangerous_roll_that_fails_costs_two_conditions(stage, astrid, dice):
    dice.script(*[1] * 6)
    roll = await astrid.run("roll", skill="stealth", risk="condition")
    assert "it costs a condition" in roll.text
    await astrid.tap(roll, "Push: Battered")
    assert list(roll.buttons) == ["Take: Exhausted", "Take: Wounded", "GM"]

    unpaid = roll.snapshot()
    await astrid.tap(roll, "Take: Wounded")
    assert_refused(await astrid.tap(unpaid, "Take: Exhausted"), "nothing left to pay")
    assert (await exported(astrid))["conditions"] == ["battered", "wounded"]
    assert (await events(stage, "vaesen.condition"))[0].undo["cause"] == "play"


async def test_a_push_that_succeeds_costs_only_itself(astrid, dice):
    dice.script(1, 1, 1, 6, 1, 1)
    roll = await astrid.run("roll", skill="stealth", risk="broken")
    await astrid.tap(roll, "Push: Exhausted")
    sheet = await exported(astrid)
    assert (sheet["conditions"], sheet["broken"], roll.buttons) == (["exhausted"], [], {})


async def test_ignoring_a_cost_does_not_dodge_it(stage, astrid, birger, gm, dice):
    dice.script(1, 1, 1)
    await astrid.run("roll", skill="stealth", risk="broken")
    call = await gm.run("gm call", skill="force")
    await stage.restart()
    async with nothing_changes(stage):
        assert_refused(await astrid.run("oppose", skill="force", opponent="Birger"), "unpaid")
        assert_refused(await astrid.tap(call, "Roll"), "unpaid")
        refused = await astrid.run("roll", skill="logic")

    roll = await astrid.tap(refused, "Show the roll")
    assert_refused(await birger.tap(roll, "Accept"), "not your character")
    await for_them(gm, roll, "Accept")
    sheet = await exported(astrid)
    assert (sheet["conditions"], sheet["broken"], len(sheet["injuries"])) == ([], ["physical"], 1)
    await gm.run("gm heal", character="Astrid")
    assert not (await astrid.run("roll", skill="logic")).private


async def test_accepting_ends_the_push_and_ticking_by_hand_pays(astrid, dice):
    dice.script(1, 1)
    roll = await astrid.run("roll", skill="logic", risk="condition")
    await astrid.tap(roll, "Accept")
    assert_refused(await astrid.run("push"), "already stands")

    await take(astrid, "wounded")
    assert_refused(await astrid.run("roll", skill="logic"), "unpaid")
    assert "pays for the failure" in (await astrid.run("condition take", condition="angry")).text
    assert not (await astrid.run("roll", skill="logic")).private


@pytest.mark.parametrize(("ticked", "injuries"), [(1, 0), (2, 1), (3, 1)])
async def test_a_cost_with_no_choice_is_applied_and_breaks_only_once(
    astrid, dice, ticked, injuries
):
    await take(astrid, *PHYSICAL[:ticked])
    dice.script(*[1] * 2 * max(1, 3 - ticked))
    await astrid.run("roll", skill="stealth", risk="condition")
    pushed = await (insist(astrid, "push") if ticked == 3 else astrid.run("push"))
    assert list(pushed.buttons) == ["GM"]

    sheet = await exported(astrid)
    assert (sheet["conditions"], len(sheet["injuries"])) == (PHYSICAL, injuries)


async def test_an_npcs_cost_is_put_to_the_gm_privately(troll, gm, dice):
    dice.script(1, 1, 1)
    roll = await gm.run("roll", skill="force", character="Troll", risk="condition")
    (private,) = roll.followups
    assert private.private
    assert list(roll.buttons) == ["View"]
    await gm.tap(private, "Take: Wounded")
    assert (await exported(gm, character="Troll"))["conditions"] == ["wounded"]


@pytest.mark.parametrize(
    ("out", "means"), [("Consequence", "something else goes wrong"), ("Requirement", "partly")]
)
async def test_the_gm_picks_one_out(astrid, gm, dice, out, means):
    dice.script(1, 1, 1)
    roll = await astrid.run("roll", skill="stealth")
    assert out not in (await behind_more(astrid, roll)).buttons
    outs = await behind_more(gm, roll)
    failed = outs.snapshot()
    assert list(outs.buttons)[-3:] == OUTS
    assert (await gm.tap(outs, out)).dismissed

    assert means in roll.text
    assert not roll.buttons
    assert_refused(await gm.tap(failed, "Condition"), out)


async def test_the_condition_out_is_of_either_kind_and_is_owed_even_on_an_older_roll(
    astrid, gm, dice
):
    await take(astrid, *PHYSICAL)
    dice.script(1, 1)
    old, _ = [await astrid.run("roll", skill="stealth") for _ in range(2)]
    await take_out(gm, old, "Condition")

    mental = ["Take: Angry", "Take: Frightened", "Take: Hopeless"]
    assert list(old.buttons) == ["Take: Broken (physical)", *mental]
    assert_refused(await astrid.run("roll", skill="logic"), "unpaid")
    assert "pays for succeeding" in (await astrid.tap(old, "Take: Angry")).text


async def test_an_out_does_not_lift_the_announced_cost_or_undo_a_success(astrid, gm, dice):
    dice.script(1, 1, 1, 6, 1, 1)
    roll = await astrid.run("roll", skill="stealth")
    failed = (await behind_more(gm, roll)).snapshot()
    await astrid.tap(roll, "Push: Exhausted")
    assert_refused(await gm.tap(failed, "Requirement"), "stands as it is")

    dice.script(1, 1)
    roll = await astrid.run("roll", skill="logic", risk="condition")
    await take_out(gm, roll, "Condition")
    for label in "Take: Angry", "Take: Wounded":
        await astrid.tap(roll, label)
    assert (await exported(astrid))["conditions"] == ["exhausted", "wounded", "angry"]


async def test_each_extra_success_heals_one_condition_if_the_gm_allows(astrid, gm, dice):
    await take(astrid, "angry", "hopeless")
    dice.script(6, 6, 6)
    roll = await astrid.run("roll", skill="stealth", difficulty="challenging")
    menu = await behind_more(gm, roll)
    unspent = menu.snapshot()
    assert "1 extra" in roll.text
    assert not (await behind_more(astrid, roll)).menus

    await gm.pick(menu, HEAL, "Angry")
    assert ("More" in roll.buttons, menu.deleted) == (False, True)
    assert_refused(await gm.pick(unspent, HEAL, "Hopeless"), "no extra success")
    assert (await exported(astrid))["conditions"] == ["hopeless"]


async def test_a_secret_roll_stays_secret_through_its_push_and_costs(stage, astrid, bob, gm, dice):
    await take(astrid, "exhausted", "battered")
    shown, entries = len(stage.messages()), len(await logged(stage))
    dice.script(1, 1)
    stub = await astrid.run(
        "roll", skill="stealth", visibility="gm", risk="condition", note="Theft"
    )
    (private,) = stub.followups
    assert_refused(await bob.tap(stub, "View"), "secret")
    assert "Theft" in (await gm.tap(stub, "View")).text

    # The real button, sent from the public message.
    await astrid.use(stub, private.buttons["Push: Wounded"]["custom_id"])
    assert "physically Broken" in (await astrid.tap(stub, "View")).text
    assert [repr(seen) for seen in stage.messages()[shown:]] == [
        "Astrid makes a secret roll.\n[View]"
    ]
    assert [(entry.type, entry.audience) for entry in (await logged(stage))[entries:]] == [
        ("vaesen.roll", "actor"),
        ("vaesen.push", "actor"),
        ("vaesen.broken", "actor"),
    ]


async def test_a_secret_roll_is_pushed_and_paid_privately_by_command(astrid, dice):
    dice.script(*[1] * 6)
    await astrid.run("roll", skill="stealth", visibility="gm", risk="condition")
    assert (await astrid.run("push")).private
    assert (await astrid.run("condition take", condition="wounded")).private


async def test_a_gms_secret_roll_for_a_player_is_secret_from_that_player(astrid, gm, dice):
    dice.script(1, 1)
    stub = await gm.run(
        "roll", skill="vigilance", character="Astrid", visibility="gm", risk="broken"
    )
    assert_refused(await astrid.tap(stub, "View"), "secret")
    assert_refused(await astrid.run("push"), "secret")
    assert not (await astrid.run("roll", skill="logic")).private


@pytest.mark.parametrize("face", [1, 6])
async def test_a_blind_roll_looks_the_same_to_its_player_however_it_went(stage, astrid, dice, face):
    dice.script(face, face)
    stub = await astrid.run("roll", skill="vigilance", visibility="blind", risk="broken")

    assert repr(stub) == "Astrid makes a blind roll, which only the GM can see.\n[View]"
    assert not stub.followups
    assert (await logged(stage))[-1].audience == "gm"
    assert_refused(await astrid.tap(stub, "View"), "secret")
    assert_refused(await astrid.run("push"), "blind roll cannot")
    assert not (await astrid.run("roll", skill="logic")).private


async def test_the_gm_applies_a_blind_rolls_cost(stage, astrid, gm, dice):
    dice.script(1, 1)
    stub = await astrid.run("roll", skill="vigilance", visibility="blind", risk="broken")
    view = await gm.tap(stub, "View")
    assert list(view.buttons) == ["Take: Broken (mental)", *OUTS]
    assert "%" not in view.text
    take_id = view.buttons["Take: Broken (mental)"]["custom_id"]
    assert_refused(await astrid.use(stub, take_id), "secret")

    await gm.use(view, take_id)
    assert (await logged(stage))[-1].audience == "gm"
    assert (await exported(astrid))["broken"] == ["mental"]

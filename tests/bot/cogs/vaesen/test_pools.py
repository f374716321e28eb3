"""/pool with base, gear and stress dice, at a table."""

import json

import pytest

from tests.support.checks import assert_refused, logged, nothing_changes
from tests.support.traces import forget, traces


async def test_base_and_gear_are_damage_only_after_a_push(stage, alice, bob, dice):
    dice.script(1, 2, 6, 1, 3, 1)
    roll = await alice.run("pool", dice=2, base=3, gear=1)
    assert roll.text.splitlines()[1:] == [
        "Dice 1 2",
        "Base 6 1 3",
        "Gear 1",
        "Success · 1 success",
        "Chance that a push adds a success: 42.1%",
        "Minimum damage: 1 to the roller, 1 to the gear",
    ]
    late = roll.snapshot()
    assert_refused(await bob.tap(roll, "Push"), "someone else's roll")

    dice.script(1, 6, 1)
    await alice.tap(roll, "Push")
    assert roll.text.splitlines()[1:] == [
        "Before: Dice 1 2, Base 6 1 3, Gear 1",
        "Dice 1 6",
        "Base 6 1 1",
        "Gear 1",
        "Success · 2 successes",
        "Damage: 2 to the roller, 1 to the gear",
    ]
    async with nothing_changes(stage):
        assert_refused(await alice.tap(late, "Push"), "already been pushed")


async def test_panic_cannot_be_pushed(alice, dice):
    dice.script(6, 2, 1, 4, 5)
    roll = await alice.run("pool", dice=2, stress=2)
    assert "Success · 1 success\nPanic 7 (d6: 5 + 2 stress)" in roll.text
    assert not roll.buttons
    assert_refused(await alice.run("push"), "this is panic")


async def test_the_command_pushes_into_panic_and_the_button_goes(alice, dice):
    dice.script(2)
    roll = await alice.run("pool", dice=1, stress=0)
    assert "succeeds: 30.6%\nChance of panic: 16.7%" in roll.text
    assert_refused(await alice.run("push", advantage=True), "Push without it")
    dice.script(6, 1, 3)
    pushed = await alice.run("push")
    assert "Dice 6\nStress 1\nSuccess · 1 success\nPanic 4 (d6: 3 + 1 stress)" in pushed.text
    assert (roll.text, roll.buttons) == (pushed.text, {})


async def test_only_a_users_latest_pool_of_either_sort_is_pushed(astrid, bob, dice):
    dice.script(2, 2, 2, 2, 2, 2, 2, 2)
    await astrid.run("roll", skill="stealth")
    plain = await astrid.run("pool", dice=1)
    mixed = await astrid.run("pool", dice=0, base=1)
    await bob.run("pool", dice=0, base=1)
    assert (bool(plain.buttons), bool(mixed.buttons)) == (False, True)
    late = mixed.snapshot()
    await astrid.run("pool", dice=1)
    assert not mixed.buttons
    assert_refused(await astrid.tap(late, "Push"), "Only the latest")
    assert "tick it yourself" in (await astrid.run("push")).text
    assert "No damage" in (await bob.run("push")).text

    await astrid.run("pool", dice=0, base=1)
    assert_refused(await astrid.run("push", condition="Exhausted"), "costs no condition")
    assert "now Exhausted" in (await astrid.run("push", character="Astrid")).text


async def test_a_gm_who_pushes_for_a_player_is_asked_first(stage, gm, alice, dice):
    dice.script(2, 1)
    roll = await alice.run("pool", dice=0, gear=1)
    async with nothing_changes(stage):
        asked = await gm.tap(roll, "Push")
    await gm.tap(asked, next(iter(asked.buttons)))
    assert "Damage: 1 to the gear" in roll.text


@pytest.mark.parametrize("gear", [0, 1])
async def test_a_push_by_a_gm_is_the_rollers_in_the_log(stage, gm, alice, dice, gear):
    dice.script(2)
    asked = await gm.tap(await alice.run("pool", dice=1 - gear, gear=gear), "Push")
    await gm.tap(asked, "Do it for them")
    assert [row.user_id for row in await logged(stage)] == [alice.id, alice.id]
    await forget(alice)
    assert "pushes" not in (await gm.run("log show")).text


async def test_the_log_recap_stats_and_export_have_it_and_a_push_lapses(stage, gm, alice, dice):
    dice.script(6, 1, 2, 3, 6, 4, 1, 5, 2)
    await alice.tap(await alice.run("pool", dice=0, base=2, gear=1, stress=1), "Push")
    left = await alice.run("pool", dice=0, base=1)

    told = "pushes: Base 6 1, Gear 6, Stress 4 1 · 2 successes · Damage: 1 to the roller · Panic 7"
    assert told in (await alice.run("log show")).text
    assert "2 · 2 · 1 · 1 · 1 · 2" in (await alice.run("stats")).text
    [file] = (await gm.run("log export", format="json")).files.values()
    [pushed] = [it for it in json.loads(file)["events"] if it["type"] == "pool.push"]
    dice_thrown = {"base": [6, 1], "gear": [6], "stress": [4, 1], "rerolled": [2, 3, 4]}
    assert (dice_thrown | {"damage": 1, "gear_damage": 0, "panic": 7}).items() <= pushed.items()

    recap = await gm.run("session end")
    assert all(part in recap.text for part in ("2 rolls", "1 push", "Panic 7"))
    assert f"2 stress) · <@{alice.id}>" in recap.text
    assert not left.buttons
    assert_refused(await alice.run("push"), "That is over")


async def test_an_erasure_takes_it(stage, alice):
    await alice.run("pool", dice=0, base=3)
    await forget(alice)
    assert not await traces(stage, alice.id)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"dice": 0, "stress": 0}, "That makes 0 dice"),
        ({"dice": 50, "base": 49, "gear": 1, "stress": 1}, "101 dice. A pool has from 1 to 100"),
        ({"dice": 5, "gear": -1}, "Gear cannot be -1"),
    ],
)
async def test_too_few_or_too_many_dice_are_refused(stage, alice, options, cause):
    assert_refused(await alice.run("pool", **options), cause)
    assert not await logged(stage)

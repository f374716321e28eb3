"""A secret round between two players, from the deal to the reveal."""

import asyncio

import pytest

from bot.wire import dialogs
from tests.support.checks import assert_refused, is_refusal, logged, nothing_changes
from tests.support.conflicts import (
    choose,
    close_dms,
    duel,
    enter,
    finer,
    insist,
    knock_out,
    play,
    reveals,
    rig,
    stored,
    tarot_sheet,
)

HANDS = "C6 C2 C1 W9 P3", "S14 S3 W1 W2 P1"


async def test_each_player_gets_a_hand_by_dm(stage, alice, bob):
    board = await enter(alice, "Piotr", "conflict start")
    assert list(board.buttons) == ["Join", "Begin", "Leave", "Cancel"]
    await enter(bob, "Thief")
    await bob.run("conflict begin")

    [mine], [theirs] = alice.dms, bob.dms
    assert {"Offensive", "Preparatory", "Defensive", "Lock in"} <= set(mine.buttons)
    assert mine.buttons["Channel"]["url"].endswith(f"/{stage.server.id}/{stage.channel.id}")
    assert not {"Target", "Discard", "Skill", "Actor"} & set(mine.menus)
    await finer(alice)
    await finer(bob)
    assert "The Society #table" in mine.text
    assert len({*mine.choices("Test card"), *theirs.choices("Test card")}) == 10
    assert board.text.count("choosing") == 2


async def test_the_last_lock_in_reveals_the_round(stage, alice, bob):
    await alice.run("sheet create", name="Piotr")
    await alice.run("tarot skill", name="Dodging", value=2)
    board = await alice.run("conflict start", intent="Keep my purse", skill="dodging")
    await enter(bob, "Thief")
    await alice.tap(board, "Begin")
    await rig(alice, *HANDS)

    await play(alice, "Defensive", "C6 C2")
    assert "Piotr ☐☐☐☐☐ · ✅ ready" in board.text
    assert reveals(stage) == []
    await play(bob, "Offensive", "S14 S3")

    [reveal] = reveals(stage)
    assert reveal.text.splitlines() == [
        "Round 1",
        "Thief ☐☐☐☐☐",
        "Offensive → Piotr · value 14, effect 2",
        "King of Swords, 3 of Swords",
        "Thief was stopped by Piotr, whose effect 2 was enough against 2.",
        "Piotr ☐☐☐☐☐",
        "Defensive → Thief · value 8, effect 2",
        "6 of Cups, 2 of Cups · Dodging +2",
        "Piotr stopped Thief and took no damage, with nothing to heal.",
        f"Thief narrates. <@{bob.id}>",
    ]
    assert reveal.pinged == [bob.id]
    assert "Thief was stopped by Piotr" in alice.dms[-2].text
    assert "Piotr · Round 2" in (await alice.tap(reveal, "My hand")).text
    [entry] = [entry for entry in await logged(stage) if entry.type == "tarot.round"]
    assert entry.channel_id == stage.channel.id
    assert entry.event["round"] == 1
    assert entry.event["plays"][1] == {
        "character": "Piotr",
        "maneuver": "defensive",
        "target": "Thief",
        "cards": ["cups-6", "cups-2"],
        "value": 8,
        "effect": 2,
        "dealt": 0,
        "drawn": 0,
        "healed": 0,
        "kind": "melee",
        "forced": False,
        "fate": "worked",
        "target_place": 0,
        "out": False,
        "unhurt": True,
        "temporary": 0,
        "temporary_lost": 0,
    }


async def test_damage_shows_on_the_sheet_and_forces_a_discard(stage, alice, bob):
    await duel(alice, bob)
    await rig(alice, *HANDS)
    await play(alice, "Preparatory", "P3")
    await play(bob, "Offensive", "S14 S3")

    assert "Damage 2 ☒☒☐☐☐ · Hand size 3" in await tarot_sheet(alice)
    assert "Hand size 3" in (await bob.run("party")).text
    picker = await choose(alice, "Defensive", "C6")
    assert len(picker.choices("Discard")) == 4
    assert len(picker.choices("Test card")) == 5
    assert "Temporary" in [each.get("description") for each in picker.menus["Test card"]["options"]]
    assert_refused(await alice.tap(picker, "Lock in"), "Discard")

    await play(alice, "Defensive", "C6 C2", discard="C1")
    assert "Locked in" in picker.text
    assert "discards 🏆 1" in picker.text
    assert "Ace of Cups" not in (await finer(alice)).choices("Test card")


async def test_rounds_go_on_until_one_is_out(stage, alice, bob):
    board = await duel(alice, bob)
    await knock_out(alice, bob)

    verdict = stage.messages()[-1]
    assert "Piotr wins\nPiotr prevails" in verdict.text
    assert "Hand size 0" in await tarot_sheet(bob)
    assert "Piotr wins" in bob.dms[-1].text
    await bob.tap(verdict, "Accept")

    assert "Hand size 5" in await tarot_sheet(bob)
    assert "The conflict is over" in board.text
    assert board.buttons == {}
    assert "Join" in (await bob.run("conflict start", intent="Again")).buttons


async def test_simultaneous_lock_ins_give_one_reveal(stage, alice, bob):
    await duel(alice, bob)
    await rig(alice, *HANDS)
    mine, theirs = await choose(alice, "Offensive", "C6"), await choose(bob, "Offensive", "S14")

    async with stage.all_at_once():
        await alice.tap(mine, "Lock in")
        await bob.tap(theirs, "Lock in")

    assert len(reveals(stage)) == 1
    assert (await stored(alice)).conflict.round == 2
    assert [len(alice.dms), len(bob.dms)] == [2, 2]


@pytest.mark.parametrize("lag", [0, 0.2])
async def test_a_double_click_has_one_effect(stage, alice, bob, monkeypatch, lag):
    async def late(*args, refusal=dialogs.refusal):
        await asyncio.sleep(lag)
        return await refusal(*args)

    monkeypatch.setattr(dialogs, "refusal", late)
    await duel(alice, bob)
    await rig(alice, *HANDS)

    for person, laid in (alice, "C6"), (bob, "S14"):
        picker = (await choose(person, "Offensive", laid)).snapshot()
        async with stage.all_at_once():
            taps = [await person.tap(picker, "Lock in") for _ in range(2)]

    # If the other tap has been answered by then, the picker catches up before the refusal.
    [refused] = [seen for tap in taps for seen in (tap, *tap.followups) if is_refusal(seen)]
    assert_refused(refused, "That round is over")
    assert "Thief · Round 2" in (await bob.tap(refused, "My hand")).text
    assert len(reveals(stage)) == 1
    assert [actor.boxes.damage for actor in (await stored(alice)).conflict.actors] == [1, 1]


async def test_closed_dms_play_through_my_hand(stage, alice, bob):
    close_dms(bob)
    board = await duel(alice, bob)
    await rig(alice, *HANDS)
    assert f"I cannot DM <@{bob.id}>" in board.text

    picker = await bob.tap(board, "My hand")
    assert picker.private
    await play(bob, "Offensive", "S14", picker=picker)
    await play(alice, "Defensive", "C6")

    assert len(reveals(stage)) == 1
    assert bob.dms == []


async def test_a_restart_between_any_two_steps_loses_nothing(stage, alice, bob):
    board = await enter(alice, "Piotr", "conflict start")
    await bob.run("sheet create", name="Thief")
    form = await bob.tap(board, "Join")
    await stage.restart()
    await bob.submit(form, intent="Take the purse")
    await bob.tap(board, "Begin")
    await rig(alice, *HANDS)
    picker = await choose(alice, "Offensive", "C6 C2")
    await stage.restart()
    await alice.tap(picker, "Lock in")
    await stage.restart()
    await play(bob, "Offensive", "S14")

    assert "Piotr dealt 2 damage to Thief." in reveals(stage)[0].text
    assert "Round 2" in board.text


async def test_the_gm_forces_a_round_and_ends_the_conflict(stage, gm, alice, bob):
    await duel(alice, bob)
    await rig(alice, *HANDS)
    await play(bob, "Offensive", "S14 S3")
    async with nothing_changes(stage):
        for command in "conflict force", "conflict end":
            assert_refused(await bob.run(command), "Only a GM")

    await insist(gm, "conflict force")
    assert "Defensive → Thief · value 9, effect 1\n9 of Wands · forced" in (reveals(stage)[0].text)
    assert "Damage 2" in await tarot_sheet(alice)

    await insist(gm, "conflict end")
    assert "Damage 0" in await tarot_sheet(alice)
    assert "called off" in alice.dms[-1].text
    assert_refused(await gm.run("conflict force"), "no conflict")

"""Rounds in which extra cards are laid once the values are known."""

import json
import re

import pytest

from tests.support.checks import assert_refused, logged, nothing_changes
from tests.support.conflicts import confirm, duel, enter, insist, lay, play, reveals, rig, stored

HANDS = "C6 C2 C1 + C3", "S14 S3 W1 W2 P1"
MINUTE = 60


@pytest.fixture(autouse=True)
async def open_cards(gm):
    await gm.run("table settings", cards="open")


def face_up(stage):
    return [seen for seen in stage.messages() if seen.text.startswith("Face up")]


async def turn_up(alice, bob, **terms):
    board = await duel(alice, bob, **terms)
    await rig(alice, *HANDS)
    await play(alice, "Defensive", "C6")
    await play(bob, "Offensive", "S14")
    return board


@pytest.mark.parametrize(("extra", "damage"), [("C2", 2), ("C2 C1 C3", 0)])
async def test_piotr_and_the_thief_card_by_card(stage, gm, alice, extra, damage):
    board = await enter(alice, "Piotr", "conflict start")
    await enter(gm, "Thief", npc=True)
    await alice.run("tarot skill", name="Dodging", value=2)
    await gm.run("tarot skill", name="Brawling", value=3, character="Thief")
    await gm.run("conflict damage", character="Piotr", boxes=2)
    await gm.tap(board, "Begin")
    await rig(alice, *HANDS)
    await alice.tap(alice.dms[-1], "Cups")
    assert "Value 8, extra cards later" in alice.dms[-1].text
    assert "Extra cards" not in alice.dms[-1].menus
    await play(alice, "Defensive", "C6")
    await play(gm, "Offensive", "S14")

    [table] = face_up(stage)
    assert "Thief · ⏳ laying cards\nOffensive → Piotr · value 17, effect 1" in table.text
    assert "Piotr · lays later\nDefensive → Thief · value 8, effect 1\n6 of Cups" in table.text
    assert table.pinged == [gm.id]
    assert "Waiting for Thief" in alice.dms[-1].text
    await stage.restart()
    await lay(gm, "S3")

    for seen in table, alice.dms[-1]:
        assert "value 17, effect 2" in seen.text
    assert reveals(stage) == []
    await stage.restart()
    await lay(alice, extra)

    [reveal] = reveals(stage)
    assert "Thief was stopped by Piotr, whose effect" in reveal.text
    assert ("healed 2, after spending 2 of effect 4" in reveal.text) == (damage == 0)
    assert "Thief narrates." in reveal.text
    assert (await stored(alice)).conflict.actors[0].boxes.damage == damage
    assert (table.deleted, face_up(stage)) == (True, [])


async def test_the_setting_is_fixed_at_begin(stage, gm, alice, bob):
    await gm.run("table settings", cards="sealed")
    board = await duel(alice, bob)
    await gm.run("table settings", cards="open")
    await rig(alice, *HANDS)
    await play(alice, "Defensive", "C6 C2")
    await play(bob, "Offensive", "S14 S3")
    assert len(reveals(stage)) == 1

    await insist(gm, "conflict end")
    board = await alice.run("conflict start", intent="Again")
    await bob.run("conflict join", intent="Again")
    await bob.run("conflict begin")
    await gm.run("table settings", cards="sealed")
    assert "open cards" in board.text


async def test_nothing_but_the_turns_cards_can_change(stage, alice, bob):
    await duel(alice, bob)
    await rig(alice, *HANDS)
    await play(alice, "Defensive", "C6")
    old = alice.dms[-1].snapshot()
    await play(bob, "Offensive", "S14")
    turn = bob.dms[-1].snapshot()

    async with nothing_changes(stage):
        for label in "Offensive", "Cups", "Lock in":
            assert_refused(await alice.tap(old, label), "your play stands")
        assert_refused(await alice.tap(old, "Concede"), "Piotr cannot concede")
        assert_refused(await bob.run("conflict concede", but="no"), "Thief cannot concede")
    await bob.tap(turn, "Lay")
    async with nothing_changes(stage):
        assert_refused(await bob.tap(turn, "Lay"), "Thief does not have the turn")


async def test_an_unlocked_change_of_mind_is_not_what_gets_laid(stage, alice, bob):
    await duel(alice, bob)
    await rig(alice, "C6 C2 W9 W1", "S1")
    await play(alice, "Offensive", "C6")
    await alice.tap(alice.dms[-1], "Wands")
    await play(bob, "Offensive", "S1")
    assert list(alice.dms[-1].choices("Extra cards")) == ["2 of Cups"]


async def test_force_asks_and_lays_nothing(stage, gm, alice, bob):
    await turn_up(alice, bob)
    await bob.pick(bob.dms[-1], "Extra cards", "3 of Swords")
    first, second = await gm.run("conflict force"), await gm.run("conflict force")
    assert "Thief lays no extra cards" in (await confirm(gm, first)).text
    async with nothing_changes(stage):
        assert_refused(await gm.tap(second, "Lay none"), "moved on")
    await lay(alice)
    assert "value 14, effect 1" in reveals(stage)[0].text


async def test_each_turn_has_a_deadline_of_its_own(stage, alice, bob):
    await turn_up(alice, bob, deadline="10m")
    await stage.env.advance_time(6 * MINUTE)
    assert "you lay no extra cards" in stage.messages()[-1].text
    await stage.restart()
    await stage.env.advance_time(10 * MINUTE)
    assert "Lay" in alice.dms[-1].buttons
    await stage.env.advance_time(5 * MINUTE)
    assert len(reveals(stage)) == 1


async def test_a_correction_hands_the_tests_back(stage, gm, alice, bob):
    await turn_up(alice, bob)
    await lay(bob, "S3")
    told = await insist(gm, "conflict damage", character="Piotr", boxes=1)
    assert "Piotr, Thief must lock in again" in told.text
    await bob.tap(bob.dms[-1], "Lock in")
    assert "Locked in: Offensive → Piotr · King of Swords · Value 14" in bob.dms[-1].text


async def test_a_team_lays_in_turn_around_the_bots_npc(stage, gm, alice, bob):
    await enter(alice, "Piotr", "conflict start")
    await enter(bob, "Wang", side="Piotr")
    await enter(gm, "Thief", npc=True, auto=True)
    await gm.run("conflict begin")
    await rig(alice, "C14 C2", "W2 W1", "S9 S3 S4")
    await play(alice, "Offensive", "C14")
    await play(bob, "Offensive", "W2")

    await lay(alice, "C2")
    assert re.search(r"Thief · .* value 9, effect [23]", bob.dms[-1].text)
    await lay(bob)

    assert len(reveals(stage)) == 1
    assert gm.dms == []


async def test_what_an_equal_value_has_laid_shows_nowhere(stage, gm, alice, bob):
    seen = []
    for extra in "", "C2 C3":
        channel = stage.env.create_guild("Twin").create_text_channel("table")
        ann, ben = stage.join(alice.user, channel), stage.join(bob.user, channel)
        greta = stage.join(gm.user, channel, manager=True)
        await greta.run("table settings", cards="open")
        await duel(ann, ben)
        await rig(ann, "C9 C2 C3", "S9 S1")
        await play(ann, "Offensive", "C9")
        await play(ben, "Defensive", "S9")

        await lay(ann, extra)

        shown = [*stage.messages(channel), ben.dms[-1], await greta.run("conflict status")]
        events = [e.event for e in await logged(stage) if e.table_id == channel.guild.id]
        seen.append(json.dumps([list(map(repr, shown)), events]))
    assert "laying cards" in seen[0]
    assert seen[0] == seen[1]


async def test_a_player_cannot_dodge_the_result_by_deleting_their_character(stage, gm, alice, bob):
    await turn_up(alice, bob)
    async with nothing_changes(stage):
        assert_refused(await alice.run("sheet delete"), "face up", "Piotr cannot be deleted")
    await insist(gm, "sheet delete", character="Piotr")
    assert "Thief wins" in stage.messages()[-1].text

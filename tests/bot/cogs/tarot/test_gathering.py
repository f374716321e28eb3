"""Starting, joining and leaving, teams, and NPCs."""

import discord
import pytest

from bot.reading.deadlines import minutes_in
from tests.support.checks import assert_refused, nothing_changes, refusal
from tests.support.conflicts import duel, enter, finer, insist, play, reveals, rig, stored


async def test_refusals_before_the_first_round(stage, alice, bob):
    board = await enter(alice, "Piotr", "conflict start")
    assert_refused(await bob.tap(board, "Join"), "no character")
    await bob.run("sheet create", name="Thief")
    async with nothing_changes(stage):
        assert_refused(await bob.run("conflict start", intent="Mine"), "already has a conflict")
        assert_refused(await bob.run("conflict join", intent=" \u200b"), "empty")
        assert_refused(await bob.run("conflict join", intent="x" * 501), "Shorten it to 500")
        assert_refused(await bob.run("conflict join", intent="Win", skill="Stelth"), "Stealth")
        assert_refused(await bob.run("conflict join", intent="Win", character="Piotr"), "not your")
        assert_refused(await bob.tap(board, "Begin"), "not in this conflict")
        assert_refused(await bob.tap(board, "Cancel"), "Only a GM or")
        assert_refused(await alice.tap(board, "Begin"), "two sides")
        assert_refused(await alice.run("conflict hand"), "has not begun")
        assert_refused(await alice.run("sheet give", user=bob.member), "in a conflict")


async def test_a_double_click_on_begin_deals_once(stage, alice, bob):
    board = await enter(alice, "Piotr", "conflict start")
    await enter(bob, "Thief")
    gathering = board.snapshot()
    async with stage.all_at_once():
        await alice.tap(gathering, "Begin")
        again = await alice.tap(gathering, "Begin")
    assert_refused(again, "already begun")
    assert_refused(await bob.tap(gathering, "Join"), "already begun")
    assert len(alice.dms) == 1


async def test_starting_names_a_missing_permission(stage, alice):
    mute = {stage.server.me: discord.PermissionOverwrite(send_messages=False)}
    there = alice.at(stage.server.create_text_channel("quiet", overwrites=mute))
    await alice.run("sheet create", name="Piotr")
    async with nothing_changes(stage):
        assert_refused(await there.run("conflict start", intent="Win"), "Send Messages")


async def test_a_character_is_in_one_conflict_and_can_leave_it_from_elsewhere(stage, alice, bob):
    await duel(alice, bob)
    there = alice.at(stage.server.create_text_channel("alley"))

    refused = await there.run("conflict start", intent="Win")
    assert_refused(refused, f"<#{stage.channel.id}>")
    form = await there.tap(await there.tap(refused, "Leave that conflict"), "Concede")
    assert (await there.submit(form, but="I keep my hat")).private

    assert "Thief wins" in stage.messages()[-1].text
    assert "Join" in (await there.run("conflict start", intent="Win")).buttons


async def test_leaving_and_cancelling(stage, gm, alice, bob):
    board = await enter(alice, "Piotr", "conflict start")
    await enter(bob, "Thief")
    await enter(gm, "Thug", npc=True)

    await bob.tap(board, "Leave")
    assert_refused(await bob.tap(board, "Leave"), "not in this conflict")
    await gm.tap(await gm.tap(board, "Leave"), "Thug")
    assert "Thief" not in board.text
    assert "Thug" not in board.text

    await alice.tap(board, "Cancel")
    assert "over" in board.text
    assert alice.dms == []


async def test_a_side_is_named_by_team_or_by_ally(stage, gm, alice, bob):
    board = await enter(alice, "Piotr", "conflict start")
    await enter(bob, "Wang", side="piotr")
    await enter(gm, "Thief", npc=True, side="Rövare")
    await enter(gm, "Thug", npc=True, side="rovare")
    assert await bob.suggestions("conflict join", "side") == ["Piotr", "Rövare"]
    await gm.tap(board, "Begin")
    assert list(alice.dms[-1].choices("Target")) == ["Thief", "Thug"]


async def test_a_gm_runs_several_npcs_from_one_picker(stage, gm, alice):
    board = await enter(alice, "Piotr", "conflict start")
    await enter(gm, "Thief", npc=True, side="Gang")
    await enter(gm, "Thug", npc=True, side="Gang")
    await gm.tap(board, "Begin")
    await rig(gm, "C9", "S14", "W3")
    [picker] = gm.dms
    assert_refused(await gm.run("conflict concede", but="they flee"), "several actors")

    await play(gm, "Offensive", "S14")
    assert "Thug · Round 1" in picker.text
    assert list((await finer(gm)).choices("Test card")) == ["3 of Wands"]
    await gm.pick(picker, "Actor", "Thief")
    assert "Locked in: Offensive → Piotr · King of Swords" in picker.text
    await gm.pick(picker, "Actor", "Thug")
    await play(gm, "Preparatory", "W3")
    await play(alice, "Offensive", "C9", target="Thug")

    assert "Thief dealt 1 damage to Piotr." in reveals(stage)[0].text
    assert "Piotr dealt 1 damage to Thug." in reveals(stage)[0].text
    assert len(gm.dms) == 2


async def test_one_person_can_play_against_the_bot(stage, gm):
    board = await enter(gm, "Piotr", "conflict start")
    await enter(gm, "Thief", npc=True, auto=True)
    await gm.tap(board, "Begin")
    assert "Actor" not in gm.dms[-1].menus
    assert "Thief ☐☐☐☐☐ · ✅ ready" in board.text
    await rig(gm, "S14 S2 S3 S4 S5", "C1")

    await play(gm, "Offensive", "S14 S2 S3 S4 S5")

    assert "Piotr wins" in stage.messages()[-1].text
    assert (await stored(gm)).ended


async def test_two_bots_play_two_rounds_at_a_time(stage, gm):
    board = await enter(gm, "Thief", "conflict start", npc=True)
    await gm.run("conflict join", intent="Win", character="Thief", auto=True)
    await enter(gm, "Thug", npc=True, auto=True)
    for name in "Thief", "Thug":
        await gm.run("tarot equip", armour=-3, character=name)
    await gm.tap(board, "Begin")
    assert len(reveals(stage)) == 2
    assert "paused" in board.text

    await insist(gm, "conflict force")
    assert len(reveals(stage)) == 5
    assert gm.dms == []


@pytest.mark.parametrize(
    ("typed", "minutes"),
    [("5", 5), (" 10 Min", 10), ("1h30m", 90), ("2 timmar", 120), ("3 Tage", 4320), ("30d", 43200)],
)
def test_deadlines_as_people_type_them(typed, minutes):
    assert minutes_in(typed) == minutes


@pytest.mark.parametrize("typed", ["", "0", "-5m", "31d", "2t", "1 2", "soon", "9" * 40])
def test_a_deadline_is_never_guessed(typed):
    with refusal("conflict-bad-deadline"):
        minutes_in(typed)


def menus_of(form):
    fields = (row["component"] for row in form.result.modal["components"])
    return {
        field["custom_id"]: {option["label"]: option.get("default") for option in field["options"]}
        for field in fields
        if "options" in field
    }


async def test_the_form_offers_skills_and_sides_and_starts_on_the_best(stage, gm, alice, bob):
    board = await enter(alice, "Piotr", "conflict start")
    await enter(gm, "Thug", npc=True, side="Gang")
    await bob.run("sheet create", name="Wang")
    await bob.run("vaesen set", values="stealth 5")
    for name, value in ("Taunts", 1), ("Kung fu", 3):
        await bob.run("tarot skill", name=name, value=value)

    form = await bob.tap(board, "Join")
    assert menus_of(form) == {
        "skill": {"Kung fu": True, "Stealth": False, "Taunts": False, "No skill": False},
        "side": {"On my own": True, "With Piotr": False, "With Thug": False},
    }
    await bob.submit(form, intent="Help", side="Piotr")
    assert "side: Piotr · Kung fu" in board.text

    await bob.submit(await bob.tap(board, "Join"), intent="Help", skill="—", side="—")
    await bob.tap(board, "Begin")
    wang = (await stored(bob)).conflict.actors[2]
    assert (wang.side, wang.skill.value) == (None, 0)


async def test_a_gms_form_offers_the_skills_of_whoever_they_may_enter(stage, gm, alice):
    board = await enter(alice, "Piotr", "conflict start")
    await gm.run("sheet create", name="Thug", npc=True)
    await gm.run("tarot skill", name="Brawling", value=2, character="Thug")
    form = await gm.tap(board, "Join")
    assert list(menus_of(form)["skill"]) == ["Brawling", "No skill"]
    await gm.submit(form, intent="Rob", character="Thug")
    assert (await stored(gm)).conflict.actors[1].skill.name == "Brawling"


async def test_a_private_status_has_only_its_readers_buttons(gm, alice, bob):
    async def offered(person):
        return list((await person.run("conflict status")).buttons)

    await enter(alice, "Piotr", "conflict start")
    assert await offered(bob) == ["Join"]
    await enter(bob, "Thief")
    assert await offered(bob) == ["Join", "Begin", "Leave"]
    assert await offered(alice) == await offered(gm) == ["Join", "Begin", "Leave", "Cancel"]
    await bob.run("conflict begin")
    assert (await offered(bob), await offered(gm)) == (["My hand"], [])


async def test_a_picker_in_the_channel_is_deleted_once_its_round_is_over(stage, alice, bob):
    board = await enter(alice, "Piotr", "conflict start")
    await enter(bob, "Thief")
    await bob.run("conflict begin")
    await rig(alice, "C6", "S14")
    first, last = await alice.tap(board, "My hand"), await bob.tap(board, "My hand")
    await play(alice, "Offensive", "C6", picker=first)
    await play(bob, "Offensive", "S14", picker=last)

    assert (first.deleted, "last play" in last.text) == (True, True)
    await alice.tap(alice.dms[-1], "Defensive")
    assert last.deleted
    assert "Round 1 is over" in bob.dms[0].text

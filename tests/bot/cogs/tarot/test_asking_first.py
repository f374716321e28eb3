"""What cannot be taken back asks first, and names what it will do."""

import pytest

from tests.support.checks import assert_refused, is_refusal, nothing_changes
from tests.support.conflicts import (
    choose,
    confirm,
    duel,
    enter,
    insist,
    knock_out,
    play,
    reveals,
    rig,
    stored,
    tarot_sheet,
)


async def gang(gm, alice, bob):
    """Piotr against the Thief and the GM's Thug, with the first hands dealt."""
    board = await enter(alice, "Piotr", "conflict start")
    await enter(bob, "Thief", side="Gang")
    await enter(gm, "Thug", npc=True, side="Gang")
    await gm.tap(board, "Begin")
    return board


async def test_a_force_asks_though_someone_has_locked_in(stage, gm, alice, bob):
    await gang(gm, alice, bob)
    await rig(alice, "C6", "S14", "W3")
    await play(bob, "Offensive", "S14")
    await choose(gm, "Offensive", "W3")
    async with nothing_changes(stage):
        question = await gm.run("conflict force")
    assert_refused(question, "Locked in for round 1: Thief.", "Defensive for Piotr, Thug")

    await gm.tap(gm.dms[-1], "Lock in")
    async with nothing_changes(stage):
        assert_refused(await gm.tap(question, "Force the round"), "moved on")
    await insist(gm, "conflict force")
    assert reveals(stage)[0].text.count("Offensive →") == 2


@pytest.mark.parametrize(
    ("who", "command", "options", "phrases"),
    [
        ("gm", "conflict end", {}, ["Call off the conflict of Piotr, Thief in round 1"]),
        ("gm", "conflict remove", {"character": "Thief"}, ["Thief out", "win goes to Piotr"]),
        ("gm", "conflict damage", {"character": "Thief", "boxes": 5}, ["0 to 5", "hand is gone"]),
        ("bob", "conflict concede", {"but": "I run"}, ["Thief in round 1", "win goes to Piotr"]),
        ("bob", "sheet delete", {}, ["Thief is in a conflict", "win goes to Piotr"]),
    ],
)
async def test_what_ends_a_fight_asks_first(stage, gm, alice, bob, who, command, options, phrases):
    await duel(alice, bob)
    person = {"gm": gm, "bob": bob}[who]
    async with nothing_changes(stage):
        question = await person.run(command, **options)
    assert_refused(question, *phrases)
    await person.tap(question, next(iter(question.buttons)))
    assert "Lock in" not in alice.dms[-1].buttons


async def test_a_late_answer_does_not_call_off_what_has_been_won(stage, gm, alice, bob):
    await duel(alice, bob)
    question = await gm.run("conflict end")
    await knock_out(alice, bob)
    async with nothing_changes(stage):
        assert_refused(await gm.tap(question, "Call it off"), "The win of Piotr stands")


async def test_ending_after_the_verdict_keeps_it_and_the_but(stage, gm, alice, bob):
    board = await gang(gm, alice, bob)
    await insist(gm, "conflict concede", but="I keep my teeth")
    await knock_out(alice, bob)
    verdict = stage.messages()[-1]
    question = await gm.run("conflict end")
    assert_refused(question, "The win of Piotr stands", "Thief cannot raise")

    told = await confirm(gm, question)

    assert "Thief accepts defeat.\nThe conflict is over" in told.text
    for seen in verdict, alice.dms[-1]:
        assert "Piotr wins" in seen.text
        assert "Thug conceded, but… I keep my teeth" in seen.text
    assert verdict.buttons == {}
    assert "Piotr · won" in board.text
    assert "called off" not in (await bob.run("log show")).text
    assert "Damage 0" in await tarot_sheet(bob)


async def test_no_raise_follows_an_end(stage, gm, alice, bob):
    await gang(gm, alice, bob)
    for name in "Thief", "Thug":
        await insist(gm, "conflict damage", character=name, boxes=5)
    await bob.run("conflict raise", intent="More")
    assert_refused(
        await gm.run("conflict damage", character="Thug", boxes=3), "the raises are void"
    )
    question = await gm.run("conflict end")
    assert_refused(question, "Thief, Thug cannot raise")
    await confirm(gm, question)
    assert (await stored(gm)).ended


async def test_a_gathering_asks_only_where_something_is_lost(stage, gm, alice, bob):
    board = await enter(alice, "Piotr", "conflict start")
    await enter(bob, "Thief")
    async with nothing_changes(stage):
        for question in await alice.tap(board, "Cancel"), await gm.run("conflict end"):
            assert_refused(question, "Piotr, Thief before it begins")
    assert not is_refusal(await gm.run("conflict remove", character="Thief"))
    assert "called off" in (await alice.tap(board, "Cancel")).text


async def test_leaving_asks_where_there_is_no_way_back(stage, alice, bob):
    await duel(alice, bob)
    await knock_out(alice, bob)
    async with nothing_changes(stage):
        assert_refused(await bob.run("conflict leave"), "Accept defeat for Thief?")
    await bob.run("conflict raise", intent="More")
    board = stage.messages()[-1]
    async with nothing_changes(stage):
        question = await bob.tap(board, "Leave")
    assert_refused(question, "Thief out of the conflict for good? That ends the conflict.")
    assert "Thief left" in (await confirm(bob, question)).text
    assert "over" in board.text


async def test_one_tap_does_not_accept_for_several(stage, gm, alice):
    await enter(alice, "Piotr", "conflict start")
    for name in "Thief", "Thug":
        await enter(gm, name, npc=True, side="Gang")
    await gm.run("conflict begin")
    for name in "Thief", "Thug":
        await insist(gm, "conflict damage", character=name, boxes=5)
    question = await gm.tap(stage.messages()[-1], "Accept")
    assert_refused(question, "Accept defeat for Thief, Thug?")
    assert "is over" in (await confirm(gm, question)).text


async def test_a_correction_asks_before_it_costs_temporary_cards(stage, gm, alice, bob):
    await duel(alice, bob)
    await rig(alice, "C1 + C2", "S1")
    assert not is_refusal(await gm.run("conflict damage", character="Thief", boxes=1))
    async with nothing_changes(stage):
        assert_refused(await gm.run("conflict damage", character="Piotr", boxes=1), "temporary")

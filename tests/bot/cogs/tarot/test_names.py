"""What a conflict has shown stays as it was, and an NPC's new name is the GM's secret."""

import pytest

from tests.support.checks import assert_refused
from tests.support.conflicts import duel, enter, force, insist, knock_out, reveals
from tests.support.logbook import everything_read_by

OLOF = "Olof, the killer"


@pytest.fixture
async def board(gm, alice):
    board = await enter(alice, "Piotr", "conflict start")
    await enter(gm, "Stranger", npc=True)
    return board


async def rename(gm):
    await gm.run("sheet rename", name=OLOF, character="Stranger")


async def all_that_is_told(stage, player):
    told = [f"{each!r} {each.pictures}" for each in (*stage.messages(), *player.dms)]
    told += [repr(await player.run(f"conflict {name}")) for name in ("status", "hand")]
    told.append(repr(await player.run("conflict leave", character="Stranger")))
    told += await player.suggestions("conflict join", "side")
    return str(told + await everything_read_by(player))


async def test_a_conflict_keeps_the_name_through_a_raise(stage, gm, alice, board):
    await rename(gm)
    await enter(gm, "Thug", npc=True, side=OLOF)
    assert "side: Stranger" in board.text
    assert OLOF in await gm.suggestions("conflict remove", "character")
    await gm.run("conflict begin")
    await force(gm)
    await gm.run("conflict damage", character=OLOF, boxes=1)
    await insist(gm, "conflict remove", character="Thug")
    await knock_out(alice, gm)
    await gm.run("conflict raise", intent="More")
    await gm.submit(await gm.tap(stage.messages()[-1], "Change intent"), intent="Yet more")
    assert "Olof" not in await all_that_is_told(stage, alice)
    await insist(gm, "conflict end")
    assert "Olof" not in await all_that_is_told(stage, alice)
    assert OLOF in (await gm.run("sheet show", character=OLOF)).text


async def test_old_messages_keep_the_name_once_the_new_one_is_out(stage, gm, alice, board):
    await gm.run("conflict begin")
    await knock_out(alice, gm)
    shown = [each.snapshot().text for each in stage.messages()]
    await rename(gm)
    assert "Stranger" in (await alice.run("tarot oppose", opponent="Stranger")).text
    assert_refused(await alice.run("tarot oppose", opponent="Stranger", against="x"), "Stranger")
    assert "Olof" not in await all_that_is_told(stage, alice)

    assert OLOF in (await gm.run("tarot test", character=OLOF)).text
    assert [each.text for each in stage.messages()[: len(shown)]] == shown


async def test_a_new_conflict_brings_the_new_name(gm, board):
    await insist(gm, "conflict end")
    await rename(gm)
    again = await gm.run("conflict start", intent="Kill", character=OLOF)
    await gm.run("sheet rename", name="Third", character=OLOF)
    assert OLOF in again.text
    assert "Stranger" in board.text


@pytest.mark.parametrize("deleted", ["Piotr", "Thief", "Thug"])
async def test_a_deletion_rewrites_neither_reveal_nor_verdict(stage, gm, alice, bob, deleted):
    await enter(alice, "Piotr", "conflict start")
    await enter(bob, "Thief", side="Gang")
    await enter(gm, "Thug", npc=True, side="Gang")
    await gm.run("conflict begin")
    await insist(gm, "conflict concede", but="I keep my teeth")
    await knock_out(alice, bob)
    verdict, shown = stage.messages()[-1], reveals(stage)[0].snapshot().text

    if (asked := await gm.run("sheet delete", character=deleted)).buttons.get("Delete"):
        await gm.tap(asked, "Delete")

    assert "A character was deleted" in str(stage.messages())
    assert reveals(stage)[0].text == shown
    assert "Piotr wins" in verdict.text
    assert "Thug conceded, but… I keep my teeth" in verdict.text
    assert "nobody wins" not in str([*stage.messages(), *bob.dms])


async def test_a_deletion_after_the_end_changes_no_message(stage, alice, bob):
    await duel(alice, bob, lethal=True)
    await knock_out(alice, bob)
    shown = [each.snapshot().text for each in stage.messages()]
    await bob.run("sheet delete")
    assert [each.text for each in stage.messages()[: len(shown)]] == shown

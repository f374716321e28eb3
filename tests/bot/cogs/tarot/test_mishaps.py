"""People, characters, messages and channels that go missing."""

import simcord

from bot.play.live import TOKEN_LASTS
from tests.support.checks import stored_state
from tests.support.conflicts import (
    duel,
    enter,
    force,
    insist,
    play,
    reveals,
    rig,
    stored,
    tarot_sheet,
)


def thread_of(stage, person):
    thread = stage.env.backend.create_thread(stage.channel.id, "aside", person.id)
    return simcord.ChannelHandle(stage.env, stage.server, thread)


def boards(stage, channel=None):
    return [seen for seen in stage.messages(channel) if seen.text.startswith("Conflict")]


async def test_a_player_who_left_the_server_is_taken_out(stage, gm, alice, bob):
    await duel(alice, bob)
    stage.server.remove_member(bob.member)
    await force(gm)

    assert "player has left the server" in stage.messages()[-2].text
    assert "Piotr wins" in stage.messages()[-1].text
    assert len(bob.dms) == 1
    assert (await stored_state(stage))["seats"] == []


async def test_a_deleted_character_leaves_no_trace_in_the_conflict(stage, gm, alice, bob):
    await enter(alice, "Piotr", "conflict start")
    await enter(bob, "Thief")
    await enter(gm, "Thug", npc=True)
    await gm.run("conflict begin")
    await force(gm)

    await insist(bob, "sheet delete")

    state = await stored_state(stage)
    kept = repr([state["conflicts"], state["seats"], state["posts"]])
    assert "Thief" not in kept
    assert str(bob.id) not in kept
    assert "Thief" not in (await alice.run("conflict status")).text
    await force(gm)
    assert len(reveals(stage)) == 2


async def test_deleting_a_character_also_forgets_their_ended_conflicts(stage, alice, bob):
    await duel(alice, bob)
    await insist(bob, "conflict concede", but="I run")
    await bob.run("sheet delete")
    assert (await stored_state(stage))["conflicts"] == []


async def test_a_deleted_board_is_posted_again(stage, alice, bob):
    board = await duel(alice, bob)
    await rig(alice, "C6", "S14")
    stage.env.backend.delete_message(stage.channel.id, board.message.id)

    await play(alice, "Offensive", "C6")
    await play(bob, "Offensive", "S14")

    [board] = boards(stage)
    assert "Round 2" in board.text


async def test_deleting_a_channel_ends_the_conflicts_in_its_threads(stage, gm, alice, bob):
    thread = thread_of(stage, alice)
    await duel(alice.at(thread), bob.at(thread))
    await gm.at(thread).run("conflict damage", character="Piotr", boxes=2)
    there = alice.at(stage.server.create_text_channel("alley"))

    stage.env.backend.delete_channel(stage.channel.id)
    await stage.env.settle()

    assert "called off" in alice.dms[-1].text
    assert "Damage 0" in await tarot_sheet(there)
    assert "Join" in (await there.run("conflict start", intent="Win")).buttons


async def test_a_channel_deleted_unseen_is_noticed_at_the_next_post(stage, alice, bob):
    await duel(alice, bob)
    await rig(alice, "C6", "S14")
    await stage.env.advance_time(TOKEN_LASTS.total_seconds())
    path = f"/channels/{stage.channel.id}/messages*"
    stage.env.inject_error("*", path, status=404, code=10003, times=None)

    await play(alice, "Offensive", "C6")

    assert (await stored(alice)).ended
    assert "called off" in bob.dms[-1].text


async def test_play_goes_on_in_an_archived_thread(stage, alice, bob):
    thread = thread_of(stage, alice)
    await duel(alice.at(thread), bob.at(thread))
    await rig(alice.at(thread), "C6", "S14")
    await stage.env.advance_time(TOKEN_LASTS.total_seconds())
    for method in "PATCH", "POST":
        stage.env.inject_error(method, f"/channels/{thread.id}/messages*", status=400, code=50083)

    await play(alice, "Offensive", "C6")
    await play(bob, "Offensive", "S14")

    assert len(reveals(stage, thread)) == 1
    assert "Round 2" in boards(stage, thread)[-1].text


async def test_status_shows_a_reveal_that_could_not_be_posted_and_tries_again(stage, alice, bob):
    await duel(alice, bob)
    await rig(alice, "C6", "S14")
    await play(alice, "Offensive", "C6")
    stage.env.inject_error("POST", f"/channels/{stage.channel.id}/messages", status=403, code=50013)
    await play(bob, "Offensive", "S14")
    assert reveals(stage) == []

    assert "Thief dealt 1 damage to Piotr." in (await alice.run("conflict status")).text
    assert len(reveals(stage)) == 1

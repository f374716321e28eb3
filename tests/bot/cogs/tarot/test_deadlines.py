"""Play by post: one reminder, a forced play, and a pause when everyone has gone."""

from tests.support.checks import assert_refused, logged, stored_state
from tests.support.conflicts import duel, force, insist, knock_out, play, reveals, rig, stored

MINUTE = 60


def reminders(stage):
    return [seen for seen in stage.messages() if "waiting for" in seen.text]


async def test_a_deadline_reminds_once_and_then_forces_across_restarts(stage, alice, bob):
    board = await duel(alice, bob, deadline="10m")
    assert "10 minutes a round" in board.text
    await rig(alice, "C6", "S14 S3")
    await play(alice, "Offensive", "C6")

    await stage.restart()
    await stage.env.advance_time(4 * MINUTE)
    assert reminders(stage) == []
    await stage.env.advance_time(2 * MINUTE)
    await stage.restart()
    await stage.env.advance_time(3 * MINUTE)
    assert [seen.pinged for seen in reminders(stage)] == [[bob.id]]
    assert reveals(stage) == []

    await stage.env.advance_time(2 * MINUTE)
    [reveal] = reveals(stage)
    assert "King of Swords · forced" in reveal.text


async def test_each_round_has_a_deadline_of_its_own(stage, gm, alice, bob):
    await duel(alice, bob, deadline="10m")
    await stage.env.advance_time(4 * MINUTE)
    await force(gm)
    await stage.env.advance_time(9 * MINUTE)
    assert len(reveals(stage)) == 1


async def test_play_pauses_after_two_rounds_without_a_person(stage, alice, bob):
    await duel(alice, bob, deadline="1m")
    await stage.env.advance_time(10 * MINUTE)
    assert len(reveals(stage)) == 2
    notice = stage.messages()[-1].snapshot()
    assert "paused" in notice.text

    await bob.tap(notice, "Resume")
    assert_refused(await bob.tap(notice, "Resume"), "already been resumed")
    await stage.env.advance_time(1.5 * MINUTE)
    assert len(reveals(stage)) == 3


async def test_a_silent_loser_accepts(stage, alice, bob):
    await duel(alice, bob, deadline="2m")
    await knock_out(alice, bob)
    await stage.env.advance_time(1.5 * MINUTE)
    assert "silence counts as Accept" in reminders(stage)[0].text

    await stage.env.advance_time(1.5 * MINUTE)
    assert "Thief accepts defeat" in stage.messages()[-1].text
    assert (await stored(alice)).ended


async def test_an_ended_conflict_is_forgotten_after_a_day(stage, alice, bob):
    await duel(alice, bob)
    await insist(bob, "conflict concede", but="I run")
    assert "won" in (await alice.run("conflict status")).text

    await stage.env.advance_time(25 * 60 * MINUTE)

    state = await stored_state(stage)
    assert state["conflicts"] == state["seats"] == state["posts"] == []


async def test_a_conflict_keeps_its_game_session_open(stage, gm, alice, bob):
    await duel(alice, bob, deadline="1d")
    await stage.env.advance_time(24 * 60 * MINUTE + 1)
    await insist(gm, "conflict end")
    await stage.env.advance_time(9 * 60 * MINUTE)
    await alice.run("tarot test")

    *conflict, later = [e.session_id for e in await logged(stage) if e.type.startswith("tarot.")]
    assert len(reveals(stage)) == 1
    assert len(set(conflict)) == 1
    assert later not in conflict

"""Late taps, a GM acting for a player, and corrections after the verdict."""

from dataclasses import replace

from bot.cogs.tarot import store
from bot.play.core.asker import Asker
from bot.ui.controls import Control
from rules.tarot.sheet import Boxes
from tests.support.checks import assert_refused, nothing_changes
from tests.support.conflicts import (
    confirm,
    duel,
    enter,
    finer,
    force,
    insist,
    knock_out,
    play,
    reveals,
    rig,
    stored,
    tarot_sheet,
)


async def decided(stage, alice, bob):
    """Piotr has won, and the Thief has yet to answer. Returns the board and the verdict."""
    board = await duel(alice, bob)
    await knock_out(alice, bob)
    return board, stage.messages()[-1]


async def test_a_late_or_double_force_plays_no_further_round(stage, gm, alice, bob):
    await duel(alice, bob)
    await rig(alice, "C6", "S14")
    await play(alice, "Offensive", "C6")
    assert f"Done by <@{gm.id}> for <@{bob.id}>" in (await force(gm)).text

    async with nothing_changes(stage):
        first, second = await gm.run("conflict force"), await gm.run("conflict force")
    assert_refused(first, "Nobody has locked in for round 2", "Piotr, Thief")
    await confirm(gm, first)
    async with nothing_changes(stage):
        assert_refused(await gm.tap(second, "Force the round"), "moved on")
    assert len(reveals(stage)) == 2


async def test_a_gm_is_asked_before_every_answer_for_a_player(stage, gm, alice, bob):
    _, verdict = await decided(stage, alice, bob)
    async with nothing_changes(stage):
        questions = [
            await gm.run("conflict force"),
            await gm.tap(verdict, "Accept"),
            await gm.run("conflict leave", character="Thief"),
        ]
        assert_refused(await gm.tap(verdict, "Raise"), "Thief is someone else's")
    for question in questions:
        assert_refused(question, "Accept defeat for Thief?")

    told = await confirm(gm, questions[1])

    assert told.text.splitlines() == [
        "The GM moves on, so Thief accepts defeat.",
        "The conflict is over, and its damage is cleared.",
        f"Done by <@{gm.id}> for <@{bob.id}>.",
    ]
    assert (told.private, told.pinged) == (False, [bob.id])


async def test_a_confirmation_after_the_players_own_answer_does_nothing(stage, gm, alice, bob):
    _, verdict = await decided(stage, alice, bob)
    question = await gm.tap(verdict, "Accept")
    await bob.run("conflict raise", intent="More")
    async with nothing_changes(stage):
        assert_refused(await gm.tap(question, "Accept for them"))


async def test_a_gm_who_raises_or_concedes_for_a_player_is_named(stage, gm, alice, bob):
    _, verdict = await decided(stage, alice, bob)
    form = await gm.tap(await gm.tap(verdict, "Raise"), "Raise for them")
    raised = await gm.submit(form, intent="Kill him", lethal=["yes"])
    assert "The GM raises the stakes for Thief, to the death" in raised.text
    await alice.run("conflict begin")
    question = await gm.run("conflict concede", character="Thief", but="he lives")
    assert_refused(question, "Thief is someone else's", "Concede for them?")
    conceded = await confirm(gm, question)
    assert "he lives" in conceded.text
    assert "The GM concedes for Thief" in conceded.text
    assert f"Done by <@{gm.id}>" in conceded.text


async def test_what_a_gm_types_for_a_player_holds_only_until_play_moves_on(stage, gm, alice, bob):
    await duel(alice, bob)
    late = await gm.run("conflict concede", character="Thief", but="he lives")
    await knock_out(alice, bob)
    async with nothing_changes(stage):
        assert_refused(await gm.tap(late, "Concede for them"), "moved on")

    question = await gm.run("conflict raise", character="Thief", intent="Kill him", lethal=True)
    assert not (await stored(gm)).conflict.raises
    assert "for Thief, to the death" in (await confirm(gm, question)).text
    assert "Kill him" in stage.messages()[-1].text


async def test_the_knockout_can_be_corrected(stage, gm, alice, bob):
    board, verdict = await decided(stage, alice, bob)
    await gm.run("conflict damage", character="Piotr", boxes=1)
    assert "Accept" in verdict.buttons

    told = await gm.run("conflict damage", character="Thief", boxes=3)

    assert "from 5 to 3. Nobody has won after all" in told.text
    assert verdict.deleted
    assert "Round 2" in board.text
    assert len((await finer(bob)).choices("Test card")) == 2
    await force(gm)
    assert len(reveals(stage)) == 2


async def test_a_knockout_that_ended_the_conflict_at_once_can_be_corrected(stage, gm, alice, bob):
    board = await duel(alice, bob, lethal=True)
    await knock_out(alice, bob)
    verdict = stage.messages()[-1]

    await gm.run("conflict damage", character="Thief", boxes=4)
    await stage.env.advance_time(25 * 60 * 60)

    assert verdict.deleted
    assert "Round 2" in board.text
    assert "Damage 4" in await tarot_sheet(bob)
    assert len((await finer(bob)).choices("Test card")) == 1
    assert not (await stored(gm)).ended


async def test_a_defeat_that_was_accepted_stands(stage, gm, alice, bob):
    _, verdict = await decided(stage, alice, bob)
    await bob.tap(verdict, "Accept")
    async with nothing_changes(stage):
        assert_refused(await gm.run("conflict damage", character="Thief", boxes=4), "over")


async def test_correcting_one_of_two_who_fell_together_gives_a_winner(stage, gm, alice, bob):
    await duel(alice, bob)
    await rig(alice, "C9 C1 C2 C3 C4", "S9 S1 S2 S3 S4")
    await play(alice, "Offensive", "C9 C1 C2 C3 C4")
    await play(bob, "Offensive", "S9 S1 S2 S3 S4")
    await gm.run("conflict damage", character="Piotr", boxes=4)
    assert "Piotr wins" in stage.messages()[-1].text
    assert "Raise" in stage.messages()[-1].buttons


async def test_correcting_the_winner_out_leaves_nobody(stage, gm, alice, bob):
    await decided(stage, alice, bob)
    await gm.run("conflict damage", character="Piotr", boxes=5)
    assert "nobody wins\nThe conflict is over" in stage.messages()[-1].text


async def test_a_winner_waits_for_the_losers_answer(stage, alice, bob):
    await decided(stage, alice, bob)
    async with nothing_changes(stage):
        assert_refused(await alice.run("conflict leave"), "Piotr has won", "until Thief")
    await bob.run("conflict raise", intent="More")
    assert "stakes raised once" in stage.messages()[-1].text


async def test_a_winner_who_is_removed_has_still_won(stage, gm, alice, bob):
    board, verdict = await decided(stage, alice, bob)
    assert "is over" in (await insist(gm, "conflict remove", character="Piotr")).text
    assert "Piotr wins" in verdict.text
    assert "Piotr · won" in board.text
    assert "Damage 0" in await tarot_sheet(bob)


async def test_a_raise_goes_on_against_the_winners_who_stay(stage, gm, alice, bob):
    await enter(alice, "Piotr", "conflict start")
    await enter(gm, "Wang", npc=True, side="Piotr")
    await enter(bob, "Thief")
    await gm.run("conflict begin")
    await insist(gm, "conflict damage", character="Thief", boxes=5)
    await insist(gm, "conflict remove", character="Piotr")
    await bob.run("conflict raise", intent="More")
    assert [actor.intent for actor in (await stored(gm)).conflict.actors] == [
        "Wang prevails",
        "More",
    ]


async def test_a_gm_is_warned_of_a_players_hand_and_hands_it_over(stage, gm, alice, bob):
    await bob.run("sheet create", name="Thief")
    board = await enter(alice, "Piotr", "conflict start")
    [warning] = (await gm.run("conflict join", intent="Rob", character="Thief")).followups
    assert warning.private
    assert "You now hold the hand of Thief" in warning.text
    assert "Hand over" in warning.buttons
    assert "in place of their player" in board.text
    await gm.tap(board, "Begin")
    picker = gm.dms[-1].snapshot()
    held = (await finer(gm)).choices("Test card")

    await gm.tap(picker, "Hand over")

    assert (await finer(bob)).choices("Test card") == held
    assert not gm.dms
    assert_refused(await gm.tap(picker, "Offensive"), "not yours")


async def test_a_player_takes_their_character_over_from_a_gm_or_the_bot(stage, gm, alice, bob):
    for person, name in (alice, "Piotr"), (bob, "Thief"):
        await person.run("sheet create", name=name)
    board = await gm.run("conflict start", intent="Run", character="Piotr")
    await gm.run("conflict join", intent="Rob", character="Thief", auto=True)
    await gm.tap(board, "Begin")

    for person, offer in (
        (alice, await alice.run("conflict hand")),
        (bob, await bob.tap(board, "My hand")),
    ):
        await person.tap(offer, "Take over")
        await person.tap(person.dms[-1], "Defensive")
        assert len((await finer(person)).choices("Test card")) == 5
    assert board.text.count("choosing") == 2


async def test_a_removed_player_is_told(stage, gm, alice, bob):
    await duel(alice, bob)
    assert (await insist(gm, "conflict remove", character="Thief")).pinged == [bob.id]
    picker, notice = bob.dms
    assert "A GM has taken Thief out of the conflict" in notice.text
    assert "taken out of the conflict" in picker.text


async def test_raise_is_not_offered_at_four_locked_boxes(stage, gm, alice, bob):
    await duel(alice, bob)

    def lock_four(table):
        scene = store.latest(table, stage.channel.id)
        thief = replace(scene.conflict.actors[1], boxes=Boxes(4, 4))
        store.save(table, scene.with_conflict(scene.conflict.with_actor(thief)))

    await stage.client.tables.change(stage.server.id, Asker(), lock_four)
    await insist(gm, "conflict damage", character="Thief", boxes=5)

    for seen in stage.messages()[-1], bob.dms[-1]:
        assert "Raise" not in seen.buttons
        assert "Thief: only Accept is left" in seen.text
    assert_refused(await bob.run("conflict raise", intent="More"), "fifth box of Thief")
    assert "The conflict is over" in (await bob.tap(bob.dms[-1], "Accept")).text


async def test_the_bots_npc_pings_nobody(stage, gm, alice):
    await enter(alice, "Piotr", "conflict start")
    await enter(gm, "Thief", npc=True, auto=True)
    await alice.run("conflict begin")
    await rig(alice, "C1", "S14 S2 S3 S4 S5")
    await play(alice, "Offensive", "C1")
    await alice.run("conflict raise", intent="More")

    assert "Thief narrates" in reveals(stage)[0].text
    assert {user for seen in stage.messages() for user in seen.pinged} == {alice.id}


async def test_only_the_verdicts_own_accept_says_that_it_is_the_verdict(stage, alice, bob):
    board, verdict = await decided(stage, alice, bob)
    accepts = (seen.buttons["Accept"]["custom_id"] for seen in (board, bob.dms[-1], verdict))
    assert [bool(Control.parse(each).shown_on) for each in accepts] == [False, False, True]


async def test_a_reminder_and_a_pause_are_deleted(stage, alice, bob):
    await duel(alice, bob, deadline="2m")
    await stage.env.advance_time(70)
    reminder = stage.messages()[-1]
    assert "My hand" in reminder.buttons
    await stage.env.advance_time(300)
    pause = stage.messages()[-1]
    await bob.tap(pause, "Resume")
    assert (reminder.deleted, pause.deleted) == (True, True)


async def test_a_refusal_names_the_actor_that_it_is_about(stage, gm, alice):
    await enter(alice, "Piotr", "conflict start")
    for name in "Thief", "Thug":
        await enter(gm, name, npc=True)
    await gm.run("conflict begin")
    assert_refused(await gm.run("conflict concede", but="no"), "Thief, Thug")
    await insist(gm, "conflict damage", character="Thug", boxes=5)
    assert_refused(await gm.run("conflict concede", but="no", character="Thug"), "Thug is out")


async def test_a_reopened_conflict_deals_to_whoever_has_the_character_now(stage, gm, alice, bob):
    carl = stage.person("Carl")
    await duel(alice, bob, lethal=True)
    await knock_out(alice, bob)
    await alice.run("sheet give", user=carl.member)
    sent = len(alice.dms)

    await gm.run("conflict damage", character="Thief", boxes=4)

    assert "Lock in" in carl.dms[-1].buttons
    assert len(alice.dms) == sent

"""Conceding, accepting and raising, and the GM's corrections."""

from tests.support.checks import assert_refused, logged, nothing_changes
from tests.support.conflicts import (
    confirm,
    duel,
    enter,
    finer,
    force,
    insist,
    knock_out,
    play,
    rig,
    stored,
    tarot_sheet,
)


async def test_conceding_from_the_dm_is_told_and_logged_in_the_channel(stage, alice, bob):
    await duel(alice, bob)
    await bob.submit(await bob.tap(bob.dms[-1], "Concede"), but="I keep @everyone's *respect*")

    news, verdict = stage.messages()[-2:]
    assert "Thief concedes, but… I keep @everyone's *respect*" in news.text
    assert "Piotr wins\nPiotr prevails\nThief conceded, but…" in verdict.text
    assert (verdict.pinged, verdict.buttons) == ([alice.id], {})
    assert {entry.channel_id for entry in await logged(stage)} == {stage.channel.id}
    assert_refused(await bob.run("conflict raise", intent="More"), "cannot raise")


async def test_only_a_loser_answers_and_only_once(stage, alice, bob):
    await duel(alice, bob)
    assert_refused(await bob.run("conflict raise", intent="More"), "just lost")
    assert_refused(await alice.run("conflict concede", but="no", character="Thief"), "not your")
    await knock_out(alice, bob)
    verdict = stage.messages()[-1].snapshot()
    assert "Raise" not in alice.dms[-1].buttons
    async with nothing_changes(stage):
        for label in "Accept", "Raise":
            assert_refused(await alice.tap(verdict, label), "just lost")
        assert_refused(await bob.run("conflict concede", but="too late"), "over")

    form, second_form = await bob.tap(bob.dms[-1], "Raise"), await bob.tap(verdict, "Raise")
    await bob.submit(form, intent="Draw my knife")

    async with nothing_changes(stage):
        assert_refused(await bob.submit(second_form, intent="Again"), "over")
        assert_refused(await bob.tap(verdict, "Accept"), "over")
    assert "Damage 1 🔒☐☐☐☐ · 1 locked · Hand size 4" in await tarot_sheet(bob)


async def test_a_raise_to_the_death_is_the_last(stage, alice, bob):
    await duel(alice, bob)
    await knock_out(alice, bob)
    await bob.run("conflict raise", intent="Kill him", lethal=True)
    board = stage.messages()[-1]
    assert "to the death · stakes raised once" in board.text
    assert set(board.pinged) == {alice.id, bob.id}
    await alice.tap(board, "Begin")
    await knock_out(alice, bob)

    assert stage.messages()[-1].buttons == {}
    assert_refused(await bob.run("conflict raise", intent="More"), "to the death")
    assert "Damage 0 ☐☐☐☐☐ · Hand size 5" in await tarot_sheet(bob)


async def test_a_gm_can_accept_for_a_silent_loser(stage, gm, alice, bob):
    await duel(alice, bob)
    await knock_out(alice, bob)
    assert (
        "Thief accepts defeat"
        in (await confirm(gm, await gm.tap(stage.messages()[-1], "Accept"))).text
    )

    await alice.run("conflict start", intent="Again")
    await bob.run("conflict join", intent="Again")
    await bob.run("conflict begin")
    await knock_out(alice, bob)
    assert "Thief accepts defeat" in (await force(gm)).text
    assert (await stored(gm)).ended


async def test_a_gms_double_click_accepts_only_for_their_own_losers(stage, gm, alice, bob):
    await enter(alice, "Piotr", "conflict start")
    await enter(bob, "Wang")
    for name in "Thief", "Thug":
        await enter(gm, name, npc=True)
    await gm.run("conflict begin")
    for name in "Wang", "Thief", "Thug":
        await insist(gm, "conflict damage", character=name, boxes=5)
    verdict = stage.messages()[-1]

    assert list((await gm.tap(verdict, "Raise")).buttons) == ["Thief", "Thug"]
    await gm.tap(await gm.tap(verdict, "Accept"), "Accept defeat")
    assert_refused(await gm.tap(verdict, "Accept"), "Thief has already answered")
    assert [actor.id for actor in (await stored(gm)).conflict.awaited] == [2]


async def test_the_gm_corrects_damage(stage, gm, alice, bob):
    board = await duel(alice, bob)
    await rig(alice, "C6 C2 C1 W9 P3", "S14")
    await play(alice, "Offensive", "C6")
    async with nothing_changes(stage):
        assert_refused(await alice.run("conflict damage", character="Piotr", boxes=0), "Only a GM")
        assert_refused(await gm.run("conflict damage", character="Piotr", boxes=6), "0 to 5")

    answer = await gm.run("conflict damage", character="Piotr", boxes=2)

    assert "Piotr must lock in again" in answer.text
    assert "Piotr ☒☒☐☐☐ · ⏳ choosing" in board.text
    assert (await finer(alice)).menus["Discard"]["min_values"] == 2
    assert [len(alice.dms), len(bob.dms)] == [2, 1]
    assert all(entry.undo is None for entry in await logged(stage))


async def test_removing_an_actor_keeps_the_others_cards_chosen(stage, gm, alice, bob):
    await enter(alice, "Piotr", "conflict start")
    await enter(bob, "Thief")
    await enter(gm, "Thug", npc=True)
    await gm.run("conflict begin")
    await rig(gm, "C6", "S14", "W1")
    await play(alice, "Offensive", "C6", target="Thief")
    old = bob.dms[-1].snapshot()
    assert await gm.suggestions("conflict remove", "character", "th") == ["Thief", "Thug"]

    await insist(gm, "conflict remove", character="Thief")

    assert (
        "Locked in: Offensive → Thug · 6 of Cups"
        in (await alice.tap(alice.dms[-1], "Lock in")).text
    )
    assert_refused(await bob.tap(old, "Lock in"), "not yours")

"""Nobody but its holder learns of a hand or an unrevealed play."""

import json
import re

import pytest

from bot.cogs.tarot.conflict.model import Accept, Cancel, Leave, Resume, SubmitJoin
from bot.cogs.tarot.hand.model import LockIn, MyHand
from bot.cogs.tarot.verdict.model import SubmitConcede
from tests.rules.tarot.table import cards
from tests.support.checks import assert_refused, logged, nothing_changes
from tests.support.conflicts import (
    choose,
    duel,
    enter,
    force,
    insist,
    lay,
    play,
    reveals,
    rig,
    stored,
)


async def test_conflicts_that_differ_only_in_secrets_look_the_same(stage, gm, alice, bob):
    secrets = [
        (("S14 S2 S3 S4 S5", "C1 C2 C3 C4 C5", "W1"), ("Offensive", "S14 S2 S3"), "Thief"),
        (("P1 W7 C9 S6 P8", "W2 P12 S1 C13 W5", "P4"), ("Defensive", "C9"), "Thug"),
    ]
    seen = []
    for hands, (maneuver, laid), target in secrets:
        channel = stage.env.create_guild("Twin").create_text_channel("table")
        ann, ben = stage.join(alice.user, channel), stage.join(bob.user, channel)
        greta = stage.join(gm.user, channel, manager=True)
        await enter(ann, "Piotr", "conflict start", deadline="1h")
        await enter(ben, "Thief")
        await enter(greta, "Thug", npc=True)
        await ann.run("conflict begin")
        await rig(ann, *hands)
        calls = len(stage.env.http_requests)

        await play(ann, maneuver, laid, target=target)
        await choose(ben, maneuver, hands[1].split()[0])
        if target == "Thug":
            await play(ann, "Preparatory", "P1")
        await insist(greta, "conflict concede", but="I run")

        asked = [
            await greta.run("conflict status"),
            await greta.run("party"),
            await greta.run("sheet show", character="Piotr"),
        ]
        output = [
            [message.message.components for message in [*stage.messages(channel), *asked]],
            [(e.type, e.event) for e in await logged(stage) if e.table_id == channel.guild.id],
            [c.method for c in stage.env.http_requests[calls:] if str(channel.id) in c.path],
        ]
        # The two tables' ids differ, and nothing else may.
        seen.append(
            re.sub(r'"custom_id": "[^"]*"', lambda m: re.sub(r"\d+", "", m[0]), json.dumps(output))
        )

    assert "Piotr" in seen[0]
    assert seen[0] == seen[1]


async def test_not_even_the_gm_sees_a_players_hand(stage, gm, alice, bob):
    board = await duel(alice, bob)
    picker = alice.dms[-1]
    async with nothing_changes(stage):
        assert_refused(await gm.tap(board, "My hand"), "not in this conflict")
        assert_refused(await gm.run("conflict hand"), "not in a conflict")
        for other in gm, bob:
            for label in "Offensive", "Lock in":
                answer = await other.use(board, picker.buttons[label]["custom_id"])
                assert_refused(answer, "not yours")
    assert gm.dms == []


async def test_a_hand_never_replaces_a_public_message(stage, alice, bob):
    board = await duel(alice, bob)
    before = board.text
    answer = await alice.use(board, alice.dms[-1].buttons["Offensive"]["custom_id"])
    assert answer.private
    assert board.text == before


async def test_an_npcs_skill_is_never_named(stage, gm, alice):
    await gm.run("sheet create", name="Thug", npc=True)
    assert (await gm.run("tarot skill", name="Brawling", value=3, character="Thug")).private
    await gm.run("conflict start", intent="Rob", character="Thug", skill="Brawling")
    await enter(alice, "Piotr")
    await gm.run("conflict begin")
    await force(gm)
    [numbers] = (await gm.run("tarot test", character="Thug", skill="Brawling")).followups
    assert numbers.private
    assert "Brawling +3" in numbers.text

    assert await alice.suggestions("tarot oppose", "against", opponent="Thug") == []
    assert_refused(await alice.run("tarot oppose", opponent="Thug", against="Brawl"), "only a GM")
    public = [entry.event for entry in await logged(stage) if entry.audience == "table"]
    assert "Brawling" not in repr([stage.messages(), alice.dms, public])
    assert public[-1]["play"]["value"] is None


async def test_an_outsider_can_do_nothing_from_a_dm(stage, gm, alice, bob):
    """A DM shows neither membership nor roles, so there even a GM is nobody."""
    await duel(alice, bob)
    refused = await gm.run_in_dm("conflict hand")
    here = stage.server.id, (await stored(alice)).id
    tried = [
        MyHand(stage.server.id, stage.channel.id),
        *(kind(*here) for kind in (SubmitJoin, Cancel, Accept)),
        *(kind(*here, 1) for kind in (Leave, SubmitConcede, Resume)),
        LockIn(*here, 1, 1, 1),
        LockIn(1, 1, 1, 1, 1),
    ]
    async with nothing_changes(stage):
        for control in tried:
            assert_refused(await gm.use(refused, control.custom_id))


@pytest.mark.parametrize("reading", ["sealed", "open"])
async def test_npcs_that_differ_only_in_their_sheets_look_the_same(stage, gm, alice, dice, reading):
    """Each reaches value 12 and effect 2, by other cards and another skill."""
    seen = []
    for skill, knowledge, laid, fresh in (
        (0, 0, "S12 S1", "S12 S1 W2 P3 C4"),
        (5, 1, "W7 P2", "W7 W2 S3 C4 P1"),
    ):
        channel = stage.env.create_guild("Twin").create_text_channel("table")
        ann, greta = stage.join(alice.user, channel), stage.join(gm.user, channel, manager=True)
        await greta.run("table settings", cards=reading)
        await enter(ann, "Piotr", "conflict start")
        await enter(greta, "Thug", npc=True)
        await greta.run(
            "tarot skill", name="Brawl", value=skill, knowledge=knowledge, character="Thug"
        )
        await ann.run("conflict begin")
        await rig(ann, "C6", laid)
        await play(ann, "Preparatory", "C6")
        test_card, extra = laid.split()
        await play(greta, "Offensive", laid if reading == "sealed" else test_card)
        shown = [repr(ann.dms[-1].snapshot()).partition("Piotr · Round 2")[0]]
        shown += map(repr, stage.messages(channel))
        if reading == "open":
            await lay(greta, extra)
        await insist(greta, "conflict end")

        await greta.run("tarot skill", name="Brawl", value=skill, knowledge=0, character="Thug")
        top = cards(fresh)
        dice.shuffle = lambda deck, top=top: deck.sort(key=lambda card: card not in top)
        await greta.run("tarot test", character="Thug", skill="Brawl", difficulty=10)
        await greta.run("tarot oppose", character="Thug", skill="Brawl", opponent="Piotr")

        assert "value 12, effect 2" in reveals(stage, channel)[0].text
        *told, opposed = stage.messages(channel)
        shown += [*map(repr, told), opposed.text.splitlines()[1]]
        rows = [e for e in await logged(stage) if e.table_id == channel.guild.id]
        *public, last = [e.event | {"conflict": None} for e in rows if e.audience == "table"]
        seen.append([shown, public, last["plays"][0]])
        assert "Thug had value 12: " in (await greta.run("log show")).text
        assert "had value" not in (await ann.run("log show")).text
    assert seen[0] == seen[1]


async def test_a_table_can_choose_to_see_an_npcs_cards(stage, gm, alice):
    await gm.run("table settings", npc_dice=True)
    await enter(alice, "Piotr", "conflict start")
    await enter(gm, "Thug", npc=True)
    await gm.run("conflict begin")
    await rig(alice, "C6", "S12")
    await force(gm)
    assert "Knight of Swords" in reveals(stage)[0].text
    assert "Not laid" in (await gm.run("tarot test", character="Thug")).text


async def test_an_npc_that_has_not_appeared_cannot_be_opposed_by_guessing(stage, gm, alice):
    await alice.run("sheet create", name="Piotr")
    unknown = (await alice.run("tarot oppose", opponent="Lurker")).text
    await gm.run("sheet create", name="Lurker", npc=True)
    async with nothing_changes(stage):
        assert (await alice.run("tarot oppose", opponent="Lurker")).text == unknown
    await gm.run("tarot test", character="Lurker")
    assert not (await alice.run("tarot oppose", opponent="Lurker")).private

"""The demo, as a newcomer meets it."""

from random import Random

import pytest

from bot.demo import transcript
from bot.demo.browser import open_demo
from bot.demo.cast import choose_play, open_table
from tests.support.browser import CHROMIUM, Tab, landing_page
from tests.support.conflicts import insist


async def test_the_transcript_plays_to_the_end(capsys):
    await transcript.play()

    printed = capsys.readouterr().out
    for shown in "Astrid is now Exhausted", "Round 1", " wins", "The scene is over":
        assert shown in printed


@pytest.mark.slow
async def test_one_person_can_play_the_ambush_alone_and_again_with_open_cards():
    async with open_table(Random(1)) as cast, open_demo(cast) as demo:
        [road] = [
            channel for channel in cast.stage.server.channels.values() if channel.name == "ambush"
        ]
        alice = cast.alice.at(road)
        for cards in "sealed", "open":
            await cast.greta.run("table settings", cards=cards)
            board = cast.stage.messages(road)[-1]
            await alice.submit(await alice.tap(board, "Join"), intent="Keep it")
            await alice.tap(board, "Begin")
            hand = await alice.tap(board, "My hand")
            await choose_play(alice, hand)
            await alice.tap(hand, "Lock in")
            if cards == "open":
                await alice.tap(hand, "Lay")
            assert "narrate" in cast.stage.messages(road)[-1].text

            await insist(alice, "conflict concede", but="I keep the ring")
            await demo.previews.pass_time(1)


async def test_birger_can_attack_the_thief():
    async with open_table(Random(1)) as cast:
        attack = await cast.bob.run("d10 attack", skill="Swords", at="Thief")
        [attack] = (await cast.greta.tap(attack, "Take it")).followups
        await cast.bob.submit(await cast.bob.tap(attack, "Damage"), damage="8")
        assert "Thief is down" in cast.stage.messages()[-1].text


@pytest.mark.slow
@pytest.mark.skipif(not CHROMIUM, reason="the browser test needs Chromium")
async def test_a_roll_a_push_and_a_secret_round_in_a_browser():
    async with (
        open_table(Random(1)) as cast,
        open_demo(cast) as demo,
        landing_page(demo.url) as page,
    ):
        table = await Tab.open(page, "#table")
        await table.run("roll", skill="stealth")
        await table.tap("Push: Exhausted")
        await table.sees("Astrid is now Exhausted")

        await table.run("conflict start", intent="Get the letter back")
        await table.be("Bob")
        await table.tap("Join")
        await table.fill_in(intent="Burn it unread")
        await table.tap("Begin")
        for link in "Alice's DMs", "Bob's DMs":
            dms = await Tab.open(page, link)
            await dms.tap("Offensive")
            await dms.tap("More")
            await dms.pick("Test card", 0)
            await dms.tap("Lock in")
        await table.sees("Astrid dealt 1 damage to Birger")
        link = dms.page.get_by_role("link", name="Channel").last
        assert await link.get_attribute("href") == demo.table.url

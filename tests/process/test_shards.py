"""Two processes as one bot: DMs come to shard 0, and the server is on shard 1."""

import asyncio
import contextlib

import pytest

from bot.pictures.faces import FACES
from tests.support.loopback.payloads import plain, server_id
from tests.support.loopback.process import running
from tests.support.loopback.server import LoopbackDiscord, eventually
from tests.support.loopback.table import Table
from tests.support.stored import all_posted, events, rows

pytestmark = [pytest.mark.databases, pytest.mark.slow]

SERVER = server_id(0, shard=1, shards=2)


@pytest.fixture
async def discord(blank_url):
    """Both start at once on a database that has no tables yet."""
    async with contextlib.AsyncExitStack() as stack:
        discord = await stack.enter_async_context(LoopbackDiscord([SERVER], shards=2).serving())
        settings = {"DATABASE_URL": blank_url, "SHARD_COUNT": "2"}
        starts = [running(discord, [shard], SHARD_IDS=str(shard), **settings) for shard in (0, 1)]
        bots = await asyncio.gather(*map(stack.enter_async_context, starts))
        yield discord
        assert [bot.errors for bot in bots] == [[], []]


@pytest.fixture
async def table(discord):
    return await Table(discord, SERVER).seat()


async def test_plays_that_race_on_two_processes_give_one_reveal_a_round(discord, table, blank_url):
    async def play(member, picker):
        card = await table.choose(member, picker)
        await both_ready.wait()
        assert "Locked in" in plain(await discord.tap(member, picker, "Lock in"))
        return table.names[member], [card]

    await table.begin()
    both_ready, played = asyncio.Barrier(2), []
    for round in range(1, 11):
        by_dm = await table.dm(table.alice, round)
        in_channel = await discord.run(table.bob, "conflict hand")
        played.append(
            dict(await asyncio.gather(play(table.alice, by_dm), play(table.bob, in_channel)))
        )
    await all_posted(blank_url)

    logged = await events(blank_url, table, "tarot.round")
    assert [{p["character"]: p["cards"] for p in event["plays"]} for event in logged] == played
    assert [text.splitlines()[0] for text in table.reveals] == [f"Round {n}" for n in range(1, 11)]
    assert len(discord.channels[table.alice.dm]) == 11
    assert [method for method, _ in discord.requests].count("PUT") == 1, "one syncs the commands"
    # Every message was sent once, so the nonce had no repeat to hide.
    assert discord.repeats == 0


async def test_one_uploads_the_emojis_and_lists_the_games_that_the_other_serves(discord, table):
    await discord.run(table.gm, "table settings", games="Vaesen")
    await eventually(lambda: "d10" not in [each["name"] for each in discord.commands], seconds=60)
    async with asyncio.timeout(60):
        while "<:d6_" not in plain(await (await table.roll()).done()):
            await asyncio.sleep(2)

    uploads = [path for method, path in discord.requests if method == "POST" and "emojis" in path]
    assert len(uploads) == len(discord.emojis) == len(FACES)


async def test_a_deadline_that_both_know_of_reminds_once(discord, table, blank_url):
    def reminders():
        texts = map(plain, table.messages[before:])
        return [text for text in texts if f"<@{table.bob.id}>" in text]

    await table.begin(deadline="1m")  # Shard 1 sets this round's timer, and shard 0 the next's.
    await table.play_round()
    await all_posted(blank_url)
    before = len(table.messages)
    await eventually(reminders, seconds=45)
    await asyncio.sleep(1)
    await all_posted(blank_url)

    assert (len(reminders()), discord.repeats) == (1, 0)
    assert [post.type for post in await rows(blank_url, "posts")] == ["wait-timer"]

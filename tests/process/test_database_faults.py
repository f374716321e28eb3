"""A database that is locked, full or gone, under a bot that keeps running."""

import asyncio
import resource
from pathlib import Path

import pytest
from sqlalchemy import make_url

from tests.storage.relay import relayed
from tests.support.databases import locked
from tests.support.loopback.payloads import plain
from tests.support.loopback.process import running
from tests.support.loopback.server import eventually
from tests.support.stored import all_posted, events

NOTHING_CHANGED = "I cannot reach my database just now, so nothing was changed"


@pytest.mark.slow
@pytest.mark.databases
async def test_a_queue_behind_a_lock_is_refused_together(discord, table, database_url):
    async with running(discord, DATABASE_URL=database_url) as bot:
        await table.seat()
        async with locked(database_url):
            queue = [await table.roll() for _ in range(30)]
            assert "Astrid" in plain(await discord.run(table.gm, "party")), "reading goes on"
            # In turn they would wait 30 times for the lock, far longer than `done` does.
            answers = await asyncio.gather(*(exchange.done() for exchange in queue))

        assert all(NOTHING_CHANGED in plain(answer) for answer in answers)
        assert "Astrid · Force" in plain(await (await table.roll()).done())
        assert len(await events(database_url, table, "vaesen.roll")) == 1
        assert not bot.errors


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux, to limit a process")
@pytest.mark.databases("sqlite")
async def test_a_full_disk_refuses_changes_until_there_is_room(discord, table, database_url):
    async with running(discord, DATABASE_URL=database_url) as bot:
        await table.seat()
        await table.begin()
        picker = await table.all_but_the_last_lock_in()
        await all_posted(database_url)
        room = Path(f"{make_url(database_url).database}-wal").stat().st_size
        unlimited = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (room, unlimited[1]))

        assert NOTHING_CHANGED in plain(await discord.tap(table.bob, picker, "Lock in"))
        assert "Astrid" in plain(await discord.run(table.gm, "party"))
        assert await events(database_url, table, "tarot.round") == []

        resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, unlimited)
        await discord.tap(table.bob, picker, "Lock in")
        await table.revealed()
        assert not bot.errors


@pytest.mark.slow
@pytest.mark.databases
async def test_a_reveal_is_not_repeated_because_its_post_could_not_be_removed(
    discord, table, database_url
):
    async with running(discord, DATABASE_URL=database_url) as bot:
        await table.seat()
        await table.begin()
        proceed = asyncio.Event()
        fault = discord.fault("POST", table.posting, until=proceed)
        await table.play_round()
        await eventually(lambda: fault.hits)
        async with locked(database_url, "posts"):
            proceed.set()
            await eventually(lambda: f"channel:{table.gm.channel}: must wait" in bot.output)
        discord.forget_nonces()
        await all_posted(database_url)

        assert len(table.reveals) == 1


@pytest.mark.slow
@pytest.mark.databases("postgresql")
async def test_a_commit_that_nobody_can_confirm_is_not_denied(discord, table, database_url):
    async with relayed(database_url) as relay, running(discord, DATABASE_URL=relay.url) as bot:
        await table.seat()
        await table.begin()
        picker = await table.all_but_the_last_lock_in()
        await all_posted(database_url)
        relay.cut_next_commit(delivered=True, stay_down=True, storing=b"tarot.round")
        answer = await discord.tap(table.bob, picker, "Lock in")
        assert "cannot tell whether it was saved" in plain(answer)
        assert NOTHING_CHANGED in plain(await (await table.roll()).done())

        relay.down = False
        await table.revealed()
        assert not bot.errors

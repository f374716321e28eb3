"""A process that is stopped or killed at the worst moment."""

import asyncio
import signal

import pytest

from tests.support.databases import locked
from tests.support.loopback.payloads import plain
from tests.support.loopback.process import running
from tests.support.loopback.server import eventually
from tests.support.stored import all_posted, events
from tests.tools.soak.run import soak
from tests.tools.soak.tampering import COMPLAINTS, complaints_at_tampering

pytestmark = pytest.mark.databases


async def test_sigterm_lets_a_lock_in_finish_and_its_reveal_go_out(discord, table, database_url):
    async with running(discord, DATABASE_URL=database_url) as bot:
        await table.seat()
        await table.begin()
        picker = await table.all_but_the_last_lock_in()
        async with locked(database_url):
            lock_in = await discord.control(table.bob, picker, "Lock in")
            await eventually(lambda: lock_in.acknowledged_at)
            bot.signal(signal.SIGTERM)
            await eventually(lambda: "Stopping" in bot.output)
            bot.signal(signal.SIGTERM)
            latecomer = await (await table.roll()).done()

        assert (await bot.exit_code(), bot.errors) == (0, [])
    assert "I am restarting, so nothing was changed" in plain(latecomer)
    assert await events(database_url, table, "vaesen.roll") == []
    assert "Locked in" in plain(lock_in.answer)
    assert len(table.reveals) == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("stop", "taken", "nonce_forgotten", "leftovers"),
    [
        (signal.SIGTERM, False, False, 0),
        (signal.SIGKILL, False, False, 0),
        (signal.SIGKILL, True, False, 0),
        (signal.SIGKILL, True, True, 1),  # Nothing tells us that it arrived: twice beats never.
    ],
)
async def test_a_reveal_that_is_under_way_arrives_after_the_restart(
    discord, table, database_url, stop, taken, nonce_forgotten, leftovers
):
    def only_text():
        """A reveal is first sent as its notification."""
        return [message for message in table.messages if message["content"]]

    async with running(discord, DATABASE_URL=database_url) as bot:
        await table.seat()
        await table.begin()
        await all_posted(database_url)
        fault = discord.fault("POST", table.posting, until=asyncio.Event(), taken=taken)
        await table.play_round()
        await eventually(lambda: fault.hits and len(only_text()) == taken)
        bot.signal(stop)
        async with asyncio.timeout(10):
            await bot.exit_code()
    if nonce_forgotten:
        discord.forget_nonces()

    async with running(discord, DATABASE_URL=database_url) as bot:
        await all_posted(database_url)
        assert (len(table.reveals), len(only_text())) == (1, leftovers)
        assert len(await events(database_url, table, "tarot.round")) == 1

        await table.play_round(2)
        await table.revealed(2)
        assert not bot.errors


@pytest.mark.slow
async def test_a_few_kills_under_load_lose_nothing_and_the_audits_notice_tampering(blank_url):
    wanted = "rolls", "pushes", "rounds", "face-down reveals", "blows"
    wanted += "defaults taken by the pace", "upgrades bought", "rolls with an upgrade", *COMPLAINTS
    figures = await soak(blank_url, kills=8, seed=1, wanted=wanted, also=complaints_at_tampering)
    assert [name for name in wanted if not figures.get(name)] == []

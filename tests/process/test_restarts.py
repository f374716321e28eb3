"""An evening's main job, by a new process at every step."""

import contextlib
import signal

import pytest

from tests.support.loopback.payloads import controls, plain
from tests.support.loopback.process import running
from tests.support.loopback.server import eventually
from tests.support.stored import all_posted, events


@pytest.mark.slow
@pytest.mark.databases
async def test_a_roll_its_push_a_condition_and_a_secret_round(discord, table, database_url):
    @contextlib.asynccontextmanager
    async def step(stop=signal.SIGTERM):
        async with running(discord, DATABASE_URL=database_url) as bot:
            yield
            await all_posted(database_url)
            bot.signal(stop)
            await bot.exit_code()
            assert not bot.errors

    alice, bob = table.alice, table.bob
    async with step():
        await table.seat()
        await discord.run(alice, "vaesen set", values="Physique 4, Force 2")
        panel = await discord.run(table.gm, "party", live=True)
        for _ in range(5):  # The dice are real, and nothing but sixes cannot be pushed.
            roll = await discord.run(alice, "roll", skill="force")
            if "Push: Exhausted" in controls(roll):
                break

    async with step(signal.SIGKILL):
        await discord.tap(alice, roll, "Push: Exhausted")
        assert "pushed" in plain(roll)
        await eventually(lambda: "Exhausted" in plain(panel))

    async with step():
        await discord.run(table.gm, "gm condition", character="Piotr", condition="angry")
        await eventually(lambda: "Angry" in plain(panel))
        await table.begin()

    async with step(signal.SIGKILL):
        await table.choose(alice, hand := await table.dm(alice))
        await discord.tap(alice, hand, "Lock in")
        await table.choose(bob, await table.dm(bob))
    assert not [m for m in table.messages if "Defensive" in plain(m)]

    async with step():
        await discord.tap(bob, await table.dm(bob), "Lock in")
        await table.revealed()
        sheet = await discord.run(alice, "sheet show")

    [reveal] = table.reveals
    assert all(word in reveal for word in ("Piotr", "Thief", "Defensive"))
    assert {"✓ Exhausted", "✓ Angry"} <= set(controls(sheet))
    assert len(await events(database_url, table, "tarot.round")) == 1

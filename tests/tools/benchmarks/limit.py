"""How many of a move's requests count toward Discord's 50 a second."""

import asyncio

from tests.support.loopback import payloads
from tests.support.loopback.process import running
from tests.support.loopback.server import LoopbackDiscord
from tests.support.loopback.table import Table
from tests.tools.benchmarks.live import AFTERMATH_SECONDS, EXEMPT


async def requests(folder):
    url, counted = f"sqlite:///{folder}/requests.db", {}
    async with LoopbackDiscord([payloads.server_id(0)]).serving() as discord:
        table = Table(discord, payloads.server_id(0))

        async def count(name, move):
            await asyncio.sleep(3 * AFTERMATH_SECONDS)
            discord.requests.clear()
            await move()
            await asyncio.sleep(3 * AFTERMATH_SECONDS)
            play = (path for _, path in discord.requests if "/applications/" not in path)
            counted[name] = sum(not EXEMPT.search(path) for path in play)

        async def roll():
            return await (await table.roll()).done()

        async def take_a_condition():
            await discord.run(table.alice, "condition take", condition="angry")

        async with running(discord, DATABASE_URL=url):
            await table.seat()
            await discord.run(table.gm, "party", live=True)
            await count("the first roll", roll)
        # A restart forgets the tokens, as a quarter of an hour would.
        async with running(discord, DATABASE_URL=url):
            await count("a roll after an old one", roll)
            await count("after a recent one", roll)
            await count("a condition, with an old party panel", take_a_condition)
            await table.begin()
            await count("a tarot round between two", table.play_round)
    told = "; ".join(f"{name} {number}" for name, number in counted.items())
    yield "Requests that count toward the 50 a second", told, "", None

"""What follows a roll, and a roll on PostgreSQL, each beside the plain bot's roll."""

import asyncio
import statistics

from tests.storage.relay import relayed
from tests.support import databases
from tests.support.loopback import payloads
from tests.support.loopback.table import Table
from tests.tools.benchmarks.live import SERVERS, SETTLING_SECONDS, median_latencies
from tests.tools.benchmarks.rig import members, plain_bot, rig

SAMPLES = 100


async def push(bot, member):
    await bot.discord.run(member, "gm heal", character="Astrid")
    while "Push: Exhausted" not in payloads.controls(roll := await (await bot.roll(member)).done()):
        pass
    return await bot.discord.control(member, roll, "Push: Exhausted")


async def attack(bot, member):
    await bot.discord.run(member, "gm heal", character="Thug")
    return await bot.discord.command(member, "roll", skill="force", at="Thug")


async def last_lock_in(bot, member):
    """Timed to its answer. The reveal follows it, from the outbox."""
    table = Table(bot.discord, member.server)
    if not table.reveals:
        await (await table.seat()).begin()
    picker = await table.all_but_the_last_lock_in(len(table.reveals) + 1)
    return await bot.discord.control(table.bob, picker, "Lock in")


MOVES = {"A push": push, "An attack": attack, "A last lock-in": last_lock_in}


async def prepare(bot):
    await bot.make_characters()
    await bot.everyone("gm cast", lines="Thug: Physique 3, Toughness 9")


async def moves(folder):
    players = members(SAMPLES)
    async with (
        plain_bot(players, folder) as plain,
        rig(players, DATABASE_URL=f"sqlite:///{folder}/moves.db") as bot,
    ):
        await prepare(bot)
        for name, move in MOVES.items():
            ours, theirs = [], []
            for member in players:
                ours.append(await bot.finished(await move(bot, member)))
                await asyncio.sleep(0.02)  # What it left to the outbox must not slow the yardstick.
                theirs.append(await plain.finished(await plain.roll()))
            ratio = statistics.median(ours) / statistics.median(theirs)
            result = f"{statistics.median(ours):.2f} ms, {ratio:.2f}× the plain bot's roll"
            yield f"{name}, median", result, "≤ 3×", ratio <= 3


async def postgres(folder):
    if not databases.CLUSTER:
        yield "A roll on PostgreSQL", "needs `.ci/postgres make bench ONLY=postgres`", "", None
        return
    with databases.new_postgres() as url:
        async with rig(members(SERVERS), DATABASE_URL=url) as bot:
            await bot.make_characters()
            await bot.everyone("roll", skill="stealth")
            await bot.idle()
            [median] = await median_latencies(bot, samples=500)
        async with relayed(url) as relay, rig(members(SERVERS), DATABASE_URL=relay.url) as bot:
            await median_latencies(bot, samples=500)  # Until the statements are prepared.
            await asyncio.sleep(SETTLING_SECONDS)
            relay.transactions.clear()
            before = relay.round_trips
            await median_latencies(bot, samples=500)
            await asyncio.sleep(SETTLING_SECONDS)
    own = [trips for first, trips in relay.transactions if b"INTO interactions" in first]
    usual, later = statistics.median(own), (relay.round_trips - before - sum(own)) / len(own)
    yield (
        "A roll on PostgreSQL",
        f"{median:.2f} ms; {usual:.0f} round trips to its commit, {statistics.mean(own):.2f} on"
        f" average; {later:.2f} after its answer on average",
        "≤ 8; ≤ 8",
        usual <= 8 and round(later) <= 8,
    )

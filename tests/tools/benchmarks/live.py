"""Latency, bursts, steady load and memory, on the real process."""

import asyncio
import itertools
import json
import re
import signal
import sqlite3
import statistics
import subprocess
import sys
import time
from contextlib import closing
from random import Random

from tests.tools.benchmarks.rig import PEER, TIMED, members, plain_bot, rig

SERVERS = 500
SAMPLES = 1000
BURSTS = 5
# Rolls a second, and how many of them a bot takes before it is the next one's turn.
RATE, TURN = 20, 100
# Discord's global limit does not count what is sent with an interaction's token.
EXEMPT = re.compile("/interactions/|/webhooks/")
# For the edits that one bot's turn leaves behind, which must not slow the next one's.
AFTERMATH_SECONDS = 0.6
# Until the messages that those edits have ended are let go too.
SETTLING_SECONDS = 6
MIX = [
    ("roll", {"skill": "stealth"}),
    ("dice", {"expression": "2d6+3"}),
    ("roll", {"skill": "investigation", "bonus": 1}),
    ("sheet show", {}),
    ("d10 pool", {"dice": 4, "keep": 2}),
    ("pool", {"dice": 6}),
    ("party", {}),
    ("log show", {}),
    ("tarot test", {}),
    ("odds vaesen", {"dice": 5}),
]

LOADS = {
    "Python and discord.py": "import discord.ext.commands",
    "SQLAlchemy": "import sqlalchemy.dialects.sqlite, sqlalchemy.dialects.postgresql",
    "pydantic": "from pydantic import BaseModel, TypeAdapter; TypeAdapter(int)",
    "Pillow": "import PIL.ImageDraw, PIL.ImageFont",
    "our code": "import bot.host.running",
    "three languages": "from bot.text.words import *; [words_in(each) for each in Language]",
}


async def median_latencies(*rigs, samples=SAMPLES):
    """Each bot rolls for five seconds in turn, so that they share the machine's bad moments."""
    times, random = [[] for _ in rigs], Random(1)
    for _ in range(samples // TURN):
        for taken, on in zip(times, rigs, strict=True):
            start, sent = time.perf_counter(), []
            for slot in range(TURN):
                # Anywhere in its slot, or the edit that follows a roll would always miss the next.
                await asyncio.sleep(start + (slot + random.random()) / RATE - time.perf_counter())
                sent.append(await on.roll())
            taken += [await on.finished(exchange) for exchange in sent]
            await asyncio.sleep(AFTERMATH_SECONDS)
    return [statistics.median(taken) for taken in times]


async def latency(folder):
    players = members(SERVERS)
    async with (
        rig(players, program=PEER) as peer,
        plain_bot(players, folder) as plain,
        rig(players, DATABASE_URL=f"sqlite:///{folder}/latency.db") as bot,
    ):
        await bot.make_characters()
        for on in plain, bot:
            await on.everyone("roll", skill="stealth")
            await on.idle()
        spent, uploads = (bot.processor_ms(), plain.processor_ms()), bot.discord.uploads
        bot.discord.requests.clear()
        bot.discord.edits.clear()
        least, theirs, ours = await median_latencies(peer, plain, bot)
        await asyncio.sleep(SETTLING_SECONDS)
        used = bot.processor_ms() - spent[0], plain.processor_ms() - spent[1]
    yield (
        f"A roll's answer, median at {RATE} a second",
        f"{ours:.2f} ms; plain {theirs:.2f} ms, {ours / theirs:.2f}×; peer {least:.2f} ms",
        "≤ 1.2×",
        ours <= 1.2 * theirs,
    )
    ours, theirs = (each / SAMPLES for each in used)
    yield (
        "Its processor time, with all that follows it",
        f"{ours:.2f} ms; plain {theirs:.2f} ms, {ours / theirs:.2f}×",
        "≤ 1.8×",
        ours <= 1.8 * theirs,
    )
    uploads = bot.discord.uploads - uploads
    counted = sum(not EXEMPT.search(path) for _, path in bot.discord.requests)
    yield (
        f"Requests of {SAMPLES:,} rolls",
        f"{uploads} uploads; {counted} that count toward Discord's 50 a second;"
        f" {bot.discord.edits.total()} edits of the roll before",
        "0; 0",
        not uploads and not counted,
    )


async def steps(folder):
    async with rig(members(50), program=TIMED, DATABASE_URL=f"sqlite:///{folder}/steps.db") as bot:
        await bot.make_characters()
        await median_latencies(bot)
        bot.process.signal(signal.SIGTERM)
        await bot.process.exit_code()
        ms = json.loads(bot.process.output.splitlines()[-1])
    parts = {
        "action": ms["transaction"] - ms["commit"],
        "commit": ms["commit"],
        "thread": ms["change"] - ms["transaction"],
        "text": ms["text"],
        "layout": ms["layout"],
        "send": ms["send"],
        "storing it and drawing the roll before": ms["draw"],
        "editing that": ms["edit"],
    }
    told = ", ".join(f"{name} {taken:.2f}" for name, taken in parts.items())
    yield "A roll's steps in ms", told, "", None


async def all_at_once(on):
    """Seconds to the last acknowledgement, and to the last answer."""
    start = time.perf_counter()
    sent = [await on.roll(member) for member in on.members]
    for exchange in sent:
        await on.finished(exchange)
    acknowledged = max(exchange.acknowledged_at for exchange in sent) - start
    return acknowledged, max(exchange.answered_at for exchange in sent) - start


async def burst(folder):
    """The median of five, in each of which every roll outdates the one before."""
    players = members(SERVERS)
    async with (
        plain_bot(players, folder) as plain,
        rig(players, DATABASE_URL=f"sqlite:///{folder}/burst.db") as bot,
    ):
        await bot.make_characters()
        runs = {"plain": [], "bot": []}
        for _ in range(1 + BURSTS):
            for on, taken in zip((plain, bot), runs.values(), strict=True):
                taken.append(await all_at_once(on))
                await on.idle()
    theirs = statistics.median(last for _, last in runs["plain"][1:])
    acknowledged, answered = map(statistics.median, zip(*runs["bot"][1:], strict=True))
    with closing(sqlite3.connect(folder / "burst.db")) as db:
        [(stored,)] = db.execute("SELECT count(*) FROM log WHERE type = 'vaesen.roll'")
    lost = (1 + BURSTS) * SERVERS - stored
    yield (
        f"{SERVERS} servers roll at once",
        f"acknowledged in {acknowledged:.2f} s, answered in {answered:.2f} s; {lost} lost;"
        f" plain {theirs:.2f} s, {answered / theirs:.2f}×",
        "≤ 1.3×, none lost",
        answered <= 1.3 * theirs and not lost,
    )


def mixed(bot):
    """Endless commands, in an order that brings every kind to every server."""
    for number in itertools.count():
        name, options = MIX[(number + number // len(bot.members)) % len(MIX)]
        yield bot.discord.command(next(bot.turns), name, **options)


async def steady(folder, rate=100, seconds=60):
    async with rig(members(SERVERS), DATABASE_URL=f"sqlite:///{folder}/steady.db") as bot:
        await bot.make_characters()
        start, sent = time.perf_counter(), []
        for command in itertools.islice(mixed(bot), rate * seconds):
            await asyncio.sleep(start + len(sent) / rate - time.perf_counter())
            sent.append(await command)
        times = [await bot.finished(exchange) for exchange in sent]
    slow = statistics.quantiles(times, n=100)[98]
    yield (
        f"{rate} mixed commands a second for {seconds} s",
        f"99% within {slow:.1f} ms; median {statistics.median(times):.1f} ms",
        "99% within 100 ms",
        slow <= 100,
    )


async def flood(bot, commands, count):
    for _ in range(count // 50):
        sent = [await command for command in itertools.islice(commands, 50)]
        for exchange in sent:
            await bot.finished(exchange)
        bot.forget()


async def imports(folder):
    script = "for step in steps: exec(step); print(open('/proc/self/status').read())"
    printed = subprocess.check_output(
        [sys.executable, "-c", f"steps = {[*LOADS.values()]}\n{script}"]
    )
    sizes = [0, *(int(kib) / 1024 for kib in re.findall(rb"VmRSS:\s*(\d+)", printed))]
    added = [after - before for before, after in itertools.pairwise(sizes)]
    told = ", ".join(f"{name} {mib:.0f}" for name, mib in zip(LOADS, added, strict=True))
    yield "Memory before any play, in MiB", told, "", None


async def memory(folder, more=10_000):
    players = members(SERVERS)
    async with plain_bot(players, folder) as plain:
        await plain.everyone("roll", skill="stealth")
        theirs = plain.memory_mib()
    url = f"sqlite:///{folder}/memory.db"
    async with rig(players, DATABASE_URL=url) as first_start:
        await first_start.make_characters()
    async with rig(players, DATABASE_URL=url) as bot:
        commands = mixed(bot)
        await flood(bot, commands, SERVERS * len(MIX))
        before, start = bot.memory_mib(), time.perf_counter()
        await flood(bot, commands, more)
        after, rate = bot.memory_mib(), more / (time.perf_counter() - start)
    yield (
        f"Memory with {SERVERS} servers in play",
        f"{before:.0f} MiB; plain {theirs:.0f} MiB, {before / theirs:.2f}×",
        "≤ 1.5×",
        before <= 1.5 * theirs,
    )
    yield (
        f"Memory after {more:,} more commands",
        f"{after:.0f} MiB; {after / before - 1:+.1%}",
        "< +10%",
        after < 1.1 * before,
    )
    yield "Mixed commands a second, flat out", f"{rate:.0f}", "", None

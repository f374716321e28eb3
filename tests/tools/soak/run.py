"""SIGKILL at random moments under load, with an audit of every table after each."""

import asyncio
import shutil
import signal
import sqlite3
import tempfile
import time
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path
from random import Random

from sqlalchemy import make_url

from storage.database import sqlite_file
from tests.support import stored
from tests.support.databases import all_rows, opened
from tests.support.loopback.payloads import server_id
from tests.support.loopback.process import launched, running
from tests.support.loopback.server import LoopbackDiscord, eventually
from tests.tools.soak.audit import Audit, require
from tests.tools.soak.clock import Clock
from tests.tools.soak.fights import Fighters
from tests.tools.soak.headquarters import Builders
from tests.tools.soak.load import BusyTable
from tests.tools.soak.pace import PACE, Dawdlers
from tests.tools.soak.questions import Questioners
from tests.tools.soak.sabotage import program
from tests.tools.soak.waits import audit_waits, overdue

# What each server plays.
LOADS = [BusyTable] * 4 + [Questioners, Fighters, Dawdlers, Builders]
SERVERS = [server_id(number) for number in range(len(LOADS))]
# A life is counted in interactions, so that a slow machine plays as much as a quick one.
LONGEST_LIFE = 190
# Every so often the next process is killed too, before it is ready. Those kills are extra.
EARLY_KILL_EVERY = 10


async def soak(url, kills, seed, progress=lambda kill: None, wanted=(), sabotage=None, also=None):
    """Returns what was counted, or raises `Broken`. It goes on until each of `wanted` is.

    `also` is given the tables and the stored rows after each kill, and returns more to count.
    """
    random, figures = Random(seed), Counter()
    clock = Clock()

    def options():
        return {"DATABASE_URL": url, **program(clock.seconds_ahead, sabotage)}

    async with LoopbackDiscord(SERVERS).serving() as discord, clock.at_discord():
        tables = [load(discord, s, random) for load, s in zip(LOADS, SERVERS, strict=True)]
        counted = Counter()
        for kill in range(kills * 5):
            if kill >= kills and all(counted[name] for name in wanted):
                break
            progress(kill + 1)
            started = time.perf_counter()
            async with running(discord, **options()) as bot:
                start_seconds = time.perf_counter() - started
                if kill == 0:
                    await asyncio.gather(*(table.seat() for table in tables))
                stuck = await _kill_under_load(discord, bot, tables, random)
            rows = await _audit(url, tables, counted)
            require(not stuck, f"a player could not go on: {stuck}")
            if also:
                more = also(tables, rows)
                counted.update(more)
                figures.update(more)
            figures["kills"] += 1
            figures["reveals owed at a kill"] += sum(
                p.type == "tarot-reveal" for p in rows["posts"]
            )
            figures["waits open at a kill"] += len(rows["waits"])
            if kill % EARLY_KILL_EVERY == 0:
                async with launched(discord, "run", **options()):
                    await asyncio.sleep(random.uniform(0.6, 1) * start_seconds)
                discord.gateway.forget(list(discord.gateway.sockets.values()))
                figures["more kills at start"] += 1
            clock.skip(PACE * random.uniform(0, 0.8))

        clock.skip(PACE)
        async with running(discord, **options()) as bot:
            await _let_time_run_out(url, clock.now())
            await stored.all_posted(url)
            bot.signal(signal.SIGTERM)
            require(await bot.exit_code() == 0, "the last process did not stop cleanly")
        await _audit(url, tables, figures)

    exchanges = discord.exchanges.values()
    return {
        **figures,
        "reveals": sum(len(table.reveals) for table in tables if type(table) is BusyTable),
        "interactions": len(exchanges),
        "cut off unanswered": sum(not exchange.answer for exchange in exchanges),
        "answers that came too late": discord.expired,
        "repeats dropped by their nonce": discord.repeats,
    }


async def _kill_under_load(discord, bot, tables, random):
    """Returns the errors that stopped any table before the kill."""

    def is_over():
        # On a machine that has stalled, a table would wait for ever for an answer that expired.
        stalled = discord.expired > expired
        return stalled or len(discord.exchanges) >= last or any(task.done() for task in playing)

    last, expired = len(discord.exchanges) + random.randint(1, LONGEST_LIFE), discord.expired
    playing = [asyncio.create_task(table.play()) for table in tables]
    await eventually(is_over, seconds=120)
    await asyncio.sleep(random.uniform(0, 0.05))
    failed = [task for task in playing if task.done()]
    bot.signal(signal.SIGKILL)
    for task in playing:
        task.cancel()
    await asyncio.gather(*playing, return_exceptions=True)
    await bot.exit_code()
    require(not bot.errors, f"the bot logged an error:\n{bot.output}")
    return [task.exception() for task in failed]


async def _let_time_run_out(url, moment):
    """Every wait that was due by then must get its default, with nobody's help."""
    with suppress(TimeoutError):
        async with asyncio.timeout(30):
            while overdue(await stored.rows(url, "waits"), moment):
                await asyncio.sleep(0.2)
    require(not overdue(await stored.rows(url, "waits"), moment), "a wait outlasted its time")


async def _audit(url, tables, figures):
    await asyncio.sleep(0.05)  # What the bot sent in its last moment is still being read.
    with tempfile.TemporaryDirectory() as folder:
        if file := sqlite_file(make_url(url)):
            url = _sound_copy(file, Path(folder))
        async with opened(url) as database:
            rows = await all_rows(database)
    for table in tables:
        figures.update(Audit(table, rows).run() if type(table) is BusyTable else table.audit(rows))
    audit_waits(rows)
    return rows


def _sound_copy(file, folder):
    """Opening the file itself would mend it, and that is for the next process to show."""
    for part in file.parent.glob(f"{file.name}*"):
        shutil.copy(part, folder)
    with closing(sqlite3.connect(folder / file.name)) as db:
        require(db.execute("PRAGMA integrity_check").fetchall() == [("ok",)], "the file is damaged")
    return f"sqlite:///{folder / file.name}"

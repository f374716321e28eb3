"""A bot process with its own loopback Discord, and the people who use it."""

import asyncio
import contextlib
import itertools
import math
import sys
from dataclasses import dataclass
from pathlib import Path

from bot.ui.message import Accent
from tests.support.loopback import payloads
from tests.support.loopback.process import Process, running
from tests.support.loopback.server import LoopbackDiscord

SHEET = "Physique 3, Precision 4, Logic 3, Empathy 2, Stealth 4, Investigation 2"
PEER = [sys.executable, str(Path(__file__).with_name("peer.py"))]
PLAIN = [sys.executable, str(Path(__file__).with_name("plain_bot.py"))]
TIMED = [sys.executable, str(Path(__file__).with_name("stopwatch.py"))]


def members(count):
    """One player on each of `count` servers."""
    return [payloads.Member(1000 + n, payloads.server_id(n), manager=True) for n in range(count)]


@dataclass
class Rig:
    discord: LoopbackDiscord
    process: Process
    members: list[payloads.Member]

    def __post_init__(self):
        # Taking turns keeps everyone under the bot's limit for one user.
        self.turns = itertools.cycle(self.members)

    async def roll(self, member=None):
        return await self.discord.command(member or next(self.turns), "roll", skill="stealth")

    async def everyone(self, command, **options):
        for member in self.members:
            await self.discord.run(member, command, **options)

    async def make_characters(self):
        await self.everyone("sheet create", name="Astrid")
        await self.everyone("vaesen set", values=SHEET)

    async def finished(self, exchange):
        """Milliseconds from the gateway frame to the answer, which must not be a refusal."""
        answer = await exchange.done(120)
        assert not _is_refusal(answer), payloads.text(answer)
        return 1000 * (exchange.answered_at - exchange.sent_at)

    def forget(self):
        """Let go of the messages so far, which the benchmark's own memory could not hold."""
        self.discord.exchanges.clear()
        self.discord.channels.clear()
        self.discord.requests.clear()

    async def idle(self):
        """Wait until the process has stopped using the processor."""
        stat, before = Path(f"/proc/{self.process.pid}/stat"), None
        async with asyncio.timeout(120):
            while (ticks := stat.read_text().split()[13:15]) != before:
                before = ticks
                await asyncio.sleep(2.5)  # Longer than discord.py waits for more servers.

    def processor_ms(self):
        threads = Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6

    def memory_mib(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.partition("VmRSS:")[2].split()[0]) / 1024


@contextlib.asynccontextmanager
async def rig(players, everyone=None, **options):
    """The bot is on the servers of `everyone`, of whom only the players play."""
    discord = LoopbackDiscord([member.server for member in everyone or players])
    async with discord.serving(), running(discord, **options) as process:
        started = Rig(discord, process, players)
        await started.idle()
        yield started


def _is_refusal(answer):
    return any(part.get("accent_color") == Accent.REFUSED for part in answer.get("components", []))


@contextlib.asynccontextmanager
async def plain_bot(players, folder):
    async with rig(players, program=PLAIN, DATABASE_URL=f"sqlite:///{folder}/plain.db") as plain:
        # It never defers, so on a slow machine the end of a burst would expire.
        plain.discord.seconds_to_answer = math.inf
        await plain.everyone("create", name="Astrid")
        yield plain

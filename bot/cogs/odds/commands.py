"""/odds."""

import asyncio
from contextlib import nullcontext

from discord.ext import commands

from bot.cogs.odds import actions, render
from bot.wire.commands import command
from bot.wire.request import Request
from rules.d10.explosions import Explosions
from rules.d10.limits import check_target
from rules.d10.roll import Edge, Pool
from rules.vaesen.attempt import Difficulty

# A pool this small takes a few milliseconds, and need not wait behind the large ones.
_QUICK_DICE = 10


class Odds(commands.GroupCog, group_name="odds"):
    def __init__(self) -> None:
        # A large d10 pool takes tens of milliseconds. Threads share one interpreter lock with the
        # event loop, so several at once would be no quicker, and would each take a turn before it.
        self._one_at_a_time = asyncio.Lock()

    @command()
    async def vaesen(
        self,
        request: Request,
        dice: int,
        difficulty: Difficulty = Difficulty.NORMAL,
        push: bool | None = None,
        public: bool = False,
    ) -> None:
        answer = request.post if public else request.whisper
        await answer(render.vaesen, actions.vaesen(dice, difficulty, push))

    @command()
    async def d10(
        self,
        request: Request,
        dice: int,
        keep: int,
        target: int | None = None,
        advantage: bool = False,
        disadvantage: bool = False,
        explosions: Explosions | None = None,
        public: bool = False,
    ) -> None:
        pool, target = Pool(dice, keep), check_target(target)
        edge = Edge.net(advantage, disadvantage)
        explosions = explosions or (await request.house()).explosions
        async with self._one_at_a_time if dice > _QUICK_DICE else nullcontext():
            view = await asyncio.to_thread(actions.d10, pool, explosions, edge, target)
        answer = request.post if public else request.whisper
        await answer(render.d10, view)

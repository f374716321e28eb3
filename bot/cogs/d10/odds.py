"""/odds d10."""

import asyncio
from contextlib import nullcontext
from dataclasses import dataclass

from discord.ext import commands

from bot.text.figures import percent
from bot.text.markup import heading, join, lines, small
from bot.text.words import Words
from bot.ui.message import Message
from bot.ui.odds import RARE, Series, ladder, round_rows, tenths
from bot.wire.commands import anywhere, command
from bot.wire.feature import Handlers
from bot.wire.request import Request
from rules.d10.explosions import Explosions
from rules.d10.limits import check_target
from rules.d10.odds import Odds, odds
from rules.d10.roll import Edge, Pool

handlers = Handlers()
# A pool this small takes a few milliseconds, and need not wait behind the large ones.
_QUICK_DICE = 10


@dataclass(frozen=True)
class D10Odds:
    pool: Pool
    explosions: Explosions
    edge: Edge
    target: int | None
    odds: Odds
    plain: Odds  # The same roll with no edge, to compare with.


@handlers.cog
@anywhere
class D10OddsCommand(commands.GroupCog, group_name="odds"):
    def __init__(self) -> None:
        # A large d10 pool takes tens of milliseconds. Threads share one interpreter lock with the
        # event loop, so several at once would be no quicker, and would each take a turn before it.
        self._one_at_a_time = asyncio.Lock()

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
        reading = explosions or (await request.house()).explosions
        async with self._one_at_a_time if dice > _QUICK_DICE else nullcontext():
            view = await asyncio.to_thread(work_out, pool, reading, edge, target)
        answer = request.announce if public else request.whisper
        await answer(render_odds, view)


def work_out(pool: Pool, explosions: Explosions, edge: Edge, target: int | None) -> D10Odds:
    found, plain = odds(pool, explosions, edge), odds(pool, explosions, Edge.PLAIN)
    return D10Odds(pool, explosions, edge, target, found, plain)


def render_odds(words: Words, view: D10Odds) -> Message:
    odds, target = view.odds, view.target
    series = [Series(words.name(view.edge), odds.at_least)]
    if view.edge is not Edge.PLAIN:
        series.append(Series(words.name(Edge.PLAIN), view.plain.at_least))
    title = words("odds-d10", dice=view.pool.dice, keep=view.pool.kept)
    verdict = None
    if target is not None:
        chance = percent(words, odds.at_least(target))
        verdict = words("odds-d10.target", target=target, chance=chance)
    rows = round_rows(odds.most_reached(1 - RARE), odds.most_reached(RARE), target)
    return Message(
        [
            lines(
                heading(join(" · ", [title, series[0].name if len(series) > 1 else None])),
                verdict,
                words(
                    "odds-d10.middle", mean=tenths(words, odds.mean), median=odds.most_reached(0.5)
                ),
                words("odds-d10.botch", chance=percent(words, odds.botch)),
                small(words("odds-d10.explosions", explosions=view.explosions)),
            ),
            *ladder(words, words("odds-d10.ladder"), series, rows, target),
        ]
    )

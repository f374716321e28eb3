"""Checking a question and working out its answer. Neither needs a transaction."""

from bot.cogs.odds.views import D10Odds, VaesenOdds
from rules.d10.explosions import Explosions
from rules.d10.odds import odds
from rules.d10.roll import Edge, Pool
from rules.vaesen.attempt import Difficulty
from rules.vaesen.pool import bare_pool


def vaesen(dice: int, difficulty: Difficulty, push: bool | None) -> VaesenOdds:
    pushed = (False, True) if push is None else (push,)
    return VaesenOdds(bare_pool(dice).size, difficulty.successes, pushed)


def d10(pool: Pool, explosions: Explosions, edge: Edge, target: int | None) -> D10Odds:
    found, plain = odds(pool, explosions, edge), odds(pool, explosions, Edge.PLAIN)
    return D10Odds(pool, explosions, edge, target, found, plain)

"""A question of odds, with what is needed to answer it."""

from dataclasses import dataclass

from rules.d10.explosions import Explosions
from rules.d10.odds import Odds
from rules.d10.roll import Edge, Pool


@dataclass(frozen=True)
class VaesenOdds:
    dice: int
    needed: int
    pushed: tuple[bool, ...]  # The cases to show: without a push, with one, or both.


@dataclass(frozen=True)
class D10Odds:
    pool: Pool
    explosions: Explosions
    edge: Edge
    target: int | None
    odds: Odds
    plain: Odds  # The same roll with no edge, to compare with.

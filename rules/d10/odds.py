"""The chances of a roll, worked out and never sampled.

Each total up to `CUT_OFF` has its exact chance, as far as a float holds it. Dice explode without
end, so the higher totals are one remainder, which is below 1e-12 for every allowed pool.

It is quick because it never lists throws. It splits them by their number of 10s, and what is left
is a pool of plain d9s.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate
from math import comb, fsum, nextafter

from rules.d10.explosions import Explosions
from rules.d10.limits import MAX_TARGET, check_target
from rules.d10.roll import SIDES, Edge, Pool, is_botch

CUT_OFF = MAX_TARGET

# The chance of each total, from 0. It sums to less than 1 where it covers only some throws.
Chances = Sequence[float]
# A case's weight, what it adds to the total, and the chances of the rest.
Case = tuple[float, int, Chances]

_NOTHING: Chances = (1.0,)
# Rounding must not make a target certain that can be missed, and explosions can reach any.
_ALMOST_NEVER, _ALMOST_CERTAIN = nextafter(0, 1), nextafter(1, 0)
_ROUNDING = 1e-12
_TEN = 1 / SIDES
_ONE_OF_NINE = 1 / (SIDES - 1)


@dataclass(frozen=True)
class Odds:
    """`totals[n]` is the chance of exactly n, botched or not, and `remainder` that of any more."""

    totals: tuple[float, ...]
    remainder: float
    botch: float

    def at_least(self, target: int) -> float:
        check_target(target)
        if not any(self.totals[:target]):
            return 1.0
        return min(max(fsum(self.totals[target:]) + self.remainder, _ALMOST_NEVER), _ALMOST_CERTAIN)

    def most_reached(self, chance: float) -> int:
        """The highest total that is reached with at least this chance."""
        missed = accumulate(self.totals)
        return sum(1 - below >= chance - _ROUNDING for below in missed)

    @property
    def mean(self) -> float:
        return fsum(total * chance for total, chance in enumerate(self.totals))


@lru_cache(maxsize=128)
def odds(pool: Pool, explosions: Explosions, edge: Edge = Edge.PLAIN) -> Odds:
    botched, clean = _attempt(pool.dice, pool.kept, explosions)
    # Every outcome from the worst to the best, which is the order that an edge chooses by.
    ranked = [*botched, *clean]
    if edge is Edge.ADVANTAGE:
        ranked = _later_of_two(ranked)
    elif edge is Edge.DISADVANTAGE:
        ranked = _later_of_two(ranked[::-1])[::-1]
    botched, clean = ranked[: len(botched)], ranked[len(botched) :]
    *totals, remainder = (a + b for a, b in zip(botched, clean, strict=True))
    return Odds(tuple(totals), remainder, fsum(botched))


def _later_of_two(chances: Chances) -> list[float]:
    later, earlier = [], 0.0
    for chance in chances:
        later.append(chance * (chance + 2 * earlier))
        earlier += chance
    return later


@lru_cache(maxsize=128)
def _attempt(dice: int, keep: int, explosions: Explosions) -> tuple[Chances, Chances]:
    """The totals with a botch and those without, each ending in its remainder."""
    solve = _same_die if explosions is Explosions.SAME_DIE else _extra_die
    every, botched = map(_padded, solve(dice, keep))
    clean = [max(0.0, a - b) for a, b in zip(every, botched, strict=True)]
    botch = fsum(chance for tens in range(dice + 1) for _, chance in _botches(dice, tens))
    return _with_remainder(botched, botch), _with_remainder(clean, 1 - botch)


def _same_die(dice: int, keep: int) -> tuple[Chances, Chances]:
    """With fewer 10s than places, each 10 is kept, and the best d9s fill the other places.

    With more, every kept die has a 10, and their rerolls are a smaller roll of the same kind.
    """
    rolls: dict[int, Chances] = {}
    for count in range(keep, dice + 1):
        few = _with_tens(
            [(_binomial(count, t, _TEN), 0, _highest(count - t, keep - t))] for t in range(keep)
        )
        many = [(_binomial(count, t, _TEN), SIDES * keep, rolls[t]) for t in range(keep, count)]
        # If all of them are 10s, the very same roll starts again.
        rolls[count] = _repeated(_mix([(1, 0, few), *many]), _TEN**count, SIDES * keep)

    few = _with_tens(
        [(chance, 0, _given_ones(dice - t, keep - t, ones)) for ones, chance in _botches(dice, t)]
        for t in range(keep)
    )
    many = [(p, SIDES * keep, rolls[t]) for t in range(keep, dice) for _, p in _botches(dice, t)]
    return rolls[dice], _mix([(1, 0, few), *many])


def _extra_die(dice: int, keep: int) -> tuple[Chances, Chances]:
    """Every 10 is kept, and each die ends on a d9, of which the best are kept."""
    every = _highest(dice, keep)
    for _ in range(dice):
        every = _with_more_tens(every)

    botched: Chances = ()
    for tens in reversed(range(dice)):
        # A reroll's 1 lowers the total like any other, but does not count toward the botch.
        cases = (
            (chance * _binomial(tens, more, _ONE_OF_NINE), 0, _given_ones(dice, keep, ones + more))
            for ones, chance in _botches(dice, tens)
            for more in range(tens + 1)
        )
        botched = _mix([(1, SIDES, _with_more_tens(botched)), *cases])
    return every, botched


def _botches(dice: int, tens: int) -> Iterator[tuple[int, float]]:
    """Each number of 1s that botches beside so many 10s, and the chance of those first faces."""
    for ones in range(dice - tens + 1):
        if is_botch(dice, ones=ones, tens=tens):
            yield ones, _binomial(dice, tens, _TEN) * _binomial(dice - tens, ones, _ONE_OF_NINE)


@cache  # The limit on a pool bounds it to a few thousand short lists.
def _highest(dice: int, keep: int, sides: int = SIDES - 1) -> Chances:
    """The sum of the highest of some plain dice, split by how many show the top face."""
    if keep == 0 or sides == 1:
        return (0.0,) * keep + (1.0,)
    tops = [_binomial(dice, top, 1 / sides) for top in range(dice + 1)]
    some = [(tops[n], n * sides, _highest(dice - n, keep - n, sides - 1)) for n in range(keep)]
    return _mix([(sum(tops[keep:]), keep * sides, _NOTHING), *some])


def _given_ones(dice: int, keep: int, ones: int) -> Chances:
    """The highest of some d9s when exactly so many show 1: each of the others is 1 + d8."""
    others = dice - ones
    return (*(0.0,) * keep, *_highest(others, min(keep, others), SIDES - 2))


def _with_tens(cases_by_tens: Iterable[list[Case]]) -> Chances:
    """The first cases as they are, the next with one exploded 10 added, then two, and so on."""
    chances: Chances = ()
    for cases in reversed(list(cases_by_tens)):
        chances = _mix([(1, SIDES, _with_more_tens(_with_d9(chances))), *cases])
    return chances


def _with_d9(chances: Chances) -> Chances:
    if not chances:
        return ()
    padded = [*(0.0,) * (SIDES - 1), *chances, *(0.0,) * (SIDES - 1)]
    below = zip(*(padded[face:] for face in range(SIDES - 1)), strict=False)
    return [sum(nine) * _ONE_OF_NINE for nine in below][: CUT_OFF + 1]


def _with_more_tens(chances: Chances) -> Chances:
    """Adds the 10s that one die shows before it shows something else."""
    return _repeated([chance * (1 - _TEN) for chance in chances], _TEN, SIDES)


def _repeated(chances: Chances, again: float, step: int) -> Chances:
    """Adds `step` any number of times, each time with the chance `again`."""
    if not chances:
        return ()
    repeated = _padded(chances)
    for total in range(step, CUT_OFF + 1):
        repeated[total] += again * repeated[total - step]
    return repeated


def _mix(cases: Iterable[Case]) -> Chances:
    mixed: list[float] = []
    for weight, start, chances in cases:
        end = min(start + len(chances), CUT_OFF + 1)
        if chances and start < end:
            mixed += [0.0] * (end - len(mixed))
            pairs = zip(mixed[start:end], chances, strict=False)
            mixed[start:end] = [so_far + weight * chance for so_far, chance in pairs]
    return mixed


def _binomial(dice: int, hits: int, chance: float) -> float:
    return comb(dice, hits) * chance**hits * (1 - chance) ** (dice - hits)


def _padded(chances: Chances) -> list[float]:
    return [*chances, *(0.0,) * (CUT_OFF + 1 - len(chances))]


def _with_remainder(chances: Chances, whole: float) -> Chances:
    return [*chances, max(0.0, whole - fsum(chances))]

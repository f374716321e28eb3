"""Exact chances, as fractions."""

from fractions import Fraction
from functools import lru_cache
from math import comb

from rules.vaesen.roll import Roll

A_SIX = Fraction(1, 6)
# A die that is pushed has two throws in which to show a six.
A_SIX_IN_TWO = 1 - (1 - A_SIX) ** 2


def distribution(dice: int, *, pushed: bool = False) -> tuple[Fraction, ...]:
    """The chance of exactly 0, 1, 2 … successes. `pushed` is for someone who always pushes."""
    return tuple(_exactly(dice, count, pushed) for count in range(dice + 1))


@lru_cache(maxsize=256)
def at_least(dice: int, successes: int, *, pushed: bool = False) -> Fraction:
    too_few = range(min(successes, dice + 1))
    return Fraction(1) - sum(_exactly(dice, count, pushed) for count in too_few)


def mean(dice: int, *, pushed: bool = False) -> Fraction:
    return dice * (A_SIX_IN_TWO if pushed else A_SIX)


def push_reaches(rolled: Roll, successes: int, added: int = 0) -> Fraction:
    """The chance that pushing a roll, with any added dice, leaves it with so many successes."""
    thrown = len(rolled.first) - rolled.successes + added
    return at_least(thrown, successes - rolled.successes)


def _exactly(dice: int, successes: int, pushed: bool) -> Fraction:
    each = A_SIX_IN_TWO if pushed else A_SIX
    return comb(dice, successes) * each**successes * (1 - each) ** (dice - successes)

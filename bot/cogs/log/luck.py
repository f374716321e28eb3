"""What fair dice would do."""

import math

# Fair dice fall outside the usual range at most one time in twenty, half of it on each side.
_TAIL = 0.025


def usual_range(dice: int, sides: int) -> tuple[int, int]:
    """The fewest and the most times that one face usually comes up in so many throws."""
    return _quantile(dice, sides, _TAIL), _quantile(dice, sides, 1 - _TAIL)


def _quantile(dice: int, sides: int, share: float) -> int:
    # Counts this far below the mean are too unlikely to change the sum.
    count = max(0, int(dice / sides - 5 * math.sqrt(dice)))
    total = _chance(dice, sides, count)
    while total < share:
        count += 1
        total += _chance(dice, sides, count)
    return count


def _chance(dice: int, sides: int, count: int) -> float:
    ways = math.lgamma(dice + 1) - math.lgamma(count + 1) - math.lgamma(dice - count + 1)
    return math.exp(ways + (dice - count) * math.log(sides - 1) - dice * math.log(sides))

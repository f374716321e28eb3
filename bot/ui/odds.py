"""Odds as a few figures and a chart. Both give the chance of reaching at least so much."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from bot.pictures import chart
from bot.text.figures import percent
from bot.text.markup import Markup, bold, join, lines, small
from bot.text.words import Words
from bot.ui.message import Picture

_MOST_ROWS = 8
_ROUND_STEPS = (1, 2, 5, 10, 20, 50)
# The chart leaves out what happens more seldom than this, and what fails to more seldom.
RARE = 0.02


@dataclass(frozen=True)
class Series:
    name: str
    at_least: Callable[[int], Fraction | float]


def tenths(words: Words, number: Fraction | float) -> Markup:
    return words("odds-number", number=round(float(number), 1))


def round_rows(low: int, high: int, marked: int | None) -> list[int]:
    """A few round numbers from low to high, and the one that was asked about."""
    step = next(step for step in _ROUND_STEPS if (high - low) // step < _MOST_ROWS)
    rows = set(range(math.ceil(low / step) * step, high + 1, step))
    return sorted(rows if marked is None else rows | {marked})


def ladder(
    words: Words, title: Markup, series: Sequence[Series], rows: list[int], marked: int | None
) -> tuple[Markup, Picture]:
    """The same figures as text and as bars, since a table may have pictures turned off."""
    groups = []
    for row in rows:
        chances = [each.at_least(row) for each in series]
        bars = [chart.Bar(float(chance), percent(words, chance)) for chance in chances]
        groups.append(chart.Group(f"≥ {row}", bars, row == marked))
    names = [each.name for each in series]
    legend = join(" / ", names) if len(names) > 1 else None
    text = lines(
        join(" · ", [bold(title), legend]),
        *(small(join(": ", [g.name, join(" / ", (b.figure for b in g.bars))])) for g in groups),
    )
    alt = partial(words.plain, "odds-chart", title=title)
    return text, Picture(partial(chart.draw, title, names, groups), alt)

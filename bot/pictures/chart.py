"""Chances as horizontal bars, which leave room for their figures at phone width."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.pictures.sprites import Sketch, Sprite, blank, column, label, png, row
from bot.pictures.style import GOLD, IVORY, MUTED, SHADE, Colour

_NAME, _TRACK, _FIGURE = 84, 336, 172
_SERIES = (GOLD, MUTED)


@dataclass(frozen=True)
class Bar:
    share: float
    figure: str


@dataclass(frozen=True)
class Group:
    """One bar for each series. A marked group, such as the target, has its name in gold."""

    name: str
    bars: Sequence[Bar]
    marked: bool = False


def draw(title: str, series: Sequence[str], groups: Sequence[Group]) -> bytes:
    """One or two series: the first bright and thick, the second dull and thin."""
    parts = [label(title, 28, IVORY, _NAME + _TRACK + _FIGURE)]
    if len(series) > 1:
        keys = [
            row([_bar(1, 36, n), label(name, 24, MUTED, 230)], 8) for n, name in enumerate(series)
        ]
        parts.append(row(keys, 24))
    return png(column([*parts, *map(_group, groups)], 10))


def _group(group: Group) -> Sprite:
    bars = [
        row([_bar(bar.share, _TRACK, n), _cell(bar.figure, _FIGURE, (IVORY, MUTED)[n])], 0)
        for n, bar in enumerate(group.bars)
    ]
    return row([_cell(group.name, _NAME, GOLD if group.marked else IVORY), column(bars, 0)], 12)


def _cell(text: str, width: int, colour: Colour) -> Sprite:
    words = label(text, 24, colour, width - 4)
    return row([blank(width - words.width, 1), words], 0)


def _bar(share: float, width: int, series: int) -> Sprite:
    sketch = Sketch(width, (22, 12)[series])
    sketch.box((0, 0), (100, 100), SHADE)
    if share > 0:
        sketch.box((0, 0), (100 * share, 100), _SERIES[series])
    return sketch.sprite()

"""The faces of dice and initiative cards, as emojis that can be read at 22 pixels.

What counts is large and bright, and what does not is small and dark. Each has an edge, so that it
shows on a light and a dark theme.
"""

import io
import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, partial
from hashlib import blake2b

from bot.pictures.sprites import Point, Sketch
from bot.pictures.style import FLAME, GOLD, INK, IVORY, MUTED, PINE, SLATE, STEEL, WINE, Colour

SIZE = 128

_TWO = [(1, -1), (-1, 1)]
_FOUR = [*_TWO, (-1, -1), (1, 1)]
_PIPS = [[(0, 0)], _TWO, [*_TWO, (0, 0)], _FOUR, [*_FOUR, (0, 0)], [*_FOUR, (-1, 0), (1, 0)]]
_KITE = [(0, -50), (50, -18), (50, 20), (0, 50), (-50, 20), (-50, -18)]


def _outline(*radii: float, times: int) -> list[Point]:
    """Points at even angles around the middle, from the top."""
    step = math.tau / (len(radii) * times)
    return [(r * math.sin(n * step), -r * math.cos(n * step)) for n, r in enumerate(radii * times)]


# Each kind of Year Zero die has a shape and a colour: a disc, a cog and a diamond.
_KINDS = {
    "base": (_outline(50, times=48), PINE),
    "gear": (_outline(50, 50, 38, 38, 38, 50, times=8), STEEL),
    "stress": (_outline(52, times=4), WINE),
}


@dataclass(frozen=True)
class Drawing:
    # The face's key and a digest of its pixels, so that a changed drawing is a new emoji.
    name: str
    png: bytes = field(repr=False)


def _d6(face: int, sketch: Sketch) -> None:
    if face == 6:
        sketch.box((0, 0), (100, 100), INK, radius=22)
        sketch.box((5, 5), (95, 95), GOLD, radius=18)
        for x, y in _PIPS[face - 1]:
            sketch.disc((50 + 20 * x, 50 + 26 * y), 10.5, INK)
    else:
        sketch.box((9, 9), (91, 91), MUTED, radius=18)
        sketch.box((13, 13), (87, 87), SLATE, radius=14)
        for x, y in _PIPS[face - 1]:
            sketch.disc((50 + 19 * x, 50 + 19 * y), 8.5, IVORY)


def _kind(outline: list[Point], colour: Colour, face: int, sketch: Sketch) -> None:
    """A one counts too, since it stays and costs."""
    counts = face in {1, 6}
    edge, fill, ink = {1: (IVORY, FLAME, IVORY), 6: (INK, GOLD, INK)}.get(
        face, (MUTED, colour, IVORY)
    )
    for scale, paint in zip((1, 0.9) if counts else (0.9, 0.82), (edge, fill), strict=True):
        sketch.shape([(50 + x * scale, 50 + y * scale) for x, y in outline], paint)
    sketch.text((50, 51), str(face), 62 if counts else 52, ink)


def _d10(face: int, kept: bool, sketch: Sketch) -> None:
    if kept:
        sketch.shape(_kite(1), INK)
        sketch.shape(_kite(0.9), GOLD)
        sketch.text((50, 51), str(face), 58 if face == 10 else 68, INK)
    else:
        sketch.shape(_kite(0.82), MUTED)
        sketch.shape(_kite(0.74), SLATE)
        sketch.text((50, 51), str(face), 46 if face == 10 else 54, IVORY)


def _kite(scale: float) -> list[Point]:
    return [(50 + x * scale, 50 + y * scale) for x, y in _KITE]


def _card(face: int, played: bool, sketch: Sketch) -> None:
    if played:
        sketch.box((15, 9), (85, 91), MUTED, radius=10)
        sketch.box((19, 13), (81, 87), SLATE, radius=7)
        sketch.text((50, 51), str(face), 44 if face == 10 else 56, IVORY)
    else:
        sketch.box((8, 0), (92, 100), INK, radius=12)
        sketch.box((13, 5), (87, 95), IVORY, radius=8)
        sketch.text((50, 51), str(face), 56 if face == 10 else 72, INK)


# By key. The dice come first, since they are uploaded in this order.
FACES: dict[str, Callable[[Sketch], None]] = {
    **{f"d6_{n}": partial(_d6, n) for n in range(1, 7)},
    **{f"d10_{n}": partial(_d10, n, True) for n in range(1, 11)},
    **{f"d10_{n}_dropped": partial(_d10, n, False) for n in range(1, 11)},
    **{f"{k}_{n}": partial(_kind, *look, n) for k, look in _KINDS.items() for n in range(1, 7)},
    **{f"card_{n}": partial(_card, n, False) for n in range(1, 11)},
    **{f"card_{n}_played": partial(_card, n, True) for n in range(1, 11)},
}


@cache
def draw(key: str) -> Drawing:
    sketch = Sketch(SIZE, SIZE, transparent=True)
    FACES[key](sketch)
    image, file = sketch.image(), io.BytesIO()
    image.save(file, "PNG")
    return Drawing(f"{key}_{blake2b(image.tobytes(), digest_size=2).hexdigest()}", file.getvalue())


def key_of(name: str) -> str:
    """The face that an emoji of ours shows, in any drawing."""
    return name.rpartition("_")[0]

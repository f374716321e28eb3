"""Six-sided dice, with the sixes standing out."""

import math
from collections.abc import Sequence
from functools import cache

from bot.pictures.sprites import Sketch, Sprite, column, png, wrapped
from bot.pictures.style import GOLD, INK, INNER, IVORY, MUTED, SHADE

_LEFT, _MIDDLE, _RIGHT = 31, 50, 69
_CENTRE = [(_MIDDLE, _MIDDLE)]
_TWO = [(_RIGHT, _LEFT), (_LEFT, _RIGHT)]
_FOUR = [*_TWO, (_LEFT, _LEFT), (_RIGHT, _RIGHT)]
_PIPS = {
    1: _CENTRE,
    2: _TWO,
    3: _TWO + _CENTRE,
    4: _FOUR,
    5: _FOUR + _CENTRE,
    6: [*_FOUR, (_LEFT, _MIDDLE), (_RIGHT, _MIDDLE)],
}
_GAP = 4


def draw(faces: Sequence[int], before: Sequence[int] = ()) -> bytes:
    """A roll. `before` is what it was until it was pushed, and is shown small above it."""
    size = 96 if len(faces) <= 6 else 72 if len(faces) <= 24 else 56
    rolls = [_rows(before, size // 2)] if before else []
    return png(column([*rolls, _rows(faces, size)], 2 * _GAP))


def _rows(faces: Sequence[int], size: int) -> Sprite:
    """In rows of even length, so that no die is left alone on the last."""
    rows = math.ceil(len(faces) / ((INNER + _GAP) // (size + _GAP)))
    width = math.ceil(len(faces) / rows) * (size + _GAP)
    return wrapped([_die(face, size) for face in faces], _GAP, width)


@cache
def _die(face: int, size: int) -> Sprite:
    sketch = Sketch(size, size)
    if face == 6:
        sketch.box((1, 1), (99, 99), IVORY, radius=22)
        sketch.box((6, 6), (94, 94), GOLD, radius=18)
    else:
        sketch.box((10, 10), (90, 90), MUTED, radius=17)
        sketch.box((12, 12), (88, 88), SHADE, radius=15)
    for pip in _PIPS[face]:
        sketch.disc(pip, 8 if face == 6 else 7, INK if face == 6 else IVORY)
    return sketch.sprite()

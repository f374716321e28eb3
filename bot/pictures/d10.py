"""Ten-sided dice: kept ones bright, dropped ones dark and struck out, tens bursting."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from bot.pictures.sprites import Sketch, Sprite, column, label, png, row, wrapped
from bot.pictures.style import GOLD, INK, IVORY, MUTED, SHADE

_LONGEST_CHAIN = 4


@dataclass(frozen=True)
class Die:
    """A face and its rerolls, of which the first `kept` count."""

    faces: Sequence[int]
    kept: int


@dataclass(frozen=True)
class Attempt:
    dice: Sequence[Die]
    total: int


def draw(used: Attempt, unused: Attempt | None = None) -> bytes:
    """A roll. The attempt that an advantage or a disadvantage set aside is shown small below."""
    count = sum(len(die.faces) for die in used.dice)
    size = 84 if count <= 5 else 72 if count <= 14 else 56
    attempts = [_attempt(used, size, counts=True)]
    if unused:
        attempts.append(_attempt(unused, size * 3 // 5, counts=False))
    return png(column(attempts, 14))


def _attempt(attempt: Attempt, size: int, *, counts: bool) -> Sprite:
    total = label(f"= {attempt.total}", size // 2, GOLD if counts else MUTED)
    return wrapped([*(_chain(die, size) for die in attempt.dice), total], size // 12)


def _chain(die: Die, size: int) -> Sprite:
    colour = IVORY if die.kept else MUTED
    parts = [_face(face, place < die.kept, size) for place, face in enumerate(die.faces)]
    if len(parts) > _LONGEST_CHAIN:
        parts[_LONGEST_CHAIN - 2 : -1] = [label("…", size // 3, colour)]
    plus = label("+", size // 3, colour)
    return row([part for each in parts for part in (plus, each)][1:], 0)


@cache
def _face(face: int, kept: bool, size: int) -> Sprite:
    sketch = Sketch(size, size)
    if face == 10:
        sketch.star((50, 50), 50, 38, 12, GOLD if kept else MUTED)
    else:
        sketch.shape(_kite(0.94), IVORY if kept else MUTED)
    if not kept:
        sketch.shape(_kite(0.74 if face == 10 else 0.88), SHADE)
    sketch.text((50, 50), str(face), 44, INK if kept else IVORY)
    if not kept:
        sketch.line([(20, 74), (80, 26)], MUTED, 3)
    return sketch.sprite()


def _kite(scale: float) -> list[tuple[float, float]]:
    corners = [(0, -50), (48, -10), (48, 14), (0, 50), (-48, 14), (-48, -10)]
    return [(50 + x * scale, 50 + y * scale) for x, y in corners]

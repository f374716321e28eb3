"""The minor arcana. A card shows its rank as a number, since that is what is added up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from bot.pictures.sprites import Sketch, Sprite, png, wrapped
from bot.pictures.style import BRASS, FELT, GOLD, INK, IVORY, STEEL, WINE, WOOD, Colour

_FIRST_COURT_RANK = 11
_ASPECT = 1.5


@dataclass(frozen=True)
class Face:
    """A temporary card has a broken edge. A chosen one is framed, and a test card starred too."""

    suit: str
    rank: int
    temporary: bool = False
    chosen: bool = False
    test: bool = False


def draw_hand(faces: Sequence[Face]) -> bytes:
    """One low row, or two for the largest hands, since the picker has little room."""
    width = 76 if len(faces) <= 7 else 56
    return png(wrapped([card(face, width) for face in faces], 4))


@lru_cache(maxsize=512)
def card(face: Face, width: int) -> Sprite:
    sketch = Sketch(width, round(width * _ASPECT))
    if face.chosen or face.test:
        sketch.box((0, 0), (100, 150), GOLD, radius=14)
        sketch.box((4, 4), (96, 146), FELT, radius=11)
    sketch.box((7, 7), (93, 143), IVORY, radius=9)
    if face.temporary:
        for y in range(22, 135, 15):
            sketch.disc((7, y), 4.5, FELT)
            sketch.disc((93, y), 4.5, FELT)
    colour, emblem = _SUITS[face.suit]
    sketch.text((50, 42), str(face.rank), 46, INK)
    if face.rank >= _FIRST_COURT_RANK:
        crown = [(36, 22), (34, 12), (43, 17), (50, 10), (57, 17), (66, 12), (64, 22)]
        sketch.shape(crown, colour)
    emblem(sketch, colour)
    if face.test:
        sketch.disc((82, 132), 17, FELT)
        sketch.star((82, 132), 15, 6.5, 5, GOLD)
    return sketch.sprite()


@lru_cache
def back(width: int) -> Sprite:
    sketch = Sketch(width, round(width * _ASPECT))
    sketch.box((7, 7), (93, 143), IVORY, radius=9)
    sketch.box((12, 12), (88, 138), WINE, radius=6)
    sketch.star((50, 75), 24, 9, 8, GOLD)
    return sketch.sprite()


def _sword(sketch: Sketch, colour: Colour) -> None:
    sketch.shape([(50, 64), (57, 75), (56, 113), (44, 113), (43, 75)], colour)
    sketch.box((31, 112), (69, 119), colour, radius=3)
    sketch.box((46.5, 116), (53.5, 132), colour)
    sketch.disc((50, 133), 5.5, colour)


def _cup(sketch: Sketch, colour: Colour) -> None:
    sketch.disc((50, 86), 22, colour)
    sketch.box((26, 63), (74, 75), IVORY)
    sketch.box((26, 73), (74, 79), colour, radius=2)
    sketch.box((46, 104), (54, 126), colour)
    sketch.shape([(50, 119), (69, 133), (31, 133)], colour)


def _wand(sketch: Sketch, colour: Colour) -> None:
    sketch.line([(33, 134), (64, 72)], colour, 9)
    sketch.disc((64, 72), 7, colour)
    sketch.shape([(53, 97), (63, 89), (79, 90), (68, 101)], colour)
    sketch.shape([(45, 107), (32, 101), (26, 86), (41, 92)], colour)


def _coin(sketch: Sketch, colour: Colour) -> None:
    sketch.disc((50, 101), 29, colour)
    sketch.disc((50, 101), 23, IVORY)
    sketch.disc((50, 101), 20, colour)
    sketch.shape([(50, 90), (61, 101), (50, 112), (39, 101)], IVORY)


_SUITS: dict[str, tuple[Colour, Callable[[Sketch, Colour], None]]] = {
    "swords": (STEEL, _sword),
    "cups": (WINE, _cup),
    "wands": (WOOD, _wand),
    "coins": (BRASS, _coin),
}

"""Small images that are drawn once, smoothly, and then only pasted."""

import io
import math
import zlib
from collections.abc import Iterable, Sequence
from functools import lru_cache

from PIL import Image, ImageDraw

from bot.pictures.style import FELT, INNER, MARGIN, WIDTH, Colour, font, palette

Sprite = Image.Image
Point = tuple[float, float]

_OVERSAMPLING = 3
# From here on come scripts that need shaping or that the font lacks, and emoji.
_FIRST_UNDRAWABLE = "\u0590"
_ALSO_DRAWABLE = "–—‘’“”„…−≥"


class Sketch:
    """A sprite being drawn, in hundredths of its width."""

    def __init__(self, width: int, height: int, *, transparent: bool = False) -> None:
        self._unit = width * _OVERSAMPLING / 100
        size = width * _OVERSAMPLING, height * _OVERSAMPLING
        self._image = Image.new("RGBA", size) if transparent else Image.new("RGB", size, FELT)
        self._draw = ImageDraw.Draw(self._image)

    def box(self, corner: Point, opposite: Point, colour: Colour, radius: float = 0) -> None:
        self._draw.rounded_rectangle(self._scaled([corner, opposite]), radius * self._unit, colour)

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        self._draw.circle(self._scaled([centre])[0], radius * self._unit, colour)

    def shape(self, points: Iterable[Point], colour: Colour) -> None:
        self._draw.polygon(self._scaled(points), colour)

    def line(self, points: Iterable[Point], colour: Colour, width: float) -> None:
        self._draw.line(self._scaled(points), colour, round(width * self._unit), joint="curve")

    def star(self, centre: Point, outer: float, inner: float, spikes: int, colour: Colour) -> None:
        x, y = centre
        turns = [(n * math.pi / spikes, inner if n % 2 else outer) for n in range(2 * spikes)]
        self.shape([(x + r * math.sin(a), y - r * math.cos(a)) for a, r in turns], colour)

    def text(self, centre: Point, text: str, size: float, colour: Colour) -> None:
        at = self._scaled([centre])[0]
        self._draw.text(at, text, colour, font(round(size * self._unit)), anchor="mm")

    def image(self) -> Image.Image:
        return self._image.reduce(_OVERSAMPLING)

    def sprite(self) -> Sprite:
        return _on_palette(self.image())

    def _scaled(self, points: Iterable[Point]) -> list[Point]:
        return [(x * self._unit, y * self._unit) for x, y in points]


@lru_cache(maxsize=512)
def label(text: str, size: int, colour: Colour, widest: int = WIDTH) -> Sprite:
    """One line of text, without the characters that cannot be drawn, and cut to fit."""
    face = font(size)
    text = "".join(c for c in text if c < _FIRST_UNDRAWABLE or c in _ALSO_DRAWABLE).strip() or "…"
    while face.getlength(text) > widest:
        text = text.removesuffix("…")[:-1] + "…"
    image = Image.new("RGB", (math.ceil(face.getlength(text)) + 1, round(size * 1.25)), FELT)
    ImageDraw.Draw(image).text((0, image.height / 2), text, colour, face, anchor="lm")
    return _on_palette(image)


def blank(width: int, height: int) -> Sprite:
    return Image.new("P", (width, height))  # Felt is the palette's first colour.


def row(sprites: Sequence[Sprite], gap: int) -> Sprite:
    height = max(sprite.height for sprite in sprites)
    whole = blank(sum(sprite.width + gap for sprite in sprites) - gap, height)
    x = 0
    for sprite in sprites:
        whole.paste(sprite, (x, (height - sprite.height) // 2))
        x += sprite.width + gap
    return whole


def column(sprites: Sequence[Sprite], gap: int, *, centred: bool = True) -> Sprite:
    width = max(sprite.width for sprite in sprites)
    whole = blank(width, sum(sprite.height + gap for sprite in sprites) - gap)
    y = 0
    for sprite in sprites:
        whole.paste(sprite, ((width - sprite.width) // 2 if centred else 0, y))
        y += sprite.height + gap
    return whole


def wrapped(
    sprites: Sequence[Sprite], gap: int, width: int = INNER, *, centred: bool = True
) -> Sprite:
    """As many to a row as fit."""
    rows: list[list[Sprite]] = [[]]
    for sprite in sprites:
        if rows[-1] and sum(other.width + gap for other in rows[-1]) + sprite.width > width:
            rows.append([])
        rows[-1].append(sprite)
    return column([row(each, gap) for each in rows], gap, centred=centred)


def png(content: Sprite) -> bytes:
    """The content in the middle of the felt. Pictures are all as wide, so they scale alike."""
    felt = blank(WIDTH, content.height + 2 * MARGIN)
    felt.paste(content, ((WIDTH - content.width) // 2, MARGIN))
    felt.putpalette(palette().palette or b"")
    file = io.BytesIO()
    felt.save(file, "PNG", compress_level=1, compress_type=zlib.Z_RLE)
    return file.getvalue()


def _on_palette(image: Image.Image) -> Sprite:
    return image.quantize(palette=palette(), dither=Image.Dither.NONE)

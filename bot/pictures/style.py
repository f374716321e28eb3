"""The look that every picture shares: ivory and gold on dark felt.

The felt is opaque, so a picture is the same on a light and a dark theme. Whatever a colour says,
a shape or a brightness says too.
"""

from functools import cache, lru_cache
from pathlib import Path

from PIL import Image, ImageFont

Colour = tuple[int, int, int]

FELT = (27, 36, 48)
SHADE = (58, 70, 87)
SLATE = (84, 96, 114)
MUTED = (150, 161, 177)
IVORY = (243, 238, 224)
GOLD = (255, 197, 61)
INK = (22, 24, 30)
STEEL = (38, 94, 168)
WINE = (142, 45, 110)
WOOD = (122, 74, 30)
PINE = (34, 104, 72)
FLAME = (214, 48, 49)
BRASS = (176, 122, 0)

# Discord shows a picture about 280 points wide on a phone, so nothing here is under 20 pixels.
WIDTH = 640
MARGIN = 16
INNER = WIDTH - 2 * MARGIN

_EDGES = [
    *((FELT, colour) for colour in (SHADE, MUTED, IVORY, GOLD)),
    *((IVORY, colour) for colour in (INK, GOLD, STEEL, WINE, WOOD, BRASS)),
    (GOLD, INK),
    (SHADE, MUTED),
    (SHADE, IVORY),
]
_STEPS = 12


@cache
def palette() -> Image.Image:
    """Our colours and the blends along their edges. One byte a pixel is quick to encode."""
    blends = [
        round(start + (end - start) * step / _STEPS)
        for one, other in _EDGES
        for step in range(_STEPS + 1)
        for start, end in zip(one, other, strict=True)
    ]
    holder = Image.new("P", (1, 1))
    holder.putpalette(blends)
    return holder


@lru_cache(maxsize=2)  # Each size holds the file in memory anew.
def font(size: int) -> ImageFont.FreeTypeFont:
    file = Path(__file__).with_name("font") / "DejaVuSansCondensed-Bold.ttf"
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)

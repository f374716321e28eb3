import io

import pytest
from PIL import Image, ImageStat

from bot.pictures import cards, chart, d6, d10, reveal
from bot.pictures.cards import Face
from bot.pictures.style import INNER, MARGIN, WIDTH

SUITS = ["swords", "cups", "wands", "coins"]
TWENTY = [Face(suit, rank) for suit in SUITS for rank in range(10, 15)]


def grey(png):
    return Image.open(io.BytesIO(png)).convert("L")


def brightness(png):
    return ImageStat.Stat(grey(png)).mean[0]


def seat(name="Piotr", faces=TWENTY[:1], damage=0, locked=0):
    return reveal.Seat(name, "Förberedande", 113, True, faces, 5, damage, locked)


def d10s(*dice):
    return d10.Attempt(dice, 10)


@pytest.mark.parametrize(
    "draw",
    [
        lambda: d6.draw([6] * 100, [1] * 100),
        lambda: d10.draw(*[d10s(*[d10.Die([10] * 12 + [3], 13)] * 30)] * 2),
        lambda: cards.draw_hand(TWENTY),
        lambda: reveal.draw([seat("W" * 60, TWENTY), seat("龍😀"), seat(faces=[])]),
        lambda: chart.draw(
            "W" * 99, ["W" * 99] * 2, [chart.Group("≥ 100", [chart.Bar(1, "100.0%")] * 2)]
        ),
    ],
)
def test_the_largest_pictures_keep_inside_their_margins(draw):
    image = grey(draw())
    assert image.width == WIDTH
    for left in 0, MARGIN + INNER:
        darkest, brightest = image.crop((left, 0, left + MARGIN, image.height)).getextrema()
        assert darkest == brightest


def test_what_counts_stands_out_without_colour():
    felt = grey(d6.draw([1])).getpixel((0, 0))
    assert brightness(d6.draw([6])) - felt > 2 * (brightness(d6.draw([5])) - felt)
    kept, dropped = (brightness(d10.draw(d10s(d10.Die([7], kept)))) for kept in (1, 0))
    assert kept > dropped


def test_everything_that_differs_looks_different_in_grey():
    faces = [Face(suit, rank) for suit in SUITS for rank in range(1, 15)]
    faces += [Face("cups", 1, **{mark: True}) for mark in ("temporary", "chosen", "test")]
    pictures = [
        *(cards.draw_hand([face]) for face in faces),
        *(d6.draw([face]) for face in range(1, 7)),
        *(reveal.draw([seat(damage=d, locked=k)]) for d, k in [(0, 0), (1, 0), (1, 1)]),
    ]
    assert len({grey(picture).tobytes() for picture in pictures}) == len(pictures)

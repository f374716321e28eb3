import io

import pytest
from PIL import Image, ImageStat

from bot.pictures import cards, chart, faces, reveal
from bot.pictures.cards import Face
from bot.pictures.style import INNER, MARGIN, WIDTH

SUITS = ["swords", "cups", "wands", "coins"]
TWENTY = [Face(suit, rank) for suit in SUITS for rank in range(10, 15)]


def grey(png):
    return Image.open(io.BytesIO(png)).convert("L")


def seat(name="Piotr", faces=TWENTY[:1], damage=0, locked=0):
    return reveal.Seat(name, "Förberedande", 113, True, faces, 5, damage, locked)


@pytest.mark.parametrize(
    "draw",
    [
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


def inline(key, theme):
    """An emoji in grey, at its size in a line of text."""
    emoji = Image.open(io.BytesIO(faces.draw(key).png)).resize((22, 22))
    return Image.alpha_composite(Image.new("RGBA", emoji.size, theme), emoji).convert("L")


@pytest.mark.parametrize(
    ("counts", "other"), [("d6_6", "d6_5"), ("d10_7", "d10_7_dropped"), ("card_3", "card_3_played")]
)
def test_what_counts_is_larger_and_brighter(counts, other):
    def area(key):
        return sum(ImageStat.Stat(Image.open(io.BytesIO(faces.draw(key).png))).sum[3:])

    assert area(counts) > 1.3 * area(other)
    bright, dark = (ImageStat.Stat(inline(key, "black")).mean[0] for key in (counts, other))
    assert bright > 1.3 * dark


@pytest.mark.parametrize("theme", ["#313338", "white"])
def test_every_emoji_looks_different_in_a_line_of_text(theme):
    assert len({inline(key, theme).tobytes() for key in faces.FACES}) == len(faces.FACES)


def test_everything_that_differs_looks_different_in_grey():
    deck = [Face(suit, rank) for suit in SUITS for rank in range(1, 15)]
    deck += [Face("cups", 1, **{mark: True}) for mark in ("temporary", "chosen", "test")]
    pictures = [
        *(cards.draw_hand([face]) for face in deck),
        *(reveal.draw([seat(damage=d, locked=k)]) for d, k in [(0, 0), (1, 0), (1, 1)]),
    ]
    assert len({grey(picture).tobytes() for picture in pictures}) == len(pictures)

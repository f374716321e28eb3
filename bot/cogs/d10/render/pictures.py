"""A roll as a picture."""

from functools import partial

from bot.pictures import d10
from bot.text.words import Words
from bot.ui.message import Picture
from rules.d10.roll import Attempt, Roll


def picture(words: Words, thrown: Roll) -> Picture:
    used, other = thrown.used, thrown.other
    alt = partial(
        words.plain,
        "picture-d10",
        total=used.total,
        kept=[face for die in used.dice for face in die.counted],
        dice=["+".join(map(str, faces)) for faces in used.faces],
    )
    return Picture(lambda: d10.draw(_drawn(used), _drawn(other) if other else None), alt)


def _drawn(attempt: Attempt) -> d10.Attempt:
    return d10.Attempt([d10.Die(die.faces, die.kept) for die in attempt.dice], attempt.total)

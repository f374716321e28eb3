from fractions import Fraction

import pytest

from bot.text.figures import percent
from bot.text.words import Language, words_in


@pytest.mark.parametrize(
    ("chance", "english", "german"),
    [
        (0, "0%", "0 %"),
        (1e-300, "under 0.1%", "unter 0,1 %"),
        (0.0006, "0.1%", "0,1 %"),
        (Fraction(1, 6), "16.7%", "16,7 %"),
        (0.9996, "over 99.9%", "über 99,9 %"),
        (1 - Fraction(1, 10**30), "over 99.9%", "über 99,9 %"),
        (1.0, "100%", "100 %"),
    ],
)
def test_a_percentage_never_rounds_to_a_false_certainty(chance, english, german):
    assert percent(words_in(Language.ENGLISH), chance) == english
    assert percent(words_in(Language.GERMAN), chance).split() == german.split()

"""Numbers as each language writes them."""

from fractions import Fraction

from bot.text.markup import Markup
from bot.text.words import Words


def signed(number: int) -> Markup:
    return Markup(f"{number:+}".replace("-", "−"))


def pips(number: int, most: int) -> str:
    """A number as filled dots, among as many as it can have."""
    filled = max(0, min(number, most))
    return "●" * filled + "○" * (most - filled)


def percent(words: Words, chance: Fraction | float) -> Markup:
    """Only what is certain or impossible reads as 100 or 0."""
    rounded = float(round(100 * chance, 1))
    if chance not in {0, 1} and rounded in {0, 100}:
        return words("percent.under") if rounded == 0 else words("percent.over")
    return words("percent", percent=rounded)

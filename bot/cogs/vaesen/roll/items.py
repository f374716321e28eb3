"""The talents and gear that a roll could count, as menus and buttons."""

from collections.abc import Callable, Collection, Sequence

from bot.text.figures import signed
from bot.text.markup import shorten
from bot.text.typed import one_line
from bot.text.words import Words
from bot.ui.controls import Control
from bot.ui.message import MAX_CHOICES, Button, Choice, Menu
from rules.vaesen.effects import Gains
from rules.vaesen.sheet import Item
from rules.vaesen.terms import PoolSource, Term

_MOST_BUTTONS = 2
_LONGEST_LABEL = 24


def menu(words: Words, control: Control, offered: Gains, chosen: Collection[str]) -> Menu:
    """Before the roll."""
    choices = [
        Choice(item.name, item.name, _about(words, item, terms), item.name in chosen)
        for item, terms in offered.items()
    ]
    return Menu(words.name(PoolSource.ITEM), control, choices, 0, len(choices))


def to_add(
    words: Words, addable: Gains, control: Callable[[int | None], Control], whose: str | None = None
) -> tuple[list[Button], list[Menu]]:
    """After the roll: a button for each of a few, or else one menu."""
    if len(addable) <= _MOST_BUTTONS and not (whose and addable):
        return [
            Button(f"{shorten(it.name, _LONGEST_LABEL)} {_gain(words, terms)}", control(it.key))
            for it, terms in addable.items()
        ], []
    strongest = sorted(addable, key=lambda item: -item.bonus)[:MAX_CHOICES]
    choices = [Choice(it.name, str(it.key), _about(words, it, addable[it])) for it in strongest]
    label = words.plain("vaesen-add", names=shorten(", ".join(it.name for it in strongest), 60))
    return [], [Menu(f"{label} ({whose})" if whose else label, control(None), choices)]


def keyed(addable: Gains, key: int | None) -> Item | None:
    return next((item for item in addable if item.key == key), None)


def _gain(words: Words, terms: Sequence[Term]) -> str:
    dice, damage = sum(term.dice for term in terms), sum(term.damage for term in terms)
    harm = words.plain("vaesen-gear.damage", damage=signed(damage))
    return ", ".join([*[signed(dice)] * bool(dice or not damage), *[harm] * bool(damage)])


def _about(words: Words, item: Item, terms: Sequence[Term]) -> str:
    return " · ".join(filter(None, [_gain(words, terms), one_line(item.description)]))

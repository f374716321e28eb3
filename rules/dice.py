"""Chance, which is always handed to a rule and never fetched by it."""

from collections.abc import Iterable
from typing import Any, Protocol, TypeVar

T = TypeVar("T")


class Randomness(Protocol):
    """The part of `random.Random` that the games use."""

    def randint(self, a: int, b: int) -> int: ...

    def shuffle(self, x: list[Any]) -> None: ...


def roll_dice(random: Randomness, count: int, sides: int) -> tuple[int, ...]:
    return tuple(random.randint(1, sides) for _ in range(count))


def shuffled(random: Randomness, items: Iterable[T]) -> tuple[T, ...]:
    pile = list(items)
    random.shuffle(pile)
    return tuple(pile)

"""Chance, which is always handed to a rule and never fetched by it."""

from collections.abc import Iterable
from random import SystemRandom
from typing import Any, Protocol, TypeVar

T = TypeVar("T")


class Randomness(Protocol):
    """The part of `random.Random` that the games use."""

    def randint(self, a: int, b: int) -> int: ...

    def shuffle(self, x: list[Any]) -> None: ...


def roll_dice(random: Randomness, count: int, sides: int) -> tuple[int, ...]:
    if type(random) is not SystemRandom:
        return tuple([random.randint(1, sides) for _ in range(count)])
    # Each number from the operating system costs a system call. The digits of one large number,
    # written in base `sides`, are exactly as fair and as independent.
    number, faces = random.randrange(sides**count), []
    for _ in range(count):
        number, digit = divmod(number, sides)
        faces.append(digit + 1)
    return tuple(faces)


def shuffled(random: Randomness, items: Iterable[T]) -> tuple[T, ...]:
    pile = list(items)
    random.shuffle(pile)
    return tuple(pile)

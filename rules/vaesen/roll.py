"""A handful of d6, and the one push that they may get."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.dice import Randomness, roll_dice
from rules.errors import Refusal

SIX = 6


def sixes(dice: Sequence[int]) -> int:
    return dice.count(SIX)


@dataclass(frozen=True)
class Roll:
    """In `pushed` every die keeps its place, and any that Advantage added come last."""

    first: tuple[int, ...]
    pushed: tuple[int, ...] | None = None

    @property
    def dice(self) -> tuple[int, ...]:
        return self.pushed or self.first

    @property
    def successes(self) -> int:
        return sixes(self.dice)

    @property
    def pushable(self) -> bool:
        return self.pushed is None and self.successes < len(self.first)

    @property
    def rerolled(self) -> tuple[int, ...]:
        """The places in `pushed` of the dice that the push threw."""
        kept = {place for place, face in enumerate(self.first) if face == SIX}
        return tuple(place for place in range(len(self.pushed or ())) if place not in kept)


def roll(random: Randomness, dice: int) -> Roll:
    return Roll(roll_dice(random, dice, SIX))


def extend(random: Randomness, rolled: Roll, dice: int) -> Roll:
    """With more dice, before any push."""
    return Roll(rolled.first + roll_dice(random, dice, SIX))


def require_pushable(rolled: Roll) -> None:
    if rolled.pushed:
        raise Refusal("push-twice")
    if not rolled.pushable:
        raise Refusal("push-all-sixes")


def push(random: Randomness, rolled: Roll, added: int = 0) -> Roll:
    require_pushable(rolled)
    again = tuple(face if face == SIX else random.randint(1, SIX) for face in rolled.first)
    return Roll(rolled.first, again + roll_dice(random, added, SIX))

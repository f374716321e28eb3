"""A pool of d6 for any Year Zero game, with no sheet: its kinds of dice, its push and its panic."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction

from rules.dice import Randomness, roll_dice
from rules.errors import Refusal, within
from rules.vaesen import odds
from rules.vaesen.pool import MAX_DICE
from rules.vaesen.roll import SIX

Faces = tuple[int, ...]


class DieKind(StrEnum):
    DICE = "dice"
    BASE = "base"
    GEAR = "gear"
    STRESS = "stress"

    def keeps(self, face: int) -> bool:
        """Whether a push leaves the die as it lies."""
        return face == SIX or (face == 1 and self is not DieKind.DICE)


@dataclass(frozen=True)
class Counts:
    dice: int = 0
    base: int = 0
    gear: int = 0
    # None in a game without stress. With 0, a push adds the first stress die.
    stress: int | None = None

    def __post_init__(self) -> None:
        given = self.dice, self.base, self.gear, self.stress or 0
        for kind, count in zip(DieKind, given, strict=True):
            within(min(count, 0), 0, MAX_DICE, kind)  # Too many are refused by their total.
        if not 1 <= self.total <= MAX_DICE:
            raise Refusal("pool-size", total=self.total, limit=MAX_DICE)

    @property
    def total(self) -> int:
        return self.dice + self.base + self.gear + (self.stress or 0)

    def lay(self, faces: Faces) -> "Throw":
        """Deal faces out to the kinds, in their order."""
        base, gear, stress = self.dice, self.dice + self.base, self.dice + self.base + self.gear
        stressed = None if self.stress is None else faces[stress:]
        return Throw(faces[:base], faces[base:gear], faces[gear:stress], stressed)


@dataclass(frozen=True)
class Throw:
    """The dice as they lie."""

    dice: Faces = ()
    base: Faces = ()
    gear: Faces = ()
    stress: Faces | None = None
    # Thrown once a stress die shows a one.
    panic_die: int | None = None

    def __iter__(self) -> Iterator[tuple[DieKind, Faces]]:
        return zip(DieKind, (self.dice, self.base, self.gear, self.stress or ()), strict=True)

    @property
    def faces(self) -> Faces:
        return tuple(face for _, faces in self for face in faces)

    @property
    def counts(self) -> Counts:
        stress = None if self.stress is None else len(self.stress)
        return Counts(len(self.dice), len(self.base), len(self.gear), stress)

    @property
    def successes(self) -> int:
        return self.faces.count(SIX)

    @property
    def is_plain(self) -> bool:
        """As in Vaesen, where a push costs a condition."""
        return not self.base and not self.gear and self.stress is None

    @property
    def panics(self) -> bool:
        return 1 in (self.stress or ())

    @property
    def panic(self) -> int | None:
        """The number that the group looks up in its own book."""
        return self.panic_die and self.panic_die + len(self.stress or ())

    @property
    def banes(self) -> tuple[int, int]:
        """The damage to the roller and to the gear, which only a pushed roll does."""
        return self.base.count(1), self.gear.count(1)

    @property
    def loose(self) -> tuple[int, ...]:
        """The places in `faces` that a push throws, with that of the stress die which it adds."""
        kept = [kind.keeps(face) for kind, faces in self for face in faces]
        added = [False] * (self.stress is not None)
        return tuple(place for place, stays in enumerate(kept + added) if not stays)


@dataclass(frozen=True)
class PoolRoll:
    first: Throw
    needed: int = 1
    # Every die keeps its place, and the added stress die comes last.
    pushed: Throw | None = None

    @property
    def now(self) -> Throw:
        return self.pushed or self.first

    @property
    def failed(self) -> bool:
        return self.now.successes < self.needed

    @property
    def damage(self) -> tuple[int, int]:
        """To the roller, and to the gear."""
        return self.pushed.banes if self.pushed else (0, 0)

    @property
    def obstacle(self) -> Refusal | None:
        """Why it cannot be pushed."""
        if self.pushed:
            return Refusal("push-twice")
        if self.first.panics:
            return Refusal("push-panic")
        return None if self.first.loose else Refusal("push-nothing-loose")

    @property
    def push_chance(self) -> Fraction:
        """Of succeeding, or of one more success if the roll has already."""
        return odds.at_least(len(self.first.loose), max(1, self.needed - self.first.successes))

    @property
    def panic_chance(self) -> Fraction:
        """That a push ends in panic. A one is as likely as a six."""
        if (stress := self.first.stress) is None:
            return Fraction(0)
        return odds.at_least(len(stress) - stress.count(SIX) + 1, 1)


def roll(random: Randomness, counts: Counts, needed: int = 1) -> PoolRoll:
    return PoolRoll(_with_panic(random, counts.lay(roll_dice(random, counts.total, SIX))), needed)


def push(random: Randomness, rolled: PoolRoll) -> PoolRoll:
    """The limit is on the dice that are asked for, so even a full pool gains its stress die."""
    if obstacle := rolled.obstacle:
        raise obstacle
    first = rolled.first
    thrown = zip(first.loose, roll_dice(random, len(first.loose), SIX), strict=True)
    faces = dict(enumerate(first.faces)) | dict(thrown)
    return replace(rolled, pushed=_with_panic(random, first.counts.lay(tuple(faces.values()))))


def _with_panic(random: Randomness, throw: Throw) -> Throw:
    return replace(throw, panic_die=random.randint(1, SIX)) if throw.panics else throw

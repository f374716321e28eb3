"""Critical injuries, and the D66 tables that they are rolled on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from rules.dice import Randomness, roll_dice
from rules.errors import Refusal
from rules.vaesen.traits import Kind, Use

D66 = tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7))
FIRST_INSIGHT = 61


class Mark(StrEnum):
    """What a critical injury leaves a character with."""

    DEFECT = "defect"
    INSIGHT = "insight"

    @classmethod
    def of(cls, roll: int) -> "Mark":
        return cls.INSIGHT if roll >= FIRST_INSIGHT else cls.DEFECT


class TimeUnit(StrEnum):
    ROUNDS = "rounds"
    MINUTES = "minutes"
    HOURS = "hours"
    DAYS = "days"


@dataclass(frozen=True)
class Clock:
    """The time that is left to treat a fatal injury. At 0 the GM says what happens."""

    left: int
    unit: TimeUnit


@dataclass(frozen=True)
class TimeLimit:
    """So many D6 and a fixed number, of a unit."""

    unit: TimeUnit
    dice: int = 1
    fixed: int = 0

    def roll(self, random: Randomness) -> Clock:
        return Clock(sum(roll_dice(random, self.dice, 6)) + self.fixed, self.unit)


@dataclass(frozen=True)
class Injury:
    name: str
    kind: Kind
    mark: Mark
    effect: str = ""
    roll: int | None = None
    stand_in: bool = False
    skill: Use | None = None
    modifier: int = 0
    fatal: bool = False
    clock: Clock | None = None  # It goes, with `fatal`, when the injury is treated.
    permanent: bool = False

    def after(self, unit: TimeUnit) -> "Injury":
        """One round, minute, hour or day later. A clock in another unit is the GM's to judge."""
        if self.clock is None or self.clock.unit is not unit:
            return self
        return replace(self, clock=Clock(max(0, self.clock.left - 1), unit))


@dataclass(frozen=True)
class InjuryRow:
    """One row of a table. `row` is where its file had it, for a refusal to point at."""

    low: int
    high: int
    name: str
    effect: str = ""
    mark: Mark | None = None
    row: int = 0
    skill: Use | None = None
    modifier: int = 0
    fatal: bool = False
    limit: TimeLimit | None = None

    @property
    def rolls(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


@dataclass(frozen=True)
class InjuryTable:
    kind: Kind
    entries: tuple[InjuryRow, ...]
    stand_in: bool = False

    def roll(self, random: Randomness) -> Injury:
        tens, units = roll_dice(random, 2, 6)
        roll = 10 * tens + units
        entry = next(entry for entry in self.entries if entry.low <= roll <= entry.high)
        return Injury(
            entry.name,
            self.kind,
            entry.mark or Mark.of(roll),
            entry.effect,
            roll,
            self.stand_in,
            entry.skill,
            entry.modifier,
            entry.fatal,
            entry.limit.roll(random) if entry.limit else None,
        )


def complete_table(kind: Kind, entries: Sequence[InjuryRow]) -> InjuryTable:
    """A table of one or more entries, if every D66 result has exactly one."""
    for entry in entries:
        if entry.low not in D66 or entry.high not in D66 or entry.low > entry.high:
            raise Refusal("injuries-bad-roll", row=entry.row, typed=entry.rolls)
    ordered = sorted(entries, key=lambda entry: entry.low)
    for roll in D66:
        match [entry for entry in ordered if entry.low <= roll <= entry.high]:
            case []:
                beside = next((entry for entry in ordered if entry.low > roll), ordered[-1])
                raise Refusal("injuries-gap", kind=kind, roll=roll, row=beside.row)
            case [first, second, *_]:
                raise Refusal("injuries-overlap", roll=roll, row=second.row, other=first.row)
    return InjuryTable(kind, tuple(ordered))

"""Critical injuries, and the D66 tables that they are rolled on."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from rules.dice import Randomness, roll_dice
from rules.errors import Refusal
from rules.vaesen.traits import Kind

D66 = tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7))
FIRST_INSIGHT = 61


class Mark(StrEnum):
    """What a critical injury leaves a character with."""

    DEFECT = "defect"
    INSIGHT = "insight"

    @classmethod
    def of(cls, roll: int) -> "Mark":
        return cls.INSIGHT if roll >= FIRST_INSIGHT else cls.DEFECT


@dataclass(frozen=True)
class Injury:
    name: str
    kind: Kind
    mark: Mark
    effect: str = ""
    roll: int | None = None
    stand_in: bool = False


@dataclass(frozen=True)
class Entry:
    """One row of a table. `row` is where its file had it, for a refusal to point at."""

    low: int
    high: int
    name: str
    effect: str = ""
    mark: Mark | None = None
    row: int = 0

    @property
    def rolls(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


@dataclass(frozen=True)
class InjuryTable:
    kind: Kind
    entries: tuple[Entry, ...]
    stand_in: bool = False

    def roll(self, random: Randomness) -> Injury:
        tens, units = roll_dice(random, 2, 6)
        roll = 10 * tens + units
        entry = next(entry for entry in self.entries if entry.low <= roll <= entry.high)
        mark = entry.mark or Mark.of(roll)
        return Injury(entry.name, self.kind, mark, entry.effect, roll, self.stand_in)


def complete_table(kind: Kind, entries: Sequence[Entry]) -> InjuryTable:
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

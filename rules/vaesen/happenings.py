"""What can happen in a scene, as the log keeps it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from rules.personal import CharacterName, Remark, SheetWord, Statement
from rules.vaesen.attempt import Debt, Difficulty, Out, Risk
from rules.vaesen.combat import BlowEffect
from rules.vaesen.injuries import Injury
from rules.vaesen.npcs import Toughness
from rules.vaesen.traits import Condition, Kind, Trait


class RollPurpose(StrEnum):
    FEAR = "fear"
    ATTACK = "attack"
    DODGE = "dodge"
    PARRY = "parry"
    ARMOUR = "armour"


@dataclass(frozen=True)
class Rolled:
    """Any pool. It has no terms, since an NPC's are private."""

    dice: tuple[int, ...]  # Empty where an NPC's are kept from the table.
    successes: int
    skill: Trait | None = None
    needed: int | None = None  # None against another roll, and for armour.
    note: Remark = ""
    called: bool = False  # The note is what the GM said that failure would mean.
    purpose: RollPurpose | None = None
    opponent: CharacterName | None = None  # Whom it attacks.
    counter: SheetWord = ""


@dataclass(frozen=True)
class Thrown:
    """The dice of an NPC's roll, for GMs."""

    dice: tuple[int, ...]


@dataclass(frozen=True)
class Pushed:
    dice: tuple[int, ...]
    successes: int
    condition: Condition | Literal["broken"] | None  # None for a pool with no sheet.
    rerolled: tuple[int, ...]  # Places in `dice`, from 0.


@dataclass(frozen=True)
class Added:
    """An item that was counted after the roll, with the dice that were thrown for it."""

    talent: SheetWord  # Empty, with no dice, where an NPC's are kept from the table.
    dice: tuple[int, ...]
    successes: int  # Of the whole roll.


@dataclass(frozen=True)
class Ticked:
    condition: Condition
    pays: Debt | None = None


@dataclass(frozen=True)
class Broke:
    kind: Kind
    injury: Injury
    pays: Debt | None = None


@dataclass(frozen=True)
class Healed:
    conditions: tuple[Condition, ...]
    broken: tuple[Kind, ...] = ()
    injury: str | None = None
    refreshed: bool = False  # Full toughness, and a clear track.


@dataclass(frozen=True)
class MementoUsed:
    conditions: tuple[Condition, ...]


@dataclass(frozen=True)
class MementoRenewed:
    pass


@dataclass(frozen=True)
class Passed:
    receiver: CharacterName


@dataclass(frozen=True)
class Stood:
    pass


@dataclass(frozen=True)
class OutTaken:
    out: Out


@dataclass(frozen=True)
class Called:
    skill: Trait
    difficulty: Difficulty
    risk: Risk
    stakes: Statement
    fear: int = 0


@dataclass(frozen=True)
class Helped:
    refused: bool = False


@dataclass(frozen=True)
class Challenged:
    opponent: CharacterName
    skill: Trait


@dataclass(frozen=True)
class Cancelled:
    """A call or a challenge takes no more rolls."""

    skill: Trait
    fear: int = 0


@dataclass(frozen=True)
class Decided:
    opponent: CharacterName | None
    successes: int
    opposing_successes: int


@dataclass(frozen=True)
class Harmed:
    """Harm by amount, and what it came to: conditions, toughness or a step on a track."""

    kind: Kind
    amount: int
    conditions: tuple[Condition, ...] = ()
    toughness: tuple[Toughness, Toughness] | None = None  # Before and after.
    step: SheetWord | None = None
    hurt: int | None = None
    broke: bool = False
    trackless: bool = False  # A creature that has no step to tick.


@dataclass(frozen=True)
class HarmWaits:
    """Harm whose boxes are still to be chosen."""

    kind: Kind
    amount: int
    hurt: int


@dataclass(frozen=True)
class Spared:
    """The GM has taken back harm that was waiting."""

    kind: Kind
    amount: int


@dataclass(frozen=True)
class Dropped:
    """All that the table learns of an NPC's harm."""

    creature: bool


@dataclass(frozen=True)
class Terrified:
    rounds: int


@dataclass(frozen=True)
class Struck:
    opponent: CharacterName
    harm: int | None  # None between two NPCs, where it would tell a weapon's damage.
    effects: tuple[BlowEffect, ...] = ()


Happening = (
    Rolled
    | Pushed
    | Added
    | Ticked
    | Broke
    | Healed
    | MementoUsed
    | MementoRenewed
    | Passed
    | Stood
    | OutTaken
    | Called
    | Helped
    | Challenged
    | Cancelled
    | Decided
    | Thrown
    | Harmed
    | HarmWaits
    | Spared
    | Dropped
    | Terrified
    | Struck
)

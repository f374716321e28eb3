"""What Vaesen stores: its part of the sheet, and the records that buttons come back to."""

from dataclasses import dataclass
from enum import StrEnum

from bot.cogs.vaesen.events import Broke, Healed, Passed, Ticked
from bot.play.events import Audience
from bot.play.records import Record, Records
from rules.vaesen.attempt import Attempt, Difficulty, Risk
from rules.vaesen.group import Group
from rules.vaesen.injuries import InjuryTable
from rules.vaesen.pool import Pool
from rules.vaesen.traits import Kind, Trait


class Visibility(StrEnum):
    PUBLIC = "public"
    GM = "gm"
    BLIND = "blind"

    @property
    def audience(self) -> Audience | None:
        """Who may read of a secret roll, and of whatever follows from it."""
        return {Visibility.GM: Audience.ACTOR, Visibility.BLIND: Audience.GM}.get(self)


@dataclass(frozen=True)
class Care:
    patient: int
    kind: Kind


@dataclass(frozen=True)
class Plan:
    """A roll as it was asked for. With no trait it is a bare pool."""

    trait: Trait | None = None
    items: tuple[str, ...] = ()
    bonus: int = 0
    helpers: int = 0
    advantage: bool = False
    difficulty: Difficulty = Difficulty.NORMAL
    risk: Risk = Risk.NONE
    visibility: Visibility = Visibility.PUBLIC
    note: str = ""
    # What the roll is part of, if anything.
    call: int | None = None
    contest: int | None = None
    care: Care | None = None

    @property
    def skill(self) -> Trait:
        """The trait of a roll that is known to be from a sheet."""
        assert self.trait is not None
        return self.trait


@dataclass(frozen=True)
class Sequel:
    """Something that a roll led to, kept to be shown with it. An NPC's is private."""

    name: str
    npc: bool
    event: Ticked | Broke | Healed | Passed


@dataclass(frozen=True)
class RollState:
    plan: Plan
    pool: Pool
    attempt: Attempt
    advantage_declared: bool = False  # For the push. It is not used until then.
    cared: bool = False
    sequels: tuple[Sequel, ...] = ()


@dataclass(frozen=True)
class Owing:
    """A character's rolls that have had a cost, and may still."""

    rolls: tuple[int, ...]


@dataclass(frozen=True)
class Opposing:
    """A character's opposed roll, kept until their next, so that no other roll has to be read."""

    roll: int


@dataclass(frozen=True)
class Draft:
    """A roll that waits for its player to say which talents and gear count."""

    plan: Plan
    rolled: bool = False


@dataclass(frozen=True)
class Call:
    """A roll that the GM has asked for. The plan's note is what failure will mean."""

    plan: Plan
    group: Group
    rolls: tuple[int, ...] = ()
    closed: bool = False


@dataclass(frozen=True)
class Contest:
    """An opposed roll. It has no rolls until the opponent's player has answered."""

    challenger: int
    plan: Plan
    opponent: int | None  # None for a bare pool.
    answer: Plan
    rolls: tuple[int, ...] = ()
    closed: bool = False  # Cancelled, or final and logged.


@dataclass(frozen=True)
class OwnTables:
    tables: tuple[InjuryTable, ...]


RollRecord = Record[RollState]

ROLLS = Records("vaesen.roll", RollState)
DRAFTS = Records("vaesen.draft", Draft)
CALLS = Records("vaesen.call", Call)
CONTESTS = Records("vaesen.contest", Contest)
OWING = Records("vaesen.owing", Owing)
OPPOSING = Records("vaesen.opposing", Opposing)
OWN_TABLES = Records("vaesen.injuries", OwnTables)

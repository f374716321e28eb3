"""What renderers are given. Whatever a reader may not see is left out here, not there."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from bot.cogs.vaesen.records import Plan, Sequel, Visibility
from bot.play.events import Event
from rules.vaesen.attempt import Attempt
from rules.vaesen.conditions import Harm
from rules.vaesen.opposed import Opposed
from rules.vaesen.pool import Pool
from rules.vaesen.sheet import Item
from rules.vaesen.traits import Condition, Trait


@dataclass(frozen=True)
class PushOffer:
    harms: tuple[Harm, ...]  # Empty for a pool with no sheet.
    # Of succeeding, or of one more success if the roll has already.
    chance: Fraction
    advantage_adds: int = 0
    advantage_declared: bool = False


@dataclass(frozen=True)
class Choices:
    """What can still be done about a roll."""

    push: PushOffer | None = None
    stand: bool = False
    payments: tuple[Harm, ...] = ()
    outs: bool = False
    healable: tuple[Condition, ...] = ()
    # Who could use an extra success, by roll. Empty if nobody yet, None if there is none to give.
    receivers: Mapping[int, str] | None = None
    may_receive: bool = False


@dataclass(frozen=True)
class RollView:
    id: int
    name: str | None  # None for a pool with no sheet.
    user_id: int
    trait: Trait | None
    note: str
    attempt: Attempt
    opposed: bool = False
    patient: str | None = None
    visibility: Visibility = Visibility.PUBLIC
    pool: Pool | None = None  # None where an NPC's numbers are kept from the table.
    sequels: tuple[Sequel, ...] = ()
    choices: Choices = field(default_factory=Choices)


@dataclass(frozen=True)
class SecretView:
    """All that the table learns of a secret roll."""

    id: int
    name: str
    visibility: Visibility


@dataclass(frozen=True)
class ContestView:
    sides: tuple[RollView, RollView]
    between_players: bool

    @property
    def opposed(self) -> Opposed:
        return Opposed(*(side.attempt for side in self.sides))


@dataclass(frozen=True)
class ChallengeView:
    id: int
    challenger: str
    trait: Trait
    opponent: str
    opponent_user_id: int
    answer: Trait
    note: str
    cancelled: bool


Shown = RollView | SecretView | ContestView | ChallengeView


@dataclass(frozen=True)
class Outcome:
    """A roll for the table, and for the asker alone if they may see more of it."""

    public: Shown
    private: RollView | ContestView | None = None


@dataclass(frozen=True)
class CallView:
    id: int
    plan: Plan
    takes_help: bool
    helpers: Mapping[int, str]
    rollers: tuple[str, ...]
    closed: bool


@dataclass(frozen=True)
class DraftView:
    """For the character's player alone."""

    id: int
    name: str
    trait: Trait
    offered: tuple[Item, ...]
    chosen: tuple[str, ...]
    pool: Pool
    advantage_declared: bool
    advantage_left: bool


@dataclass(frozen=True)
class Report:
    """A change to a sheet."""

    name: str
    event: Event
    private: bool

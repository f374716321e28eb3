"""A roll as it is asked for."""

from dataclasses import dataclass
from enum import StrEnum

from rules.personal import Remark, SheetWord
from rules.secrecy import Audience
from rules.vaesen.attempt import Difficulty, Risk
from rules.vaesen.combat import Reaction
from rules.vaesen.effects import Occasion
from rules.vaesen.traits import Kind, Trait


class Visibility(StrEnum):
    PUBLIC = "public"
    GM = "gm"
    BLIND = "blind"

    @property
    def audience(self) -> Audience:
        """Who may see the roll, and whatever follows from it."""
        secret = {Visibility.GM: Audience.ACTOR, Visibility.BLIND: Audience.GM}
        return secret.get(self, Audience.TABLE)


@dataclass(frozen=True)
class Care:
    patient: int
    kind: Kind
    day: bool = False
    others: tuple[int, ...] = ()  # A day can be shared among several patients.

    @property
    def patients(self) -> tuple[int, ...]:
        return self.patient, *self.others


@dataclass(frozen=True)
class Reacting:
    attack: int  # Its roll.
    way: Reaction


@dataclass(frozen=True)
class Plan:
    """With no trait it is a bare pool."""

    trait: Trait | None = None
    items: tuple[str, ...] = ()
    bonus: int = 0
    helpers: int = 0
    advantage: bool = False
    difficulty: Difficulty = Difficulty.NORMAL
    risk: Risk = Risk.NONE
    visibility: Visibility = Visibility.PUBLIC
    note: Remark = ""
    # What the roll is part of, if anything.
    call: int | None = None
    contest: int | None = None
    care: Care | None = None
    fear: int = 0  # In a fear test, the successes that it needs.
    companions: int = 0
    at: int | None = None  # Whom it attacks.
    reacting: Reacting | None = None
    counter: SheetWord = ""  # What is rolled in place of a trait, such as Resources.

    @property
    def needed(self) -> int:
        return self.fear or self.difficulty.successes

    @property
    def skill(self) -> Trait:
        """The trait of a roll that is known to be from a sheet."""
        assert self.trait is not None
        return self.trait

    @property
    def occasion(self) -> Occasion:
        return Occasion(self.skill, bool(self.fear), self.at is not None, self.reacting is not None)

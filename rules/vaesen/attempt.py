"""A roll with something hanging on it: how it came out, and what is still to pay."""

from dataclasses import dataclass, replace
from enum import StrEnum

from rules.errors import Refusal
from rules.vaesen.conditions import Harm, next_harms
from rules.vaesen.roll import Roll
from rules.vaesen.sheet import Sheet
from rules.vaesen.traits import Kind


class Difficulty(StrEnum):
    NORMAL = "normal"
    CHALLENGING = "challenging"
    HARD = "hard"

    @property
    def successes(self) -> int:
        return list(Difficulty).index(self) + 1


class Risk(StrEnum):
    NONE = "none"
    CONDITION = "condition"
    BROKEN = "broken"


class Out(StrEnum):
    """The GM's ways to keep a failure from stalling the story."""

    CONSEQUENCE = "consequence"
    CONDITION = "condition"
    REQUIREMENT = "requirement"


class Debt(StrEnum):
    DANGER = "danger"
    OUT = "out"
    FEAR = "fear"


@dataclass(frozen=True)
class Attempt:
    roll: Roll
    needed: int = 1
    risk: Risk = Risk.NONE
    stood: bool = False  # The dice will not be thrown again.
    received: int = 0  # Successes that others passed on.
    spent: int = 0  # Extra successes that have bought something.
    out: Out | None = None
    paid: tuple[Debt, ...] = ()
    fear: bool = False
    awaits_item: bool = False  # All sixes cannot be pushed, but an item can still be added.

    @property
    def successes(self) -> int:
        return self.roll.successes + self.received

    @property
    def failed(self) -> bool:
        return self.successes < self.needed

    @property
    def achieved(self) -> bool:
        """Whether the character gets what they wanted, by the dice or by an out."""
        return not self.failed or self.out in {Out.CONSEQUENCE, Out.CONDITION}

    @property
    def extras(self) -> int:
        """The extra successes that are left to spend. In a fear test they buy nothing."""
        return 0 if self.fear else max(0, self.successes - self.needed - self.spent)

    @property
    def shortfall(self) -> int:
        return max(0, self.needed - self.successes)

    @property
    def final(self) -> bool:
        may_grow = self.awaits_item and not self.roll.pushed
        return self.stood or not (self.roll.pushable or may_grow)

    @property
    def debts(self) -> tuple[Debt, ...]:
        """What is owed if the dice stay as they are. Nothing is due until they are final."""
        if self.risk is Risk.NONE and not self.out and not self.fear:
            return ()
        owed = {
            Debt.DANGER: self.failed and self.risk is not Risk.NONE,
            Debt.OUT: self.out is Out.CONDITION,
            Debt.FEAR: self.failed and self.fear,
        }
        return tuple(debt for debt in Debt if owed[debt] and debt not in self.paid)

    @property
    def can_receive(self) -> bool:
        return self.failed and not self.out and not self.paid

    def payments(self, sheet: Sheet, kind: Kind) -> tuple[Harm, ...]:
        """The harms that would each pay the first debt, for a roll of this kind."""
        if not self.debts or self.debts[0] is Debt.FEAR:
            return ()
        if self.debts[0] is Debt.OUT:
            return tuple(harm for either in Kind for harm in next_harms(sheet, either))
        if self.risk is Risk.BROKEN:
            return () if kind in sheet.broken else (kind,)
        return next_harms(sheet, kind)

    def stand(self) -> "Attempt":
        return replace(self, stood=True)

    def pay(self) -> "Attempt":
        return replace(self, stood=True, paid=(*self.paid, self.debts[0]))

    def take_out(self, out: Out) -> "Attempt":
        if self.out:
            raise Refusal("out-taken", out=self.out)
        if not self.failed:
            raise Refusal("out-not-needed")
        return replace(self, stood=True, out=out)

    def spend(self, extras: int = 1) -> "Attempt":
        if extras > self.extras:
            raise Refusal("no-extra-success")
        return replace(self, spent=self.spent + extras)

    def receive(self) -> "Attempt":
        if not self.can_receive:
            raise Refusal("success-not-needed")
        return replace(self, received=self.received + 1)

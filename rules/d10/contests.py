"""An opposed roll, or an attack that its target may answer. The text has neither: totals decide."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from rules.d10.life import Life
from rules.d10.sheet import Sheet
from rules.errors import Refusal
from rules.fights import Defence
from rules.personal import SheetWord
from rules.waits import Awaited

_DODGES = "Ausweichen", "Dodge", "Undvika", "Ducka"
_PARRIES = "Parieren", "Parade", "Blocken", "Parry", "Block", "Parera"


class ContestStep(StrEnum):
    OPPOSE = "d10-oppose"
    DEFEND = "d10-defend"
    DAMAGE = "d10-damage"


@dataclass(frozen=True)
class Damage:
    """What was entered for a hit, and what it came to. A plain number has no dice."""

    amount: int
    expression: str | None = None
    faces: dict[str, list[int]] = field(default_factory=dict)


@dataclass(frozen=True)
class Outcome:
    damage: Damage
    down: bool
    life: Life | None  # What a player character has left.


@dataclass(frozen=True)
class Habit:
    """How a character last fought, which is what a single tap or the bot does for them."""

    attack: SheetWord = ""
    expression: str = ""  # The damage of that attack.
    defence: SheetWord = ""
    target: int | None = None


def defence_for(sheet: Sheet, habit: Habit, way: Defence) -> str | None:
    """The skill to answer with. Sheets name their own skills, so the usual names are looked for."""
    dodges = [*filter(sheet.can_roll, _DODGES)]
    parries = [*filter(sheet.can_roll, _PARRIES)]
    last = [*filter(sheet.can_roll, filter(None, [habit.defence]))]
    weapon = [*filter(sheet.can_roll, filter(None, [habit.attack]))]
    ways = {Defence.DODGE: dodges or last, Defence.PARRY: parries or weapon or last}
    skills = map(sheet.rollable, ways.get(way, [*last, *dodges, *parries]))
    best = max(skills, key=lambda skill: skill.value, default=None)
    return best.name if best else None


@dataclass(frozen=True)
class Contest:
    """`roll` and `answer` are the ids of the two sides' rolls."""

    attack: bool
    challenger: int
    opponent: int
    roll: int
    totals: tuple[int, ...]  # One for each attack.
    skill: SheetWord  # What the opponent is asked to roll, or else what the attack was made with.
    answer: int | None = None
    answer_total: int | None = None
    yielded: bool = False
    damage: tuple[int, ...] = ()
    # How the attacker last gave damage.
    expression: str = ""
    # What that came to, while the attacker is asked whether to kill with it.
    thrown: Damage | None = None
    # The latest damage that stands, as far as the table may know of it.
    outcome: Outcome | None = None
    # The attacks that copies made together, which one message shows.
    volley: tuple[int, ...] = ()
    # Some damage was taken back, so only a person deals more.
    undone: bool = False

    @property
    def waiting(self) -> bool:
        return self.answer is None and not self.yielded

    @property
    def margins(self) -> Sequence[int]:
        """By how much each of the challenger's totals is the higher."""
        against = self.answer_total
        return [] if against is None else [total - against for total in self.totals]

    @property
    def hits_left(self) -> int:
        """A tie is the table's to judge, so damage can follow it."""
        hits = len(self.totals) if self.yielded else sum(margin >= 0 for margin in self.margins)
        return max(hits - len(self.damage), 0) if self.attack else 0

    @property
    def is_tied(self) -> bool:
        """Whether only ties are left to deal damage for."""
        return not self.yielded and len(self.damage) >= sum(margin > 0 for margin in self.margins)

    @property
    def awaited(self) -> list[Awaited]:
        if self.waiting:
            step = ContestStep.DEFEND if self.attack else ContestStep.OPPOSE
            return [Awaited(step, self.opponent, self.challenger)]
        striking = Awaited(ContestStep.DAMAGE, self.challenger, self.opponent)
        return [striking] if self.hits_left else []

    def require_waiting(self) -> None:
        if not self.waiting:
            raise Refusal("d10-answered")

    def answered(self, roll: int, total: int) -> "Contest":
        self.require_waiting()
        return replace(self, answer=roll, answer_total=total)

    def given_up(self) -> "Contest":
        self.require_waiting()
        return replace(self, yielded=True)

    def require_hit(self, number: int) -> None:
        """`number` counts the hits from 0, so that damage sent twice lands once."""
        if not self.hits_left or number != len(self.damage):
            raise Refusal("d10-no-hit")

    def struck(self, number: int, damage: int, expression: str) -> "Contest":
        self.require_hit(number)
        return replace(self, damage=(*self.damage, damage), expression=expression, thrown=None)

    def amended(self, damage: int, *, taken_back: bool) -> "Contest":
        """After an undo or a redo of some damage."""
        dealt = list(self.damage)
        if not taken_back:
            dealt.append(damage)
        elif damage in dealt:
            dealt.remove(damage)
        return replace(self, damage=tuple(dealt), outcome=None, undone=taken_back)

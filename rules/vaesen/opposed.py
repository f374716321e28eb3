"""Two rolls against each other."""

from dataclasses import dataclass, replace

from rules.vaesen.attempt import Attempt
from rules.vaesen.traits import Skill, Trait

_ANSWERS: dict[Trait, Trait] = {Skill.STEALTH: Skill.VIGILANCE, Skill.VIGILANCE: Skill.STEALTH}


def usual_answer(trait: Trait) -> Trait:
    """What the opponent rolls if nobody says otherwise."""
    return _ANSWERS.get(trait, trait)


def against(own: Attempt, other: Attempt) -> Attempt:
    """Winning takes one success more than the opponent has, and the rest are extra."""
    return replace(own, needed=other.successes + 1)


@dataclass(frozen=True)
class Opposed:
    first: Attempt
    second: Attempt

    @property
    def final(self) -> bool:
        return self.first.final and self.second.final

    @property
    def score(self) -> tuple[int, int]:
        return self.first.successes, self.second.successes

    @property
    def leader(self) -> int | None:
        """0 for the first side, 1 for the second, and None for a tie."""
        first, second = self.score
        return None if first == second else int(second > first)

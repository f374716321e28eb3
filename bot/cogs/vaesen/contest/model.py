"""The controls and the view of a challenge."""

from dataclasses import dataclass

from bot.ui.controls import Control
from bot.ui.live import Live
from rules.vaesen.traits import Trait


class LiveChallenge(Live, tag="vaesen.challenge"):
    contest: int


class _OnChallenge(Control):
    contest: int

    @property
    def shown_on(self) -> Live | None:
        return LiveChallenge(self.contest)


class AnswerChallenge(_OnChallenge, tag="v-oppose-roll"):
    advantage: bool
    sure: bool = False
    trait: Trait | None = None  # As it was shown.

    @property
    def shown_on(self) -> Live | None:
        return None if self.sure else super().shown_on


class ChooseAnswer(_OnChallenge, tag="v-oppose-skill"):
    pass


class CancelChallenge(_OnChallenge, tag="v-oppose-cancel"):
    pass


@dataclass(frozen=True)
class ChallengeView:
    id: int
    challenger: str
    trait: Trait
    opponent: str
    opponent_user_id: int
    answer: Trait
    note: str
    answered: bool
    cancelled: bool
    npc: bool  # A GM answers.

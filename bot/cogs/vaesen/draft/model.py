"""The controls and the view of a draft."""

from dataclasses import dataclass

from bot.ui.controls import Control
from bot.ui.live import Live
from rules.vaesen.plan import Plan
from rules.vaesen.pool import Pool
from rules.vaesen.sheet import Item
from rules.vaesen.traits import Trait


class LiveDraft(Live, tag="vaesen.draft"):
    draft: int


class _OnDraft(Control):
    draft: int

    @property
    def shown_on(self) -> Live:
        return LiveDraft(self.draft)


class ChooseItems(_OnDraft, tag="v-draft-items"):
    pass


class RollDraft(_OnDraft, tag="v-draft-roll"):
    advantage: bool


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
class Draft:
    """A roll that waits for its player to say which talents and gear count."""

    plan: Plan
    rolled: bool = False

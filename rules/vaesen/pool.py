"""How many dice a roll has, and why. Every way to a roll builds its pool here."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from rules.errors import Refusal, within
from rules.vaesen.sheet import Item, Sheet
from rules.vaesen.traits import Attribute, Condition, Skill, Trait, attribute_of

MAX_DICE = 100
MAX_HELP = 3
ADVANTAGE_DICE = 2


class PoolSource(StrEnum):
    DICE = "dice"
    ITEM = "item"
    ADVANTAGE = "advantage"
    HELP = "help"
    BONUS = "bonus"


@dataclass(frozen=True)
class Term:
    source: Attribute | Skill | Condition | PoolSource
    dice: int
    name: str = ""  # An item's.


_ADVANTAGE = Term(PoolSource.ADVANTAGE, ADVANTAGE_DICE)


@dataclass(frozen=True)
class Pool:
    terms: tuple[Term, ...]

    @property
    def total(self) -> int:
        return sum(term.dice for term in self.terms)

    @property
    def size(self) -> int:
        return max(1, self.total)

    def with_advantage(self) -> "Pool":
        return Pool((*self.terms, _ADVANTAGE))

    @property
    def advantage_adds(self) -> int:
        """The dice that Advantage would add now. The floor of one die can swallow them."""
        size = self.with_advantage().size
        return 0 if _ADVANTAGE in self.terms or size > MAX_DICE else size - self.size


def bare_pool(dice: int) -> Pool:
    return Pool((Term(PoolSource.DICE, within(dice, 1, MAX_DICE, PoolSource.DICE)),))


def build_pool(
    sheet: Sheet,
    trait: Trait,
    *,
    items: Sequence[Item] = (),
    advantage: bool = False,
    helpers: int = 0,
    bonus: int = 0,
) -> Pool:
    within(helpers, 0, MAX_DICE, PoolSource.HELP)
    within(bonus, -MAX_DICE, MAX_DICE, PoolSource.BONUS)
    for item in items:
        if item.skills and not item.fits(trait):
            raise Refusal("item-does-not-fit", item=item.name, skill=trait, skills=item.skills)
    terms = [
        *(Term(own, sheet.value(own)) for own in dict.fromkeys([attribute_of(trait), trait])),
        *(Term(PoolSource.ITEM, item.bonus, item.name) for item in dict.fromkeys(items)),
        _ADVANTAGE if advantage else None,
        Term(PoolSource.HELP, min(helpers, MAX_HELP)) if helpers else None,
        Term(PoolSource.BONUS, bonus) if bonus else None,
        *(Term(condition, -1) for condition in sheet.ticked(trait.kind)),
    ]
    pool = Pool(tuple(filter(None, terms)))
    if pool.size > MAX_DICE:
        raise Refusal("vaesen-pool-too-large", limit=MAX_DICE)
    return pool

"""How many dice a roll has, and why. Every way to a roll builds its pool here."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules.errors import Refusal, within
from rules.vaesen import effects
from rules.vaesen.effects import Gains, Occasion
from rules.vaesen.npcs import pool_for
from rules.vaesen.sheet import Item, Sheet
from rules.vaesen.terms import PoolSource, Term
from rules.vaesen.traits import Power, Skill, Threat, Trait, attribute_of

MAX_DICE = 100
MAX_HELP = 3
MAX_COMPANIONS = 3
ADVANTAGE_DICE = 2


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

    @property
    def damage(self) -> int:
        return sum(term.damage for term in self.terms)

    def plus(self, *terms: Term) -> "Pool":
        return Pool((*self.terms, *terms))

    def with_advantage(self) -> "Pool":
        return self.plus(_ADVANTAGE)

    def addable(self, items: Sequence[Item], occasion: Occasion) -> Gains:
        """What can still be added once the dice are thrown. No die can be taken back."""
        named = {term.name for term in self.terms}
        if any(item.is_weapon and item.name in named for item in items):
            items = [item for item in items if not item.is_weapon]
        return {
            item: terms
            for item, terms in effects.uncounted(items, occasion, self.terms).items()
            if self.total <= self.plus(*terms).total <= MAX_DICE
        }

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
    fear: bool = False,
    companions: int = 0,
    attack: bool = False,
    reaction: bool = False,
) -> Pool:
    """`items` are those that are named. Others of the sheet's may count by themselves."""
    within(helpers, 0, MAX_DICE, PoolSource.HELP)
    within(bonus, -MAX_DICE, MAX_DICE, PoolSource.BONUS)
    within(companions, 0, MAX_DICE, PoolSource.COMPANIONS)
    state = [term for term in _state(sheet, trait, fear) if term.dice]
    terms = [
        *_own(sheet, trait),
        *effects.counted(sheet.items, items, Occasion(trait, fear, attack, reaction), state),
        _ADVANTAGE if advantage else None,
        Term(PoolSource.HELP, min(helpers, MAX_HELP)) if helpers else None,
        Term(PoolSource.COMPANIONS, min(companions, MAX_COMPANIONS)) if companions else None,
        Term(PoolSource.BONUS, bonus) if bonus else None,
        *state,
    ]
    pool = Pool(tuple(filter(None, terms)))
    if pool.size > MAX_DICE:
        raise Refusal("vaesen-pool-too-large", limit=MAX_DICE)
    return pool


def optional(sheet: Sheet, trait: Trait, occasion: Occasion) -> Gains:
    """The items that fit a roll, and count only if they are named."""
    state = [*_state(sheet, trait, occasion.fear)]
    terms = [*state, *effects.counted(sheet.items, (), occasion, state)]
    return effects.uncounted(sheet.items, occasion, terms)


def _own(sheet: Sheet, trait: Trait) -> list[Term]:
    if sheet.creature:
        return [Term(pool_for(trait), sheet.value(trait))]
    if isinstance(trait, Power) and not sheet.value(trait):
        raise Refusal("vaesen-no-such-pool", pool=trait)
    return [Term(own, sheet.value(own)) for own in dict.fromkeys([attribute_of(trait), trait])]


def _state(sheet: Sheet, trait: Trait, fear: bool) -> Iterator[Term]:
    """What counts by itself: armour, injuries and harm."""
    hindering = [item for item in sheet.items if item.hinders]
    if hindering and trait is Skill.AGILITY:
        worst = min(hindering, key=lambda item: item.bonus)
        yield Term(PoolSource.ARMOUR, worst.bonus, worst.name)
    uses = {Threat.FEAR} if fear else {trait, attribute_of(trait)}
    for injury in sheet.injuries:
        if injury.skill in uses:
            yield Term(PoolSource.INJURY, injury.modifier, injury.name)
    if toughness := sheet.toughness.get(trait.kind):
        yield Term(PoolSource.TOUGHNESS, -toughness.lost)
    if sheet.creature and (step := sheet.creature.step):
        yield Term(PoolSource.TRACK, step.modifier, step.name)
    for condition in sheet.ticked(trait.kind):
        yield Term(condition, -1)

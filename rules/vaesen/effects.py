"""What a talent, a piece of gear or an upgrade does in a roll."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from rules.errors import Refusal
from rules.vaesen.sheet import Item, ItemType
from rules.vaesen.terms import PoolSource, Term
from rules.vaesen.traits import Condition, RecoveryRoll, Threat, Trait, attribute_of

# What each of some items would add to a pool.
Gains = Mapping[Item, tuple[Term, ...]]


@dataclass(frozen=True)
class Occasion:
    """What is being rolled."""

    use: Trait | RecoveryRoll
    fear: bool = False
    attack: bool = False
    reaction: bool = False

    @property
    def skill(self) -> Trait | None:
        """None for a fear test and a recovery, where dice on skills do not count."""
        return None if self.fear or isinstance(self.use, RecoveryRoll) else self.use


def counted(
    items: Sequence[Item], named: Collection[Item], occasion: Occasion, own: Sequence[Term]
) -> list[Term]:
    """The terms of the items that are named, and of what counts by itself.

    `own` are the roller's terms, with the conditions that an item may ignore.
    """
    terms: list[Term] = []
    # One weapon is used at a time: the one that is named, or else the best that always counts.
    ready = (it for it in items if it.is_weapon and it.always and _bonus_fits(it, occasion))
    is_armed = any(item.is_weapon for item in named)
    wielded = None if is_armed else max(ready, key=lambda it: it.bonus, default=None)
    for item in dict.fromkeys([*named, *items]):
        effects = _effects(item, occasion, [*own, *terms])
        if item in named:
            terms += _when_named(item, occasion, effects)
        elif item is wielded or not (item.is_weapon and item.always):
            terms += [each for each in effects if _is_automatic(item, occasion, each)]
    return terms


def uncounted(items: Iterable[Item], occasion: Occasion, terms: Sequence[Term]) -> Gains:
    """The items that fit, and are missing from a pool's terms."""
    there = {(term.source, term.name) for term in terms}

    def missing(item: Item) -> tuple[Term, ...]:
        absent = (t for t in _effects(item, occasion, terms) if (t.source, t.name) not in there)
        # Damage that counts by itself is in every stored attack, also where it has no term.
        return tuple(t for t in absent if not (t.damage and _is_automatic(item, occasion, t)))

    gains = {item: missing(item) for item in items if not _is_spare_weapon(item, occasion)}
    return {item: found for item, found in gains.items() if found}


def added_damage(items: Sequence[Item], trait: Trait) -> int:
    """What counts by itself."""
    return sum(term.damage for term in counted(items, (), Occasion(trait, attack=True), ()))


def _effects(item: Item, occasion: Occasion, terms: Sequence[Term]) -> list[Term]:
    """Conditions are ignored once, however many items would."""
    lost = -sum(term.dice for term in terms if _is_about_conditions(term))
    found = []
    if item.bonus and not item.hinders and _bonus_fits(item, occasion):
        found.append(Term(PoolSource.ITEM, item.bonus, item.name))
    if lost and _ignores(item, occasion):
        found.append(Term(PoolSource.IGNORED, lost, item.name))
    if item.damage and item.type is ItemType.TALENT and occasion.attack and _fits(item, occasion):
        found.append(Term(PoolSource.DAMAGE, 0, item.name, item.damage))
    return found


def _when_named(item: Item, occasion: Occasion, effects: list[Term]) -> list[Term]:
    """Naming an item also counts it where it is not offered, such as a weapon with no skills."""
    if not _fits(item, occasion):
        if not effects and not _ignores(item, occasion):
            raise Refusal(
                "item-does-not-fit", item=item.name, skill=occasion.use, skills=item.skills
            )
        return effects
    bonus = Term(PoolSource.ITEM, item.bonus, item.name)
    shown = not item.hinders and (item.bonus or not effects)
    return [*dict.fromkeys([bonus, *effects])] if shown else effects


def _is_automatic(item: Item, occasion: Occasion, effect: Term) -> bool:
    if item.always is None:
        return effect.source is not PoolSource.ITEM or occasion.skill is None
    return item.always and not _is_spare_weapon(item, occasion)


def _is_spare_weapon(item: Item, occasion: Occasion) -> bool:
    """An attack names its one weapon, and a dodge or a parry has none."""
    return item.is_weapon and (occasion.attack or occasion.reaction)


def _is_about_conditions(term: Term) -> bool:
    return isinstance(term.source, Condition) or term.source is PoolSource.IGNORED


def _fits(item: Item, occasion: Occasion) -> bool:
    use = occasion.use
    return not item.skills or (not isinstance(use, RecoveryRoll) and item.fits(use))


def _bonus_fits(item: Item, occasion: Occasion) -> bool:
    if occasion.skill:
        return item.fits(occasion.skill) or not (item.skills or item.is_weapon)
    return (Threat.FEAR if occasion.fear else occasion.use) in item.skills


def _ignores(item: Item, occasion: Occasion) -> bool:
    use = occasion.use
    return not isinstance(use, RecoveryRoll) and not {use, attribute_of(use), use.kind}.isdisjoint(
        item.ignores
    )

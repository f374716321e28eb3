"""Throwing one group of dice."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from rules.d10 import roll as d10
from rules.d10.explosions import Explosions
from rules.d10.roll import Edge
from rules.dice import Randomness, roll_dice
from rules.errors import Refusal
from rules.notation.formula import Dice, Group, Keep, Order, RollAndKeep, Shape
from rules.notation.limits import MAX_DICE


class Die(NamedTuple):
    """A named tuple, because a roll may make a thousand and a frozen dataclass is slower."""

    value: int
    faces: tuple[int, ...]  # Several for a d66, and for a die that explosions were added to.
    rerolled: tuple[int, ...] = ()  # What it showed before.
    exploded: bool = False
    kept: bool = True
    fell: int | None = None  # Its value before a bound changed that.


@dataclass(frozen=True, slots=True)
class Throw:
    """`unused` is the other throw of a group with advantage or disadvantage."""

    dice: tuple[Die, ...]
    total: int
    botch: bool = False
    unused: "Throw | None" = None


class Cup:
    """Randomness that refuses after so many dice, which is what ends a run of explosions."""

    def __init__(self, random: Randomness) -> None:
        self._random = random
        self._left = MAX_DICE

    def several(self, count: int, sides: int) -> tuple[int, ...]:
        self._take(count)
        return roll_dice(self._random, count, sides)

    def randint(self, a: int, b: int) -> int:
        self._take(1)
        return self._random.randint(a, b)

    def shuffle(self, x: list[Any]) -> None:
        self._random.shuffle(x)

    def _take(self, count: int) -> None:
        self._left -= count
        if self._left < 0:
            raise Refusal("dice-ran-out", limit=MAX_DICE)


def throw(cup: Cup, group: Group, explosions: Explosions) -> Throw:
    if isinstance(group, RollAndKeep):
        rolled = d10.roll(cup, group.pool, explosions, group.edge)
        unused = _of_attempt(rolled.other, explosions) if rolled.other else None
        return _of_attempt(rolled.used, explosions, unused)
    if group.edge is Edge.PLAIN:
        return _once(cup, group)
    both = [_once(cup, group), _once(cup, group)]
    used, unused = sorted(both, key=lambda each: each.total, reverse=group.edge is Edge.ADVANTAGE)
    return Throw(used.dice, used.total, unused=unused)


def _once(cup: Cup, group: Dice) -> Throw:
    dice = _fresh(cup, group)
    if group.reroll:
        dice = [_rerolled(cup, group, die) for die in dice]
    if group.explode:
        dice = [each for die in dice for each in _exploded(cup, group, die)]
    if group.least is not None or group.most is not None:
        dice = [_bounded(group, die) for die in dice]
    for keep in filter(None, [group.keep, group.then]):
        for place in _dropped(dice, keep):
            dice[place] = dice[place]._replace(kept=False)
    if group.order:
        dice.sort(key=lambda die: die.value, reverse=group.order is Order.FALLING)
    return Throw(tuple(dice), _total(group, [die.value for die in dice if die.kept]))


def _total(group: Dice, values: list[int]) -> int:
    if not (hits := group.hits):
        return sum(values)
    misses = group.misses or ()
    return sum((value in hits) - (value in misses) for value in values)


def _bounded(group: Dice, die: Die) -> Die:
    value = die.value if group.least is None else max(die.value, group.least)
    value = value if group.most is None else min(value, group.most)
    return die if value == die.value else die._replace(value=value, fell=die.value)


def _fresh(cup: Cup, group: Dice) -> list[Die]:
    if group.shape is Shape.D66:
        pairs = [cup.several(2, 6) for _ in range(group.count)]
        return [Die(10 * tens + units, (tens, units)) for tens, units in pairs]
    faces = cup.several(group.count, group.sides)
    if group.shape is Shape.FUDGE:
        return [_showing(face - 2) for face in faces]
    return list(map(_showing, faces))


@lru_cache(maxsize=128)
def _showing(face: int) -> Die:
    return Die(face, (face,))


def _rerolled(cup: Cup, group: Dice, die: Die) -> Die:
    assert group.reroll
    face, before = die.value, list[int]()
    while face in group.reroll.faces and not (before and group.reroll.once):
        before.append(face)
        face = cup.randint(1, group.sides)
    return Die(face, (face,), tuple(before)) if before else die


def _exploded(cup: Cup, group: Dice, die: Die) -> list[Die]:
    assert group.explode
    if die.value not in group.explode.faces:
        return [die]
    faces = [die.value]
    while faces[-1] in group.explode.faces:
        faces.append(cup.randint(1, group.sides))
    if group.explode.same_die:
        return [Die(sum(faces), tuple(faces), die.rerolled, exploded=True)]
    added = [Die(face, (face,), exploded=face in group.explode.faces) for face in faces[1:]]
    return [die._replace(exploded=True), *added]


def _dropped(dice: list[Die], keep: Keep) -> list[int]:
    values = [die.value for die in dice]
    kept = [place for place, die in enumerate(dice) if die.kept]
    ranked = sorted(kept, key=values.__getitem__, reverse=keep.highest)
    return ranked[: keep.count] if keep.drop else ranked[keep.count :]


def _of_attempt(attempt: d10.Attempt, explosions: Explosions, unused: Throw | None = None) -> Throw:
    if explosions is Explosions.SAME_DIE:
        dice = [Die(sum(d.faces), d.faces, (), len(d.faces) > 1, d.kept > 0) for d in attempt.dice]
    else:
        dice = [
            Die(face, (face,), (), face == d10.SIDES, place < die.kept)
            for die in attempt.dice
            for place, face in enumerate(die.faces)
        ]
    return Throw(tuple(dice), attempt.total, attempt.botch, unused)

"""Pools of base, gear and stress dice."""

from fractions import Fraction
from itertools import product

import pytest

from rules.year_zero import Counts, PoolRoll, Throw, push, roll
from tests.support.checks import refusal
from tests.support.dice import Scripted


def test_every_six_is_a_success():
    rolled = roll(Scripted(6, 5, 6, 6, 6), Counts(2, 1, 1, 1), needed=3)
    assert rolled.first == Throw((6, 5), (6,), (6,), (6,))
    assert (rolled.now.successes, rolled.failed) == (4, False)


def test_a_push_keeps_sixes_and_all_ones_but_those_of_plain_dice():
    rolled = PoolRoll(Throw(dice=(1, 2), base=(6, 1, 3), gear=(1,)))
    assert rolled.damage == (0, 0)
    pushed = push(dice := Scripted(4, 5, 2, 6), rolled)
    assert pushed.now == Throw(dice=(4, 5), base=(6, 1, 2), gear=(1,))
    assert list(dice.faces) == [6]
    assert pushed.damage == (1, 1)


def test_new_ones_on_base_and_gear_are_damage_and_on_plain_dice_are_not():
    pushed = push(Scripted(1, 1, 1, 1), PoolRoll(Throw((2,), (1, 3), (4, 5))))
    assert pushed.damage == (2, 2)
    assert pushed.now.panic is None


def test_a_one_on_a_stress_die_is_panic_and_no_push():
    rolled = roll(Scripted(6, 2, 1, 4, 5), Counts(dice=2, stress=2))
    assert (rolled.now.successes, rolled.now.panic) == (1, 5 + 2)
    with refusal("push-panic"):
        push(Scripted(), rolled)


def test_a_push_adds_a_stress_die_which_counts_toward_its_panic():
    pushed = push(Scripted(3, 2, 1, 4), PoolRoll(Throw((5,), stress=(6, 4))))
    assert pushed.now == Throw((3,), stress=(6, 2, 1), panic_die=4)
    assert pushed.now.panic == 4 + 3


@pytest.mark.parametrize(("stress", "after"), [(None, None), ((), (3,))])
def test_a_stress_of_nought_gains_a_die_and_a_pool_without_stress_does_not(stress, after):
    assert push(Scripted(2, 3), PoolRoll(Throw((5,), stress=stress))).now.stress == after


def test_a_full_pool_still_gains_its_stress_die():
    pushed = push(Scripted(1, 2), roll(Scripted(*[6] * 100), Counts(stress=100)))
    assert (len(pushed.now.faces), pushed.now.panic) == (101, 103)


def test_there_is_one_push_and_only_if_it_throws_a_die():
    with refusal("push-twice"):
        push(Scripted(), push(Scripted(), PoolRoll(Throw(base=(2,)))))
    with refusal("push-nothing-loose"):
        push(Scripted(), PoolRoll(Throw((6,), (1, 6), (1,))))


@pytest.mark.parametrize("needed", [1, 2, 3])
def test_the_chances_are_those_of_every_way_that_a_push_can_fall(needed):
    rolled = PoolRoll(Throw((1,), (1,), (1,), (6, 3)), needed)
    ways = [push(Scripted(*faces), rolled).now for faces in product(range(1, 7), repeat=3)]
    assert rolled.push_chance == Fraction(sum(w.successes >= max(2, needed) for w in ways), 216)
    assert rolled.panic_chance == Fraction(sum(way.panics for way in ways), 216)

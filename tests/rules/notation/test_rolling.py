"""What the dice come to, and that no text costs much."""

import itertools
import random
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.text.words import Language, words_in
from bot.ui.notices import reason
from rules.d10.explosions import Explosions
from rules.errors import Refusal
from rules.notation.limits import MAX_DICE
from rules.notation.parser import parse
from rules.notation.rolling import roll
from tests.support.checks import refusal
from tests.support.dice import Scripted


def rolled(text, *faces, explosions=Explosions.SAME_DIE):
    dice = Scripted(*faces)
    result = roll(text, dice, explosions)
    assert not dice.faces
    assert sum(map(len, result.faces.values())) == len(faces)
    return result


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("2d6+3", [4, 5], 12),
        ("d6+2*3", [1], 7),
        ("(d6+2)*3", [1], 9),
        ("10-d6-2", [3], 5),
        ("d6/2", [5], 2),
        ("-d6/2", [5], -3),
        ("d6*0+0", [5], 0),
        ("d%", [100], 100),
        ("d66", [3, 5], 35),
        ("2d66kl1", [6, 1, 1, 6], 16),
        ("4dF", [1, 2, 3, 3], 1),
        ("4d6k3", [1, 4, 4, 6], 14),
        ("4d6kl1", [3, 4, 2, 6], 2),
        ("4d6dl1", [2, 2, 4, 6], 12),
        ("4d6dh1", [2, 2, 4, 6], 8),
        ("2d6k3", [2, 3], 5),
        ("2d6!", [6, 2, 6, 1], 15),
        ("2d10e9", [9, 2, 10, 1], 22),
        ("2d6r1", [1, 3, 1], 4),
        ("2d6r2", [1, 2, 4, 5], 9),
        ("2d6ro2", [1, 2, 2], 3),
        ("2d6rr1", [1, 3, 1, 1, 5], 8),
        ("d6r1!", [1, 6, 1], 7),
        ("6d6>=6", [6, 1, 5, 6, 2, 3], 2),
        ("3d6<3", [1, 2, 3], 2),
        ("2d6!t6", [6, 1, 6, 2], 2),
        ("2d6!! >=8", [6, 6, 1, 2], 1),
        ("3d6kl2>=5", [6, 5, 1], 1),
        ("5d10>=7f1", [7, 10, 1, 2, 9], 2),
        ("3d6mi2ma5", [1, 3, 6], 10),
        ("3d6dh1dl1", [6, 1, 4], 4),
        ("5d6kh4kl3", [1, 2, 3, 4, 6], 9),
        ("4d6-L", [2, 2, 4, 6], 12),
        ("3d6<=10", [6, 5, 1], 12),
        ("d20+5 adv", [3, 17], 22),
        ("d20+5 dis", [3, 17], 8),
        ("d20+d4 adv", [17, 3, 2], 19),
        # Every 10 explodes before keeping, and only with `!` can the reroll take a place.
        ("4k2", [4, 10, 5, 3, 7], 22),
        ("4d10!!k2", [4, 10, 5, 3, 7], 22),
        ("4d10!k2", [4, 10, 5, 3, 7], 17),
        ("2k1", [10, 10, 3, 8], 18),
        ("2d10!!k1", [10, 10, 3, 8], 18),
    ],
)
def test_totals(text, faces, total):
    assert [run.total for run in rolled(text, *faces).runs] == [total]


@pytest.mark.parametrize(
    ("explosions", "kept"), [(Explosions.SAME_DIE, [12, 5]), (Explosions.EXTRA_DIE, [4, 10, 5])]
)
def test_the_d10_game_follows_the_setting(explosions, kept):
    (run,) = rolled("4k2", 4, 10, 5, 3, 2, explosions=explosions).runs
    assert [die.value for die in run.throws[0].dice if die.kept] == kept
    assert run.total == sum(kept)


def test_the_d10_game_ranks_a_botch_below_any_total():
    (run,) = rolled("3k1 dis", 2, 2, 2, 1, 1, 9).runs
    assert (run.total, run.botch) == (9, True)


def test_each_repeat_is_a_roll_of_its_own():
    assert [run.total for run in rolled("3#d6+1", 1, 2, 3).runs] == [2, 3, 4]


def test_every_face_is_kept_by_its_die():
    result = rolled("2d6r1k1+d66+dF+1k1+d20adv", 1, 2, 3, 4, 5, 1, 10, 7, 8, 9)
    faces = {die: sorted(faces) for die, faces in result.faces.items()}
    assert faces == {"d6": [1, 2, 3, 4, 5], "dF": [-1], "d10": [7, 10], "d20": [8, 9]}


@pytest.mark.parametrize("text", ["d10!", "d10!!", "d10rr10", "1k1", "2#d10!"])
def test_dice_that_go_on_are_stopped_at_the_limit(text):
    dice = Scripted(*[10] * (MAX_DICE + 1))
    with refusal("dice-ran-out"):
        roll(text, dice)
    assert len(dice.faces) == 1


def test_arithmetic_without_an_answer_is_refused():
    with refusal("dice-divides-by-zero"):
        roll("6/(d2-1)", Scripted(1))
    with refusal("dice-result-too-large"):
        roll("1000000*1000000*1000000", Scripted())


def joined(*parts):
    return st.tuples(*parts).map("".join)


def one_of(text):
    return st.sampled_from(text.split("|"))


NUMBERS = one_of("1|2|3|6|10|20|30|66|100|500|1000|1000000")
MODIFIERS = one_of("!|!!|e2|k1|kl2|dl1|r1|ro2|rr<3|>=2| t2|adv|mi2|dh1|f1|sd|-L|>=15|[x]")
GROUPS = joined(NUMBERS, one_of("d|W|T|k"), NUMBERS, st.lists(MODIFIERS, max_size=2).map("".join))
SUMS = st.recursive(
    GROUPS | NUMBERS | one_of("d%|4dF|d66"),
    lambda inner: joined(inner, one_of("+|-|*| / "), inner) | inner.map("({})".format),
    max_leaves=5,
)
ROLLS = joined(one_of("||2#|20#"), SUMS, one_of("|| dis| fire| # d6|<=9|; d6"))
SCRAPS = st.lists(NUMBERS | MODIFIERS | one_of("d|k|(|)|+|-|/|#| |%|f") | st.text(max_size=2))


def outcome(text):
    try:
        return roll(text, random.Random(1))
    except Refusal as refused:
        return refused


def meaning(formula):
    return [(each.root, each.groups, each.goal) for each in (formula, *formula.more)]


def assert_quick(text):
    """Counted in function calls, C's too, since a clock would measure the machine."""
    calls = itertools.count()
    sys.setprofile(lambda frame, event, arg: event.endswith("call") and next(calls))
    try:
        outcome(text)
    finally:
        sys.setprofile(None)
    assert next(calls) < 100_000


@settings(max_examples=400)
@given(ROLLS | SCRAPS.map("".join) | st.text(max_size=320))
def test_any_text_gives_a_result_or_a_coded_refusal_with_little_work(text):
    assert_quick(text)
    found = outcome(text)
    if isinstance(found, Refusal):
        assert all(reason(words_in(language), found) for language in Language)
    else:
        assert sum(map(len, found.faces.values())) <= MAX_DICE
        again = parse(str(found.formula))
        assert meaning(again) == meaning(found.formula)


@pytest.mark.parametrize(
    "text",
    [
        *["1000d1000000k1", "200#4k3", "100#2k1adv", "200#3d6r1!k2>4", "999d2!", "d1000000rr>1"],
        *["4#" + "+".join(["d2!k1"] * 49), "+".join("1" * 150), "(" * 300, "9" * 300],
        *["d6 a" + "1" * 296, "d6 " + "ä " * 148, "d6" * 150, "x" * 6000],
        *["d6 " + "reroll " * 42, "d6 a" + ";(" * 148, "d6 " + "the " * 74],
    ],
)
def test_the_hardest_texts_take_little_work(text):
    assert_quick(text)

import random
from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from rules.tarot.cards import MINOR_ARCANA, Skill, best_play, quick_tests, suits_for
from tests.rules.tarot.table import cards


def test_the_deck_is_four_suits_of_fourteen():
    assert len(set(MINOR_ARCANA)) == len(MINOR_ARCANA) == 56
    assert {card.rank for card in MINOR_ARCANA} == set(range(1, 15))


def test_each_level_of_knowledge_allows_a_suit_up_to_four():
    assert [suits_for(knowledge) for knowledge in range(5)] == [1, 2, 3, 4, 4]


def test_value_comes_before_effect():
    test = best_play(cards("S13 C12 C2 C3 C4"), Skill("Wit", 3))
    assert (test.laid, test.value, test.effect) == (cards("S13"), 16, 1)
    assert test.meets(16)
    assert not test.meets(17)


def test_the_higher_value_wins_and_then_the_higher_effect():
    high, wide, narrow = (best_play(cards(h), Skill()) for h in ("S10", "C9 C1", "W9 P1"))
    assert high.beats(wide)
    assert wide.beats(narrow)
    assert not narrow.beats(narrow)


@given(
    st.lists(st.sampled_from(MINOR_ARCANA), min_size=5, max_size=5, unique=True), st.integers(0, 4)
)
def test_no_legal_play_is_better_than_the_best(hand, knowledge):
    def is_legal(laid):
        return len({card.suit for card in laid}) <= 1 + knowledge

    every = (laid for count in range(1, 6) for laid in combinations(hand, count) if is_legal(laid))
    best = best_play(hand, Skill("Wit", 0, knowledge))
    assert is_legal(best.laid)
    assert (best.value, best.effect) == max(
        (max(c.rank for c in laid), len(laid)) for laid in every
    )


def test_opposed_hands_come_from_one_deck():
    for seed in range(20):
        mine, theirs = quick_tests(random.Random(seed), Skill(), Skill())
        assert len({*mine.hand, *theirs.hand}) == 10

"""Which bid is highest, and when that cannot be said."""

import pytest

from rules.bids import rank

EQUAL = {
    "1000": ["1,000", "1.000", "1 000", "1'000", "1k", "1 tusen", "1 Tsd.", "1.000,00", "１０００"],
    "2.5": ["2,5", "2.50", "2,5 kr"],
    "0.125": ["0,125", ".125"],
    "1500000": ["1,500,000", "1.500.000", "1 500 000", "1,5 Mio.", "1.5 million gold"],
    "50": [
        *["$50", "50$", "50:-", "50,-", "kr 50", "+50", "50!", "50.", "50 💰", "50gp", "50 cows"],
        *["I bid 50", "My bid is 50 gold", "Jag bjuder 50", "Ich biete 50 Goldstücke", "Bid: 50"],
        *["50 for the mirror", "50, and no more", "50\nTake it or leave it", "I'll pay $50"],
    ],
    "-5": ["−5", "–5", "-$5", "$-5", "minus 5", "I bid -5"],
}


@pytest.mark.parametrize(("amount", "way"), [(a, way) for a, ways in EQUAL.items() for way in ways])
def test_each_way_to_write_an_amount_ties_with_it(amount, way):
    ranking = rank(["no thanks", "-99", amount, way, "9999999"])
    assert (ranking.places, ranking.unranked, ranking.certain) == (((4,), (2, 3), (1,)), (0,), True)


@pytest.mark.parametrize(
    "bids", [["90 guld", "100 gp"], ["1 cow", "3 cows"], ["900", "1,001"], ["2,5", "1,000"]]
)
def test_the_higher_wins_in_any_language(bids):
    assert (rank(bids).places, rank(bids).certain) == (((1,), (0,)), True)


@pytest.mark.parametrize(
    "other",
    [
        *["40 silver", "$5", "3 cows", "2 gold 5 silver", "50 or 60", "1/2", "2½", "1,00,0", "5m"],
        *["two hundred", "femtio", "einhundertzwanzig", "Bob's + 1", "1 more than Bob", "50%"],
        *["1.125", "1.250", "- 50", "twice 50"],
    ],
)
def test_nobody_wins_on_a_guess(other):
    assert not rank(["1.5 gold", other]).certain


@pytest.mark.parametrize(
    "answers", [["Room 3", "Room 12"], ["2 guards", "the mill"], ["yes", "no"], ["two of us"], []]
)
def test_answers_that_only_hold_a_number_are_no_bids(answers):
    assert rank(answers) is None

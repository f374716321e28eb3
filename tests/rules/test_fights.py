"""Cards, turns and rounds."""

from random import Random

import pytest

from rules import fights
from rules.fights import Card, Combatant, Entrant, Fight, FightAction
from tests.support.checks import refusal


def ordered(*holders):
    """A fight in its first round, with the cards 1, 2 and so on."""
    cards = tuple(Card(number, who) for number, who in enumerate(holders, 1))
    return Fight({who: Combatant() for card in cards for who in card.holders}, cards, acting=1)


def turns(fight, count, out=()):
    found = []
    for _ in range(count):
        found.append((fight.round, *fight.actors))
        fight = fights.end_turn(fight, out)
    return found


def dealt(count, seed=1):
    return fights.join(Fight(), [Entrant((who,)) for who in range(count)], (), Random(seed))


def test_ten_draw_the_ten_cards_and_the_lowest_acts_first():
    fight = dealt(10)
    assert [card.number for card in fight.cards] == [*range(1, 11)]
    assert fight.actors == fight.cards[0].holders


def test_a_second_deck_follows_the_first_and_anyone_can_draw_from_it():
    fight = dealt(12)
    assert [card.deck for card in fight.cards] == [1] * 10 + [2] * 2
    assert {card.face for card in fight.cards} == {*range(1, 11)}
    assert {dealt(11, seed).cards[-1].holders[0] for seed in range(100)} == {*range(11)}


def test_a_fight_holds_thirty():
    with refusal("fight-full"):
        fights.join(dealt(30), [Entrant((99,))], (), Random(1))


def test_the_order_stands_and_the_fallen_are_skipped():
    fight = ordered((1,), (2,), (3, 4))
    assert turns(fight, 4) == [(1, 1), (1, 2), (1, 3, 4), (2, 1)]
    assert turns(fight, 4, out={2, 3}) == [(1, 1), (1, 3, 4), (2, 1), (2, 3, 4)]


def test_rounds_go_on_when_everyone_has_fallen():
    assert turns(ordered((1,), (2,)), 3, out={1, 2}) == [(1, 1), (2,), (3,)]


def test_actions_come_back_with_a_new_round_or_a_second_card():
    fight = ordered((1,), (2,), (1,))
    fight = fights.use(fights.use(fight, 1, FightAction.SLOW), 2, FightAction.FAST)
    fight = fights.end_turn(fights.end_turn(fight, ()), ())
    assert [each.used for each in fight.combatants.values()] == [(), (FightAction.FAST,)]
    assert fights.end_turn(fight, ()).combatants[2].used == ()


def test_a_swap_gives_nobody_a_second_turn():
    fight = fights.swap(fights.end_turn(ordered((1,), (2,), (3,)), ()), 3, 1)
    assert turns(fight, 5) == [(1, 2), (1, 3), (2, 3), (2, 2), (2, 1)]


def test_a_trade_passes_the_turn_unless_it_has_been_used():
    fight = ordered((1,), (2,), (3,))
    assert turns(fights.trade(fight, 1, 3, ()), 3) == [(1, 3), (1, 2), (1, 1)]
    assert fights.trade(fight, 1, 3, ()).turn > fight.turn
    used = fights.use(fight, 1, FightAction.SLOW)
    assert turns(fights.trade(used, 1, 3, ()), 3) == [(1, 1), (1, 3), (1, 2)]


def test_copies_on_one_card_cannot_swap():
    with refusal("fight-same-card"):
        fights.swap(ordered((1, 2)), 1, 2)


@pytest.mark.parametrize("played", [0, 1, 2])
def test_a_latecomer_whose_place_has_passed_waits_for_the_next_round(played):
    fight = fights.leave(ordered(*((who,) for who in range(10))), {0})
    fight = Fight(fight.combatants, fight.cards, acting=2)
    for _ in range(played):
        fight = fights.end_turn(fight, ())
    fight = fights.join(fight, [Entrant((99,))], (), Random(1))
    assert next(round for round, who in turns(fight, 12) if who == 99) == (2 if played else 1)


def test_terror_lasts_for_that_many_of_ones_own_turns():
    fight = fights.terrify(fights.end_turn(ordered((1,), (2,)), ()), 1, 2)
    assert fights.terrify(fight, 1, 1) == fight
    left = []
    for _ in range(5):
        left.append(fight.combatants[1].terrified)
        fight = fights.end_turn(fight, ())
    assert left == [2, 2, 1, 1, 0]

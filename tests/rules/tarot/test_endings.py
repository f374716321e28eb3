"""Joining, conceding and raising the stakes."""

import random

from rules.tarot import endings, rounds
from rules.tarot.conflict import Actor, Conflict, ConflictPhase
from tests.rules.tarot.table import OFFENSIVE, lock
from tests.support.checks import refusal

KARATSU, YANO = 1, 2
CHANCE = random.Random(0)


def begun(*sides, **terms):
    actors = tuple(Actor(id, f"intent {id}", side) for id, side in enumerate(sides, 1))
    return rounds.begin(Conflict(actors=actors, **terms), CHANCE)


def defeat(conflict, *losers):
    for loser in losers:
        conflict = rounds.correct(conflict, loser, 5, CHANCE)
    return conflict


def loses_and_raises(conflict, loser):
    raised = endings.raise_stakes(defeat(conflict, loser), loser, "more")
    return rounds.begin(endings.sequel(raised), CHANCE)


def locked(conflict):
    assert all(len(actor.hand.cards) == 5 - actor.boxes.locked for actor in conflict.actors)
    return [actor.boxes.locked for actor in conflict.actors]


def test_karatsu_raises_twice_and_then_yano_raises():
    conflict = loses_and_raises(rounds.correct(begun(None, None), YANO, 3, CHANCE), KARATSU)
    assert locked(conflict) == [1, 0]
    assert [actor.intent for actor in conflict.actors] == ["more", "intent 2"]
    conflict = loses_and_raises(conflict, KARATSU)
    assert locked(conflict) == [2, 0]
    assert locked(loses_and_raises(conflict, YANO)) == [0, 1]


def test_a_raise_cannot_lock_the_fifth_box():
    conflict = begun(None, None)
    for _ in range(4):
        conflict = loses_and_raises(conflict, KARATSU)
    with refusal("conflict-last-box"):
        loses_and_raises(conflict, KARATSU)


def test_whoever_concedes_loses_and_cannot_raise():
    conflict = endings.concede(begun(None, None), 1, "you do not hurt me")
    assert (conflict.phase, conflict.winners) == (ConflictPhase.ENDED, (2,))
    assert endings.sequel(conflict) is None
    with refusal("conflict-conceded"):
        endings.raise_stakes(conflict, 1, "more")


def test_a_fight_to_the_death_can_be_conceded_but_not_raised():
    conflict = begun(None, None, lethal=True)
    assert endings.concede(conflict, 1, "I take the bridge with me").winners == (2,)
    assert defeat(conflict, 1).phase is ConflictPhase.ENDED
    with refusal("conflict-lethal"):
        endings.raise_stakes(defeat(conflict, 1), 1, "more")


def test_a_side_fights_on_and_every_opponent_chooses_again():
    conflict = begun("us", "us", "them", "them")
    for id, target in (2, 3), (3, 1), (4, 2):
        card = conflict.actor(id).hand.cards[0]
        letter = "P" if card.suit == "coins" else card.suit[0].upper()
        conflict = lock(conflict, id, OFFENSIVE, f"{letter}{card.rank}", target)

    conflict = endings.concede(conflict, 1, "I slip away")

    assert conflict.phase is ConflictPhase.FIGHTING
    assert [actor.id for actor in conflict.awaited] == [3, 4]


def test_only_raisers_and_winners_go_on_even_a_winner_who_was_out():
    conflict = endings.concede(begun("us", "us", "us", "them", "them"), 1, "I slip away")
    conflict = endings.raise_stakes(defeat(conflict, 4, 2, 3), 2, "more")
    assert endings.sequel(conflict) is None
    with refusal("conflict-not-a-loser"):
        endings.raise_stakes(conflict, 5, "even more")

    sequel = endings.sequel(endings.accept(conflict, 3))

    assert [(a.id, a.boxes.damage) for a in sequel.actors] == [(2, 1), (4, 0), (5, 0)]
    with refusal("conflict-closed"):
        rounds.join(sequel, Actor(9, "meddle"))
    assert endings.remove(sequel, 2).phase is ConflictPhase.ENDED


def test_a_raise_goes_nowhere_once_the_conflict_is_called_off_or_its_winner_gone():
    conflict = endings.raise_stakes(defeat(begun("us", "us", "them"), 1, 2), 1, "more")
    assert endings.sequel(endings.end(conflict)) is None
    assert endings.sequel(endings.remove(conflict, 3)) is None


def test_a_conflict_takes_two_sides_and_at_most_ten_actors():
    conflict = Conflict()
    for id in range(10):
        conflict = rounds.join(conflict, Actor(id, "win", "us"))
    with refusal("conflict-full"):
        rounds.join(conflict, Actor(10, "win"))
    with refusal("conflict-one-side"):
        rounds.begin(conflict, CHANCE)

import random

from rules.tarot import auto
from tests.rules.tarot.sparring import at_random_with_every_extra_card, spar
from tests.rules.tarot.table import DEFENSIVE, OFFENSIVE, actor, fight


def choices(conflict):
    return [auto.choose(conflict, 1, random.Random(seed)) for seed in range(20)]


def test_it_clearly_beats_a_random_player():
    assert spar(100)[0] > 0.9
    assert spar(100, at_random_with_every_extra_card)[0] > 0.8


def test_it_finishes_off_whoever_it_can():
    conflict = fight(actor(1, "S13 S2 C3 W4 P5"), actor(2, "C1"), actor(3, "C2", damage=3))
    assert {(draft.maneuver, draft.target) for draft in choices(conflict)} == {(OFFENSIVE, 3)}


def test_it_defends_when_nearly_out():
    conflict = fight(actor(1, "S13", temporary="S2", damage=4), actor(2, "C1"))
    assert {draft.maneuver for draft in choices(conflict)} == {DEFENSIVE}


def test_it_does_not_attack_what_it_cannot_hurt():
    conflict = fight(actor(1, "S13 S2 S3 S4 S5"), actor(2, "C1", armour=-3))
    assert OFFENSIVE not in {draft.maneuver for draft in choices(conflict)}

"""Conflicts with chosen cards, written as at a table: `S7` is the 7 of Swords."""

import random
from dataclasses import replace

from rules.tarot import plays, rounds
from rules.tarot.cards import MINOR_ARCANA, Card, Skill, Suit
from rules.tarot.conflict import Actor, Conflict, ConflictPhase, Hand, Maneuver
from rules.tarot.sheet import Boxes

OFFENSIVE, PREPARATORY, DEFENSIVE = Maneuver
SUITS = {"S": Suit.SWORDS, "C": Suit.CUPS, "W": Suit.WANDS, "P": Suit.COINS}


def cards(written):
    return tuple(Card(SUITS[card[0]], int(card[1:])) for card in written.split())


def actor(id, hand, *, temporary="", damage=0, locked=0, skill=0, knowledge=0, **more):
    return Actor(
        id,
        f"intent {id}",
        skill=Skill("Fighting", skill, knowledge),
        boxes=Boxes(damage, locked),
        hand=Hand(cards(hand), cards(temporary)),
        **more,
    )


def fight(*actors, **terms):
    held = {card for actor in actors for card in actor.hand.cards}
    deck = tuple(card for card in MINOR_ARCANA if card not in held)
    return Conflict(phase=ConflictPhase.FIGHTING, round=1, actors=actors, deck=deck, **terms)


def lock(conflict, id, maneuver, laid, target=None, discards="", **more):
    test_card, *extra = cards(laid)
    blank = plays.blank_draft(conflict, conflict.actor(id))
    draft = replace(
        blank,
        maneuver=maneuver,
        test_card=test_card,
        extra_cards=tuple(extra),
        target=target or blank.target,
        discards=cards(discards),
        **more,
    )
    return plays.lock_in(conflict, id, draft)


def play(conflict, *choices):
    """A whole round, with one choice for each actor who stands."""
    for standing, choice in zip(conflict.standing, choices, strict=True):
        conflict = lock(conflict, standing.id, *choice)
    return rounds.reveal(conflict, random.Random(0))


def result(conflict, id):
    return next(result for result in conflict.last_round.results if result.actor == id)

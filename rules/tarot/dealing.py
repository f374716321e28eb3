"""Moving cards between the deck, the hands and the discards."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from rules.dice import Randomness, shuffled
from rules.tarot.cards import Card, Cards
from rules.tarot.conflict import Conflict, Hand

MAX_HAND = 20


def discard(conflict: Conflict, actor_id: int, cards: Cards) -> Conflict:
    actor = conflict.actor(actor_id)
    conflict = conflict.with_actor(replace(actor, hand=actor.hand.without(cards)))
    return replace(conflict, discards=conflict.discards + cards)


def deal(conflict: Conflict, random: Randomness, earned: Mapping[int, int]) -> Conflict:
    """Fill the hands of those in `earned`, then top their temporary cards up to that number.

    Cards go round one at a time, so that a deck that runs out shorts everyone alike.
    """
    deck, discards = list(conflict.deck), conflict.discards
    ordinary = {id: list(conflict.actor(id).hand.ordinary) for id in earned}
    temporary = {id: list(conflict.actor(id).hand.temporary) for id in earned}
    sizes = {id: conflict.actor(id).boxes.hand_size for id in earned}

    def turns(piles: dict[int, list[Card]], wanted: Mapping[int, int]) -> Iterator[list[Card]]:
        for _ in range(MAX_HAND):
            for id, pile in piles.items():
                if len(pile) < wanted[id] and len(ordinary[id]) + len(temporary[id]) < MAX_HAND:
                    yield pile

    for piles, wanted in (ordinary, sizes), (temporary, earned):
        for pile in turns(piles, wanted):
            if not deck:
                deck, discards = list(shuffled(random, discards)), ()
            if deck:
                pile.append(deck.pop(0))
    for id in earned:
        hand = Hand(tuple(ordinary[id]), tuple(temporary[id]))
        conflict = conflict.with_actor(replace(conflict.actor(id), hand=hand))
    return replace(conflict, deck=tuple(deck), discards=discards)

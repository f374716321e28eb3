"""How often `auto` beats a random player: `python -m tests.rules.tarot.sparring [duels]`."""

import math
import random
import sys
from collections import Counter
from dataclasses import replace

from rules.tarot import auto, plays, rounds
from rules.tarot.cards import Skill, widest
from rules.tarot.conflict import Actor, Conflict, ConflictPhase, Maneuver


def at_random(conflict, actor_id, chance, *, all_extras=False):
    """A legal play with each choice left to chance."""
    actor = conflict.actor(actor_id)
    discards = tuple(chance.sample(actor.hand.ordinary, actor.excess))
    hand = actor.hand.without(discards).cards
    draft = replace(
        plays.blank_draft(conflict, actor),
        maneuver=chance.choice(list(Maneuver)),
        target=chance.choice(conflict.opponents(actor)).id,
        test_card=chance.choice(hand),
        discards=discards,
    )
    _, *extra = widest(draft.test_card, hand, plays.suits_allowed(conflict, actor, draft))
    return draft.with_extra_cards(tuple(c for c in extra if all_extras or chance.random() < 0.5))


def at_random_with_every_extra_card(conflict, actor_id, chance):
    return at_random(conflict, actor_id, chance, all_extras=True)


def duel(rival, knowledge, chance):
    """The winners: 1 is `auto` and 2 its rival, who take turns at being dealt to first."""
    actors = [Actor(id, "win", skill=Skill("Fighting", 2, knowledge)) for id in (1, 2)]
    conflict = rounds.begin(Conflict(actors=tuple(chance.sample(actors, 2))), chance)
    while conflict.phase is ConflictPhase.FIGHTING:
        for id, choose in (1, auto.choose), (2, rival):
            conflict = plays.lock_in(conflict, id, choose(conflict, id, chance))
        conflict = rounds.reveal(conflict, chance)
    return conflict.winners


def spar(duels, rival=at_random, knowledge=0):
    """The shares won and lost. In the rest, both went out together."""
    chance = random.Random(1)
    outcomes = Counter(duel(rival, knowledge, chance) for _ in range(duels))
    return outcomes[1,] / duels, outcomes[2,] / duels


if __name__ == "__main__":
    duels = int(sys.argv[1]) if sys.argv[1:] else 2000
    for rival in at_random, at_random_with_every_extra_card:
        for knowledge in 0, 1:
            won, lost = spar(duels, rival, knowledge)
            margin = 1.96 * math.sqrt(won * (1 - won) / duels)
            print(f"{rival.__name__}, knowledge {knowledge}:", end=" ")
            print(f"won {won:.1%} ± {margin:.1%}, lost {lost:.1%}")

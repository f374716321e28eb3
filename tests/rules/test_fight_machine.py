"""Any fight that a table can play, held against a count of whose turns have come."""

from collections import Counter
from random import Random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from rules import fights
from rules.fights import MAX_COMBATANTS, Entrant, Fight, FightAction
from tests.support.checks import refusal

ANYONE = st.integers(0, 1000)
peopled = precondition(lambda self: self.fight.combatants)


class Fights(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.fight, self.random, self.fallen = Fight(), Random(1), set()
        self.holds = {}  # How many cards each was dealt.
        self.ended = Counter()  # How many turns each has had in this round.
        self.owed = set()  # Those who have stood through all of it.

    def someone(self, number):
        return [*self.fight.combatants][number % len(self.fight.combatants)]

    def become(self, fight):
        if fight.actors and set(fight.actors) - set(self.fight.actors):
            assert fight.turn > self.fight.turn, "a late Next would end someone else's turn"
            assert set(fight.actors) - self.fallen
        self.fight = fight

    @rule(hands=st.lists(st.sampled_from([(1, 1), (1, 1), (1, 2), (5, 1)]), min_size=1, max_size=5))
    def join(self, hands):
        ids = iter(range(len(self.holds), 10**6))
        entries = [Entrant(tuple(next(ids) for _ in range(n)), cards) for n, cards in hands]
        if len(self.fight.combatants) + sum(n for n, _ in hands) > MAX_COMBATANTS:
            with refusal("fight-full"):
                fights.join(self.fight, entries, self.fallen, self.random)
            return
        before = {(card.number, card.holders) for card in self.fight.cards}
        self.become(fights.join(self.fight, entries, self.fallen, self.random))
        self.holds |= {who: entry.cards for entry in entries for who in entry.holders}
        assert before < {(card.number, card.holders) for card in self.fight.cards}

    @peopled
    @rule(times=st.integers(1, 12))
    def end_turns(self, times):
        for _ in range(times):
            before = self.fight
            self.ended.update(before.actors)
            self.become(fights.end_turn(before, self.fallen))
            assert all(self.ended[who] <= self.holds[who] for who in self.ended), "a turn too many"
            assert self.fight.turn > before.turn
            assert bool(self.fight.actors) == bool(self.fight.combatants.keys() - self.fallen)
            if self.fight.round != before.round:
                assert self.fight.round == before.round + 1
                assert all(self.ended[who] == self.holds[who] for who in self.owed), "a turn lost"
                assert not any(each.used for each in self.fight.combatants.values())
                self.ended, self.owed = Counter(), self.fight.combatants.keys() - self.fallen
            waiting = [card.number for card in self.fight.cards if not card.played]
            assert self.fight.acting == min(waiting, default=None)

    @peopled
    @rule(who=ANYONE)
    def leave(self, who):
        who = self.someone(who)
        self.become(fights.leave(self.fight, {who}))
        self.owed.discard(who)

    @peopled
    @rule(who=ANYONE)
    def fall_or_rise(self, who):
        self.fallen ^= {self.someone(who)}
        self.owed -= self.fallen

    @peopled
    @rule(one=ANYONE, other=ANYONE, agreed=st.booleans())
    def swap(self, one, other, agreed):
        one, other, before = self.someone(one), self.someone(other), self.fight
        if other in before.cards_of(one)[0].holders:
            with refusal("fight-same-card"):
                fights.swap(before, one, other)
        elif agreed:
            self.become(fights.trade(before, one, other, self.fallen))
        else:
            self.become(fights.swap(before, one, other))
            assert self.fight.actors == before.actors
            assert before.cards_of(other)[0].number in {c.number for c in self.fight.cards_of(one)}

    @peopled
    @rule(who=ANYONE, action=st.sampled_from(FightAction), rounds=st.integers(0, 6))
    def act_in_fear(self, who, action, rounds):
        who = self.someone(who)
        self.become(fights.terrify(fights.use(self.fight, who, action), who, rounds))
        assert action in self.fight.combatants[who].used
        assert self.fight.combatants[who].terrified >= rounds

    @invariant()
    def every_card_is_held_once(self):
        numbers = [card.number for card in self.fight.cards]
        assert numbers == sorted(set(numbers))
        held = Counter(who for card in self.fight.cards for who in card.holders)
        assert held == {who: self.holds[who] for who in self.fight.combatants}


TestFights = Fights.TestCase
TestFights.settings = settings(settings.get_profile("seeded"), max_examples=100)

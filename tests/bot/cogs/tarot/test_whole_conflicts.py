"""Conflicts of 2 to 10 actors played at random, with what must always hold."""

import random
from dataclasses import replace

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from bot.cogs.tarot import viewing
from bot.cogs.tarot.scene import Scene, Seat, Venue
from bot.documents import dump, load
from bot.play.core.asker import Place
from rules.errors import Refusal
from rules.tarot import auto, endings, laying, plays, rounds
from rules.tarot.card_play import CardPlay
from rules.tarot.cards import MINOR_ARCANA, Skill
from rules.tarot.conflict import Actor, Conflict, ConflictPhase, Hand
from storage.characters import Character
from tests.bot.cogs.tarot.bare import bare_table
from tests.rules.tarot.sparring import at_random, at_random_with_every_extra_card
from tests.support.checks import refusal

CAST = {id: Character(id, id, f"Actor {id}", False, {}) for id in range(1, 11)}
TABLE = bare_table(1)
CHOOSERS = at_random, at_random_with_every_extra_card, auto.choose


def in_phase(phase):
    return precondition(lambda self: self.conflict.phase is phase)


def choosing(self):
    return self.conflict.phase is ConflictPhase.FIGHTING and not self.conflict.face_up


def any_play(conflict, id, chance, choosers=CHOOSERS):
    draft = chance.choice(choosers)(conflict, id, chance)
    return draft if conflict.cards is CardPlay.SEALED else replace(draft, extra_cards=())


def any_extra_cards(conflict, actor, chance):
    draft = plays.draft_of(actor.play)
    while chance.random() < 0.7:
        if more := [c for c in plays.addable(conflict, actor, draft) if c not in draft.cards]:
            draft = draft.with_extra_cards((*draft.extra_cards, chance.choice(more)))
    return draft.extra_cards


def scene_of(conflict):
    return Scene(1, Venue(Place(1, 1), "", ""), conflict, {id: Seat(id) for id in CAST})


def public(conflict):
    """All that public renderers, posts and the log are ever given."""
    scene = scene_of(conflict)
    return viewing.board(TABLE, scene, CAST), viewing.last_reveal(TABLE, scene, CAST), repr(scene)


def with_other_secrets(conflict, chance, but=None):
    """The same conflict to look at, with other cards in the hands and other plays locked in."""
    if conflict.face_up:
        return with_other_unlaid_cards(conflict, chance, but)
    others = [actor for actor in conflict.standing if actor.id != but]
    pile = [*conflict.deck, *conflict.discards, *(c for actor in others for c in actor.hand.cards)]
    chance.shuffle(pile)

    def as_many_as(cards):
        return tuple(pile.pop() for _ in cards)

    twin = replace(conflict, deck=as_many_as(conflict.deck), discards=as_many_as(conflict.discards))
    for actor in others:
        hand = Hand(as_many_as(actor.hand.ordinary), as_many_as(actor.hand.temporary))
        twin = twin.with_actor(replace(actor, hand=hand))
        if actor.play:
            twin = plays.lock_in(twin, actor.id, any_play(twin, actor.id, chance, [at_random]))
    return twin


def with_other_unlaid_cards(conflict, chance, but):
    """The same cards face up, with others in the hands and among those laid in secret."""
    others = [actor for actor in conflict.standing if actor.id != but]
    shown = {card for play in laying.shown(conflict).values() for card in play.cards}
    held = [card for actor in others for card in actor.hand.cards if card not in shown]
    hidden = [*conflict.deck, *held]
    swaps = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))

    def swapped(cards):
        return tuple(swaps.get(card, card) for card in cards)

    twin = replace(conflict, deck=swapped(conflict.deck))
    for actor in others:
        hand = Hand(swapped(actor.hand.ordinary), swapped(actor.hand.temporary))
        cards = actor.play.cards[: 1 if actor.id in conflict.laying else None]
        play = replace(actor.play, cards=cards, discards=swapped(actor.play.discards))
        twin = twin.with_actor(replace(actor, hand=hand, play=play))
    return twin


class WholeConflicts(RuleBasedStateMachine):
    @initialize(count=st.integers(2, 10), seed=st.integers(0, 10_000))
    def gather(self, count, seed):
        chance = self.chance = random.Random(seed)
        actors = tuple(
            Actor(
                id,
                "win",
                side=chance.choice([None, "odd" if id % 2 else "even"]),
                skill=Skill("Fighting", chance.randint(0, 4), chance.randint(0, 3)),
                weapon=chance.randint(0, 3),
                armour=chance.choice([0, 0, 0, -1, -2]),
            )
            for id in range(1, count + 1)
        )
        self.conflict = rounds.begin(Conflict(actors=actors), chance, chance.choice(list(CardPlay)))

    def draft(self, actor):
        return any_play(self.conflict, actor.id, self.chance)

    @precondition(lambda self: self.conflict.phase is ConflictPhase.FIGHTING)
    @precondition(lambda self: self.conflict.cards is CardPlay.OPEN)
    @rule(turns=st.integers(0, 3))
    def tests_are_turned_up_and_cards_are_laid(self, turns):
        self.turn_up()
        for _ in range(turns):
            if self.conflict.awaited:
                self.take_a_turn()

    def turn_up(self):
        if not self.conflict.face_up:
            for actor in self.conflict.awaited:
                self.conflict = plays.lock_in(self.conflict, actor.id, self.draft(actor))
            self.conflict = laying.turn_up(self.conflict)

    def take_a_turn(self):
        actor = self.chance.choice(self.conflict.awaited)
        for other in self.conflict.standing:
            assert other.play.laid or other.play.value <= actor.play.value
            assert len(other.play.cards) == 1 or other.play.value >= actor.play.value
        if self.chance.random() < 0.3:
            self.conflict = auto.act(self.conflict, actor.id, self.chance)
        else:
            extra = any_extra_cards(self.conflict, actor, self.chance)
            self.conflict = laying.lay(self.conflict, actor.id, extra)

    @precondition(choosing)
    @rule()
    def someone_locks_in_or_changes_their_mind(self):
        actor = self.chance.choice(self.conflict.standing)
        self.conflict = plays.lock_in(self.conflict, actor.id, self.draft(actor))

    @in_phase(ConflictPhase.FIGHTING)
    @rule(count=st.integers(1, 5), forced=st.booleans())
    def rounds_are_played(self, count, forced):
        if forced and choosing(self):
            self.conflict = plays.force(
                self.conflict, self.chance.choice(self.conflict.standing).id
            )
        for _ in range(count):
            if self.conflict.phase is ConflictPhase.FIGHTING:
                self.play_a_round()
                self.each_card_is_in_exactly_one_place()
                self.hands_follow_the_boxes()

    def play_a_round(self):
        if self.conflict.cards is CardPlay.OPEN:
            self.turn_up()
            while self.conflict.awaited:
                self.take_a_turn()
        before, drafts = self.conflict, [(a.id, self.draft(a)) for a in self.conflict.awaited]
        outcomes = []
        for order in drafts, self.chance.sample(drafts, len(drafts)):
            locked = before
            for id, draft in order:
                locked = plays.lock_in(locked, id, draft)
            outcomes.append(rounds.reveal(locked, random.Random(before.round)))
        assert outcomes[0] == outcomes[1]
        self.conflict = outcomes[0]
        reseated = rounds.reveal(replace(locked, actors=locked.actors[::-1]), self.chance)
        assert set(reseated.last_round.results) == set(self.conflict.last_round.results)
        assert [a.boxes.locked for a in self.conflict.actors] == [
            a.boxes.locked for a in before.actors
        ]
        for actor in self.conflict.standing if self.conflict.phase is before.phase else ():
            short = len(actor.hand.ordinary) < actor.boxes.hand_size
            assert not short or self.conflict.deck == self.conflict.discards == ()

    @in_phase(ConflictPhase.FIGHTING)
    @rule(what=st.sampled_from(["concede", "remove", "correct"]))
    def something_interrupts(self, what):
        id = self.chance.choice(self.conflict.standing).id
        if what == "correct":
            actor = self.chance.choice(self.conflict.engaged)
            damage = self.chance.randint(actor.boxes.locked, 5)
            self.attempt(rounds.correct, "tarot-no-cards-left", actor.id, damage, self.chance)
            return
        if what == "concede" and self.conflict.face_up:
            with refusal("conflict-face-up"):
                endings.concede(self.conflict, id, "but")
            return
        twin = with_other_secrets(self.conflict, self.chance)
        leave = endings.remove if what == "remove" else lambda c, id: endings.concede(c, id, "but")
        self.conflict = leave(self.conflict, id)
        assert public(leave(twin, id)) == public(self.conflict)

    @in_phase(ConflictPhase.DECIDED)
    @rule()
    def the_knockout_is_corrected(self):
        actor = self.chance.choice(self.conflict.engaged)
        damage = self.chance.randint(actor.boxes.locked, 5)
        self.conflict = rounds.correct(self.conflict, actor.id, damage, self.chance)
        assert (self.conflict.phase is ConflictPhase.FIGHTING) == (len(self.conflict.sides) > 1)

    @in_phase(ConflictPhase.DECIDED)
    @rule()
    def the_losers_answer(self):
        for loser in self.conflict.awaited:
            if self.chance.random() < 0.7:
                self.attempt(endings.raise_stakes, "conflict-last-box", loser.id, "more")
            if self.conflict.actor(loser.id).raised_to is None:
                self.conflict = endings.accept(self.conflict, loser.id)
        assert self.conflict.phase is ConflictPhase.ENDED

    @in_phase(ConflictPhase.ENDED)
    @rule(count=st.integers(2, 10), seed=st.integers(0, 10_000))
    def another_conflict_begins(self, count, seed):
        if (sequel := endings.sequel(self.conflict)) is None:
            return self.gather(count, seed)
        for actor in sequel.actors:
            old = self.conflict.actor(actor.id)
            locked = 0 if actor.id in self.conflict.winners else old.boxes.locked + 1
            assert (actor.boxes.damage, actor.boxes.locked) == (locked, locked)
        self.conflict = rounds.begin(sequel, self.chance, self.chance.choice(list(CardPlay)))
        return None

    def attempt(self, change, may_be_refused_as, *arguments):
        try:
            self.conflict = change(self.conflict, *arguments)
        except Refusal as refused:
            if refused.code != may_be_refused_as:
                raise

    @invariant()
    def each_card_is_in_exactly_one_place(self):
        held = [card for actor in self.conflict.actors for card in actor.hand.cards]
        assert sorted([*held, *self.conflict.deck, *self.conflict.discards]) == sorted(MINOR_ARCANA)

    @invariant()
    def hands_follow_the_boxes(self):
        for actor in self.conflict.actors:
            assert 0 <= actor.boxes.locked <= actor.boxes.damage <= 5
            if actor.standing and self.conflict.phase is ConflictPhase.FIGHTING:
                assert 1 <= len(actor.hand.cards) <= 20
                if actor.play:
                    kept = len(actor.hand.ordinary) - len(actor.play.discards)
                    assert kept == min(len(actor.hand.ordinary), actor.boxes.hand_size)
            else:
                assert (actor.hand.cards, actor.play) == ((), None)

    @in_phase(ConflictPhase.FIGHTING)
    @invariant()
    def no_secret_reaches_the_public_or_the_bots_own_play(self):
        assert public(with_other_secrets(self.conflict, self.chance)) == public(self.conflict)
        for actor in self.conflict.awaited[:1]:
            twins = with_other_secrets(self.conflict, self.chance, but=actor.id), self.conflict
            after = (auto.act(each, actor.id, random.Random(0)) for each in twins)
            assert len({each.actor(actor.id).play for each in after}) == 1

    @invariant()
    def it_can_be_stored(self):
        assert load(Scene, dump(scene_of(self.conflict))) == scene_of(self.conflict)


TestWholeConflicts = WholeConflicts.TestCase
TestWholeConflicts.settings = settings(max_examples=20, stateful_step_count=20)

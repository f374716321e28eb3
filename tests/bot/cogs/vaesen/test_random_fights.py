"""Random fights, each played twice: against NPCs that differ in every number but their weapon's."""

from collections import Counter
from dataclasses import replace
from functools import partial
from random import Random

from hypothesis import seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from bot.cogs.vaesen import answers, views
from bot.cogs.vaesen.injury.actions import stand_in
from bot.text.words import Language, words_in
from rules.errors import Refusal
from rules.secrecy import Audience, Onlooker
from rules.vaesen import attacks, hurts, moves
from rules.vaesen.combat import BlowEffect, Reaction
from rules.vaesen.happenings import Dropped, Pushed
from rules.vaesen.npcs import Creature, Step, Toughness
from rules.vaesen.plan import Plan, Reacting
from rules.vaesen.scene import Context, Person, Scene
from rules.vaesen.sheet import Item, Sheet
from rules.vaesen.traits import Attribute, Kind, Skill

WORDS = words_in(Language.ENGLISH)
PEOPLE = st.sampled_from([1, 2, 3, 4])
SIDES = st.sampled_from([(1, 3), (3, 1), (2, 4), (4, 2), (1, 2), (3, 4)])
SIXES = st.sampled_from([1, 2, 0, 3])
# Mostly the newest attack, and sometimes a late tap on an older one.
AGES = st.sampled_from([0, 0, 0, 1, 2])
SEEN = Counter()


class Sixes(Random):
    """So many sixes and then ones, so that a pool of any size has the same successes."""

    def __init__(self, count):
        self.left = count

    def randint(self, a, b):
        self.left -= 1
        return 6 if self.left >= 0 else 1


def cast(more):
    arms = Item("Club", bonus=1 + more, damage=2), Item("Hide", bonus=0, protection=3 + more)
    tough = dict.fromkeys(Kind, Toughness(12 + more, 12 + more))
    track = tuple(Step(f"Step {n + more}", -more) for n in range(12 + more))
    sheets = {
        "Astrid": Sheet({Attribute.PHYSIQUE: 5}, items=(Item("Sabre", damage=2),)),
        "Birger": Sheet({Attribute.PHYSIQUE: 4}, items=(Item("Coat", bonus=0, protection=2),)),
        "Thug": Sheet({Attribute.PHYSIQUE: 20 + more}, {Skill.FORCE: more}, arms, toughness=tough),
        "Nix": Sheet(items=arms, creature=Creature(9 + more, 8 + more, track=track)),
    }
    people = {
        id: Person(id, name, sheet, npc=id > 2, player=id)
        for id, (name, sheet) in enumerate(sheets.items(), 1)
    }
    return Scene(Onlooker(9, gm=True), people=people)


class Fights(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.scenes = [cast(0), cast(3)]
        self.from_gm = Counter()

    def play(self, move, sixes=0):
        """Whether the rules allowed it in the first fight."""
        played = []
        for scene in self.scenes:
            try:
                after = move(scene, Context(Sixes(sixes), partial(stand_in, WORDS), lambda: 1))
            except Refusal:
                after = scene
            played.append(after)
        allowed = played[0] is not self.scenes[0]
        self.scenes = [self.as_loaded(scene) for scene in played]
        return allowed

    @staticmethod
    def as_loaded(scene):
        latest = {test.roller: test.id for test in scene.rolls.values()}.values()
        rolls = {id: replace(test, latest=id in latest) for id, test in scene.rolls.items()}
        return replace(scene, rolls=rolls)

    def on_attack(self, age, move, sixes=0):
        made = [id for id, test in self.scenes[0].rolls.items() if test.state.attack]
        for roll_id in made[::-1][age : age + 1]:
            self.play(lambda scene, context, id=roll_id: move(scene, id, context), sixes)

    @initialize(sides=SIDES, sixes=SIXES)
    def begin(self, sides, sixes):
        self.attack(sides, sixes)

    @rule(sides=SIDES, sixes=SIXES)
    def attack(self, sides, sixes):
        attacker, victim = sides

        def move(scene, context):
            weapon = next(iter(scene.people[attacker].sheet.weapons), None)
            plan = Plan(attacks.skill_with(weapon), at=victim)
            return attacks.attack(scene, attacker, plan, weapon, context)

        self.play(move, sixes)

    @rule(age=AGES, way=st.sampled_from(Reaction), sixes=SIXES)
    def react(self, age, way, sixes):
        self.on_attack(age, lambda s, id, c: attacks.react(s, Reacting(id, way), Plan(), c), sixes)

    @rule(age=AGES, deed=st.sampled_from([attacks.take, attacks.strike]), sixes=SIXES)
    def take_or_strike(self, age, deed, sixes):
        self.on_attack(age, lambda s, id, c: deed(s, id, attacks.options(s, id).stamp, c), sixes)

    @rule(age=AGES, effect=st.sampled_from(BlowEffect))
    def choose(self, age, effect):
        self.on_attack(age, lambda s, id, c: attacks.choose_effects(s, id, (effect,)))

    @rule(age=AGES, answer=st.booleans(), sixes=SIXES)
    def push(self, age, answer, sixes):
        def move(scene, roll_id, context):
            pushed = (answer and scene.rolls[roll_id].state.attack.answer) or roll_id
            return moves.push_for(scene, pushed, (), None, context)

        self.on_attack(age, move, sixes)

    @rule(victim=PEOPLE, kind=st.sampled_from(Kind))
    def harm(self, victim, kind):
        assert self.play(lambda scene, context: hurts.deal(scene, victim, kind, 1, context))
        self.from_gm[victim, kind] += 1

    @rule(age=AGES)
    def place(self, age):
        def move(scene, context):
            ways = hurts.choices(scene, hurt_id)
            return hurts.place(scene, hurt_id, ways[-1] if ways else (), context)

        owed = [id for id, hurt in self.scenes[0].hurts.items() if hurt.victim <= 2]
        if owed[age:]:
            hurt_id = owed[-1 - age]
            self.play(move)

    @invariant()
    def harm_is_applied_once(self):
        scene, due = self.scenes[0], Counter(self.from_gm)
        for test in scene.rolls.values():
            if (attack := test.state.attack) and attack.blow:
                kind = Kind.MENTAL if BlowEffect.MENTAL in attack.effects else Kind.PHYSICAL
                due[test.plan.at, kind] += attack.blow.harm
        due.update((e.person, Kind.PHYSICAL) for e in scene.happened if isinstance(e.what, Pushed))
        for hurt in scene.hurts.values():
            due[hurt.victim, hurt.kind] -= hurt.owed
        for id, person in scene.people.items():
            sheet = person.sheet
            if sheet.creature:
                assert sheet.creature.ticked == min(12, sum(due[id, kind] for kind in Kind))
                continue
            for kind in Kind:
                if person.npc:
                    assert sheet.toughness[kind].lost == min(12, due[id, kind])
                else:
                    assert len(sheet.ticked(kind)) + (kind in sheet.broken) == min(4, due[id, kind])

    @invariant()
    def players_cannot_tell_the_fights_apart(self):
        if not any(isinstance(entry.what, Dropped) for entry in self.scenes[0].happened):
            first, second = map(self.for_players, self.scenes)
            assert first == second

    @staticmethod
    def for_players(scene):
        theirs = replace(scene, asker=Onlooker(1))
        shown = [views.seen(theirs, roll_id).fullest for roll_id in list(scene.rolls)[-3:]]
        logged = [entry.what for entry in scene.happened if entry.audience is Audience.TABLE]
        return [answers.shown(WORDS, view).digest for view in shown], logged

    def teardown(self):
        SEEN.update(type(entry.what).__name__ for entry in self.scenes[0].happened)


def test_harm_is_applied_once_and_no_npcs_number_reaches_a_player():
    run_state_machine_as_test(
        seed(1)(Fights), settings=settings(max_examples=25, stateful_step_count=40)
    )
    assert min(SEEN[what] for what in ("Struck", "Pushed", "Broke", "Thrown", "HarmWaits")) >= 5

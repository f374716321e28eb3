"""What talents, gear and upgrades do in a roll, and adding one that was forgotten."""

from dataclasses import replace

import pytest

from rules.secrecy import Onlooker
from rules.vaesen import adding, attacks, moves, recovery, rolling
from rules.vaesen.attempt import Out, Risk
from rules.vaesen.injuries import Injury, Mark
from rules.vaesen.plan import Plan
from rules.vaesen.pool import build_pool
from rules.vaesen.scene import Context, Person, Scene
from rules.vaesen.sheet import Item, ItemType, Sheet
from rules.vaesen.traits import Attribute, Condition, Kind, RecoveryRoll, Skill, Threat
from tests.support.checks import refusal
from tests.support.dice import Scripted

PHYSICAL, MENTAL = Kind.PHYSICAL.conditions, Kind.MENTAL.conditions
SCHOLAR = Sheet({Attribute.LOGIC: 5}, {Skill.LEARNING: 4})
FIGHTER = Sheet({Attribute.PHYSIQUE: 3, Attribute.LOGIC: 2}, {Skill.CLOSE_COMBAT: 2})
ROLL = -1


def talent(name, bonus=0, *skills, **more):
    return Item(name, ItemType.TALENT, bonus, skills, **more)


def having(sheet, *items, conditions=()):
    return replace(sheet, items=items, conditions=conditions)


def named_terms(pool):
    return [(term.name, term.dice) for term in pool.terms if term.name]


def dice(*faces):
    return Context(Scripted(*faces), None, lambda: 1)


def scene_of(sheet, **more):
    people = {1: Person(1, "Astrid", sheet, **more), 2: Person(2, "Birger", FIGHTER)}
    return Scene(Onlooker(7), people=people)


def rolled(sheet, plan, *faces, **more):
    return rolling.roll_skill(scene_of(sheet, **more), 1, plan, dice(*faces))


class TestEffects:
    def test_one_marked_always_counts_by_itself_and_once(self):
        studious = talent("Studious", 2, Skill.LEARNING, always=True)
        sheet = having(SCHOLAR, studious)
        assert build_pool(sheet, Skill.LEARNING).size == 11
        assert named_terms(build_pool(sheet, Skill.LEARNING, items=[studious])) == [("Studious", 2)]
        assert build_pool(sheet, Skill.VIGILANCE).size == 5

    def test_dice_on_a_skill_otherwise_count_when_named(self):
        studious = talent("Studious", 2, Skill.LEARNING)
        assert build_pool(having(SCHOLAR, studious), Skill.LEARNING).size == 9
        assert build_pool(having(SCHOLAR, studious), Skill.LEARNING, items=[studious]).size == 11

    def test_one_may_have_no_effect_on_dice(self):
        scene = rolled(having(SCHOLAR, talent("Well-born", always=True)), Plan(Skill.FORCE), 1)
        assert named_terms(scene.rolls[ROLL].state.pool) == []
        assert adding.addable(scene, ROLL) == {}

    @pytest.mark.parametrize("ignored", [Skill.CLOSE_COMBAT, Attribute.PHYSIQUE, Kind.PHYSICAL])
    def test_ignored_conditions_take_no_dice(self, ignored):
        sheet = having(FIGHTER, talent("Dogged", ignores=(ignored,)), conditions=PHYSICAL[:2])
        pool = build_pool(sheet, Skill.CLOSE_COMBAT)
        assert (pool.size, named_terms(pool)) == (5, [("Dogged", 2)])

    def test_conditions_still_count_for_other_skills_and_kinds(self):
        items = (
            talent("Dogged", ignores=(Skill.CLOSE_COMBAT,)),
            talent("Hardy", ignores=(Kind.MENTAL,)),
        )
        sheet = having(FIGHTER, *items, conditions=(*PHYSICAL[:2], MENTAL[0]))
        assert build_pool(sheet, Skill.FORCE).size == 1
        assert build_pool(sheet, Attribute.LOGIC, fear=True).size == 2

    def test_two_talents_ignore_the_same_conditions_once(self):
        items = talent("Dogged", ignores=(Skill.FORCE,)), talent("Hardy", ignores=(Kind.PHYSICAL,))
        assert build_pool(having(FIGHTER, *items, conditions=PHYSICAL), Skill.FORCE).size == 3

    @pytest.mark.parametrize(("always", "size"), [(None, 6), (True, 6), (False, 5)])
    def test_dice_on_fear_count_in_a_fear_test_alone(self, always, size):
        items = (
            talent("Steady", 1, Threat.FEAR, always=always),
            talent("Wise", 3, Attribute.LOGIC, always=True),
        )
        assert build_pool(having(SCHOLAR, *items), Attribute.LOGIC, fear=True).size == size
        assert build_pool(having(SCHOLAR, *items), Attribute.LOGIC).size == 8

    def test_damage_counts_in_attacks_with_its_skill(self):
        sheet = having(FIGHTER, talent("Fencer", 0, Skill.CLOSE_COMBAT, damage=2))
        assert build_pool(sheet, Skill.CLOSE_COMBAT, attack=True).damage == 2
        assert build_pool(sheet, Skill.FORCE, attack=True).damage == 0
        assert build_pool(sheet, Skill.CLOSE_COMBAT).damage == 0

    def test_a_weapon_marked_always_is_no_second_weapon(self):
        knife, sabre = (
            Item(n, bonus=1, skills=(Skill.FORCE,), damage=1, always=True) for n in "KS"
        )
        sheet = having(FIGHTER, knife, sabre)
        assert named_terms(build_pool(sheet, Skill.FORCE, items=[sabre], attack=True)) == [("S", 1)]
        assert named_terms(build_pool(sheet, Skill.FORCE, reaction=True)) == []
        assert named_terms(build_pool(sheet, Skill.FORCE)) == [("K", 1)]
        assert named_terms(build_pool(sheet, Skill.FORCE, items=[sabre])) == [("S", 1)]

    def test_an_upgrade_counts_beside_a_talent_of_its_name(self):
        own = talent("Library", 1, Skill.LEARNING, always=True)
        scene = rolled(
            having(Sheet(), own), Plan(Skill.LEARNING), 1, 1, 1, upgrades=(replace(own, bonus=2),)
        )
        assert named_terms(scene.rolls[ROLL].state.pool) == [("Library", 1), ("Library 🏰", 2)]


class TestAdding:
    CROWBAR = Item("Crowbar", bonus=2, skills=(Skill.FORCE,))

    def failed(self, **plan):
        return rolled(having(FIGHTER, self.CROWBAR), Plan(Skill.FORCE, **plan), 1, 2, 3)

    def test_its_dice_are_thrown_then_and_only_once(self):
        scene = adding.add(self.failed(), ROLL, self.CROWBAR, dice(6, 4))
        test = scene.rolls[ROLL]
        assert (test.attempt.roll.dice, test.attempt.failed) == ((1, 2, 3, 6, 4), False)
        assert scene.happened[-1].what.dice == (6, 4)
        assert adding.addable(scene, ROLL) == {}
        assert moves.options(scene, ROLL).offer

    def test_the_floor_of_one_die_can_swallow_it(self):
        sheet = having(Sheet({Attribute.PHYSIQUE: 1}), self.CROWBAR, conditions=PHYSICAL)
        scene = adding.add(rolled(sheet, Plan(Skill.FORCE), 2), ROLL, self.CROWBAR, dice())
        test = scene.rolls[ROLL]
        assert (test.attempt.roll.dice, named_terms(test.state.pool)) == ((2,), [("Crowbar", 2)])

    def test_a_success_lifts_the_cost(self):
        scene = adding.add(self.failed(risk=Risk.BROKEN), ROLL, self.CROWBAR, dice(6, 4))
        assert scene.rolls[ROLL].attempt.debts == ()

    @pytest.mark.parametrize(
        "settle",
        [
            lambda scene: moves.push_for(scene, ROLL, (), None, dice(1, 1, 1)),
            lambda scene: moves.stand(scene, ROLL, None, dice()),
            lambda scene: moves.take_out(scene, ROLL, Out.REQUIREMENT, dice()),
            lambda scene: replace(scene, rolls={ROLL: replace(scene.rolls[ROLL], latest=False)}),
            lambda scene: replace(scene, rolls={ROLL: replace(scene.rolls[ROLL], lapsed=True)}),
        ],
    )
    def test_not_once_it_is_pushed_or_settled(self, settle):
        scene = settle(self.failed(risk=Risk.CONDITION))
        with refusal("vaesen-choices-changed"):
            adding.add(scene, ROLL, self.CROWBAR, dice(6, 6))

    def test_not_one_that_would_take_dice_away_or_pass_the_limit(self):
        items = replace(self.CROWBAR, bonus=-1), Item("Ram", bonus=2)
        scene = rolled(having(FIGHTER, *items), Plan(Skill.FORCE, bonus=96), *[1] * 99)
        assert adding.addable(scene, ROLL) == {}

    def test_ignoring_gives_back_the_dice_that_conditions_took(self):
        dogged = talent("Dogged", ignores=(Kind.PHYSICAL,), always=False)
        scene = rolled(
            having(FIGHTER, dogged, conditions=(Condition.WOUNDED,)), Plan(Skill.FORCE), 1, 2
        )
        assert adding.add(scene, ROLL, dogged, dice(5)).rolls[ROLL].attempt.roll.dice == (1, 2, 5)

    def test_damage_can_be_added_until_the_blow_lands(self):
        sly = talent("Sly", damage=2, always=False)
        scene = attacks.attack(
            scene_of(having(FIGHTER, sly, talent("Big", damage=1))),
            1,
            Plan(Skill.FORCE, at=2),
            None,
            dice(6, 1, 1),
        )
        assert scene.rolls[ROLL].state.attack.damage == 2
        assert adding.add(scene, ROLL, sly, dice()).rolls[ROLL].state.attack.damage == 4
        landed = attacks.take(scene, ROLL, attacks.options(scene, ROLL).stamp, dice())
        assert adding.addable(landed, ROLL) == {}


class TestRecovery:
    def person(self, *items):
        injuries = tuple(Injury("Hurt", kind, Mark.DEFECT) for kind in Kind)
        return Person(1, "Astrid", replace(having(FIGHTER, *items), injuries=injuries))

    def test_only_dice_on_that_recovery_count(self):
        person = self.person(
            talent("Hale", 2, RecoveryRoll.PHYSICAL), talent("Lucky", 1, always=True)
        )
        assert recovery.recover(person, Kind.PHYSICAL, Scripted(*[1] * 5)).pool.size == 5
        assert recovery.recover(person, Kind.MENTAL, Scripted(1, 1)).pool.size == 2

    def test_it_waits_while_a_forgotten_item_could_help(self):
        hale = talent("Hale", 1, RecoveryRoll.MENTAL, always=False)
        failed = recovery.recover(self.person(hale), Kind.MENTAL, Scripted(1, 1))
        assert failed.picked is None
        assert recovery.add(self.person(hale), failed, hale, Scripted(6)).picked == (0,)

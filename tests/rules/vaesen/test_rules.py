"""The rules one by one, with their examples."""

from dataclasses import replace

import pytest

from rules.vaesen import conditions
from rules.vaesen.attempt import Attempt, Debt, Difficulty, Out, Risk
from rules.vaesen.group import Group
from rules.vaesen.injuries import D66, Injury, InjuryRow, Mark, complete_table
from rules.vaesen.opposed import Opposed, against
from rules.vaesen.pool import build_pool
from rules.vaesen.roll import Roll, push, roll
from rules.vaesen.sheet import Item, ItemType, Sheet
from rules.vaesen.traits import Attribute, Condition, Kind, Skill
from tests.support.checks import refusal
from tests.support.dice import Scripted

PHYSICAL, MENTAL = Kind.PHYSICAL.conditions, Kind.MENTAL.conditions
ASTRID = Sheet({Attribute.PHYSIQUE: 2, Attribute.PRECISION: 3}, {Skill.STEALTH: 2})
TALENT = Item("Light-footed", ItemType.TALENT, 2, (Skill.STEALTH,))


def having(*ticked):
    return replace(ASTRID, conditions=ticked)


def attempt(*dice, **details):
    return Attempt(Roll(dice), **details)


class TestTheRoll:
    def test_each_attribute_has_a_kind_and_three_skills(self):
        assert {attribute: (attribute.kind, *attribute.skills) for attribute in Attribute} == {
            "physique": ("physical", "agility", "close_combat", "force"),
            "precision": ("physical", "medicine", "ranged_combat", "stealth"),
            "logic": ("mental", "investigation", "learning", "vigilance"),
            "empathy": ("mental", "inspiration", "manipulation", "observation"),
        }

    @pytest.mark.parametrize(
        ("trait", "dice"), [(Skill.STEALTH, 5), (Skill.MEDICINE, 3), (Attribute.PRECISION, 3)]
    )
    def test_the_pool_is_attribute_plus_any_skill(self, trait, dice):
        assert build_pool(ASTRID, trait).size == dice

    def test_each_six_is_a_success(self):
        assert roll(Scripted(6, 5, 1, 6), 4).successes == 2

    @pytest.mark.parametrize(
        ("ticked", "added"), [((), 4), ((Condition.WOUNDED,), 3), ((Condition.ANGRY,), 4)]
    )
    def test_modifiers_are_summed(self, ticked, added):
        pool = build_pool(having(*ticked), Skill.STEALTH, items=[TALENT], advantage=True)
        assert pool.size == 5 + added

    def test_terms_that_cancel_out_are_still_shown(self):
        pool = build_pool(having(*PHYSICAL[:2]), Skill.STEALTH, items=[TALENT])
        assert [term.dice for term in pool.terms] == [3, 2, 2, -1, -1]

    @pytest.mark.parametrize("bonus", [2, 0])
    def test_the_floor_of_one_die_comes_after_the_sum(self, bonus):
        assert build_pool(having(*PHYSICAL), Attribute.PHYSIQUE, bonus=bonus).size == 1

    def test_difficulty_is_the_successes_needed(self):
        assert {each: each.successes for each in Difficulty} == {
            "normal": 1,
            "challenging": 2,
            "hard": 3,
        }
        assert [attempt(6, 6, 1, needed=n).failed for n in (1, 2, 3)] == [False, False, True]

    @pytest.mark.parametrize(("helpers", "added"), [(0, 0), (1, 1), (3, 3), (4, 3)])
    def test_help_gives_three_dice_at_most(self, helpers, added):
        assert build_pool(ASTRID, Skill.STEALTH, helpers=helpers).size == 5 + added

    @pytest.mark.parametrize("group", [Group(together=True), Group(rollers=(1,))])
    def test_those_who_act_at_the_same_time_cannot_help(self, group):
        with refusal("vaesen-help-closed"):
            group.with_helper(2)

    def test_each_extra_success_buys_one_effect(self):
        good = attempt(6, 6, 6, needed=2)
        assert good.extras == 1
        with refusal("no-extra-success"):
            good.spend().spend()
        assert not attempt(6, 1, needed=2).receive().failed
        with refusal("success-not-needed"):
            good.receive()

    def test_advantage_stays_used_while_its_game_session_runs(self):
        used = replace(ASTRID, advantage_used_in=7)
        assert not used.has_advantage(frozenset({7, 8}))
        assert used.has_advantage(frozenset({8}))

    @pytest.mark.parametrize(("bonus", "adds"), [(0, 2), (-5, 1), (-6, 0), (93, 2), (94, 0)])
    def test_advantage_before_the_push_is_summed_like_any_modifier(self, bonus, adds):
        assert build_pool(ASTRID, Skill.STEALTH, bonus=bonus).advantage_adds == adds


class TestPushing:
    def test_every_die_but_the_sixes_is_rerolled(self):
        pushed = push(Scripted(6, 2, 2), Roll((6, 3, 1, 5)))
        assert (pushed.dice, pushed.successes, pushed.rerolled) == ((6, 6, 2, 2), 2, (1, 2, 3))

    def test_a_roll_is_pushed_once(self):
        with refusal("push-twice"):
            push(Scripted(), push(Scripted(1), Roll((1,))))

    def test_all_sixes_offer_no_push(self):
        with refusal("push-all-sixes"):
            push(Scripted(), Roll((6, 6)))

    def test_the_price_is_a_free_condition_of_the_kind_or_else_broken(self):
        assert conditions.next_harms(having(Condition.BATTERED), Kind.PHYSICAL) == (
            "exhausted",
            "wounded",
        )
        assert conditions.next_harms(having(*PHYSICAL), Kind.PHYSICAL) == (Kind.PHYSICAL,)
        assert conditions.next_harms(having(*PHYSICAL), Kind.MENTAL) == MENTAL


class TestFailure:
    @pytest.mark.parametrize(
        ("risk", "payments"),
        [(Risk.NONE, ()), (Risk.CONDITION, MENTAL), (Risk.BROKEN, (Kind.MENTAL,))],
    )
    def test_failure_costs_what_was_announced(self, risk, payments):
        assert attempt(1, risk=risk).payments(ASTRID, Kind.MENTAL) == payments
        assert attempt(6, risk=risk).payments(ASTRID, Kind.MENTAL) == ()

    def test_failure_is_judged_after_the_push(self):
        assert not attempt(1, risk=Risk.CONDITION).final
        assert Attempt(Roll((1,), (6,)), risk=Risk.CONDITION).debts == ()
        assert Attempt(Roll((1,), (2,)), risk=Risk.CONDITION).debts == (Debt.DANGER,)

    @pytest.mark.parametrize(
        ("out", "achieved", "payments"),
        [
            (Out.CONSEQUENCE, True, ()),
            (Out.CONDITION, True, tuple(Condition)),
            (Out.REQUIREMENT, False, ()),
        ],
    )
    def test_the_three_outs(self, out, achieved, payments):
        helped = attempt(1).take_out(out)
        assert (helped.achieved, helped.payments(ASTRID, Kind.MENTAL)) == (achieved, payments)


class TestOpposedRolls:
    @pytest.mark.parametrize(
        ("first", "second", "leader"), [(6, 1, 0), (1, 6, 1), (6, 6, None), (1, 1, None)]
    )
    def test_more_successes_win(self, first, second, leader):
        assert Opposed(attempt(first), attempt(second)).leader == leader

    def test_it_is_final_when_each_has_pushed_or_stood(self):
        pushed = Attempt(Roll((1,), (1,)))
        assert not Opposed(pushed, attempt(1)).final
        assert Opposed(pushed, attempt(1).stand()).final

    def test_extra_successes_are_the_margin_minus_one(self):
        assert [against(attempt(*[6] * n), attempt(6)).extras for n in (1, 2, 4)] == [0, 0, 2]


class TestConditions:
    def test_a_ticked_condition_is_refused_while_another_is_free(self):
        with refusal("condition-ticked"):
            conditions.harm_meant(having(*PHYSICAL[:2]), Condition.EXHAUSTED)
        assert conditions.harm_meant(having(*PHYSICAL[:2]), Condition.WOUNDED) is Condition.WOUNDED

    @pytest.mark.parametrize("named", PHYSICAL)
    def test_the_fourth_of_a_kind_is_broken(self, named):
        assert conditions.harm_meant(having(*PHYSICAL), named) is Kind.PHYSICAL

    def test_being_broken_at_once_gives_an_injury_and_ticks_no_boxes(self):
        injury = Injury("Limp", Kind.PHYSICAL, Mark.DEFECT)
        sheet = conditions.break_with(ASTRID, injury)
        assert (sheet.broken, sheet.injuries, sheet.conditions) == ((Kind.PHYSICAL,), (injury,), ())

    def test_an_injury_is_a_defect_up_to_56_and_an_insight_above(self):
        table = complete_table(Kind.MENTAL, [InjuryRow(11, 66, "Dread")])
        injuries = [table.roll(Scripted(*divmod(result, 10))) for result in D66]
        assert [injury.roll for injury in injuries] == list(D66)
        assert [injury.mark for injury in injuries] == [Mark.DEFECT] * 30 + [Mark.INSIGHT] * 6

    def test_each_extra_success_of_care_heals_one_condition(self):
        sheet = having(Condition.EXHAUSTED, Condition.WOUNDED, Condition.ANGRY)
        assert conditions.healed_by_care(sheet, Kind.PHYSICAL, 0) == ()
        assert conditions.healed_by_care(sheet, Kind.PHYSICAL, 1) == ("wounded",)
        assert conditions.healed_by_care(sheet, Kind.MENTAL, 9) == ("angry", "wounded", "exhausted")

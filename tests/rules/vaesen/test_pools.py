"""What counts in a pool by itself: toughness, a track, armour, injuries and Fear."""

from dataclasses import replace

import pytest

from rules.errors import Refusal
from rules.vaesen import conditions
from rules.vaesen.effects import Occasion
from rules.vaesen.injuries import Clock, Injury, Mark, TimeUnit
from rules.vaesen.npcs import Creature, Step, Toughness
from rules.vaesen.pool import build_pool, optional
from rules.vaesen.sheet import Item, ItemType, Sheet
from rules.vaesen.terms import PoolSource, Term
from rules.vaesen.traits import Attribute, Condition, Kind, Power, Skill, Threat

THUG = Sheet(
    {Attribute.PHYSIQUE: 4, Attribute.LOGIC: 3},
    {Skill.CLOSE_COMBAT: 2},
    toughness={Kind.PHYSICAL: Toughness(3, 3), Kind.MENTAL: Toughness(1, 1)},
)
TRACK = Step("Enraged", 2), Step("Limping", -1), Step("Gone")
NIX = Sheet(creature=Creature(8, 6, 9, 5, (2, 1), TRACK))


def injury(skill=None, modifier=0, **more):
    return Injury("Hurt", Kind.PHYSICAL, Mark.DEFECT, skill=skill, modifier=modifier, **more)


def test_each_point_of_lost_toughness_takes_a_die_of_its_kind():
    hurt = conditions.wear_down(THUG, Kind.PHYSICAL, 2)
    assert build_pool(hurt, Skill.CLOSE_COMBAT).size == 4
    assert build_pool(hurt, Attribute.LOGIC).size == 3
    assert not hurt.broken


def test_at_no_toughness_an_npc_is_broken_with_no_injury_until_healed():
    down = conditions.wear_down(THUG, Kind.PHYSICAL, 9)
    assert (down.toughness[Kind.PHYSICAL].left, down.broken) == (0, (Kind.PHYSICAL,))
    assert not down.injuries
    up = conditions.heal(down, [Kind.PHYSICAL])
    assert (up.toughness[Kind.PHYSICAL].left, up.broken) == (1, ())
    assert conditions.refresh(down) == THUG


@pytest.mark.parametrize(("harm", "dice"), [(0, 8), (1, 10), (2, 7), (3, 8), (9, 8)])
@pytest.mark.parametrize("kind", Kind)
def test_only_the_last_ticked_step_counts(kind, harm, dice):
    hurt = conditions.wear_down(NIX, kind, harm)
    assert build_pool(hurt, Power.MIGHT).size == dice
    assert hurt.creature.at_last_step == (harm >= 3)
    assert hurt.broken == hurt.injuries == ()
    assert conditions.refresh(hurt) == NIX


@pytest.mark.parametrize(
    ("asked", "term"),
    [
        (Skill.FORCE, Term(Power.MIGHT, 8)),
        (Skill.AGILITY, Term(Power.BODY_CONTROL, 6)),
        (Skill.STEALTH, Term(Power.BODY_CONTROL, 6)),
        (Skill.VIGILANCE, Term(Power.MAGIC, 9)),
        (Skill.MANIPULATION, Term(Skill.MANIPULATION, 5)),
    ],
)
def test_a_creature_rolls_one_of_its_pools_for_any_skill(asked, term):
    assert build_pool(NIX, asked).terms == (term,)


def test_a_person_has_no_might_but_may_have_magic():
    with pytest.raises(Refusal, match="vaesen-no-such-pool"):
        build_pool(THUG, Power.MIGHT)
    assert build_pool(replace(THUG, magic=5), Power.MAGIC).size == 5


def test_a_fear_test_counts_what_fits_fear_and_three_companions():
    brave = Item("Brave", ItemType.TALENT, 1, (Threat.FEAR,))
    sheet = Sheet(
        {Attribute.LOGIC: 4}, items=(brave,), conditions=(Condition.ANGRY, Condition.HOPELESS)
    )
    assert build_pool(sheet, Attribute.LOGIC, fear=True, companions=4).size == 6
    assert build_pool(sheet, Attribute.LOGIC, fear=True, items=[brave]).size == 3
    assert build_pool(sheet, Attribute.LOGIC).size == 2
    shaken = replace(sheet, injuries=(injury(Threat.FEAR, -2), injury(Skill.LEARNING, -1)))
    assert build_pool(shaken, Attribute.LOGIC, fear=True, companions=4).size == 4


def test_only_the_worst_armour_hinders_and_only_the_best_protects():
    coat = Item("Coat", bonus=-1, protection=6)
    plate = Item("Plate", bonus=-2, skills=(Skill.AGILITY,), protection=4)
    sheet = replace(THUG, items=(coat, plate))
    for named in [], [plate]:
        assert build_pool(sheet, Skill.AGILITY, items=named).size == 2
    assert build_pool(sheet, Skill.FORCE).size == 4
    assert sheet.armour == coat
    assert optional(sheet, Skill.AGILITY, Occasion(Skill.AGILITY)) == {}


def test_an_injury_is_a_term_of_its_skill():
    sheet = replace(THUG, injuries=(injury(Skill.FORCE, -1),))
    assert build_pool(sheet, Skill.FORCE).terms[-1] == Term(PoolSource.INJURY, -1, "Hurt")
    assert build_pool(sheet, Skill.AGILITY).size == 4


def test_a_clock_runs_down_in_its_own_unit_until_broken_ends():
    clocks = Clock(1, TimeUnit.ROUNDS), Clock(2, TimeUnit.DAYS)
    sheet = Sheet(injuries=tuple(injury(fatal=True, clock=clock) for clock in clocks))
    for _ in range(2):
        sheet = conditions.pass_time(sheet, TimeUnit.ROUNDS)
    assert [each.clock.left for each in sheet.injuries] == [0, 2]
    assert conditions.heal(sheet, [Kind.MENTAL]) == sheet
    assert not any(each.clock for each in conditions.heal(sheet, [Kind.PHYSICAL]).injuries)

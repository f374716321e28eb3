"""The memento, advances and the headquarters."""

from dataclasses import replace

from rules.counters import Counter
from rules.secrecy import Onlooker
from rules.vaesen import advances, memento, recovery
from rules.vaesen.headquarters import Headquarters, Upgrade
from rules.vaesen.scene import Person, Scene
from rules.vaesen.sheet import Item, ItemType, Sheet
from rules.vaesen.traits import Condition, Skill
from tests.support.checks import refusal

AILING = Condition.EXHAUSTED, Condition.WOUNDED, Condition.ANGRY
SCENE = Scene(Onlooker(7), people={1: Person(1, "Astrid", Sheet(conditions=AILING))})
LIBRARY = Upgrade(Item("Library"), cost=4)


def test_a_memento_heals_up_to_two_conditions_of_any_kind():
    assert memento.use(SCENE, 1, AILING[1:]).people[1].sheet.conditions == AILING[:1]
    with refusal("memento-too-many"):
        memento.use(SCENE, 1, AILING)
    with refusal("not-suffering"):
        memento.use(SCENE, 1, [Condition.HOPELESS])


def test_a_memento_heals_once_until_the_next_full_rest():
    used = memento.use(SCENE, 1, AILING[:1])
    with refusal("memento-used"):
        memento.use(recovery.rest(used, 1), 1, AILING[1:2])
    assert not recovery.rest(used, None).people[1].sheet.memento_used


def test_an_advance_costs_five_experience():
    assert advances.pay(Counter("Experience", 7)).value == 2
    with refusal("advance-unaffordable"):
        advances.pay(Counter("Experience", 4))


def test_an_advance_raises_a_skill_by_one_or_adds_a_talent():
    assert advances.raise_skill(Sheet(skills={Skill.FORCE: 2}), Skill.FORCE).value(Skill.FORCE) == 3
    sheet = advances.add_talent(Sheet(), Item("Dogged"))
    assert sheet.items[0].type is ItemType.TALENT
    with refusal("advance-talent-known"):
        advances.add_talent(sheet, Item("DOGGED"))


def test_an_upgrade_is_paid_from_the_points_if_they_cover_it():
    assert Headquarters(points=4).buy(LIBRARY).points == 0
    with refusal("upgrade-unaffordable"):
        Headquarters(points=3).buy(LIBRARY)
    with refusal("upgrade-needs-cost"):
        Headquarters(points=3).buy(replace(LIBRARY, cost=0))
    with refusal("out-of-range"):
        Headquarters(points=3).buy(replace(LIBRARY, cost=-2))


def test_one_can_be_added_for_nothing():
    given = Headquarters(points=1).with_upgrade(LIBRARY)
    assert (given.points, [each.name for each in given.upgrades]) == (1, ["Library"])


def test_points_stay_within_their_limits():
    assert Headquarters(points=2).given(-2).points == 0
    for points in -3, 999:
        with refusal("points-out-of-range"):
            Headquarters(points=2).given(points)


def test_a_headquarters_holds_a_hundred_upgrades_with_descriptions_of_500_characters():
    full = Headquarters()
    for n in range(100):
        full = full.with_upgrade(Upgrade(Item(f"Room {n}", description="x" * 500)))
    with refusal("too-many-upgrades"):
        full.with_upgrade(LIBRARY)
    with refusal("description-too-long"):
        Headquarters().with_upgrade(Upgrade(Item("Attic", description="x" * 501)))

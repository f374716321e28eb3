"""Talents in rolls, and the tap that adds a forgotten one."""

import pytest

from tests.support.checks import assert_refused, nothing_changes
from tests.support.fights import board, deal
from tests.support.vaesen import events, for_them, take

QUIET = "Quiet +2"


async def talent(person, name="Quiet", **options):
    options = {"bonus": 2, "skills": "Stealth"} | options
    given = {key: value for key, value in options.items() if value is not None}
    return await person.run("vaesen item", name=name, kind="talent", **given)


async def test_one_marked_always_is_a_term_and_asks_nothing(astrid, dice):
    await talent(astrid, always=True)
    sheet = await astrid.run("sheet show")
    rolled = (await astrid.pick(sheet, "Roll a skill", "Stealth")).followups[0]
    assert not rolled.private
    assert "Precision 2 + Stealth 1 + Quiet 2 = 5 dice" in rolled.text
    assert QUIET not in rolled.buttons


async def test_a_forgotten_one_is_a_tap_away(stage, astrid, bob, dice):
    await talent(astrid)
    dice.script(1, 2, 3, 6, 4)
    rolled = await astrid.run("roll", skill="stealth", risk="condition")
    before = rolled.snapshot()
    async with nothing_changes(stage):
        assert_refused(await bob.tap(rolled, QUIET), "not your")
    await astrid.tap(rolled, QUIET)
    for phrase in "+ Quiet 2 = 5 dice", "1 2 3 6 4", "Success", "Added after the roll: Quiet":
        assert phrase in rolled.text
    assert "Accept" not in rolled.buttons
    async with nothing_changes(stage):
        assert_refused(await astrid.tap(before, QUIET))
        assert_refused(await astrid.tap(before, "Push: Exhausted"))
    [added] = await events(stage, "vaesen.add")
    assert added.event == {"talent": "Quiet", "dice": [6, 4], "successes": 1}


async def test_it_is_offered_no_longer_after_a_push_or_a_later_roll(astrid, dice):
    await talent(astrid)
    dice.script(*[1] * 9)
    first = await astrid.run("roll", skill="stealth")
    second = await astrid.run("roll", skill="stealth")
    await astrid.tap(second, "Push: Exhausted")
    assert QUIET not in first.buttons | second.buttons


async def test_many_are_one_menu_and_a_gm_is_asked_first(astrid, gm, dice):
    for name in "ABC":
        await talent(astrid, name, bonus=1)
    dice.script(1, 1, 1, 5)
    rolled = await astrid.run("roll", skill="stealth")
    question = await gm.pick(rolled, "Add: A, B, C", "B")
    assert "Add to the roll: B" in question.text
    await gm.tap(question, "Do it for them")
    assert "+ B 1 = 4 dice" in rolled.text
    assert {"A +1", "C +1"} <= set(rolled.buttons)


async def test_an_npcs_is_added_behind_view_and_stays_secret(stage, troll, alice, dice):
    await talent(troll, "Zqnose", skills="Vigilance", character="Troll")
    dice.script(1, 1, 6, 2)
    rolled = await troll.run("roll", skill="vigilance", character="Troll")
    await troll.tap(await troll.tap(rolled, "View"), "Zqnose +2")
    assert "Success" in rolled.text
    assert "Zq" not in repr(rolled) + (await alice.run("log show")).text


async def test_a_secret_rolls_addition_is_secret(astrid, bob, dice):
    await talent(astrid)
    dice.script(1, 1, 1, 6, 6)
    rolled = await astrid.run("roll", skill="stealth", visibility="gm")
    assert "2 successes" in (await astrid.tap(rolled.followups[0], QUIET)).text
    assert "Quiet" not in repr(rolled)
    assert "to the roll" not in (await bob.run("log show")).text


async def test_an_attack_shows_a_talents_damage_and_takes_a_forgotten_one(
    stage, astrid, birger, dice
):
    await talent(astrid, "Brawler", bonus=None, skills="Force", damage=1)
    await talent(astrid, "Strong", bonus=1, skills="Force")
    dice.script(1, 1, 6)
    attack = await astrid.run("roll", skill="force", at="Birger")
    assert "= 2 dice · Brawler: damage +1" in attack.text
    await astrid.tap(attack, "Strong +1")
    await birger.tap(attack, "Take it")
    assert "Hit · 2 harm" in stage.messages()[-1].text


async def test_care_counts_talents_and_heals_when_one_is_added(astrid, birger, gm, dice):
    await talent(astrid, "Nurse", bonus=1, skills="Medicine", always=True)
    await talent(astrid, "Herbs", bonus=1, skills="Medicine")
    await gm.run("gm broken", character="Birger", kind="physical")
    dice.script(1, 1, 1, 6)
    care = await astrid.run("vaesen care", patient="Birger")
    assert "Nurse 1 = 3 dice" in care.text
    await astrid.tap(care, "Herbs +1")
    assert "no longer" in care.text


async def test_ignored_conditions_show_as_a_term(astrid):
    await talent(astrid, "Hardy", bonus=None, skills=None, ignores="physical")
    await take(astrid, "exhausted", "battered")
    rolled = await astrid.run("roll", skill="stealth")
    assert "+ Hardy 2 − Exhausted 1 − Battered 1 = 3 dice" in rolled.text


async def test_a_recovery_counts_talents_and_waits_for_a_forgotten_one(astrid, gm, dice):
    await talent(astrid, "Hale", bonus=1, skills="Physical recovery")
    await talent(astrid, "Spa", bonus=1, skills="Physical recovery", always=False)
    dice.script(1, 1)
    await gm.run("gm broken", character="Astrid", kind="physical")
    await gm.run("gm heal", character="Astrid")
    dice.script(1, 1, 1, 1, 1, 6)
    rolled = await gm.run("vaesen recover", kind="physical", character="Astrid")
    assert "+ Hale 1 = 5 dice" in rolled.text
    assert "Accept" in rolled.buttons
    await for_them(gm, rolled, "Spa +1")
    assert "Added after the roll: Spa" in rolled.text
    assert "injuries" not in (await astrid.run("party")).text
    assert not rolled.buttons


async def test_all_sixes_that_fall_short_cost_nothing_while_one_can_be_added(astrid, dice):
    await talent(astrid, skills="Force")
    dice.script(6, 6, 6, 6)
    rolled = await astrid.run("roll", skill="force", difficulty="hard", risk="broken")
    assert {QUIET, "Accept"} <= set(rolled.buttons)
    await astrid.tap(rolled, QUIET)
    assert "Success · 4 successes" in rolled.text
    assert not await events(astrid.stage, "vaesen.broken")


@pytest.mark.parametrize(
    ("label", "end"), [(QUIET, "Astrid wins 4–3"), ("Stand", "Troll wins 3–2")]
)
async def test_all_sixes_end_no_opposed_roll_while_one_can_be_added(
    astrid, met_troll, dice, label, end
):
    await talent(astrid, skills="Force")
    dice.script(*[6] * 7)
    rolled = await astrid.run("oppose", skill="force", opponent="Troll")
    await astrid.tap(rolled, label)
    assert end in rolled.text


@pytest.fixture
async def duel(astrid, gm, dice):
    await talent(astrid, "Strong", skills="Force")
    await gm.run("gm cast", lines="Rogue: Physique 1, Toughness 9")
    deal(dice, 1, 2)
    await gm.run("fight start", npcs="Astrid, Rogue")


async def test_a_blow_that_lands_at_once_names_what_was_not_counted(stage, astrid, duel, dice):
    dice.script(6, 1, 1)
    attack = await astrid.tap(board(stage), "Rogue")
    assert "Hit · 1 harm" in attack.text
    assert "Not counted: Strong" in attack.text


@pytest.mark.parametrize("named", [{"item": "strong"}, {}])
async def test_one_that_helped_an_attack_helps_the_next(stage, astrid, gm, duel, dice, named):
    dice.script(1, 1, 1, 1)
    attack = await astrid.run("roll", skill="force", at="Rogue", **named)
    if not named:
        await astrid.tap(attack, "Strong +2")
    await gm.tap(board(stage), "Next")
    assert "Strong 2 = 4 dice" in (await astrid.tap(board(stage), "Rogue")).text

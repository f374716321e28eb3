"""Attacks from the board, NPCs' tactics, and turns that pass by themselves."""

import pytest

from bot.play.waiting.fights import Begin
from tests.support.checks import assert_refused, logged, nothing_changes
from tests.support.fights import board, boards, controls_of, deal, instruct, more, tap_own
from tests.support.live import all_messages, parts, untrue
from tests.support.traces import forget, traces
from tests.support.vaesen import create, exported

THUGS = "Thug x3: Physique 1, Toughness 3, Club (Close Combat +1, damage 1)"


@pytest.fixture(autouse=True)
async def fight(stage, gm, alice, bob, dice):
    """Astrid attacks with 3 dice, Birger with 2 and a thug with 2. A thug reacts with 1."""
    await create(alice, "Astrid", "Physique 2, Sabre (Close Combat +1, damage 2)")
    await create(bob, "Birger", "Physique 2")
    await gm.run("gm cast", lines=THUGS)
    deal(dice, 1, 3, 2)
    await gm.run("fight start", npcs="Astrid, Birger, Thug")


@pytest.fixture
async def thugs_turn(stage, alice):
    await alice.tap(board(stage), "Next")


def turn(stage):
    return next(line for line in board(stage).text.splitlines() if line.startswith("Now"))


async def test_one_tap_attacks_the_npc_defends_and_the_turn_passes(stage, gm, alice, dice):
    first = board(stage)
    assert "Tap a target to attack: Sabre" in first.text
    dice.script(6, 1, 1, 1)
    attack = await alice.tap(first, "Thug 2")

    assert all(it in attack.text for it in ("attacks Thug 2 · Sabre", "Dodge · 0", "2 harm"))
    assert (await exported(gm, character="Thug 2"))["toughness"]["physical"]["left"] == 1
    assert (first.deleted, board(stage).pinged) == (True, [gm.id])
    assert [seen.message for seen in stage.messages()[-2:]] == [
        attack.message,
        board(stage).message,
    ]
    [dodge] = (row for row in await logged(stage) if row.event.get("purpose") == "dodge")
    assert dodge.user_id == gm.id


async def test_the_turn_waits_for_extras_and_a_double_tap_attacks_once(stage, alice, dice):
    shown = board(stage).snapshot()
    dice.script(6, 6, 1, 1)
    async with stage.all_at_once():
        taps = [await alice.tap(shown, "Thug 1") for _ in range(2)]
    assert sorted(each.private for each in taps) == [False, True]
    attack = stage.messages()[-1]
    assert ("Astrid" in turn(stage), "Thug 1" in board(stage).buttons) == (True, False)
    await alice.tap(attack, "Strike")
    assert "Thug 2, Thug 3" in turn(stage)
    async with nothing_changes(stage):
        assert_refused(await alice.tap(shown, "Thug 2"), "already over")


async def test_a_miss_passes_the_turn_and_can_still_be_pushed(stage, alice, dice):
    dice.script(1, 1, 1)
    attack = await alice.tap(board(stage), "Thug 1")
    assert "Thug 1" in turn(stage)
    dice.script(6, 1, 1, 1)
    await alice.tap(attack, "Push: Wounded")
    assert ("2 harm" in attack.text, "Thug 1" in turn(stage)) == (True, True)


async def test_an_attack_out_of_turn_costs_no_turn_and_brings_the_board_down(
    stage, gm, alice, bob, dice
):
    assert_refused(await bob.tap(board(stage), "Thug 1"), "belongs to Astrid")
    dice.script(1, 1)
    await bob.tap(await bob.tap(board(stage), "Attack"), "Thug 1")
    assert (stage.messages()[-1].message, "Astrid" in turn(stage)) == (board(stage).message, True)
    for person in alice, gm:
        await person.tap(board(stage), "Next")
    assert ("Birger" in turn(stage), "Thug 1" in board(stage).buttons) == (True, True)


async def test_a_gm_who_taps_a_players_target_is_asked_and_named(stage, gm, dice):
    async with nothing_changes(stage):
        asked = await gm.tap(board(stage), "Thug 1")
    dice.script(1, 1, 1)
    attack = await gm.tap(asked, "Attack for them")
    assert (f"rolled by <@{gm.id}>" in attack.text, asked.deleted) == (True, True)


async def test_a_picker_goes_when_the_attack_is_made_from_the_board(stage, alice, dice):
    picker = await alice.tap(board(stage), "Attack")
    await alice.pick(picker, "Weapon", "Unarmed")
    assert "attack: Unarmed" in board(stage).text
    dice.script(1, 1)
    await alice.tap(board(stage), "Thug 1")
    assert picker.deleted


async def test_an_npc_defends_once_a_round(stage, alice, dice):
    dice.script(6, 1, 1, 6)
    assert "Dodged" in (await alice.tap(board(stage), "Thug 1")).text
    dice.script(6, 1, 1)
    again = await alice.run("roll", skill="close_combat", at="Thug 1")
    assert ("Dodge" in again.text, "2 harm" in again.text) == (False, True)


@pytest.mark.parametrize(
    ("defence", "faces", "told"),
    [("parry", [1], "Parry · 0"), ("none", [], "Hit"), ("ask", [], "can dodge, parry or take it")],
)
async def test_tactics_for_one_npc_leave_the_others_alone(
    stage, gm, alice, dice, defence, faces, told
):
    await instruct(gm, defence, "damage", who=["3"])
    dice.script(6, 1, 1, *faces)
    assert told in (await alice.tap(board(stage), "Thug 1")).text
    dice.script(6, 1, 1, 1)
    assert "Dodge · 0" in (await alice.run("roll", skill="close_combat", at="Thug 2")).text
    assert "tactics" in (await gm.run("log show")).text
    assert "tactics" not in (await alice.run("log show")).text


async def test_tactics_for_all_hold_in_the_next_fight(stage, gm, alice, dice):
    await instruct(gm, "none", "mental")
    await gm.tap(await more(gm, "End"), "End the fight")
    await gm.run("fight start", npcs="Astrid, Thug")
    dice.script(6, 6)
    attack = await gm.run("roll", skill="close_combat", character="Thug 1", at="Astrid")
    await alice.tap(attack, "Take it")
    assert "Take: Angry" in attack.buttons


async def test_more_offers_each_reader_what_they_can_use(stage, gm, alice):
    mine, theirs = [await person.tap(board(stage), "More") for person in (alice, gm)]
    assert (list(mine.buttons), "Thug" in mine.text) == (["Swap", "Flee"], False)
    assert list(theirs.buttons) == ["Swap", "Flee", "Add", "Tactics", "End"]
    await gm.run("gm harm", character="Thug 1", amount=2)
    assert "Physical 1 of 3" in theirs.text
    await gm.tap(await gm.tap(theirs, "End"), "End the fight")
    assert (mine.deleted, theirs.deleted, boards(stage)) == (True, True, [])


async def test_copies_attack_in_one_message_and_each_target_answers_in_turn(
    stage, gm, alice, bob, dice, thugs_turn
):
    form = await gm.tap(board(stage), "Attack")
    dice.script(6, 1, 6, 1, 6, 6)
    volley = await gm.submit(form, at=["1", "2"])
    assert sorted(volley.pinged) == [alice.id, bob.id]
    assert all(
        it in volley.text for it in ("Thug 1 → Astrid", "Thug 2 → Birger", "Thug 3 → Astrid")
    )

    assert "Physique 1" in (await gm.tap(volley, "View")).text
    await stage.restart()
    dice.script(6, 1)
    await tap_own(bob, volley, "Dodge")
    assert controls_of(bob, volley) == {}
    for label in "Take it", "Take: Wounded", "Take it":
        assert "Thug 1" in turn(stage)
        await tap_own(alice, volley, label)

    assert (await exported(alice))["conditions"] == ["exhausted", "battered", "wounded"]
    assert [seen.message for seen in stage.messages()[-2:]] == [
        volley.message,
        board(stage).message,
    ]
    assert "Birger" in turn(stage)
    assert ("Physique 1" in volley.text, volley.buttons) == (False, {})
    assert await untrue(stage, [gm.id]) == []


async def test_some_copies_can_hold_back_for_another_target(stage, gm, dice, thugs_turn):
    form = await gm.tap(board(stage), "Attack")
    async with nothing_changes(stage):
        refused = await gm.submit(form, who=["3"], at=["1", "2"])
    assert_refused(refused, "Pick at most 1")
    dice.script(*[1] * 4)
    await gm.submit(await gm.tap(refused, "Try again"), who=["3", "5"], at=["1"])
    assert ("Thug" in turn(stage), stage.messages()[-1].message) == (True, board(stage).message)
    dice.script(1, 1)
    assert "Thug 2 attacks Birger" in (await gm.tap(board(stage), "Birger")).text
    assert "Birger" in turn(stage)


async def test_a_volley_outlasts_the_erasure_of_a_target(stage, gm, alice, bob, dice, thugs_turn):
    dice.script(*[6, 1] * 3)
    volley = await gm.submit(await gm.tap(board(stage), "Attack"), at=["1", "2"])
    await forget(alice)
    assert await traces(stage, alice.id, "Astrid") == []
    for label in "Take it", "Take: Wounded":
        await tap_own(bob, volley, label)
    assert ("Astrid" in volley.text, "Birger" in turn(stage)) == (False, True)


async def test_the_largest_volley_fits_a_message(stage, gm, alice, dice):
    await gm.tap(await more(gm, "End"), "End the fight")
    names = [f"{'*' * 58}{number:02}" for number in range(10)]
    for name in names:
        await create(alice, name, "Physique 30")
    await gm.run("gm cast", lines=f"{'_' * 50}ork x20: Physique 30")
    deal(dice, *range(2, 11), 11, 1)
    await gm.run("fight start", npcs=", ".join([*names, f"{'_' * 50}ork"]))
    while "ork" not in turn(stage):
        await gm.tap(board(stage), "Next")
    form = await gm.tap(board(stage), "Attack")
    volley = await gm.submit(form, at=[str(id) for id in range(6, 16)])
    volleys = stage.messages()[-3:]
    assert [each.text.count("→") for each in volleys] == [8, 8, 4]
    assert len([*parts(volley.message.components)]) <= 40
    assert (await gm.tap(volley, "View")).text.count("→") == 8


async def test_the_board_offers_the_end_once_a_side_is_down(stage, gm):
    assert "End" not in board(stage).buttons
    for number in 1, 2, 3:
        await gm.run("gm harm", character=f"Thug {number}", amount=3)
    assert list(board(stage).buttons) == ["Attack", "Next", "More", "End"]


async def test_a_form_starts_a_fight_with_the_party_in_it(stage, gm):
    await gm.tap(await more(gm, "End"), "End the fight")
    form = await gm.use(stage.messages()[-1], Begin().custom_id)
    assert str(form.result.modal).count("'default': True") == 2
    await gm.submit(form, picked=["Thug"], party=["Astrid", "Birger"])
    assert all(name in board(stage).text for name in ("Astrid", "Birger", "Thug 3"))
    assert [seen for seen in all_messages(stage) if "End the fight" in seen.buttons] == []


async def test_every_target_of_a_crowd_can_answer_at_once(stage, gm, alice, bob, dice):
    others = [
        await create(stage.person(name), name, "Physique 2") for name in ("Cia", "Dag", "Eva")
    ]
    await gm.run("gm cast", lines="Rat x5: Physique 1, Toughness 1")
    await gm.tap(await more(gm, "End"), "End the fight")
    deal(dice, 2, 3, 4, 5, 6, 1)
    await gm.run("fight start", npcs="Astrid, Birger, Cia, Dag, Eva, Rat")
    dice.script(*[6] * 5)
    await gm.tap(board(stage), "Spread out")
    for person in alice, bob, *others:
        [asked] = (seen for seen in stage.messages() if "Dodge" in controls_of(person, seen))
        assert person.id in asked.pinged


async def test_copies_with_weapons_of_their_own_are_shown_with_them(stage, gm, thugs_turn, dice):
    await gm.run("vaesen item", name="Axe", skills="Close Combat", damage=3, character="Thug 2")
    await gm.run("vaesen item", name="Club", remove=True, character="Thug 2")
    dice.script(*[1] * 5)
    title, *rows = (await gm.tap(board(stage), "Astrid")).text.splitlines()
    assert title == "3 attacks"
    assert "Thug 2 → Astrid · Axe: Miss" in rows


async def test_the_turn_passes_when_the_last_copy_to_attack_flees(stage, gm, thugs_turn, dice):
    form = await gm.tap(board(stage), "Attack")
    dice.script(1, 1, 1, 1)
    await gm.submit(form, who=["3", "4"], at=["1"])
    await gm.pick(await more(gm, "Flee"), "Pick a character", "Thug 3")
    assert "Birger" in turn(stage)


async def test_the_npcs_turn_calls_the_gm_of_today(stage, gm, alice):
    gustav = stage.person("Gustav")
    await gm.run("table gm", user=gustav.member)
    await gm.run("table gm", user=gm.member, remove=True)
    await alice.tap(board(stage), "Next")
    assert board(stage).pinged == [gustav.id]

"""The d10 game's attacks from the board, with what each character last used."""

import pytest

from tests.bot.cogs.d10.reading import exported
from tests.support.checks import assert_refused
from tests.support.fights import board, controls_of, deal, instruct, tap_own
from tests.support.live import all_messages, untrue

VALUES = "Wucht 1, Axt 1 (Wucht), Ausweichen 1 (Wucht), Konstitution 2, Leben 20"


@pytest.fixture(autouse=True)
async def fight(gm, alice, dice):
    """Every roll is one die."""
    await alice.run("sheet create", name="Gunter")
    await alice.run("d10 set", values=VALUES)
    for name in "Ork 1", "Ork 2":
        await gm.run("sheet create", name=name, npc=True)
        await gm.run("d10 set", values=VALUES, character=name)
    deal(dice, 1, 2)
    await gm.run("fight start", npcs="Gunter, Ork")


async def first_attack(person, target, dice, *faces):
    """Nothing tells which skill attacks, so the first time it is asked for."""
    form = await person.tap(board(person.stage), target)
    dice.script(*faces)
    return await person.submit(form, **{"with": "d10:Axt"})


async def test_from_the_second_round_an_attack_and_its_damage_are_a_tap_each(
    stage, gm, alice, dice
):
    attack = await first_attack(alice, "Ork 1", dice, 8, 3)
    assert "Ork 1 · Ausweichen" in attack.text
    dice.script(4)
    await alice.submit(await alice.tap(attack, "Damage"), damage="1d6+1")
    assert "Now: Ork 1, Ork 2" in board(stage).text
    await gm.tap(board(stage), "Next")

    dice.script(9, 2)
    attack = await alice.tap(board(stage), "Ork 1")
    dice.script(2)
    await alice.tap(attack, "Deal 1d6+1")
    assert (await exported(gm, character="Ork 1"))["life"] == 12
    assert [seen.message for seen in stage.messages()[-2:]] == [
        attack.message,
        board(stage).message,
    ]


async def test_copies_share_a_message_and_the_damage_that_the_gm_gave_once(stage, gm, alice, dice):
    await alice.tap(board(stage), "Next")
    before = {seen.message.id for seen in all_messages(stage)}
    volley = await first_attack(gm, "Gunter", dice, 8, 7)
    assert volley.pinged == [alice.id]
    dice.script(2)
    [volley] = (await tap_own(alice, volley, "Ausweichen")).followups
    dice.script(3)
    await gm.submit(await tap_own(gm, volley, "Damage"), damage="1d8")
    volley = stage.messages()[-1]
    dice.script(5)
    await tap_own(alice, volley, "Take it")

    assert "1d8" not in repr(volley)
    left = [seen.text for seen in all_messages(stage) if seen.message.id not in before]
    assert left == [volley.text, board(stage).text]
    assert (await exported(alice))["life"] == 12
    assert await untrue(stage, [gm.id]) == []


@pytest.fixture
async def known_damage(stage, gm, alice, dice):
    await alice.tap(board(stage), "Next")
    dice.script(5)
    attack = await gm.run("d10 attack", skill="Axt", character="Ork 1", at="Gunter")
    [attack] = (await alice.tap(attack, "Take it")).followups
    dice.script(1)
    await gm.submit(await gm.tap(attack, "Damage"), damage="1d100")


async def test_an_npc_kills_no_player_character_unasked(stage, gm, alice, dice, known_damage):
    dice.script(5, 90)
    attack = await gm.tap(board(stage), "Gunter")
    [attack] = (await alice.tap(attack, "Take it")).followups
    assert (attack.pinged, (await exported(alice))["life"]) == ([gm.id], 19)
    assert_refused(await gm.tap(attack, "Same damage"), "Gunter")


async def test_a_tie_and_a_gm_who_wants_to_be_asked_are_waited_for(
    stage, gm, alice, dice, known_damage
):
    dice.script(5, 5)
    [tied] = (await alice.tap(await gm.tap(board(stage), "Gunter"), "Ausweichen")).followups
    assert "Same damage" in tied.buttons
    await instruct(gm)
    dice.script(5)
    attack = await gm.run("d10 attack", skill="Axt", character="Ork 1", at="Gunter")
    [taken] = (await alice.tap(attack, "Take it")).followups
    assert ("Same damage" in taken.buttons, (await exported(alice))["life"]) == (True, 19)


async def test_an_npc_with_no_known_defence_is_asked_for_once(stage, gm, alice, dice):
    await gm.run("d10 remove", name="Ausweichen", character="Ork 1")
    attack = await first_attack(alice, "Ork 1", dice, 2, 9)
    await gm.submit(await gm.tap(attack, "Answer"), skill="Axt")
    await gm.tap(board(stage), "Next")
    dice.script(2, 9)
    assert "Ork 1 · Axt" in (await alice.tap(board(stage), "Ork 1")).text


async def test_damage_that_was_undone_is_not_dealt_again_by_default(stage, gm, alice, dice):
    attack = await first_attack(alice, "Ork 1", dice, 8, 3)
    await alice.submit(await alice.tap(attack, "Damage"), damage="15")
    await gm.run("undo", character="Ork 1")
    await gm.tap(await gm.run("fight end"), "Settle and go on")
    assert (await exported(gm, character="Ork 1"))["life"] == 20


async def test_a_hit_that_needs_damage_keeps_nobody_from_answering(stage, gm, alice, dice):
    await alice.tap(board(stage), "Next")
    await tap_own(alice, await first_attack(gm, "Gunter", dice, 8, 7), "Take it")
    volley = stage.messages()[-1]
    assert ("Take it" in controls_of(alice, volley), "Damage" in volley.buttons) == (True, True)
    await gm.run("d10 state", character="Gunter", state="unconscious")
    assert [*controls_of(alice, volley)] == ["Take it"]


@pytest.mark.parametrize(
    ("answer", "is_open"), [("Yes, from that hit", False), ("No, something else", True)]
)
async def test_typed_damage_asks_whether_it_is_an_open_hits(
    stage, gm, alice, dice, answer, is_open
):
    attack = await first_attack(alice, "Ork 1", dice, 8, 3)
    await gm.tap(await gm.run("d10 damage", character="Ork 1", amount=5), answer)
    assert (await exported(gm, character="Ork 1"))["life"] == 15
    assert ("Damage" in attack.buttons, "Now: Gunter" in board(stage).text) == (is_open, is_open)

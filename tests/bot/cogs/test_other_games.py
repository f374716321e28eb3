"""No game's command changes a sheet that plays only another."""

import pytest

from tests.bot.cogs.d10.reading import exported as d10_part
from tests.support.checks import assert_refused, nothing_changes
from tests.support.conflicts import enter
from tests.support.vaesen import create, exported

D10 = "Nahkampf 2, Raufen 1 (Nahkampf), Konstitution 3, Leben 12"


@pytest.fixture(autouse=True)
async def cast(gm, alice, bob):
    """Astrid plays Vaesen, Gunter the d10 game, Tove tarot, and the GM's Both the first two."""
    await create(alice, "Astrid", "Physique 2")
    await bob.run("sheet create", name="Tove")
    await bob.run("tarot skill", name="Fencing", value=2)
    await bob.run("sheet create", name="Gunter")
    await bob.run("d10 set", values=D10)
    await create(gm, "Both", "Physique 2")
    await gm.run("d10 set", values=D10)


def in_vaesen(name):
    for command, options in [
        ("gm harm", {"amount": 3}),
        ("gm harm", {"amount": 3, "kind": "mental"}),
        ("gm condition", {"condition": "angry"}),
        ("gm broken", {"kind": "physical"}),
        ("gm heal", {}),
        ("condition take", {"condition": "angry"}),
        ("vaesen recover", {"kind": "mental"}),
        ("roll", {"skill": "force", "risk": "broken"}),
        ("roll", {"skill": "force", "at": "Both"}),
        ("oppose", {"skill": "force", "opponent": "3"}),
    ]:
        yield command, options | {"character": name}
    yield "roll", {"skill": "force", "at": name}
    yield "oppose", {"skill": "force", "opponent": name}
    yield "vaesen care", {"patient": name}
    yield "vaesen care", {"patient": name, "day": True}
    yield "gm fear", {"value": 1, "who": name}


def in_d10(name):
    for command, options in [
        ("damage", {"amount": 3}),
        ("heal", {"amount": 3}),
        ("fall", {"metres": 30}),
        ("rest", {}),
        ("state", {"state": "unconscious"}),
        ("status", {"name": "Tired"}),
        ("boost", {}),
        ("help", {"ally": "Both"}),
    ]:
        yield f"d10 {command}", options | {"character": name}
    yield "d10 attack", {"skill": "Raufen", "at": name}
    yield "d10 oppose", {"skill": "Raufen", "opponent": name}
    yield "d10 help", {"ally": name}
    yield "d10 call", {"skill": "Raufen", "who": name}


@pytest.mark.parametrize(
    ("commands", "name", "game"),
    [
        (in_vaesen, "Gunter", "the d10 game"),
        (in_vaesen, "Tove", "tarot conflicts"),
        (in_d10, "Astrid", "Vaesen"),
        (in_d10, "Tove", "tarot conflicts"),
    ],
)
async def test_it_is_refused_with_a_way_on(stage, gm, commands, name, game):
    async with nothing_changes(stage):
        for command, options in commands(name):
            refused = await gm.run(command, **options)
            assert_refused(refused, f"{name} plays {game}")
            assert refused.buttons


async def test_a_tap_deals_the_harm_in_the_right_game(gm, alice, bob):
    await gm.tap(await gm.run("gm harm", character="Gunter", amount=3), "Deal it there")
    assert (await d10_part(bob))["life"] == 9
    await gm.tap(await gm.run("d10 damage", character="Astrid", amount=3), "Deal it there")
    assert len((await exported(alice))["conditions"]) == 3
    assert list((await alice.run("d10 damage", amount=1)).buttons) == ["Open sheet"]


async def test_a_tap_attacks_in_the_right_game(stage, gm):
    form = await gm.tap(await gm.run("roll", skill="force", at="Gunter"), "Attack there")
    await gm.submit(form, skill="Raufen", at="Gunter")
    assert "Both attacks Gunter" in stage.messages()[-1].text
    picker = await gm.tap(await gm.run("d10 attack", skill="Raufen", at="Astrid"), "Attack there")
    assert "Choose a target" in picker.text


async def test_a_blank_sheet_plays_any_game_and_filling_in_adds_one(gm, bob):
    await gm.run("sheet create", name="Blank")
    assert "now Angry" in (await gm.run("condition take", condition="angry")).text
    await bob.run("vaesen set", values="Physique 1")
    assert "now Angry" in (await bob.run("condition take", condition="angry")).text


async def test_a_conflict_leaves_a_blank_sheet_open_to_any_game(gm, alice):
    await enter(alice, "Piotr", "conflict start")
    assert "Angry" in (await gm.run("gm condition", character="Piotr", condition="angry")).text

"""The board with the games behind it."""

import re
from random import Random

import pytest

from bot.wire.admission import Admission
from tests.support.checks import assert_refused
from tests.support.fights import bleed, board, deal, more, stored
from tests.support.traces import forget

NAMES = ["Astrid", "Birger", "Thug 1", "Thug 2", "Witch", "Nix", "Ogre"]
CAST = """Thug x2: Physique 3, Close Combat 1, Toughness 23
Witch: Physique 2
Nix: Might 8, Body Control 6, Track (Zqangry +1, Zqlame -1, Zqgone)"""


@pytest.fixture(autouse=True)
async def cast(gm, alice, bob):
    await alice.run("sheet create", name="Astrid")
    await alice.run("vaesen set", values="Physique 3, Force 2")
    await bob.run("sheet create", name="Birger")
    await bob.run("d10 set", values="Strength 2, Swords 4 (Strength), Constitution 3, Life 12")
    await gm.run("gm cast", lines=CAST.replace("\n", ";"))
    await gm.run("sheet create", name="Ogre", npc=True)
    await gm.run("d10 set", values="Constitution 2, Life 7919", character="Ogre")


async def test_both_games_share_a_board_that_skips_their_fallen(stage, gm, alice, bob, dice):
    deal(dice, 1, 2, 3, 4, 5, 6)
    await gm.run("fight start", npcs="Astrid, Witch, Ogre, Birger, Nix")
    assert "5 Nix\n○ 6 Nix" in board(stage).text
    await gm.run("gm broken", character="Witch", kind="physical")
    await gm.run("d10 damage", character="Ogre", amount=7919)
    assert "2 Witch (down)\n○ 3 Ogre (down)" in board(stage).text
    await alice.tap(board(stage), "Next")
    assert board(stage).pinged == [bob.id]


async def test_attack_leads_to_the_attackers_own_game(stage, gm, alice, bob, dice):
    deal(dice, 2, 3, 1)
    await gm.run("fight start", npcs="Astrid, Birger, Thug")
    assert "Astrid" in (await alice.tap(board(stage), "Attack")).text
    dice.script(*[1] * 3)
    await gm.run("roll", skill="force", character="Thug 1", at="Astrid")
    assert (await gm.tap(board(stage), "Attack")).text.startswith("Thug 2")

    await bob.run("vaesen set", values="Physique 2")
    assert list((await bob.tap(board(stage), "Attack")).buttons) == [
        "Birger · Vaesen",
        "Birger · D10",
    ]
    await gm.run("gm broken", character="Astrid", kind="physical")
    assert_refused(await alice.tap(board(stage), "Attack"), "Astrid is down")


async def test_a_round_runs_the_clocks_and_tells_the_gm(stage, gm, alice, dice):
    await bleed(stage, "Astrid", 2)
    await bleed(stage, "Witch", 2)
    deal(dice, 1, 2)
    await gm.run("fight start", npcs="Witch, Astrid")
    assert "2 rounds" in board(stage).text
    for person in gm, alice, gm, alice:
        await person.tap(board(stage), "Next")

    news = stage.messages()[-2]
    assert news.pinged == [gm.id]
    assert "Gash of Astrid" in news.text
    assert "news for the GM" in news.text
    assert not any("Gash of Witch" in seen.text for seen in stage.messages())
    assert_refused(await alice.tap(news, "View"), "Only a GM")
    assert "Gash of Witch" in (await gm.tap(news, "View")).text


@pytest.mark.parametrize("seed", range(2))
async def test_random_play_keeps_one_true_board_that_anyone_can_move_on(
    stage, gm, alice, bob, seed
):
    chance, people = Random(seed), [gm, alice, bob]
    boards = [(await gm.run("fight start", npcs="Astrid, Birger, Thug, Nix, Ogre")).snapshot()]
    read_by_players = []

    for step in range(45):
        stage.client.admission = Admission()  # This is faster than anyone may play.
        if chance.random() < 0.3:
            await meddle(gm, chance)
        else:
            person = chance.choice(people)
            shown = boards[-1] if chance.random() < 0.75 else chance.choice(boards)
            read = await tap_anything(person, shown, chance)
            read_by_players += read if person is not gm else []
        if step == 20:
            await stage.restart()
        if step == 35:
            await forget(alice)
        boards.append(board(stage).snapshot())
        if step % 3 == 0:
            await bob.run("fight show")
            assert rows(board(stage)) == rows(boards[-1])
            boards.append(board(stage).snapshot())

    await gm.run("sheet create", name="Latecomer", npc=True)
    await gm.submit(await more(gm, "Add"), names="Latecomer")
    [before] = await stored(stage)
    for _ in range(len(before.cards) + 1):
        await gm.tap(board(stage), "Next")
    assert (await stored(stage))[0].round > before.round
    public = "\n".join([*map(repr, [*boards, *stage.messages()]), *read_by_players])
    assert re.findall(r"Zq\w+|\b(?:7,?9\d\d|2[123])\b(?! harm)", public) == []


def rows(seen):
    return [line for line in seen.text.splitlines() if not line.startswith("A GM ended")]


async def tap_anything(person, shown, chance):
    """Tap a button, and go through what it opens. Returns all that was read on the way."""
    label = chance.choice(["Next", "Next", "Next", "Swap", "Join", "Flee", "Add"])
    if label not in shown.buttons:
        shown = await person.tap(shown, "More")
    if label not in shown.buttons:
        return [repr(shown)]
    answer = await person.tap(shown, label)
    if answer.result.modal:
        answer = await person.submit(answer, names=chance.choice([*NAMES, "Thug"]))
    read = [*map(repr, [answer, *answer.followups])]
    for _ in range(2):
        if "Pick a character" in answer.menus:
            picked = chance.choice(list(answer.choices("Pick a character")))
            read.append(repr(await person.pick(answer, "Pick a character", picked)))
    return read


async def meddle(gm, chance):
    command, options = chance.choice(
        [
            ("gm harm", {"amount": chance.choice([1, 2, 30])}),
            ("gm heal", {}),
            ("d10 damage", {"amount": 12}),
            ("sheet delete", {}),
            ("undo", {}),
        ]
    )
    await gm.run(command, character=chance.choice(NAMES), **options)

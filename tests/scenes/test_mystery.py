"""A whole mystery on the real bot, counting what people have to type and tap."""

from collections import Counter
from functools import partial
from random import Random

import pytest

from bot.demo.cast import open_table, start_fight
from bot.demo.stage import Person
from tests.support.checks import is_refusal
from tests.support.conflicts import insist
from tests.support.fights import board, deal, tap_own
from tests.support.vaesen import create, exported

CAST = (
    "Thug x4: Physique 3, Close Combat 1, Toughness 4/1, Club (Close Combat +1, damage 1); "
    "The Nix: Might 8, Body Control 6, Magic 9, Manipulation 5, Fear 2/1, "
    "Claws (Might, damage 2), Track (Enraged +1, Limping -1, Bleeding -2, Sinking -3, Gone)"
)


@pytest.fixture
def effort(monkeypatch):
    """Counts every command and tap, and lets none be refused. A question is no refusal."""
    counts = Counter()

    def counting(name, real):
        async def step(*args, **kwargs):
            counts[name] += 1
            answer = await real(*args, **kwargs)
            refused = answer.result.response and is_refusal(answer)
            assert not refused or "Cancel" in answer.buttons, answer
            return answer

        return step

    monkeypatch.setattr(Person, "run", counting("commands", Person.run))
    monkeypatch.setattr(Person, "use", counting("taps", Person.use))
    return counts


def rig(dice, *faces):
    """These, and then ones, whatever the size of the pool."""
    left = iter(faces)
    dice.randint = lambda low, high: next(left, 1)


async def attack_from_board(stage, dice, person, target, *faces):
    rig(dice, *faces)
    return await person.tap(board(stage), target)


async def test_from_the_cast_to_experience(stage, gm, dice, effort):
    next_dice = partial(rig, dice)
    attack = partial(attack_from_board, stage, dice)
    party = {}
    for name in "Astrid", "Birger", "Cecilia", "Dag":
        values = "Physique 4, Precision 3, Logic 3, Empathy 3, Sabre (Close Combat +1, damage 2)"
        party[name] = await create(stage.person(name), name, values)
    astrid, birger, _, dag = party.values()
    await gm.run("session start")
    effort.clear()

    await gm.run("gm cast", lines=CAST)
    fear = await gm.run("gm fear", value=2)
    for player in party.values():
        next_dice(6, 1 if player is birger else 6)
        (roll,) = (await player.tap(fear, "Logic")).followups
        if player is birger:
            next_dice(2)
            await birger.tap(roll, "Accept")
            await birger.tap(roll, "Take: Frightened")
    assert effort == {"commands": 2, "taps": 6}
    effort.clear()

    deal(dice, 1, 2, 3, 4, 6, 7, 5)
    await gm.run("fight start", npcs=", ".join([*party, "Thug", "The Nix"]))
    assert "terrified for 2 rounds" in board(stage).text
    for round in 1, 2, 3:
        for number, player in enumerate(party.values(), 1):
            # The thugs take two blows each, and the last round is for the Nix.
            await attack(player, "The Nix" if round == 3 else f"Thug {number}", 6)
        if round == 1:
            blows = await attack(gm, "Spread out", *[6, 1, 1] * 4)
            for player in party.values():
                await tap_own(player, blows, "Take it")
                await tap_own(player, blows, "Take: Wounded")
        blow = await attack(gm, "Dag", *[6] * (1 if round < 3 else 3))
        next_dice(6 if round < 3 else 1)
        await dag.tap(blow, "Dodge")
        if round < 3:
            await gm.tap(board(stage), "Next")
    next_dice(5, 5, 4)
    await dag.tap(blow, "Take it")
    assert "4 rounds left" in board(stage).text
    assert sum("drops" in seen.text for seen in stage.messages()) == 4
    assert effort == {"commands": 1, "taps": 30}
    effort.clear()

    next_dice(6, 6)
    await astrid.run("vaesen care", patient="Dag")
    assert "rounds left" not in board(stage).text
    await insist(gm, "fight end")
    await gm.run("gm rest")
    next_dice(6)
    await insist(dag, "vaesen recover", kind="physical")
    recap = await gm.run("session end")
    everyone = [str(number) for number in range(1, 5)]
    given = await gm.submit(await gm.tap(recap, "GM: give experience"), amount="3", who=everyone)
    assert effort == {"commands": 5, "taps": 3}
    assert all(name in given.text for name in party)
    sheet = await exported(dag)
    assert (sheet["conditions"], sheet["broken"], sheet["injuries"]) == ([], [], [])


async def test_one_person_can_fight_in_the_demo():
    async with open_table(Random(1)) as cast:
        mill = await start_fight(cast)
        greta = cast.greta.at(mill)
        shown = board(cast.stage, mill)
        attack = await greta.tap(shown, next(iter(shown.buttons)))
        if "Attack for them" in attack.buttons:
            attack = await greta.tap(attack, "Attack for them")
        assert " attacks" in attack.text
        assert "The Nix" in board(cast.stage, mill).text

"""From an empty server to a conflict's end, with and without a restart before every step."""

import json

import pytest

from bot.demo.cast import choose_play
from bot.demo.stage import Person
from tests.support.checks import assert_refused
from tests.support.conflicts import insist


@pytest.fixture(params=["running", "restarted"])
def steps(request, stage, monkeypatch):
    def after_a_restart(step):
        async def restarted(*args, **options):
            await stage.restart()
            return await step(*args, **options)

        return restarted

    if request.param == "restarted":
        for name in "run", "use":
            monkeypatch.setattr(Person, name, after_a_restart(getattr(Person, name)))


async def boxes(person):
    [file] = (await person.run("sheet export")).files.values()
    tarot = json.loads(file)["tarot"]
    return tarot["damage"], tarot["hand_size"]


async def test_a_first_evening(stage, dice, gm, alice, bob, steps):
    for person, name in (alice, "Astrid"), (bob, "Birger"):
        await person.run("sheet create", name=name)
        await person.run("vaesen set", values="Precision 2, stealth=1; logik: 3")
    sheet = await alice.run("sheet show")
    for shown in "Precision 2", "Stealth 1", "Conditions", "Broken":
        assert shown in sheet.text

    dice.script(6, 3, 1, 5, 6, 2, 2)
    roll = await alice.run("roll", skill="stealth", bonus=1)
    assert "Precision 2 + Stealth 1 + Bonus 1 = 4 dice" in roll.text
    assert_refused(await bob.tap(roll, "Push: Exhausted"), "not your character")
    await alice.tap(roll, "Push: Exhausted")
    for shown in "6 3 1 5", "6 6 2 2", "2 successes", "Exhausted":
        assert shown in roll.text
    assert "= 3 dice" in (await alice.run("roll", skill="stealth", bonus=1)).text

    assert_refused(await bob.run("gm condition", character="Astrid", condition="wounded"), "GM")
    await gm.run("gm condition", character="Astrid", condition="wounded")
    await alice.run("condition take", condition="battered")
    assert "Broken" in (await gm.run("gm condition", character="Astrid", condition="wounded")).text
    assert_refused(await alice.run("roll", skill="logic"), "Broken")
    await gm.run("gm heal", character="Astrid")
    assert "= 3 dice" in (await alice.run("roll", skill="stealth")).text

    closed = f"/channels/{bob.user.dm_channel.id}/messages"
    stage.env.inject_error("POST", closed, status=403, code=50007, times=None)
    board = await alice.run("conflict start", intent="Get the letter back")
    await bob.run("conflict join", intent="Burn it unread")
    await alice.run("conflict begin")
    for number in range(1, 6):
        hands = {alice.id: alice.dms[-1], bob.id: await bob.tap(board, "My hand")}
        told = len(stage.messages())
        for person in alice, bob:
            assert len(stage.messages()) == told
            await choose_play(person, hands[person.id])
            await person.tap(hands[person.id], "Lock in")
        reveal, *ending = stage.messages()[told:]
        assert f"Round {number}" in reveal.text
        assert "narrat" in reveal.text
        if ending:
            break
        damage, hand_size = await boxes(bob)
        assert number <= damage == 5 - hand_size

    assert "Accept" in ending[0].buttons
    await insist(gm, "conflict end")
    assert await boxes(alice) == await boxes(bob) == (0, 5)
    assert not bob.dms

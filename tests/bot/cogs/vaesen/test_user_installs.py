"""/pool, /dice and /odds for someone who has installed them, away from any table."""

import pytest
from sqlalchemy import select

from bot.wire.failures import BLOCKED_BY_AUTOMOD, EXPIRED
from bot.wire.responder import Responder
from storage import schema
from tests.support.checks import assert_refused, logged
from tests.support.installs import installed_by

AWAY = ["DM with the bot", "other DM", "group DM", "server without it"]


async def every_row(stage):
    tables = schema.metadata.sorted_tables
    read = stage.client.tables.database.read
    return await read(lambda db: {each.name: db.execute(select(each)).all() for each in tables})


@pytest.fixture
def group(alice):
    with installed_by(alice, "group DM"):
        yield


@pytest.mark.parametrize("place", AWAY)
async def test_they_work_anywhere_and_nothing_is_stored(stage, alice, bob, dice, place):
    before, sent = await every_row(stage), len(stage.env.http_requests)
    with installed_by(alice, place):
        dice.script(1, 2, 6, 1, 3, 1, 4, 6, 1)
        roll = await alice.run("pool", dice=2, base=3, gear=1)
        assert not roll.private
        assert_refused(await bob.tap(roll, "Push"), "someone else's roll")
        await alice.tap(roll, "Push")
        assert "Dice 4 6\nBase 6 1 1\nGear 1\nSuccess · 2 successes" in roll.text
        assert "Damage: 2 to the roller, 1 to the gear" in roll.text
        assert not roll.buttons

        dice.script(3, 4)
        free = await alice.run("dice", expression="2d6")
        assert ("🎲 7" in free.text, free.private) == (True, False)
        assert (await alice.run("dice", expression="d6", private=True)).private
        assert_refused(await alice.run("dice", expression="d6", character="A"), "leave out")
        assert_refused(await alice.run("pool", dice=101), "to 100")
        assert await alice.suggestions("dice", "character") == []
        assert "59.8%" in (await alice.run("odds vaesen", dice=5)).text
        assert not (await alice.run("odds d10", dice=4, keep=2, public=True)).private
    await stage.env.advance_time(60)

    assert await every_row(stage) == before
    assert not [each for each in stage.env.http_requests[sent:] if "/channels/" in each.path]


async def test_in_a_server_with_the_bot_they_are_the_tables(stage, alice, astrid):
    with installed_by(alice, "server with the bot"):
        await alice.tap(await alice.run("pool", dice=0, base=9), "Push")
        assert "Astrid" in (await alice.run("dice", expression="d6")).text
    assert [row.type for row in await logged(stage)][-3:] == ["pool.roll", "pool.push", "dice.roll"]


async def test_a_plain_pool_costs_a_condition_on_paper(alice, dice, group):
    dice.script(6, 1, 2, 6, 3)
    roll = await alice.run("pool", dice=3, difficulty="challenging")
    assert "🎲 6 1 2\nFailure · 1 success\n2 needed" in roll.text
    await alice.tap(roll, "Push")
    assert "🎲 6 6 3\nSuccess · 2 successes" in roll.text
    assert "tick it yourself" in roll.text


async def test_a_hundred_dice_are_pushed_after_a_restart(stage, alice, dice, group):
    faces = [2 + (n * n + n // 7) % 5 for n in range(100)]
    dice.script(*faces)
    roll = await alice.run("pool", dice=25, base=25, gear=25, stress=25, difficulty="hard")
    rows = [line for line in roll.text.splitlines() if line[-1].isdigit()][:4]
    assert len(roll.buttons["Push"]["custom_id"]) <= 100
    await stage.restart()

    dice.script(*[6] * (101 - faces.count(6)))
    await alice.tap(roll, "Push")
    assert f"Before: {', '.join(rows)}\n" in roll.text
    assert "101 successes" in roll.text


async def test_a_double_tap_throws_once_and_a_late_tap_is_refused(stage, alice, dice, group):
    dice.script(2, 3, 6)
    roll = await alice.run("pool", dice=0, base=1)
    seen = roll.snapshot()
    async with stage.all_at_once():
        await alice.tap(seen, "Push")
        await alice.tap(seen, "Push")
    assert "Base 3\nFailure" in roll.text

    await stage.restart()
    assert_refused(await alice.tap(seen, "Push"), "already been pushed")
    assert list(dice.faces) == [6]


async def test_panic_offers_no_push(alice, dice, group):
    dice.script(1, 3)
    roll = await alice.run("pool", dice=0, stress=1)
    assert ("Panic 4" in roll.text, roll.buttons) == (True, {})


async def test_it_answers_in_the_rollers_language(stage, dice):
    sven = stage.person("Sven", locale="sv-SE")
    with installed_by(sven, "server without it"):
        dice.script(2, 1)
        roll = await sven.run("pool", dice=0, gear=1)
        await sven.tap(roll, "Pressa")
    assert "Skada: 1 på prylen" in roll.text


@pytest.mark.parametrize("place", ["group DM", "server without it"])
async def test_an_expired_push_is_not_sent_by_channel_and_the_next_tap_shows_it(
    stage, alice, dice, place
):
    with installed_by(alice, place):
        dice.script(2, 3, 6)
        roll = await alice.run("pool", dice=0, base=1)
        stage.env.inject_error("POST", "/interactions/*", status=404, code=EXPIRED)
        await alice.tap(roll, "Push")
        assert "Base 2" in roll.text
        await alice.tap(roll, "Push")
    assert "Base 3\nFailure" in roll.text
    assert not [each for each in stage.env.http_requests if "/channels/" in each.path]


@pytest.mark.parametrize("place", ["group DM", "server without it"])
async def test_deferred_answers_reach_the_same_people(stage, alice, bob, dice, place, monkeypatch):
    begin, before = Responder.__init__, await every_row(stage)

    def deferred(responder, *arguments):
        begin(responder, *arguments)
        responder.defer()

    monkeypatch.setattr(Responder, "__init__", deferred)
    with installed_by(alice, place):
        dice.script(2, 6)
        [roll] = (await alice.run("pool", dice=0, base=1)).followups
        [refused] = (await bob.tap(roll, "Push")).followups
        await alice.tap(roll, "Push")
    assert ("someone else's roll" in refused.text, refused.private) == (True, True)
    assert ("Base 6\nSuccess" in roll.text, roll.private) == (True, False)
    assert await every_row(stage) == before


async def test_an_answer_that_automod_blocks_is_no_fault_of_the_bots(stage, alice):
    with installed_by(alice, "server without it"):
        stage.env.inject_error("POST", "/interactions/*", status=400, code=BLOCKED_BY_AUTOMOD)
        assert_refused(await alice.run("dice", expression="d6 kill him"), "AutoMod")

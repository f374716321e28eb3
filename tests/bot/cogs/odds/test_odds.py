"""/odds, as players use it. The figures themselves are checked in tests/rules."""

import asyncio
import threading

import pytest

from bot.cogs.d10 import odds as d10
from bot.cogs.vaesen import odds as vaesen
from bot.text.words import Language, words_in
from rules.d10.explosions import Explosions
from rules.d10.roll import Edge, Pool
from rules.vaesen.attempt import Difficulty
from tests.support.checks import assert_refused

ENGLISH = words_in(Language.ENGLISH)


async def test_vaesen_with_and_without_a_push(alice):
    answer = await alice.run("odds vaesen", dice=5)
    assert answer.private
    assert "First roll: 59.8%\nWith a push: 83.8%\nSuccesses on average: 0.8 / 1.5" in answer.text
    assert "≥ 3: 3.5% / 17.1%" in answer.text
    assert len(answer.pictures) == 1
    assert [png[:4] for png in answer.files.values()] == [b"\x89PNG"]
    pushed = await alice.run("odds vaesen", dice=5, difficulty="hard", push=True, public=True)
    assert not pushed.private
    assert "With a push: 17.1%" in pushed.text
    assert "First roll" not in pushed.text


async def test_d10_follows_the_table_unless_told_otherwise(gm):
    async def chance(**options):
        return (await gm.run("odds d10", dice=4, keep=2, target=20, **options)).text

    assert "20 or more: 29.2%" in await chance()
    assert "Botch: 0.3%" in await chance()
    assert "20 or more: 49.9%" in await chance(advantage=True)
    assert "20 or more: 8.5%" in await chance(disadvantage=True)
    assert await chance(advantage=True, disadvantage=True) == await chance()
    await gm.run("table settings", explosions="extra-die")
    assert "20 or more: 31.8%" in await chance()
    assert "20 or more: 29.2%" in await chance(explosions="same-die")


async def test_the_text_is_localised_and_needs_no_picture(stage, gm):
    await gm.run("table settings", pictures=False)
    answer = await stage.person("Sven", locale="sv-SE").run("odds d10", dice=4, keep=2)
    assert not answer.pictures
    assert "≥ 15: 62,2 %" in " ".join(answer.text.split())


@pytest.mark.parametrize(
    ("dice", "keep", "target", "chance"),
    [
        (30, 30, 30, "100%"),
        (30, 30, 31, "over 99.9%"),
        (30, 1, 2, "over 99.9%"),
        (1, 1, 500, "under 0.1%"),
    ],
)
@pytest.mark.parametrize("edge", Edge)
def test_only_a_certain_total_reads_as_100(dice, keep, target, chance, edge):
    view = d10.work_out(Pool(dice, keep), Explosions.SAME_DIE, edge, target)
    assert f"{target} or more: **{chance}**" in d10.render_odds(ENGLISH, view).blocks[0]


def test_only_an_impossible_number_of_successes_reads_as_0():
    assert (
        "**0%**" in vaesen.render_odds(ENGLISH, vaesen.work_out(2, Difficulty.HARD, None)).blocks[0]
    )
    most = vaesen.render_odds(ENGLISH, vaesen.work_out(100, Difficulty.NORMAL, None))
    assert most.blocks[0].count("**over 99.9%**") == 2


def test_every_pool_has_a_short_ladder():
    messages = [
        *(
            vaesen.render_odds(ENGLISH, vaesen.work_out(n, Difficulty.NORMAL, None))
            for n in (1, 9, 40, 100)
        ),
        *(
            d10.render_odds(
                ENGLISH, d10.work_out(Pool(dice, keep), explosions, Edge.DISADVANTAGE, None)
            )
            for dice, keep in [(1, 1), (2, 5), (30, 1), (30, 30)]
            for explosions in Explosions
        ),
    ]
    for message in messages:
        assert 1 <= message.blocks[1].count("≥") <= 9


async def test_a_number_out_of_range_is_refused_with_its_limit(alice):
    for dice in 0, 101:
        assert_refused(await alice.run("odds vaesen", dice=dice), "1 to 100")
    assert_refused(await alice.run("odds d10", dice=31, keep=1), "1 to 30")
    assert_refused(await alice.run("odds d10", dice=3, keep=0), "1 to 30")
    assert_refused(await alice.run("odds d10", dice=3, keep=1, target=501), "0 to 500")


async def test_others_play_on_while_odds_are_worked_out(stage, alice, bob, monkeypatch):
    work_out, started, release = d10.work_out, [], threading.Event()

    def held(pool, *rest):
        if pool.dice == 30:
            started.append(pool)
            assert release.wait(30)
        return work_out(pool, *rest)

    monkeypatch.setattr(d10, "work_out", held)
    async with stage.all_at_once():
        asked = [await alice.run("odds d10", dice=30, keep=keep) for keep in (28, 29, 30)]
        await bob.run("dice", expression="d6")
        await bob.run("odds d10", dice=4, keep=2, public=True)
        try:
            async with asyncio.timeout(20):
                while not (started and len(stage.messages()) == 2):
                    await asyncio.sleep(0.001)
            assert len(started) == 1
        finally:
            release.set()
    assert all("Roll 30" in answer.text for answer in asked)

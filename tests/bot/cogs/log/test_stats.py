import math
from fractions import Fraction
from itertools import accumulate

import pytest

from bot.cogs.log import reports
from bot.cogs.log.stats import COUNTED_DICE, usual_range
from tests.support.logbook import repeat_last_entry, thread


@pytest.mark.parametrize("sides", [4, 6, 10, 100])
@pytest.mark.parametrize("dice", [1, 2, 7, 60, 1200])
def test_the_usual_range_is_the_middle_of_the_exact_binomial(dice, sides):
    ways = (math.comb(dice, k) * (sides - 1) ** (dice - k) for k in range(dice + 1))
    at_most = [Fraction(total, sides**dice) for total in accumulate(ways)]
    shares = Fraction(1, 40), Fraction(39, 40)
    expected = [next(k for k, chance in enumerate(at_most) if chance >= s) for s in shares]
    assert list(usual_range(dice, sides)) == expected


async def test_a_six_that_a_push_keeps_is_counted_once(dice, astrid):
    dice.script(6, 3, 1, 5)
    await astrid.run("roll", skill="force", bonus=2)
    dice.script(6, 2, 2)
    await astrid.run("push")
    stats = await astrid.run("stats")
    assert not stats.private
    assert not stats.pinged
    assert "7 × d6: 2 sixes, nothing unusual" in stats.text
    assert "Chance predicts 1.2, usually 0 to 3" in stats.text
    assert "Average 3.57, against a fair 3.5" in stats.text
    assert "Faces 1 to 6: 1 · 2 · 1 · 0 · 1 · 2" in stats.text


async def test_explosions_and_the_unused_attempt_count_for_their_own_player(dice, alice, bob):
    dice.script(10, 10, 10, 10, 1, 2)
    await alice.run("d10 pool", dice=1, keep=1, advantages=1)
    dice.script(*[1] * 30)
    await bob.run("pool", dice=30)
    text = (await bob.run("stats")).text
    assert f"<@{alice.id}>\n6 × d10: 4 tens, unusually many" in text
    assert f"<@{bob.id}>\n30 × d6: 0 sixes, unusually few" in text
    assert "Everyone\n30 × d6" in text


async def test_free_dice_count_whether_kept_or_not(dice, alice):
    dice.script(6, 1, 2, 3, 20, 10)
    await alice.run("dice", expression="4d6k3 + d20 + d10")
    text = (await alice.run("stats")).text
    assert "4 × d6: 1 six" in text
    assert "1 × d10: 1 ten" in text
    assert "1 × d20: 1 showed 20" in text


@pytest.mark.parametrize("locale", ["en-US", "sv-SE", "de"])
async def test_players_who_throw_every_kind_of_die_fit_their_pages(stage, locale):
    players = [stage.person(f"Player {number}", locale=locale) for number in range(5)]
    for player in players:
        await player.run("dice", expression="+".join(f"140d{sides}" for sides in COUNTED_DICE))
    first = await players[0].run("stats")
    pages = [first.text]
    while turn := next((b for b in first.buttons if b in {"Next", "Nästa", "Weiter"}), None):
        await players[0].tap(first, turn)
        pages.append(first.text)
    assert "".join(pages).count("140 × ") == len(players) * len(COUNTED_DICE)


async def test_only_dice_that_the_whole_table_saw_are_counted(stage, gm, astrid):
    await astrid.run("roll", skill="force", visibility="gm")
    await astrid.run("roll", skill="force", visibility="blind")
    await astrid.at(thread(stage, astrid, private=True)).run("roll", skill="force")
    await astrid.at(stage.server.create_text_channel("other")).run("roll", skill="force")
    for person in gm, astrid:
        assert "Nobody has thrown" in (await person.run("stats")).text


async def test_it_covers_every_game_session_or_one(stage, gm, alice, monkeypatch):
    await alice.run("pool", dice=3)
    await gm.run("session end")
    await gm.run("session start")
    await alice.run("pool", dice=2)
    assert "5 × d6" in (await alice.run("stats")).text
    assert "3 × d6" in (await alice.run("stats", session="1")).text
    monkeypatch.setattr(reports, "MOST_COUNTED", 250)
    await repeat_last_entry(stage, 300)
    text = (await alice.run("stats")).text
    assert "500 × d6" in text
    assert "the latest 250 rolls" in text


async def test_a_large_table_is_paged(stage):
    players = [stage.person(f"Player {number}") for number in range(6)]
    for number, player in enumerate(players):
        await player.run("pool", dice=10 - number)
    stats = await players[0].run("stats")
    assert f"<@{players[5].id}>" not in stats.text
    await players[1].tap(stats, "Next")
    assert f"<@{players[5].id}>" in stats.text
    assert "Everyone\n45 × d6" in stats.text

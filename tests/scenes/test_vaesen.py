"""A night at the mill, played on the real bot, which restarts between the scenes."""

from tests.support.checks import assert_refused
from tests.support.vaesen import create, events, exported, take_out


async def test_a_night_at_the_mill(stage, gm, alice, bob, dice):
    astrid = await create(alice, "Astrid", "Physique 2, Precision 3, Stealth 1, Medicine 1")
    birger = await create(bob, "Birger", "Physique 3, Precision 2, Force 1")
    await create(gm, "The Miller", "Physique 2, Force 1", npc=True)
    await gm.run("roll", skill="vigilance", character="The Miller")
    await astrid.run("vaesen item", name="Doctor's bag", bonus=2, skills="medicine")

    # Both creep past the dog. Astrid does so well that she gets Birger through.
    call = await gm.run("gm call", skill="stealth", stakes="The dog wakes", together=True)
    dice.script(2, 4, 6, 6, 1, 3)
    (clumsy,) = (await birger.tap(call, "Roll")).followups
    (silent,) = (await astrid.tap(call, "Roll")).followups
    assert "Failure" in clumsy.text
    (saved,) = (await astrid.pick(silent, "Give a success", "Birger")).followups
    assert "Success" in saved.text
    await stage.restart()

    # Birger climbs the wheel, pushes, and still falls: two conditions.
    dice.script(1, 2, 3, 4, 5, 5)
    climb = await birger.run("roll", skill="agility", risk="condition")
    await birger.tap(climb, "Push: Exhausted")
    await stage.restart()
    assert_refused(await birger.run("roll", skill="force"), "unpaid")
    await birger.tap(climb, "Take: Battered")

    # He wrestles the miller to a tie, and the GM lets him win at a price.
    dice.script(6, 2, 6, 1, 1)
    fight = await birger.run("oppose", skill="force", opponent="Miller")
    await birger.tap(fight, "Stand")
    assert "Tied 1–1" in fight.text
    await take_out(gm, fight, "Condition")
    await birger.tap(fight, "Take: Wounded")
    await stage.restart()

    # He holds the sluice with his last die, and it breaks him.
    dice.script(3, 6, 5, 2)
    sluice = await birger.run("roll", skill="force")
    await birger.tap(sluice, "Push: Broken")
    assert "Success" in sluice.text
    assert "A wound that will not close" in sluice.text
    assert_refused(await birger.run("roll", skill="force"), "physically Broken")
    await stage.restart()

    dice.script(6, 6, 6, 1, 2, 3)
    await astrid.run("vaesen care", patient="Birger", item="doctors bag")
    sheet = await exported(birger)
    assert (sheet["conditions"], sheet["broken"], len(sheet["injuries"])) == (["exhausted"], [], 1)
    assert "Exhausted (−1) · 1 critical injury" in (await gm.run("party")).text
    assert len(await events(stage, "vaesen.roll", "vaesen.push")) == 10

from bot.cogs.log import reports
from tests.support.checks import assert_refused, nothing_changes
from tests.support.conflicts import duel, force, insist
from tests.support.logbook import events, repeat_last_entry, thread
from tests.support.vaesen import create

HOUR = 3600


async def test_only_a_gm_starts_or_ends_one(stage, gm, alice):
    assert_refused(await gm.run("session end"), "/session start")
    assert not (await gm.run("session start")).private
    async with nothing_changes(stage):
        assert_refused(await alice.run("session start"), "Only a GM")
        assert_refused(await alice.run("session end"), "Only a GM")
    assert "No dice or cards" in (await gm.run("session end")).text
    assert_refused(await gm.run("session end"), "No game session")


async def test_a_new_one_takes_over_and_gives_advantage_back(stage, gm, astrid):
    assert "before it" not in (await gm.run("session start")).text
    await astrid.run("roll", skill="force", advantage=True)
    await stage.env.advance_time(9 * HOUR)
    assert_refused(await astrid.run("roll", skill="force", advantage=True), "Advantage")
    (started,) = (await gm.tap(await gm.run("session start"), "Start a new one")).followups
    assert "The one before it is now over" in started.text
    assert not (await astrid.run("roll", skill="force", advantage=True)).private
    assert [event["type"] for event in await events(astrid)] == ["session.start", "vaesen.roll"]


async def test_one_that_has_lapsed_still_gets_its_recap(stage, gm, astrid):
    await astrid.run("roll", skill="force")
    await stage.env.advance_time(HOUR + 300)
    await astrid.run("condition take", condition="angry")
    await stage.env.advance_time(9 * HOUR)
    await astrid.run("condition heal", condition="angry")
    recap = await gm.run("session end")
    assert "1 h 5 min" in recap.text
    assert "Astrid · 1 roll" in recap.text
    assert await gm.suggestions("log show", "session") == ["Game session 1 · 2026-01-01"]


async def test_the_recap_counts_all_three_games_and_retells_the_big_moments(
    stage, dice, gm, astrid, bob
):
    dice.script(1, 2, 3, 4)
    await astrid.at(thread(stage, astrid)).run("roll", skill="force")
    await astrid.run("push")
    await gm.run("gm broken", character="Astrid", kind="mental")
    dice.script(1, 1, 7)
    await bob.run("d10 pool", dice=3, keep=2)
    await duel(astrid, bob)
    await force(gm)
    await insist(bob, "conflict concede", but="he keeps the key")
    await gm.run("gm broken", character="Piotr", kind="physical")
    await gm.run("undo", character="Piotr")

    recap = await gm.run("session end")

    assert not recap.private
    assert "2 rolls, 1 round of conflict, 1 push" in recap.text
    assert "Astrid · 1 push, 1 roll" in recap.text
    moments = recap.text.partition("Moments to remember")[2]
    for moment in "Astrid", "Broken", "Botch", "he keeps the key":
        assert moment in moments
    assert "physical" not in moments.lower(), "what was undone did not happen"
    await stage.restart()
    page = await bob.tap(recap, "Read the log")
    assert page.private
    assert "The game session ended" in page.text
    assert "Moments to remember" in recap.text
    assert list((await bob.tap(recap, "Download")).files) == ["session-1.md"]


async def test_the_recap_leaves_out_what_only_the_gm_saw(stage, gm, astrid, troll):
    await astrid.run("roll", skill="force", visibility="gm")
    await gm.run("gm broken", character="Troll", kind="physical")
    await astrid.at(thread(stage, astrid, gm, private=True)).run("roll", skill="force")
    recap = await gm.run("session end")
    assert "No dice or cards" in recap.text
    assert "Troll" not in recap.text
    assert "Astrid" not in recap.text


async def test_the_recap_of_a_crowded_evening_fits(stage, dice, gm, alice):
    for number in range(13):
        await create(alice, f"{'*' * 58}{number:02}", "Physique 30")
        dice.script(*[6] * 30)
        await alice.run("roll", skill="force", note="_" * 500)
    await repeat_last_entry(stage, 300)
    recap = await gm.run("session end")
    assert "313 rolls" in recap.text
    assert "…and 1 more" in recap.text
    assert "Moments to remember" in recap.text


async def test_the_recap_of_an_endless_game_session_stops_and_says_so(stage, gm, monkeypatch):
    monkeypatch.setattr(reports, "MOST_COUNTED", 250)
    await gm.run("dice", expression="d6")
    await repeat_last_entry(stage, 600)
    text = (await gm.run("session end")).text
    assert "249 rolls" in text
    assert "the latest 250 entries" in text


async def test_ending_one_asks_first_only_if_something_is_lost(stage, gm, alice):
    await alice.run("sheet create", name="Gunter")
    await alice.run("d10 set", values="Kraft 3, Klettern 2 (Kraft)")
    await gm.run("session start")
    await alice.run("d10 roll", skill="Klettern")
    async with nothing_changes(stage):
        assert_refused(await gm.run("session start"), "1 is still running", "boosts of Gunter")
        assert_refused(asked := await gm.run("session end"), "session 1?", "boosts of Gunter")
    (recap,) = (await gm.tap(asked, "End it")).followups
    assert "Gunter · 1 roll" in recap.text

    await gm.run("session start")
    assert not (await gm.run("session end")).private

from tests.checks import assert_refused, nothing_changes


async def test_only_a_gm_starts_or_ends_one(stage, gm, alice):
    await gm.run("session start")
    async with nothing_changes(stage):
        assert_refused(await alice.run("session start"), "Only a GM")
        assert_refused(await alice.run("session end"), "Only a GM")


async def test_ending_needs_one_that_has_not_ended(stage, gm):
    assert_refused(await gm.run("session end"), "/session start")
    assert not (await gm.run("session start")).private
    assert not (await gm.run("session end")).private
    assert_refused(await gm.run("session end"), "No game session")

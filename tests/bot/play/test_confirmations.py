"""An answer does what its question showed, once, or else nothing."""

from tests.support.checks import assert_refused, nothing_changes


async def test_text_meant_for_a_secret_note_that_has_gone_is_not_posted(stage, gm):
    await gm.run("sheet create", name="Astrid")
    await gm.run("note set", title="Murderer", text="Unknown")
    await gm.run("note set", title="Murderer", text="?", table=True, secret=True)
    asked = await gm.run("note set", title="Murderer", text="The priest")
    await gm.run("note delete", title="Murderer", table=True)
    async with nothing_changes(stage):
        assert_refused(await gm.tap(asked, "🔒 The table, secret"), "changed since I asked")
    assert "priest" not in str(stage.messages())


async def test_a_late_answer_does_not_fall_on_another_character(stage, alice):
    await alice.run("sheet create", name="Astrid")
    await alice.run("d10 set", values="Constitution 3, Life 12")
    asked = await alice.run("d10 damage", amount=30)
    await alice.run("sheet create", name="Birger")
    await alice.run("d10 set", values="Constitution 3, Life 50")
    await stage.restart()
    async with nothing_changes(stage):
        assert_refused(await alice.tap(asked, "Yes, go on"), "changed since I asked")


async def test_a_late_answer_does_not_end_the_next_game_session(stage, gm):
    await gm.run("sheet create", name="Astrid")
    await gm.run("session start")
    await gm.run("d10 boost", character="Astrid")
    late = await gm.run("session end")
    await gm.tap(await gm.run("session end"), "End it")
    await gm.run("session start")
    async with nothing_changes(stage):
        assert_refused(await gm.tap(late, "End it"), "changed since I asked")

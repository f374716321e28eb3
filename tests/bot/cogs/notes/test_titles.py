"""A title means what it was suggested as, so no edit posts a secret."""

import pytest

from tests.support.checks import assert_refused, nothing_changes


@pytest.fixture
async def clue(gm):
    """A GM with a character of their own, and a secret note and counter at the table."""
    await gm.run("sheet create", name="Gustav")
    await gm.run("note set", title="Murderer", text="?", table=True, secret=True)
    await gm.run("counter set", name="Doom", value=1, table=True, secret=True)


async def test_a_suggested_secret_is_edited_where_it_is(stage, clue, gm):
    before = len(stage.messages())
    [title] = await gm.suggestions("note set", "title")
    [name] = await gm.suggestions("counter set", "name")

    await gm.run("note set", title=title, text="The priest")
    await gm.submit(
        await gm.run("note set", title=title), title=title, text="The vicar", readers="secret"
    )
    await gm.run("counter set", name=name, value=7)

    assert len(stage.messages()) == before
    assert "The vicar" in (await gm.run("note show", title=title, table=True)).text
    assert "Doom: 8" in (await gm.run("counter add", name=name, amount=1, table=True)).text
    assert await gm.suggestions("note show", "title", character="Gustav") == []


async def test_namesakes_are_asked_about_in_private(stage, clue, gm, alice):
    await alice.run("note set", title="murderer", text="A ghost?", table=True)
    await gm.run("note set", title="Murderer", text="Not me", character="Gustav")
    async with nothing_changes(stage):
        asked = await gm.run("note set", title="Murderer", text="The priest")
        at_table = await gm.run("note set", title="Murderer", text="The priest", table=True)
        for command in "note delete", "note show", "note set":
            assert_refused(await gm.run(command, title="Murderer"), "Which do you mean?")
    assert [*asked.buttons] == ["Gustav", "The table", "🔒 The table, secret", "Cancel"]
    assert [*at_table.buttons] == [*asked.buttons][1:]

    await gm.tap(asked, "🔒 The table, secret")

    assert "The priest" in asked.text
    assert not any("priest" in each.text for each in stage.messages())
    assert "A ghost?" in (await alice.run("note show", title="Murderer")).text


async def test_counters_of_one_name_are_asked_about(stage, clue, gm):
    await gm.run("counter set", name="Doom", value=3, character="Gustav")
    asked = await gm.run("counter add", name="Doom", amount=4)
    await gm.tap(asked, "🔒 The table, secret")
    assert "Doom: 5" in asked.text


async def test_what_a_player_cannot_change_is_not_meant(gm, alice):
    await gm.run("counter set", name="Ammo", value=9, table=True)
    await alice.run("sheet create", name="Astrid")
    assert await alice.suggestions("counter set", "name") == []
    assert "Astrid" in (await alice.run("counter set", name="Ammo", value=3)).text
    assert "Ammo: 2" in (await alice.run("counter add", name="Ammo", amount=-1)).text


async def test_a_form_that_says_secret_saves_a_secret(stage, clue, gm):
    form = await gm.run("note set", title="Murderer")
    await gm.run("note set", title="Murderer", text="Unknown", secret=False)
    saved = await gm.submit(form, title="Murderer", text="The priest", readers="secret")
    assert saved.private
    assert not any("priest" in each.text for each in stage.messages())


async def test_a_reveal_shows_what_it_will_post(stage, clue, gm):
    asked = await gm.tap(await gm.run("note show", title="Murderer"), "Reveal")
    await gm.run("note set", title="Murderer", text="The priest")
    async with nothing_changes(stage):
        assert_refused(await gm.tap(asked, "Post it"), "The priest")

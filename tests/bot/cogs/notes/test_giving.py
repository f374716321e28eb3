"""Someone who is given a secret note is told."""

import pytest

from tests.support.checks import assert_refused
from tests.support.conflicts import close_dms

SECRET = {"title": "Vision", "text": "The priest lies.", "character": "Astrid", "secret": True}


@pytest.fixture
async def backstage(stage, gm, alice):
    await alice.run("sheet create", name="Astrid")
    return gm.at(stage.server.create_text_channel("backstage"))


def gives_nothing_away(message):
    return not any(word in repr(message.message) for word in ("Vision", "priest"))


async def test_a_dm_leads_to_the_note_even_after_a_restart(stage, backstage, alice):
    written = await backstage.run("note set", **SECRET)
    await stage.restart()

    [dm] = alice.dms
    assert f"<@{alice.id}> is told" in written.text
    assert "Astrid has been given a secret note" in dm.text
    assert gives_nothing_away(dm)
    assert "The priest lies." in (await alice.tap(dm, "Read")).text
    assert len(stage.messages()) == 1


async def test_with_closed_dms_a_ping_comes_where_they_play(stage, backstage, alice, bob):
    closed = f"/channels/{alice.user.dm_channel.id}/messages"
    stage.env.inject_error("POST", closed, status=403, code=50007, times=None)
    await backstage.run("note set", **SECRET)

    _, ping = stage.messages()
    assert ping.pinged == [alice.id]
    assert gives_nothing_away(ping)
    assert_refused(await bob.tap(ping, "Read"), "for someone else")
    read = await alice.tap(ping, "Read")
    assert read.private
    assert "The priest lies." in read.text


async def test_someone_who_has_never_used_the_bot_gets_no_dm(stage, gm, bob):
    await gm.run("sheet create", name="Astrid")
    await gm.run("sheet give", user=bob.member)
    await gm.run("note set", **SECRET)

    assert not bob.dms
    assert stage.messages()[-1].pinged == [bob.id]


async def test_only_new_secret_words_from_someone_else_are_told(backstage, alice):
    await alice.run("note set", title="Shame", text="The fire.", secret=True)
    await backstage.run("note set", title="Scar", text="On the chin.", character="Astrid")
    await backstage.run("sheet create", name="Troll", npc=True)
    await backstage.run("note set", **SECRET | {"character": "Troll"})
    assert not alice.dms
    assert not backstage.dms

    for _ in range(2):
        await backstage.run("note set", **SECRET)
    assert len(alice.dms) == 1
    form = await backstage.run("note set", title="Vision", character="Astrid")
    await backstage.submit(form, title="Vision", text="So does the doctor.", readers="secret")
    assert len(alice.dms) == 2


async def test_an_old_dm_opens_nothing_once_the_character_is_given_away(backstage, alice, bob):
    await backstage.run("note set", **SECRET)
    await alice.tap(await alice.run("sheet give", user=bob.member), "Give the character")

    assert_refused(await alice.tap(alice.dms[0], "Read"), "for someone else")


async def test_an_open_note_that_is_made_secret_is_told_of(backstage, alice):
    await backstage.run("note set", **{**SECRET, "secret": False})
    await backstage.run("note set", **SECRET)
    assert len(alice.dms) == 1


async def test_the_ping_passes_over_a_channel_that_is_deleted(stage, backstage, alice):
    scratch = stage.server.create_text_channel("scratch")
    await alice.at(scratch).run("roll", skill="logic", bonus=2)
    stage.env.backend.delete_channel(scratch.id)
    await stage.env.settle()
    close_dms(alice)
    await backstage.run("note set", **SECRET)
    assert stage.messages()[-1].pinged == [alice.id]

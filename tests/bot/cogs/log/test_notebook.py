"""The log and the recap leave out nothing that their readers may know."""

import discord

from tests.support.tables import open_table
from tests.support.vaesen import create


async def test_the_log_says_what_a_value_and_an_item_were_before(alice):
    await create(alice, "Astrid", "Physique 2")
    await alice.run("vaesen set", values="Physique 3")
    for bonus in 1, 2:
        await alice.run("vaesen item", name="Club", bonus=bonus, skills="Force")
    text = (await alice.run("log show")).text
    assert "Before: Physique 2" in text
    assert "Before: Club +1" in text


async def test_a_recap_has_the_channels_that_its_readers_can_read(stage, gm, alice):
    rooms = await open_table(gm, "Upsala")
    hidden = {
        stage.server.default_role: discord.PermissionOverwrite(view_channel=False),
        alice.member: discord.PermissionOverwrite(view_channel=True),
    }
    cellar = stage.server.create_text_channel("cellar", category=rooms.category, overwrites=hidden)
    await stage.env.settle()
    for name, channel in ("Astrid", rooms.study), ("Sigrid", cellar):
        await alice.at(channel).run("sheet create", name=name)
        await alice.at(channel).run("roll", skill="Force")
    recap = (await gm.at(rooms.hall).run("session end")).text
    assert "Astrid · 1 roll" in recap
    assert "Sigrid" not in recap


async def test_nothing_quotes_a_channel_that_the_bot_cannot_view(stage, gm, alice, bob):
    rooms = await open_table(gm, "Upsala")
    shut = {stage.server.default_role: discord.PermissionOverwrite(view_channel=False)}
    shut |= {each.member: discord.PermissionOverwrite(view_channel=True) for each in (gm, alice)}
    attic, cellar = (
        stage.server.create_text_channel(name, category=rooms.category, overwrites=shut)
        for name in ("attic", "cellar")
    )
    await stage.env.settle()
    await create(alice.at(cellar), "Sigrid", "Physique 2")
    await alice.at(cellar).run("roll", skill="Force", note="Zqknife")

    reader = bob.at(rooms.hall)
    exported = await reader.run("log export")
    told = [await reader.run("log show"), exported, await gm.at(attic).run("session end")]
    assert all("channels that I cannot view" in each.text for each in told)
    assert "Zq" not in f"{told} {exported.files}"
    assert "Sigrid" not in told[-1].text
    assert "d6" not in (await gm.at(attic).run("stats")).text
    own = (await alice.at(cellar).run("log show")).text
    assert ("Zqknife" in own, "cannot view" in own) == (True, False)

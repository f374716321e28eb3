"""Two groups on one server, with different games and the same name for their heroine."""

import discord
import pytest

from tests.support.checks import assert_refused
from tests.support.conflicts import insist
from tests.support.tables import open_table


@pytest.mark.databases
async def test_two_groups_play_side_by_side(stage, gm, alice, bob, dice):
    north, south = await open_table(gm, "North"), await open_table(gm, "South")
    nora, sven = stage.person("Nora").at(north.hall), stage.person("Sven").at(south.hall)
    alice, bob = alice.at(north.hall), bob.at(south.hall)
    for master, games in (nora, "vaesen"), (sven, "d10, tarot"):
        await gm.at(master.channel).run("table gm", user=master.member)
        await master.run("table settings", games=games)
        await master.run("session start")

    await alice.run("sheet create", name="Astrid")
    await alice.run("vaesen set", values="Logic 2, Resources 4")
    await nora.run("sheet create", name="Nix", npc=True)
    await nora.run("d10 set", values="Constitution 1, Life 2", character="Nix")
    await nora.run("d10 damage", amount=3, character="Nix")
    await nora.run("note set", title="Plot", text="The mill", table=True, secret=True)
    await bob.run("sheet create", name="Astrid")
    await bob.run("d10 set", values="Strength 2, Swords 2 (Strength), Constitution 3, Life 12")

    dice.script(6, 1)
    await alice.at(north.study).run("roll", skill="logic", note="The ledger")
    dice.script(7, 8)
    assert "15" in (await bob.run("d10 roll", skill="Swords")).text

    # The other group's GM is a stranger here, and their time does not pass for these NPCs.
    await sven.run("d10 time", minutes=60)
    assert "dead" not in (await nora.run("log show", character="Nix")).text.lower()
    assert await sven.suggestions("sheet show", "character") == ["Astrid"]
    assert "Plot" not in (await sven.run("note show")).text
    assert_refused(await sven.at(north.hall).run("party", npcs=True), "Only a GM")
    assert "Swords" not in (await alice.run("sheet show")).text
    assert "ledger" not in (await sven.run("log show")).text

    # A conflict is played by DM, and its links lead to the server.
    await sven.run("sheet create", name="Guard", npc=True)
    await bob.run("conflict start", intent="Pass")
    await sven.run("conflict join", intent="Stop her", character="Guard")
    await bob.run("conflict begin")
    hand = bob.dms[-1]
    links = [button["url"] for button in hand.buttons.values() if "url" in button]
    assert links == [f"https://discord.com/channels/{stage.server.id}/{south.hall.id}"]
    assert_refused(await bob.at(north.hall).run("conflict hand"))
    assert "Lock in" in (await bob.run_in_dm("conflict hand")).buttons
    await insist(sven, "conflict end")

    # One game session spans a table's channels, and ends for that table alone.
    await stage.restart()
    assert "ledger" in (await nora.run("log show")).text
    assert not (await nora.at(north.study).run("session end")).private
    assert_refused(await nora.run("session end"))
    assert not (await sven.tap(await sven.run("session end"), "End it")).followups[0].private


async def test_who_may_read_an_entry_follows_its_channel(stage, gm, bob):
    north = await open_table(gm, "North")
    unseen = {bob.member: discord.PermissionOverwrite(view_channel=False)}
    cellar = stage.server.create_text_channel("cellar", category=north.category, overwrites=unseen)
    await stage.env.settle()
    await gm.at(cellar).run("dice", expression="d6 # whispers")
    await gm.at(north.study).run("dice", expression="d6 # shouts")

    text = (await bob.at(north.hall).run("log show")).text
    assert ("shouts" in text, "whispers" in text) == (True, False)
    assert "whispers" in (await gm.at(north.hall).run("log show")).text
    assert "whispers" not in (await gm.at(north.hall).run("session end")).text

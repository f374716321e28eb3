"""A player who takes the name of an NPC that they have not met learns nothing of it."""

import pytest

from tests.authority.world import upload
from tests.support.checks import assert_refused, is_refusal
from tests.support.tables import open_table


async def by_creating(gm, alice):
    await gm.run("sheet create", name="OLOF", npc=True)
    return await alice.run("sheet create", name="Olof")


async def by_renaming(gm, alice):
    await gm.run("sheet create", name="OLOF", npc=True)
    await alice.run("sheet create", name="Astrid")
    return await alice.run("sheet rename", name="Olof")


async def by_importing(gm, alice):
    await gm.run("sheet create", name="OLOF", npc=True)
    return await alice.run("sheet import", file=upload({"format": 1, "name": "Olof"}))


async def by_undoing(gm, alice):
    await alice.run("sheet create", name="Olof")
    await alice.run("sheet delete")
    await gm.run("sheet create", name="OLOF", npc=True)
    return await alice.run("undo")


async def by_moving(gm, alice):
    there = alice.at((await open_table(gm, "North")).hall)
    await gm.run("sheet create", name="OLOF", npc=True)
    await there.run("sheet create", name="Olof")
    return await there.run("sheet move", character="Olof", table="main")


@pytest.mark.parametrize("take", [by_creating, by_renaming, by_importing, by_undoing, by_moving])
async def test_the_player_gets_the_name_and_only_gms_hear_of_the_npc(stage, gm, alice, take):
    answer = await take(gm, alice)

    assert not is_refusal(answer)
    log = await alice.run("log show")
    for seen in answer, log, *stage.messages(), *alice.dms:
        assert "OLOF" not in seen.text
        assert "(2)" not in seen.text
    assert "Olof" in (await alice.run("sheet show")).text
    [told] = gm.dms
    assert "is now called OLOF (2)" in told.text
    assert "is now called OLOF (2)" in (await gm.run("log show", character="OLOF (2)")).text


async def test_a_numbered_name_does_not_skip_an_unmet_npc(gm, alice, bob):
    await bob.run("sheet create", name="Olof")
    await gm.run("sheet create", name="Olof (2)", npc=True)
    asked = await alice.run("sheet import", file=upload({"format": 1, "name": "Olof"}))
    assert "Olof (2)" in repr(asked)


async def test_a_name_that_the_asker_knows_is_refused(gm, alice):
    await gm.run("sheet create", name="Olof", npc=True)
    assert_refused(await gm.run("sheet create", name="Olof"), "already")
    await gm.run("vaesen set", values="Physique 3", character="Olof")
    await gm.run("roll", skill="Force", character="Olof")
    assert_refused(await alice.run("sheet create", name="Olof"), "already")
    assert not gm.dms

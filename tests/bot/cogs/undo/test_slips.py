import json

import pytest

from tests.bot.cogs.undo.test_undo import sheet
from tests.support.checks import assert_refused, logged, nothing_changes
from tests.support.logbook import events, repeat_last_entry
from tests.support.vaesen import exported


async def test_a_bare_undo_asks_when_the_last_change_was_to_another(stage, troll, astrid):
    await troll.run("sheet use", character="Troll")
    await troll.run("gm condition", character="Astrid", condition="angry")
    async with nothing_changes(stage):
        question = await troll.run("undo")
    assert question.private
    assert list(question.buttons) == ["Undo for Astrid", "Undo for Troll", "Cancel"]
    late = question.snapshot()
    await troll.tap(question, "Undo for Astrid")
    assert "Astrid is now Angry" in stage.messages()[-1].text
    assert (await exported(astrid))["conditions"] == []
    assert (await exported(troll))["attributes"]
    async with nothing_changes(stage):
        assert_refused(await troll.tap(late, "Undo for Astrid"), "no longer the last change")

    assert "Astrid is now Angry" in (await troll.run("redo")).text
    assert (await exported(astrid))["conditions"] == ["angry"]


async def test_redo_retraces_every_undo_until_the_next_change(stage, astrid, bob):
    states = [await sheet(astrid)]
    for command, options in (
        ("d10 set", {"values": "Konstitution 3, Life 12"}),
        ("sheet rename", {"name": "Sigrid"}),
        ("condition take", {"condition": "angry"}),
        ("macro save", {"name": "Axe", "expression": "d8"}),
    ):
        await astrid.run(command, **options)
        states.append(await sheet(astrid))
    for _ in range(2):
        for state in states[-2::-1]:
            await astrid.run("undo")
            assert await sheet(astrid) == state
        for state in states[1:]:
            await astrid.run("redo")
            assert await sheet(astrid) == state
        assert_refused(await astrid.run("redo"), "Sigrid has nothing to redo")
    assert not any(event["undone"] for event in await events(bob))
    await astrid.run("undo")
    await astrid.run("condition take", condition="wounded")
    async with nothing_changes(stage):
        assert_refused(await astrid.run("redo"), "nothing to redo")


async def test_a_deletion_is_redone_and_undone_again(astrid):
    deleted = await astrid.run("sheet delete")
    await astrid.run("undo")
    assert "/undo" not in deleted.text
    assert "deleted again" in (await astrid.run("redo")).text
    assert_refused(await astrid.run("sheet show", character="Astrid"), "No character")
    assert "is back" in (await astrid.run("undo")).text


async def test_a_player_redoes_nothing_of_the_gms(gm, astrid):
    await gm.run("vaesen set", character="Astrid", values="Physique 9")
    await gm.run("undo")
    assert_refused(await astrid.run("redo"), "Astrid", "only a GM")


async def test_undoing_a_boost_keeps_those_earned_since(gm, astrid):
    await astrid.run("d10 attribute", name="Nahkampf", value=2)
    for skill in "Axt", "Speer":
        await astrid.run("d10 skill", name=skill, value=3, attribute="Nahkampf")
    await gm.run("d10 boost", character="Astrid", amount=3)
    for skill in "Axt", "Speer":
        await astrid.run("d10 roll", skill=skill)
    await gm.run("undo", character="Astrid")
    await astrid.run("d10 roll", skill="Axt")
    assert (await sheet(astrid))["d10"]["boosts"] == 2
    await gm.run("redo")
    assert (await sheet(astrid))["d10"]["boosts"] == 5


async def dying(gm, *names):
    for name in names:
        await gm.run("d10 set", character=name, values="Konstitution 3, Life 10")
        await gm.run("d10 damage", character=name, amount=10)


async def lives(gm, *names):
    return [(await sheet(gm, character=name))["d10"]["life"] for name in names]


async def test_one_change_to_several_is_undone_whole(stage, troll, astrid, birger):
    cast = "Astrid", "Birger", "Troll"
    await dying(troll, *cast)
    await troll.run("d10 time", minutes=2)
    await birger.run("condition take", condition="angry")
    undone = await troll.run("undo", character="Astrid")
    assert await lives(troll, *cast) == [0, 0, 0]
    assert (await exported(birger))["conditions"] == ["angry"]
    assert "Birger" in undone.text
    assert "Troll" not in undone.text
    assert "Troll" in undone.followups[0].text
    await troll.run("redo")
    assert await lives(troll, *cast) == [-2, -2, -2]

    await birger.run("d10 damage", amount=1)
    async with nothing_changes(stage):
        assert_refused(await troll.run("undo", character="Astrid"), "also to Birger")


async def test_a_player_does_not_undo_their_own_death(stage, gm, astrid):
    await astrid.run("d10 set", values="Konstitution 3, Life 10")
    await astrid.tap(await astrid.run("d10 damage", amount=30), "Yes, go on")
    async with nothing_changes(stage):
        assert_refused(await astrid.run("undo"), "Astrid is dead")
    await gm.run("undo", character="Astrid")
    assert await lives(gm, "Astrid") == [10]


async def test_a_player_does_not_import_their_way_out_of_broken(gm, astrid):
    well = "astrid.json", json.dumps(await sheet(astrid)).encode()
    await gm.run("gm broken", character="Astrid", kind="physical")
    broken = await sheet(astrid)
    clash = await astrid.run("sheet import", file=well)
    assert_refused(await astrid.tap(clash, "Replace"), "Astrid", "GM")
    assert await sheet(astrid) == broken


async def test_an_edit_of_a_full_sheet_stores_little(stage, astrid):
    await astrid.run("d10 attribute", name="Might", value=2)
    for number in range(20):
        await astrid.run("d10 status", name=f"Status {number} {'x' * 40}", fits="Might")
    sizes = [len(json.dumps(entry.undo)) for entry in (await logged(stage))[-19:]]
    assert max(sizes) - min(sizes) < 10


async def test_after_an_erasure_nothing_promises_undo(gm, astrid):
    shown = (await gm.run("sheet show", character="Astrid")).snapshot()
    deleted = await astrid.run("sheet delete")
    assert_refused(await gm.tap(shown, "Show the table"), "Astrid has been deleted")
    question = await astrid.run("privacy forget")
    await astrid.tap(question, next(iter(question.buttons)))
    assert deleted.text == "That character is no longer at this table."
    assert (await gm.tap(shown, "Show the table")).text == deleted.text


@pytest.mark.parametrize("backend", ["sqlite"], indirect=True)
async def test_a_long_log_adds_no_work(stage, gm, astrid):
    """SQLite counts the steps of its own machine."""
    steps = []

    def count(db):
        db.connection.driver_connection.set_progress_handler(lambda: steps.append(1), 10)

    async def work():
        steps.clear()
        for person in gm, astrid:
            if (answer := await person.run("undo")).buttons:
                await person.tap(answer, "Undo for Astrid")
            assert "Angry" in (await person.run("redo")).text
        return len(steps)

    await astrid.run("condition take", condition="angry")
    await stage.client.tables.database.write(count)
    short = await work()
    for person in gm, astrid:
        await person.run("roll", skill="force", character="Astrid")
        await repeat_last_entry(stage, 10_000)
    # Reading the new rows would take several steps each.
    assert 0 < await work() < short + 10_000 / 10

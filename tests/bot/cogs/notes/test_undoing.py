"""Undoing changes to the table's own notes and counters."""

from bot.play.sheets import keeping
from tests.support.checks import assert_refused, nothing_changes
from tests.support.traces import forget, traces
from tests.support.vaesen import create, exported


async def clue(person):
    return (await person.run("note show", title="Clue", table=True)).text


async def test_they_come_off_in_turn_with_changes_to_a_sheet(alice):
    await alice.run("sheet create", name="Astrid")
    await alice.run("note set", title="Clue", text="Mud", table=True)
    await alice.run("vaesen set", values="Physique 3")
    await alice.run("note set", title="Clue", text="Blood", table=True)
    await alice.run("note delete", title="Clue")

    assert "“Clue” is back" in (await alice.run("undo")).text
    assert "Blood" in await clue(alice)
    await alice.run("undo")
    assert "Mud" in await clue(alice)
    await alice.run("undo")
    assert (await exported(alice))["attributes"] == {}
    assert "“Clue” is deleted" in (await alice.run("undo")).text

    for _ in range(3):
        await alice.run("redo")
    assert "Blood" in await clue(alice)
    assert (await exported(alice))["attributes"] == {"physique": 3}


async def test_after_other_play_the_table_must_be_named(stage, gm, alice):
    counter = await gm.run("counter set", name="Doom", value=2, table=True)
    await gm.tap(counter, "+")
    await gm.run("dice", expression="d6")
    async with nothing_changes(stage):
        assert_refused(await gm.run("undo"))
        assert_refused(await alice.run("undo", table=True), "no change", "to undo")
        assert_refused(await gm.run("undo", table=True, character="Troll"), "one of the two")
    await gm.run("undo", table=True)
    assert "Doom: 2" in counter.text


async def test_a_gm_who_is_undoing_a_sheet_stays_with_it(gm, alice):
    await gm.run("note set", title="Clue", text="Mud", table=True)
    await create(alice, "Astrid", "Physique 3")
    await alice.run("vaesen set", values="Logic 2")
    await gm.run("undo", character="Astrid")
    await gm.run("undo")
    assert "Mud" in await clue(gm)


async def test_nothing_that_came_later_is_overwritten(stage, gm, alice):
    await alice.run("note set", title="Clue", text="Mud", table=True)
    await gm.run("note set", title="Clue", text="Blood", table=True)
    async with nothing_changes(stage):
        assert_refused(await alice.run("undo", table=True), "changed again since")


async def test_a_secret_comes_back_in_secret_and_only_for_a_gm(stage, gm, alice):
    await gm.run("note set", title="Clue", text="The vicar", table=True, secret=True)
    await gm.run("note delete", title="Clue")
    assert (await gm.run("undo")).private
    assert "vicar" in await clue(gm)
    assert "Clue" not in (await alice.run("log show")).text

    await gm.run("table gm", user=alice.member)
    assert_refused(await gm.run("undo", table=True), "no change")


async def test_what_is_kept_for_it_is_erased(stage, gm, alice):
    await alice.run("note set", title="Clue", text="Wet footprints", table=True)
    await gm.run("note delete", title="Clue")
    await alice.run("sheet create", name="Astrid")
    await gm.run("note set", title="Rooms", text="Astrid has the attic", table=True)
    for value in range(4):
        await gm.run("counter set", name="Doom", value=value, table=True)

    await forget(alice)
    assert await traces(stage, alice.id, "footprints", "Astrid") == []
    await forget(gm)
    assert await traces(stage, gm.id) == []


async def test_a_run_of_undoing_stops_short_of_a_note_from_before_a_roll(alice):
    await alice.run("sheet create", name="Astrid")
    await alice.run("note set", title="Clue", text="Mud", table=True)
    await alice.run("dice", expression="d6")
    await alice.run("vaesen set", values="Logic 2")
    await alice.run("undo")
    assert_refused(await alice.run("undo"))
    assert "Mud" in await clue(alice)


async def test_an_undo_after_a_redo_leaves_the_note_alone(alice):
    await create(alice, "Astrid", "Physique 3")
    await alice.run("note set", title="Clue", text="Mud", table=True)
    await alice.run("undo", character="Astrid")
    await alice.run("redo")
    await alice.run("undo")
    assert (await exported(alice))["attributes"] == {}
    assert "Mud" in await clue(alice)


async def test_a_gm_who_undoes_a_players_change_keeps_their_own_note(gm, alice):
    await gm.run("note set", title="Clue", text="Mud", table=True)
    await create(alice, "Astrid", "Physique 3")
    await gm.run("undo", character="Astrid")
    await gm.run("undo")
    assert "Mud" in await clue(gm)


async def test_a_roll_in_between_does_not_hide_a_note_from_redo(alice):
    await create(alice, "Astrid", "Physique 3")
    await alice.run("undo")
    await alice.run("note set", title="Clue", text="Mud", table=True)
    await alice.run("undo")
    await alice.run("dice", expression="d6")
    assert "“Clue” is back" in (await alice.run("redo")).text


async def test_a_counter_comes_back_with_its_message_and_buttons(gm):
    counter = await gm.run("counter set", name="Doom", value=2, table=True)
    await gm.run("counter delete", name="Doom")
    await gm.run("undo")
    await gm.tap(counter, "+")
    assert "3" in counter.text


async def test_setting_a_counter_to_its_own_value_hides_nothing_from_undo(gm):
    for value in 2, 5, 5:
        await gm.run("counter set", name="Doom", value=value, table=True)
    await gm.run("undo")
    assert "Doom: 3" in (await gm.run("counter add", name="Doom", amount=1)).text


async def test_a_note_comes_back_to_a_full_table(gm, alice, monkeypatch):
    monkeypatch.setattr(keeping, "MAX_ON_A_TABLE", 1)
    await gm.run("note set", title="Clue", text="Mud", table=True)
    await gm.run("note delete", title="Clue")
    await alice.run("note set", title="Other", text="Blood", table=True)
    await gm.run("undo")
    assert "Mud" in (await gm.run("note show", title="Clue")).text


async def test_a_note_whose_title_was_taken_comes_back_with_a_number(gm, bob):
    await gm.run("note set", title="Map", text="The old road", table=True)
    await gm.run("note delete", title="Map")
    await bob.run("note set", title="map", text="The river", table=True)
    assert "Map (2)" in (await gm.run("undo")).text
    assert "The old road" in (await bob.run("note show", title="Map (2)")).text
    assert "The river" in (await bob.run("note show", title="Map")).text


async def test_a_characters_deleted_note_is_shown_one_last_time(bob):
    await bob.run("sheet create", name="Sigrid")
    await bob.run("note set", title="Past", text="She set the fire.", secret=True)
    deleted = await bob.run("note delete", title="Past")
    assert deleted.private
    assert "She set the fire." in deleted.text

"""What one user can store is bounded, and is nobody else's loss."""

import json

import pytest
from sqlalchemy import func, select

from bot.play.sheets import keeping, room
from storage import forms, schema
from tests.authority.world import do
from tests.support.checks import assert_refused, nothing_changes

pytestmark = pytest.mark.databases

# As stored, each is 2.3 MiB.
HUGE = {str(number): {"text": "🙂" * 2000} for number in range(100)}


def file(name, notes=HUGE):
    return "sheet.json", json.dumps(
        {"format": 1, "name": name, "notes": notes}, ensure_ascii=False
    ).encode()


async def stored(stage, query):
    return await stage.client.tables.database.read(lambda db: db.scalar(query))


async def stored_mib(stage):
    columns = schema.characters.c.sheet, schema.log.c.undo
    return sum([await stored(stage, select(func.sum(func.length(c)))) for c in columns]) / 2**20


async def test_a_player_fills_their_own_room_and_no_other(stage, gm, alice, bob):
    await do(bob, "sheet create", name="Tiny")
    await do(bob, "sheet delete")
    await do(alice, "sheet create", name="Astrid")
    await do(alice, "sheet import", file=file("Bore"))
    for number in range(2):
        await do(alice, "note set", title=f"{number}", text="🙂" * 1000, character="Astrid")

    async with nothing_changes(stage):
        for refused in (
            await alice.run("sheet import", file=file("More")),
            await alice.run("sheet create", name="More", like="Bore"),
            await alice.run("note set", title="More", text="🙂" * 2000, character="Astrid"),
        ):
            assert_refused(refused, "2 MiB")
    await do(alice, "counter set", name="Bullets", value=6, character="Astrid")
    await do(alice, "counter set", name="Bullets", value=6, character="Bore")
    assert "Tiny is back" in (await bob.run("undo")).text
    await do(gm, "sheet import", file=file("Troll"), npc=True)

    await do(alice, "sheet give", user=stage.person("Carol").member, character="Bore")
    assert_refused(await alice.run("sheet import", file=file("More")), "given away")


async def test_the_npcs_have_room_of_their_own(stage, gm):
    await do(gm, "sheet import", file=file("Bore"), npc=True)
    async with nothing_changes(stage):
        assert_refused(await gm.run("sheet create", name="Copy", count=4, like="Bore"), "8 MiB")
    await do(gm, "sheet create", name="Thug", count=30)


async def test_giving_characters_away_does_not_fill_the_table(monkeypatch, stage, gm, alice):
    monkeypatch.setattr(room, "MAX_A_PLAYER", 2)
    for person in gm, alice:
        for name in f"{person.id} A", f"{person.id} B":
            await do(person, "sheet create", name=name)
            await do(person, "sheet give", user=stage.person(name).member, character=name)
    assert_refused(await alice.run("sheet create", name="More"), "given away 2")
    await do(gm, "sheet create", name="More")


async def test_deleted_sheets_are_erased_only_for_room_and_after_a_question(stage, alice):
    for number in range(5):
        await do(alice, "sheet import", file=file(f"Bore {number}"))
        if number < 2:
            promise = await do(alice, "sheet delete")
            continue
        async with nothing_changes(stage):
            asked = await alice.run("sheet delete")
        assert_refused(asked, f"Bore {number - 2}, deleted earlier, for good")
        await alice.tap(asked, "Erase for good")

    assert await stored_mib(stage) < 10
    assert "undo" not in promise.text
    assert await alice.suggestions("undo", "character") == ["Bore 4 (deleted)", "Bore 3 (deleted)"]
    for name in "Bore 3", "Bore 4":
        assert "is back" in (await alice.run("undo", character=name)).text
        assert "🙂" in (await alice.run("note show", title="99", character=name)).text


async def test_undo_cannot_bring_back_a_crowd(monkeypatch, alice):
    monkeypatch.setattr(room, "MAX_A_PLAYER", 2)
    for name in "ABC":
        await do(alice, "sheet create", name=name)
        deleted = await alice.run("sheet delete")
    assert_refused(deleted, "the sheet of A,")


async def test_large_changes_do_not_pile_up(monkeypatch, stage, alice):
    monkeypatch.setattr(room, "UNDO_MIB", 0)
    await do(alice, "sheet create", name="Astrid")
    await do(alice, "counter set", name="Bullets", value=6)
    for face in "🙂🙃😀":
        await do(alice, "note set", title="Mood", text=face * 2000)
    assert await stored(stage, select(func.count(schema.log.c.undo))) == 2
    await do(alice, "undo")
    assert "🙃" in (await alice.run("note show", title="Mood")).text


async def test_a_player_takes_neither_the_tables_notes_nor_a_gms_undo(monkeypatch, gm, alice):
    monkeypatch.setattr(keeping, "MAX_ENTRIES", 2)
    await do(gm, "note set", title="Clue", text="Mud", table=True)
    await do(gm, "note delete", title="Clue")
    for title in "ABC":
        added = await alice.run("note set", title=title, text="Noise", table=True)
    assert_refused(added, "can add 2 notes")
    await do(gm, "undo", table=True)
    assert "Mud" in (await gm.run("note show", title="Clue")).text


async def test_only_a_users_latest_forms_are_kept(monkeypatch, stage, alice, bob):
    monkeypatch.setattr(forms, "KEPT_OF_A_USER", 2)
    for person in bob, alice, alice, alice:
        opened = await person.run("note set", title="Clue", table=True)
    assert await stored(stage, select(func.count(schema.forms.c.id))) == 3
    assert_refused(again := await alice.submit(opened, title=" ", text="Mud"))
    assert "Try again" in again.buttons

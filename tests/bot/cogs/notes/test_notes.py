import json

import pytest

from bot.play.sheets import keeping
from tests.support.checks import assert_refused, nothing_changes
from tests.support.traces import forget, traces


@pytest.fixture
async def astrid(alice):
    await alice.run("sheet create", name="Astrid")
    await alice.run("note set", title="Motivation", text="Find *her* brother")
    await alice.run("note set", title="Dark secret", text="She set the fire", secret=True)
    return alice


def upload(**parts):
    return "sheet.json", json.dumps({"format": 1, "name": "Copy", **parts}).encode()


async def test_a_secret_is_for_its_player_and_the_gms(stage, astrid, gm, bob):
    for reader in astrid, gm:
        shown = await reader.run("note show", title="dark secret", character="Astrid")
        assert shown.private
        assert "She set the fire" in shown.text
    assert await bob.suggestions("note show", "title", character="Astrid") == ["Motivation"]
    assert_refused(await bob.run("note show", title="Dark secret", character="Astrid"), "no note")

    await astrid.run("undo")
    await astrid.run("redo")
    sheet = await bob.run("sheet show", character="Astrid")
    await bob.tap(sheet, next(label for label in sheet.buttons if label.startswith("Notes")))
    assert "Find *her* brother" in sheet.text
    seen = [sheet, await bob.run("log show", character="Astrid"), *stage.messages()]
    assert not [each for each in seen if "Dark" in each.text or "fire" in each.text]


async def test_a_gm_reveals_with_a_tap_and_hiding_it_again_takes_it_back(astrid, gm, bob):
    shown = await gm.run("note show", title="Dark secret", character="Astrid")
    [revealed] = (await gm.tap(await gm.tap(shown, "Reveal"), "Post it")).followups
    assert not revealed.private
    assert "She set the fire" in revealed.text
    assert "Dark secret" in await bob.suggestions("note show", "title", character="Astrid")

    await gm.run("undo", character="Astrid")
    assert revealed.deleted


async def test_a_form_keeps_lines_and_applies_only_what_was_altered(astrid, gm):
    form = await astrid.run("note set", title="Motivation")
    await gm.run(
        "note set", title="Motivation", text="Revenge\n- slowly", character="Astrid", secret=True
    )

    saved = await astrid.submit(form, title="Drive", text="Find *her* brother", readers="everyone")

    assert saved.private
    assert "Revenge\n- slowly" in saved.text
    assert await astrid.suggestions("note show", "title") == ["Drive", "Dark secret"]


async def test_the_sheet_adds_a_note_but_overwrites_none_unseen(astrid):
    sheet = await astrid.run("sheet show")
    await astrid.tap(sheet, next(label for label in sheet.buttons if label.startswith("Notes")))
    form = await astrid.tap(sheet, "Add a note")
    refused = await astrid.submit(form, title="motivation", text="A comb", readers="secret")
    assert_refused(refused, "already one called Motivation")

    again = await astrid.tap(refused, "Try again")
    assert (await astrid.submit(again, title="Memento", text="A comb", readers="secret")).private
    assert "A comb" in sheet.text


async def test_the_tables_notes_are_their_authors_and_the_gms(stage, astrid, gm, bob):
    await gm.run("note set", title="Clue", text="The vicar did it", table=True, secret=True)
    await astrid.run("note set", title="Clue", text="Wet footprints", table=True)
    async with nothing_changes(stage):
        assert_refused(await bob.run("note delete", title="Clue"), "not yours")
        assert_refused(
            await bob.run("note set", title="X", text="Y", table=True, secret=True), "GM"
        )
        assert_refused(await gm.run("note set", title="X", text="Y"), "whose")
    assert "vicar" not in (await bob.run("note show")).text
    assert "vicar" in (await gm.run("note show")).text

    asked = await gm.run("note set", title="Clue", text="Dry footprints")
    assert "Wet footprints" in (await gm.tap(asked, "The table")).followups[-1].text
    assert "Clue is deleted" in (await astrid.run("note delete", title="Clue")).text
    assert "vicar" in (await gm.run("note show", title="Clue")).text


@pytest.mark.parametrize("letter", ["*", "🜲", "a"])
async def test_the_longest_note_is_read_whole(astrid, letter):
    shown = await astrid.run("note set", title="Long", text=letter * 2000)
    assert letter * 2000 in shown.text + shown.files.get("note.txt", b"").decode()
    assert_refused(await astrid.run("note set", title="Long", text=letter * 2001), "2,000")


async def test_full_lists_are_refused_and_can_be_read(stage, astrid, gm, monkeypatch):
    notes = {f"{n:03}" + "_" * 57: {"text": "*" * 2000} for n in range(100)}
    await astrid.run("sheet import", file=upload(notes=notes))
    monkeypatch.setattr(keeping, "MAX_ON_A_TABLE", 0)
    async with nothing_changes(stage):
        assert_refused(await astrid.run("note set", title="More", text="x"), "Copy can have 100")
        assert_refused(await gm.run("note set", title="More", text="x", table=True), "The table")

    listed = await astrid.run("note show")
    assert "*" * 100 in (await astrid.pick(listed, "Read", next(iter(notes)))).text
    sheet = await astrid.run("sheet show")
    await astrid.tap(sheet, next(label for label in sheet.buttons if label.startswith("Notes")))
    assert "Read" in sheet.buttons


async def test_notes_are_exported_and_imported(astrid, bob):
    [file] = (await astrid.run("sheet export")).files.values()
    notes = json.loads(file)["notes"]
    assert notes["Dark secret"] == {"text": "She set the fire", "secret": True}

    await bob.run("sheet import", file=upload(notes=notes))
    assert await bob.suggestions("note show", "title") == ["Motivation", "Dark secret"]
    assert await astrid.suggestions("note show", "title", character="Copy") == ["Motivation"]
    misspelt = upload(notes={"Shame": {"text": "x", "secert": True}})
    assert_refused(await bob.run("sheet import", file=misspelt), "notes.Shame.secert")


async def test_erasure_takes_a_users_notes_and_their_name_from_others(stage, astrid, gm):
    await astrid.run("note set", title="Clue", text="Wet footprints", table=True)
    await gm.run("note set", title="Rooms", text="Astrid has the attic", table=True)
    await forget(astrid)

    assert await traces(stage, astrid.id, "Astrid", "footprints", "fire") == []
    assert "has the attic" in (await gm.run("note show", title="Rooms")).text

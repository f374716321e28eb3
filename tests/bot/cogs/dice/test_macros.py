"""/macro, and macros on the sheet."""

import json

import pytest

from bot.cogs.dice import actions
from bot.play.core.asker import Asker
from tests.support.checks import assert_refused, is_refusal, logged, nothing_changes


@pytest.fixture
async def astrid(alice):
    await alice.run("sheet create", name="Astrid")
    await alice.run("macro save", name="Eldklot Å", expression="2T6+3 eld")
    return alice


async def imported(person, macros):
    document = {"format": 1, "name": "Birk", "macros": macros}
    return await person.run("sheet import", file=("birk.json", json.dumps(document).encode()))


async def test_save_run_and_delete(stage, astrid, dice):
    assert await astrid.suggestions("macro run", "name", "KLOT") == ["Eldklot Å · 2T6+3 eld"]
    dice.script(4, 5)
    answer = await astrid.run("macro run", name="eldklot a")
    assert not answer.private
    assert answer.text == "Astrid · Eldklot Å · 2T6 + 3\neld\n🎲 12\n[4, 5] + 3"
    assert "no longer has" in (await astrid.run("macro delete", name="ELDKLOT Å")).text
    assert_refused(await astrid.run("macro run", name="Eldklot Å"), "/macro save")
    types = [entry.type for entry in await logged(stage)]
    assert types[-3:] == ["macro.save", "dice.roll", "macro.delete"]


async def test_saving_over_a_macro_says_what_it_was(astrid):
    answer = await astrid.run("macro save", name="eldklot å", expression="8d6")
    assert "It was 2T6+3 eld" in answer.text
    assert await astrid.suggestions("macro delete", "name") == ["eldklot å · 8d6"]
    await astrid.run("undo")
    assert await astrid.suggestions("macro delete", "name") == ["Eldklot Å · 2T6+3 eld"]


async def test_refusals_change_nothing(stage, astrid, bob):
    async with nothing_changes(stage):
        assert_refused(await astrid.run("macro save", name="X", expression="2d6+"), "2d6+👉")
        assert_refused(await astrid.run("macro save", name="x" * 61, expression="d6"), "60")
        assert_refused(await astrid.run("macro run", name="Eldkolt"), "Did you mean Eldklot Å")
        assert_refused(await bob.run("macro save", name="X", expression="d6"), "no character")
        for command in "macro run", "macro delete":
            answer = await bob.run(command, name="Eldklot Å", character="Astrid")
            assert_refused(answer, "not your character")
        assert await bob.suggestions("macro run", "name", character="Astrid") == []


async def test_the_sheet_rolls_a_macro_with_a_tap_after_a_restart(stage, astrid, dice):
    sheet = await astrid.run("sheet show")
    assert "Eldklot Å: 2T6+3 eld" in sheet.text
    await stage.restart()
    dice.script(1, 2)
    await astrid.pick(sheet, "Roll a macro", "Eldklot Å")
    assert "🎲 6" in stage.messages()[-1].text


async def test_an_altered_menu_is_refused(stage, astrid, bob):
    control = (await astrid.run("sheet show")).menus["Roll a macro"]["custom_id"]
    public = stage.messages()[-1]
    async with nothing_changes(stage):
        assert_refused(await bob.use(public, control, ["Eldklot Å"]), "not your character")
        assert_refused(await astrid.use(public, control, []), "no longer leads")
        assert_refused(await astrid.use(public, control, ["Gone"]), "no macro called")


async def test_an_npcs_formula_is_for_gms(stage, gm, alice, dice):
    await gm.run("sheet create", name="Troll", npc=True)
    saved = await gm.run("macro save", name="Club", expression="d8+77 secret", character="Troll")
    assert saved.private
    dice.script(3)
    answer = await gm.run("macro run", name="Club", character="Troll")
    assert [seen.text for seen in stage.messages()] == ["Troll · Club\n🎲 80"]
    assert [(seen.private, "1d8 + 77" in seen.text) for seen in answer.followups] == [(True, True)]
    (public,) = (entry.event for entry in await logged(stage) if entry.audience == "table")
    assert (public["expression"], public["note"]) == (None, "")
    assert await alice.suggestions("macro run", "name", character="Troll") == []


async def test_a_full_sheet_pages_and_takes_no_more(astrid):
    def fill(table):
        for number in range(99):
            actions.save(table, f"{number:02}".ljust(60, "*"), "d6 # ".ljust(300, "_"), None)

    await astrid.stage.client.tables.change(astrid.stage.server.id, Asker(astrid.id), fill)
    assert_refused(await astrid.run("macro save", name="More", expression="d6"), "100 macros")
    assert "It was" in (await astrid.run("macro save", name="Eldklot Å", expression="d6")).text
    assert len(await astrid.suggestions("macro run", "name")) == 25
    assert await astrid.suggestions("macro run", "name", "eld") == ["Eldklot Å · d6"]
    sheet = await astrid.run("sheet show")
    assert "Macros: 100" in sheet.text
    assert len(sheet.choices("Roll a macro")) == 25
    assert "00" + "*" * 58 in (await astrid.tap(sheet, "Next")).text


async def test_an_export_is_imported_whole(astrid, bob):
    (file,) = (await astrid.run("sheet export")).files.values()
    document = json.loads(file)
    assert document["macros"] == {"Eldklot Å": "2T6+3 eld"}
    await imported(bob, document["macros"])
    assert await bob.suggestions("macro run", "name") == ["Eldklot Å · 2T6+3 eld"]


async def test_a_file_with_a_bad_macro_is_refused_at_its_place(stage, astrid):
    async with nothing_changes(stage):
        for macros, place in [
            (["d6"], "macros"),
            ({"A": 6}, "macros.A"),
            ({"A": "d6+"}, "macros.A"),
            ({" ": "d6"}, "macros"),
            ({"A": "d6", "a ": "d8"}, "macros.a"),
            ({str(number): "d6" for number in range(101)}, "100"),
        ]:
            assert_refused(await imported(astrid, macros), place)


@pytest.mark.parametrize("expression", ["1d6/0", "1d6/(2-2)", "d6; 1/(d6*0)", "999d2!"])
async def test_a_roll_that_never_comes_out_is_not_saved(astrid, expression):
    async with nothing_changes(astrid.stage):
        assert is_refusal(await astrid.run("macro save", name="Never", expression=expression))


async def test_a_file_with_an_ambiguous_macro_loads_and_the_roll_says_what_to_write(bob):
    sheet = {"format": 1, "name": "Bo", "macros": {"Stats": "4d6 drop lowest"}}
    await bob.run("sheet import", file=("bo.json", json.dumps(sheet).encode()))
    assert_refused(await bob.run("macro run", name="Stats"), "4d6dl1")

"""This game's part of an exported sheet, which anyone may have edited."""

import pytest

from bot.cogs.d10.portable import export, restore
from bot.play.core.asker import Asker, Place
from bot.play.sheets.sheet import Standing
from storage.characters import Character
from tests.authority.world import upload
from tests.bot.cogs.d10.reading import exported
from tests.support.checks import assert_refused, refusal

DOCUMENTED = {
    "attributes": {"Nahkampf": 2},
    "skills": {"Einhänder": {"value": 4, "attribute": "Nahkampf"}},
    "life": 9,
    "max_life": 12,
    "state": "conscious",
    "boosts": 1,
}
HARDY = {"attributes": {"Konstitution": 3}, "max_life": 12}


@pytest.fixture
def reread(stage):
    """What a file exports as, once it has been restored."""

    async def reread(data):
        def action(table):
            restored = restore(table, Character(1, 1, "Gunter", False, {}), data)
            return export(Standing(restored, table.running_sessions()))

        asker = Asker(place=Place(stage.channel.id, stage.channel.id))
        return (await stage.client.tables.change(stage.server.id, asker, action)).result

    return reread


async def test_an_export_is_restored_whole(gunter, reread):
    await gunter.run("d10 set", values="Stunt: Finte, Aspekt: Jähzornig (-), Werfen 1 (Nahkampf)")
    await gunter.run("d10 status", name="Müde", fits="Werfen, Raufen")
    await gunter.run("d10 remove", name="Werfen")
    await gunter.run("d10 roll", skill="Raufen")
    for command, options in [
        ("damage", {"amount": 14}),
        ("stabilise", {}),
        ("damage", {"amount": 9}),
    ]:
        await gunter.run(f"d10 {command}", **options)
        file = await exported(gunter)
        assert await reread(file) == file


async def test_files_that_people_wrote(reread):
    blank = await reread(None)
    assert await reread(blank) == await reread({}) == blank
    for data, expected in [
        (DOCUMENTED, DOCUMENTED),
        (DOCUMENTED | {"life": "9", "max_life": 12.0, "state": " Conscious"}, DOCUMENTED),
        ({"max_life": 12}, {"life": 12, "max_life": 12}),
        ({"life": 7, "skills": None}, {"life": 7, "max_life": 7}),
        (HARDY | {"life": -2}, HARDY | {"life": -2, "state": "dying"}),
        ({"state": "unconscious"}, {"state": "unconscious"}),
        (
            {"max_life": 5, "life": -9, "state": "dead"},
            {"max_life": 5, "life": -9, "state": "dead"},
        ),
    ]:
        assert await reread(data) == blank | expected


async def test_files_that_cannot_be_right(reread):
    for data, code in [
        ([], "file-bad-value"),
        ({"attributes": {"Mut": True}}, "file-bad-value"),
        ({"attributes": {"Mut": 2.5}}, "file-bad-value"),
        ({"attributes": {"Mut": 31}}, "out-of-range"),
        ({"attributes": {" ": 1}}, "name-empty"),
        ({"attributes": {"Mut": 1, "mut": 2}}, "d10-entered-twice"),
        ({"attributes": {f"A{n}": 1 for n in range(101)}}, "d10-list-full"),
        (DOCUMENTED | {"attributes": {}}, "d10-attribute-missing"),
        ({"skills": {"Raufen": 2}}, "file-bad-value"),
        ({"boosts": -1}, "file-bad-value"),
        ({"state": "asleep"}, "file-bad-value"),
        (HARDY | {"life": 13}, "out-of-range"),
        (HARDY | {"life": -2, "state": "conscious"}, "d10-state-against-life"),
    ]:
        with refusal(code):
            await reread(data)


async def test_a_refused_import_names_the_character(alice):
    document = {"format": 1, "name": "Gunter", "d10": {"life": -1, "max_life": 12}}
    assert_refused(await alice.run("sheet import", file=upload(document)), "Gunter")


async def test_an_import_that_would_kill_asks_first(gunter):
    dead = {"format": 1, "name": "Gunter", "d10": HARDY | {"life": -12, "state": "dead"}}
    asked = await gunter.tap(await gunter.run("sheet import", file=upload(dead)), "Replace")
    assert_refused(asked, "Gunter")
    await gunter.tap(asked, "Yes, go on")
    assert (await exported(gunter))["state"] == "dead"

"""The headquarters: its points, its upgrades and its files."""

import json

import pytest

from tests.bot.cogs.sheets.samples import file
from tests.support.checks import assert_refused, nothing_changes
from tests.support.screen import fields, fill
from tests.support.traces import forget, traces

LIBRARY = {"name": "Library", "table": True, "bonus": 1, "skills": "Stealth", "cost": 3}


async def opened(person):
    return await person.tap(await person.run("party", live=True), "Headquarters")


async def give(gm, points, **more):
    form = await gm.tap(await opened(gm), "Points and name")
    return await fill(gm, form, points=str(points), **more)


async def exported(person):
    [content] = (await person.tap(await opened(person), "Export")).files.values()
    return json.loads(content)


@pytest.fixture
async def castle(gm):
    await give(gm, 4, name="Owl House")


def foundry(key="system"):
    def upgrade(name, **system):
        return {"name": name, "type": "upgrade", key: system}

    items = [
        upgrade(
            "Sickroom",
            category="facility",
            cost="4",
            bonusType="bonusPhysicalRecovery",
            bonus="+2",
            function="<p>Beds</p>",
            prerequisite="A nurse",
        ),
        upgrade(
            "Cook",
            category="personnel",
            cost="a favour",
            bonusType="none",
            description='<section class="secret">A spy</section>',
        ),
        {"name": "Lantern", "type": "gear", key: {}},
    ]
    system = {
        "building": "A mill",
        "location": "Falun",
        "points": "6",
        "note": "<p>Damp</p>",
        "debt": 3,
    }
    return {"name": "The Mill", "type": "headquarter", key: system, "items": items}


async def test_it_is_on_the_panel(stage, alice, gm):
    panel = await alice.run("party", live=True)
    assert "🏰" not in panel.text
    await give(gm, 4, name="Owl House")
    assert "🏰 Owl House · 4 development points" in panel.text
    assert stage.messages()[-1].text == "🏰 Owl House · development points 0 → 4"


async def test_only_a_gm_gives_points(stage, alice):
    form = await alice.tap(await opened(alice), "Name")
    assert "points" not in fields(form)
    assert "Owl House" in (await fill(alice, form, name="Owl House")).text


async def test_a_player_buys_an_upgrade_that_everyone_rolls_with(astrid, birger, troll, castle):
    bought = await astrid.run("vaesen item", **LIBRARY, always=True)
    assert not bought.private
    assert "paid 3, with 1 left" in bought.text
    assert "Library 1 = 3 dice" in (await birger.run("roll", skill="stealth")).text
    menu = (await birger.run("sheet show")).menus["Roll a skill"]["options"]
    assert next(it for it in menu if it["label"] == "Stealth")["description"] == "3 dice"
    rolled = await troll.run("roll", skill="stealth", character="Troll")
    assert "Library" not in repr(await troll.tap(rolled, "View"))


async def test_one_that_is_not_always_is_named_or_added(astrid, castle, dice):
    await astrid.run("vaesen item", **LIBRARY)
    assert await astrid.suggestions("roll", "item", skill="stealth") == ["Library (+1)"]
    assert "Library 1 = 4" in (await astrid.run("roll", skill="stealth", item="library")).text
    assert "Library +1" in (await astrid.run("roll", skill="stealth")).buttons


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"cost": 5}, "costs 5 development points, and the headquarters has 4"),
        ({"cost": 0}, "Only a GM adds an upgrade for nothing"),
        ({"description": "x" * 501}, "501 characters"),
        ({"protection": 2}, "cannot protect"),
        ({"table": False}, "Only an upgrade has a cost"),
        ({"remove": True}, "no upgrade called"),
    ],
)
async def test_what_cannot_be_bought_changes_nothing(stage, astrid, castle, options, cause):
    async with nothing_changes(stage):
        assert_refused(await astrid.run("vaesen item", **LIBRARY | options), cause)


async def test_a_purchase_is_undone_and_redone_whole(astrid, castle):
    await astrid.run("vaesen item", **LIBRARY)
    shown = await opened(astrid)
    assert not (await astrid.run("undo")).private
    assert "4 development points" in shown.text
    assert "Library" not in shown.text
    await astrid.run("redo")
    assert "1 development point\nLibrary +1" in shown.text


async def test_points_for_a_nameless_one_are_undone_in_plain_words(gm):
    await give(gm, 2)
    assert (await gm.run("undo")).text.startswith("The table · The last change is undone.")
    assert (await exported(gm))["headquarters"]["points"] == 0


async def test_buying_twice_pays_once_and_the_cost_stays_paid(stage, alice, bob, castle):
    await alice.run("vaesen item", **LIBRARY)
    async with nothing_changes(stage):
        await alice.run("vaesen item", **LIBRARY)
        assert_refused(await alice.run("vaesen item", **LIBRARY | {"cost": 1}), "is paid for")
        assert_refused(await bob.run("vaesen item", **LIBRARY, remove=True), "whoever added")


@pytest.mark.parametrize(("answer", "left"), [("Pay 3", 1), ("Add for nothing", 4)])
async def test_a_gm_says_whether_it_is_paid(gm, castle, answer, left):
    await gm.tap(await gm.run("vaesen item", **LIBRARY), answer)
    assert (await exported(gm))["headquarters"]["points"] == left


async def test_forms_add_change_and_remove(alice, castle):
    shown = await opened(alice)
    form = await alice.tap(shown, "Add an upgrade")
    await fill(
        alice, form, name="Yard", cost="2", effects="damage 1 Force", description="Straw men"
    )
    await fill(alice, await alice.tap(shown, "Edit Yard"), name="Drill yard")
    assert "Drill yard (Force; damage +1) · cost 2\nStraw men" in shown.text
    await alice.pick(shown, "Remove an upgrade", "Drill yard")
    assert "2 development points\nNo upgrades yet" in shown.text


async def test_an_erasure_takes_a_players_words_and_leaves_the_upgrade(stage, alice, gm, castle):
    await alice.run("vaesen item", **LIBRARY, description="Zqmine")
    await gm.run("vaesen item", name="Library", table=True, bonus=2)
    await forget(alice)
    assert await traces(stage, "Zqmine", alice.id) == []
    assert "Library +2" in (await opened(gm)).text


async def test_the_fullest_one_pages_and_comes_back_from_its_file(stage, gm):
    upgrades = [{"name": f"{n:_<60}", "description": "*" * 500, "cost": 1} for n in range(100)]
    part = {"name": "_" * 60, "description": "*" * 500, "points": 9, "upgrades": upgrades}
    await gm.run("sheet import", file=file({"format": 1, "headquarters": part}))
    assert "Next" in "".join((await opened(gm)).buttons)
    assert_refused(await gm.run("vaesen item", name="More", table=True), "at most 100")
    document = await exported(gm)
    await gm.run("undo")
    await gm.run("sheet import", file=file(document))
    assert await exported(gm) == document
    assert len(document["headquarters"]["upgrades"]) == 100


@pytest.mark.parametrize("key", ["system", "data"])
async def test_foundrys_is_imported_by_a_gm(stage, alice, gm, castle, key):
    await alice.run("vaesen item", **LIBRARY)
    async with nothing_changes(stage):
        assert_refused(await alice.run("sheet import", file=file(foundry(key))), "only a GM")
    report = await gm.run("sheet import", file=file(foundry(key)))
    for phrase in (
        "points: 1 → 6",
        "kept: 1",
        "Lantern",
        "Cook (a favour)",
        "descriptions of: Cook",
        "debt",
    ):
        assert phrase in report.text
    shown = (await opened(alice)).text
    assert "The Mill\n6 development points\nA mill\nFalun\nDamp" in shown
    assert "Sickroom +2 (Physical recovery) · cost 4\nFacility\nBeds\nRequires: A nurse" in shown
    assert "Library" in shown
    assert "spy" not in shown


async def test_a_file_with_no_points_keeps_them_and_names_a_misspelt_key(gm, castle):
    part = {"upgrades": [{"name": "Yard", "kost": 2}]}
    report = await gm.run("sheet import", file=file({"format": 1, "headquarters": part}))
    assert "kost (Yard)" in report.text
    assert "Owl House\n4 development points\nYard" in (await opened(gm)).text


@pytest.mark.parametrize("typed", ["-1", "−1", "– 1"])
async def test_points_are_taken_with_any_minus(gm, castle, typed):
    assert "3 development points" in (await give(gm, typed)).text


async def test_a_cost_of_one_is_one_point(alice):
    assert_refused(await alice.run("vaesen item", **LIBRARY | {"cost": 1}), "1 development point,")

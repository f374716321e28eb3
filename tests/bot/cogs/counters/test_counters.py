import json

import pytest

from tests.support.checks import assert_refused, nothing_changes
from tests.support.traces import forget

MINUS = "\N{MINUS SIGN}"


@pytest.fixture
async def astrid(alice):
    await alice.run("sheet create", name="Astrid")
    return alice


async def counters_tab(person, **options):
    sheet = await person.run("sheet show", **options)
    await person.tap(sheet, next(label for label in sheet.buttons if label.startswith("Counters")))
    return sheet


async def test_a_counter_steps_between_its_bounds_wherever_it_is_shown(stage, astrid, bob):
    own = await astrid.run("counter set", name="Bullets", value=5, maximum=6)
    card = await astrid.tap(own, "Show the table")
    assert "Bullets: 5/6\n■■■■■ □" in card.text
    tab = await counters_tab(astrid)

    await astrid.tap(tab, "+")
    assert "Add a counter" in tab.buttons
    assert ("6/6" in tab.text, "6/6" in card.text, "+" in card.buttons) == (True, True, False)

    await astrid.tap(card, MINUS)
    assert "5/6" in tab.text
    async with nothing_changes(stage):
        assert_refused(await bob.tap(card, MINUS), "not your character")
        assert_refused(await astrid.run("counter add", name="bullets", amount=-6), "from 0 to 6")
        assert_refused(await astrid.run("counter add", name="Bulets", amount=1), "mean Bullets")
        assert_refused(await astrid.run("counter set", name="Bullets", value=7), "from 0 to 6")

    assert "Bullets: 6 → 5/6" in (await astrid.run("undo")).text
    assert (
        "Bullets: 7\n" in (await astrid.run("counter set", name="Bullets", value=7, maximum=0)).text
    )


async def test_an_old_tab_stays_a_tab(stage, astrid):
    await astrid.run("counter set", name="Bullets", value=5)
    tab = await counters_tab(astrid)
    await stage.env.advance_time(20 * 60)

    await astrid.tap(tab, "+")
    assert "Bullets: 6" in tab.text
    assert "Add a counter" in tab.buttons


async def test_a_form_leaves_a_value_that_has_changed_meanwhile(astrid, gm):
    await astrid.run("counter set", name="Bullets", value=5)
    tab = await counters_tab(astrid)
    form = await astrid.tap(tab, "Edit")
    await gm.run("counter add", name="Bullets", amount=-1, character="Astrid")
    given = {"name": "Shells", "value": "5", "readers": "everyone"}

    refused = await astrid.submit(form, **given, maximum="six")
    assert_refused(refused, "six")
    await astrid.submit(await astrid.tap(refused, "Try again"), **given, maximum=" 6")
    assert "Shells: 4/6" in tab.text


async def test_a_secret_counter_is_shown_to_nobody_else(stage, astrid, bob):
    await astrid.run("counter set", name="Bullets", value=5)
    card = await astrid.run("counter set", name="Corruption", value=1, secret=True)
    await astrid.tap(card, "+")
    assert card.private
    assert "Corruption: 2" in card.text
    await astrid.run("undo")
    await astrid.run("counter delete", name="Corruption")
    await astrid.run("undo")

    seen = [
        await counters_tab(bob, character="Astrid"),
        await bob.run("log show", character="Astrid"),
    ]
    assert not [each for each in [*seen, *stage.messages()] if "Corruption" in each.text]
    assert await bob.suggestions("counter add", "name", character="Astrid") == []


async def test_a_countdown_is_the_gms_and_outlives_them(astrid, gm, bob):
    own = await gm.run("counter set", name="Dawn", value=0, maximum=4, table=True)
    card = await gm.tap(own, "Show the table")
    await gm.tap(card, "+")
    assert_refused(await astrid.tap(card, "+"), "not yours")
    await forget(gm)

    listed = await bob.tap(await bob.run("note show"), "The table's counters")
    assert "Dawn: 1/4" in listed.text
    assert "+" not in listed.buttons


async def test_experience_is_one_counter_in_every_language(astrid):
    await astrid.run("counter set", name="Erfarenhet", value=2)
    assert "Erfarenhet: 3" in (await astrid.run("counter add", name="XP", amount=1)).text
    assert "Erfarenhet: 5" in (await astrid.run("counter set", name="Experience", value=5)).text


async def test_counters_are_exported_and_imported(astrid, bob):
    await astrid.run("counter set", name="Experience", value=4)
    [file] = (await astrid.run("sheet export")).files.values()
    document = json.loads(file)
    assert document["counters"] == {"Experience": {"value": 4, "maximum": None, "secret": False}}

    await bob.run("sheet import", file=("a.json", file), name="Birger")
    assert "Experience: 4" in (await counters_tab(bob)).text
    document["counters"]["Experience"]["maximum"] = 3
    refused = await bob.run("sheet import", file=("a.json", json.dumps(document).encode()))
    assert_refused(refused, "counters.Experience")


async def test_a_typed_accent_makes_another_counter(astrid):
    await astrid.run("counter set", name="Här", value=200)
    await astrid.run("counter set", name="Hår", value=3)

    tab = await counters_tab(astrid)
    assert "Här: 200" in tab.text
    assert "Hår: 3" in tab.text


async def test_no_command_takes_one_accent_for_another(stage, astrid):
    await astrid.run("counter set", name="Här", value=200)
    await astrid.run("note set", title="Bär", text="Red ones")
    async with nothing_changes(stage):
        assert_refused(await astrid.run("vaesen set", values="Hår 3"), "Hår")
        assert_refused(await astrid.run("counter add", name="Hår", amount=1), "Did you mean Här")
        assert_refused(await astrid.run("counter delete", name="Hår"), "Did you mean Här")
        assert_refused(await astrid.run("note delete", title="Bår"), "Did you mean Bär")
    assert "Här: 201" in (await astrid.run("counter add", name="har", amount=1)).text


async def test_the_log_has_no_arrow_for_a_value_that_stayed(alice):
    await alice.run("sheet create", name="Astrid")
    for value, maximum in (6, 6), (6, 8), (5, 8):
        await alice.run("counter set", name="Bullets", value=value, maximum=maximum)
    log = (await alice.run("log show")).text
    assert ("Bullets: 6/8" in log, "Bullets: 6 → 5/8" in log) == (True, True)

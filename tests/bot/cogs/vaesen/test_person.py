"""A whole character in three forms, and About."""

import json

import pytest

from bot.demo import simulation
from tests.bot.cogs.sheets.samples import actor
from tests.support.checks import assert_refused, logged, nothing_changes
from tests.support.forms import shown
from tests.support.person import make_whole
from tests.support.screen import fill
from tests.support.vaesen import exported

PASTE = (
    "Archetype: Academic, Age 42, Trauma: Zq, at 12. Dark secret: Zq again. Logic 5, Learning 4,"
    " Resources 4, Talents: Almanac mind (+2 Learning, always): Knows 3 tongues, or 4."
)


async def whole(person, **options):
    (content,) = (await person.run("sheet export", **options)).files.values()
    return json.loads(content)


async def notes(person, **options):
    found = (await whole(person, **options))["notes"]
    return {title: (note["text"], note["secret"]) for title, note in found.items()}


async def open_form(person, tab, button, **options):
    page = await person.tap(await person.run("sheet show", **options), tab)
    return await person.tap(page, button)


async def test_one_command_and_three_forms_leave_one_public_and_one_private_message(stage, alice):
    sheet = await make_whole(alice, "Astrid")

    messages = simulation.messages(stage.env, stage.channel.id)
    assert [message.is_ephemeral for message in messages] == [False, True]
    assert "Lamplighter · Age 42\nMotivation: To find her brother" in sheet.text
    assert "In all: attributes 13 · skills 10" in sheet.text
    assert await notes(alice) == {
        "Archetype": ("Lamplighter", False),
        "Age": ("42", False),
        "Motivation": ("To find her brother, who left in 1871.", False),
        "Trauma": ("The ferry sank.", True),
        "Dark secret": ("She cut the rope.", True),
        "Relationships": ("Birger is an old friend.", False),
        "Memento": ("A brass key", False),
    }
    items = (await exported(alice))["items"]
    assert [(it["name"], it["type"], it["description"]) for it in items] == [
        ("Almanac mind", "talent", "Never forgets a date."),
        ("Boat hook", "gear", "From the ferry."),
        ("Lantern", "gear", ""),
    ]
    assert "= 11 dice" in (await alice.run("roll", skill="learning")).text


async def test_no_budget_is_enforced(astrid):
    await astrid.run("vaesen set", values="Physique 30, Force 30")
    assert "attributes 36 · skills 31" in (await astrid.run("sheet show")).text


async def test_the_secrets_reach_nobody_but_their_player_and_the_gm(stage, alice, birger, gm):
    await gm.run("session start")
    await make_whole(alice, "Astrid")
    await alice.run("vaesen set", values=PASTE)
    for command in "undo", "redo":
        await alice.run(command)
    shared = await alice.tap(await alice.run("sheet show"), "Show the table")
    await alice.tap(shared, "About")
    theirs = await birger.tap(await birger.run("sheet show", character="Astrid"), "About")
    assert "Memento: A brass key" in theirs.text

    seen = [theirs, await birger.run("log show"), *stage.messages()]
    public = [entry for entry in await logged(stage) if entry.audience == "table"]
    for secret in "Zq", "sank", "cut the rope", "Trauma", "Dark secret":
        assert secret not in str([*(each.text for each in seen), public])
    for reader in alice, gm:
        page = await reader.tap(await reader.run("sheet show", character="Astrid"), "About")
        assert "Trauma · 🔒 secret: Zq, at 12." in page.text


@pytest.mark.parametrize("field", [None, "trauma", "more", "gear"])
async def test_one_paste_holds_it_all_and_is_one_change(alice, field):
    await alice.run("sheet create", name="Astrid")
    await alice.run("vaesen set", values="Force 1")
    before = await whole(alice)
    if field is None:
        await alice.run("vaesen set", values=PASTE)
    elif field == "more":
        await fill(alice, await alice.tap(await alice.run("sheet show"), "Edit values"), more=PASTE)
    else:
        way = ("About", "Edit") if field == "trauma" else ("Talents and gear", "Edit as a list")
        await fill(alice, await open_form(alice, *way), **{field: PASTE})

    after = await whole(alice)
    assert after["notes"]["Trauma"] == {"text": "Zq, at 12.", "secret": True}
    assert (after["notes"]["Age"]["text"], after["counters"]["Resources"]["value"]) == ("42", 4)
    assert after["vaesen"]["skills"] == {"force": 1, "learning": 4}
    assert after["vaesen"]["items"][0]["description"] == "Knows 3 tongues, or 4."
    assert (await alice.run("undo")).private
    assert await whole(alice) == before


async def test_a_paste_in_the_first_form_skips_the_others(stage, alice, bob):
    joined = await alice.run("sheet create", name="Astrid")
    assert_refused(await bob.tap(joined, "Fill in Vaesen"), "not your character")
    done = await fill(alice, await alice.tap(joined, "Fill in Vaesen"), archetype=PASTE)
    assert (done.private, list(done.buttons)) == (True, ["Open sheet"])
    await alice.tap(done, "Open sheet")
    assert "Roll a skill" in done.menus
    assert [each.text for each in stage.messages()] == [joined.text]


async def test_someone_who_stopped_goes_on_where_they_were(alice):
    joined = await alice.run("sheet create", name="Astrid")
    await fill(alice, await alice.tap(joined, "Fill in Vaesen"), archetype="Hunter")
    assert "physique" in shown(await alice.tap(await alice.run("sheet show"), "Fill in Vaesen"))


async def test_a_doubt_and_a_refusal_lose_nothing_and_lead_on(stage, alice):
    joined = await alice.run("sheet create", name="Astrid")
    form = await alice.tap(joined, "Fill in Vaesen")
    async with nothing_changes(stage):
        refused = await fill(alice, form, archetype="Hunter", motivation="x" * 2001)
        assert_refused(refused, "2,001")
        again = await alice.tap(refused, "Try again")
        asked = await fill(alice, again, motivation="", trauma="I lie.\nAge: 60")
        assert_refused(asked, "Is this right?", "Age: 60")
    guide = await alice.tap(asked, "Save")
    assert "Next: values" in guide.buttons
    assert set(await notes(alice)) == {"Archetype", "Age", "Trauma"}
    assert "joins the story" in joined.text


async def test_about_changes_only_what_was_altered(alice, gm):
    await make_whole(alice, "Astrid")
    await alice.run("note set", title="Trauma", text="It sank.", secret=False)
    before, form = await notes(alice), await open_form(alice, "About", "Edit")
    await gm.run("note set", title="Archetype", text="Priest", character="Astrid")
    await gm.run("note set", title="Dark secret", text="Worse.", character="Astrid")
    ties = shown(form)["relationships"].replace("brass", "bent")
    changes = {"archetype": "Lamplighter, 43", "motivation": "", "trauma": "It burnt."}
    await fill(alice, form, **changes, relationships=ties)

    del before["Motivation"]
    assert await notes(alice) == before | {
        "Archetype": ("Priest", False),
        "Age": ("43", False),
        "Trauma": ("It burnt.", False),
        "Dark secret": ("Worse.", True),
        "Memento": ("A bent key", False),
    }


async def test_a_note_that_looks_like_a_paste_survives_an_edit(astrid):
    form = await astrid.run("note set", title="Dark secret")
    await fill(astrid, form, text="I lie.\nAge: 60\nLogic 1")
    form = await open_form(astrid, "About", "Edit")
    await fill(astrid, form, dark_secret=shown(form)["dark_secret"] + "\nSorry.")
    assert await notes(astrid) == {"Dark secret": ("I lie.\nAge: 60\nLogic 1\nSorry.", True)}


async def test_the_lists_change_only_the_lines_that_were_altered(alice, gm):
    await make_whole(alice, "Astrid")
    await alice.run("vaesen item", name="Map (old): torn", description="Of the mill.")
    form = await open_form(alice, "Talents and gear", "Edit as a list")
    await gm.run("vaesen item", name="Boat hook", description="Bent.", character="Astrid")
    await gm.run("vaesen item", name="Almanac mind", bonus=3, character="Astrid")
    await gm.run("vaesen item", name="Salt", character="Astrid")
    gear = shown(form)["gear"].replace("damage 2", "damage 3").replace("Lantern", "Chalk")
    await fill(alice, form, gear=gear.replace("mill", "mine"))

    items = (await exported(alice))["items"]
    assert [(it["name"], it["bonus"], it["damage"], it["description"]) for it in items] == [
        ("Almanac mind", 3, 0, "Never forgets a date."),
        ("Boat hook", 1, 3, "Bent."),
        ("Map (old): torn", 0, 0, "Of the mine."),
        ("Salt", 0, 0, ""),
        ("Chalk", 0, 0, ""),
    ]


async def test_a_list_too_long_for_its_field_loses_nothing(alice):
    items = [{"name": f"Box {n}", "description": "x" * 500} for n in range(20)]
    file = json.dumps({"format": 1, "name": "Astrid", "vaesen": {"items": items}}).encode()
    await alice.run("sheet import", file=("sheet.json", file))
    form = await open_form(alice, "Talents and gear", "Edit as a list")
    await fill(alice, form, gear=shown(form)["gear"] + "\nRope")
    assert len((await exported(alice))["items"]) == 21


async def test_every_language_meets_the_same_note(stage, gm):
    swede = stage.person("Sixten", locale="sv-SE")
    await swede.run("sheet create", name="Åsa")
    await swede.run("note set", title="Mörk hemlighet", text="Ett")
    await swede.run("vaesen set", values="Dunkles Geheimnis: Zwei")
    assert await notes(swede) == {"Mörk hemlighet": ("Zwei", True)}
    await gm.run("vaesen set", values="Dark secret: Three", character="Åsa")
    assert "hemlig" in swede.dms[-1].text
    await swede.run("note set", title="dark secret", text="Fyra")
    assert await notes(swede) == {"Mörk hemlighet": ("Fyra", True)}


async def test_a_new_note_with_a_secrets_title_is_secret_unless_its_player_says(astrid):
    form = await open_form(astrid, "Notes", "Add a note")
    await astrid.submit(form, title="Trauma", text="Fire")
    await astrid.submit(
        await astrid.run("note set", title="Dark secret"),
        title="Dark secret",
        text="None",
        readers="everyone",
    )
    await astrid.run("note set", title="Archetype", text="Spy", secret=True)
    assert await notes(astrid) == {
        "Trauma": ("Fire", True),
        "Dark secret": ("None", False),
        "Archetype": ("Spy", True),
    }
    assert "Spy" not in (await astrid.run("sheet show")).text


async def test_an_npc_keeps_its_one_form(gm):
    made = await gm.run("sheet create", name="Troll", npc=True)
    sheet = await gm.tap(made, "Open sheet")
    await fill(gm, await gm.tap(sheet, "Fill in Vaesen"), physique="Physique 6")
    assert "Physique 6" in sheet.text
    assert "Fill in Vaesen" not in made.buttons
    assert "About" not in sheet.buttons


async def test_an_import_meets_the_notes_of_another_language(alice):
    mine = {"Minnessak": {"text": "En nyckel"}, "Mörk hemlighet": {"text": "Elden"}}
    own = {"format": 1, "name": "Linnéa", "notes": mine}
    await alice.run("sheet import", file=("own.json", json.dumps(own).encode()))
    asked = await alice.run("sheet import", file=("actor.json", json.dumps(actor()).encode()))
    await alice.tap(asked, "Replace")

    found = await notes(alice)
    assert ("Minnessak" in found, found["Mörk hemlighet"]) == (False, ("Elden", True))
    assert "A dry rose" in shown(await open_form(alice, "About", "Edit"))["relationships"]

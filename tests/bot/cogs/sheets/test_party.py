import json

from tests.support.checks import assert_refused, nothing_changes
from tests.support.live import parts, untrue
from tests.support.logbook import only_file
from tests.support.tables import open_table


async def document(person, name):
    return json.loads(only_file(await person.run("sheet export", character=name)))


async def test_a_line_shows_only_the_games_that_the_character_uses(gm, astrid, bob):
    await bob.run("sheet create", name="Kunz")
    await bob.run("d10 life", maximum=12)
    *_, hers, _, his = (await gm.run("party")).text.splitlines()
    assert hers == "No conditions"
    assert "12" in his
    assert "onditions" not in his
    shown = (await bob.run("sheet show")).text
    assert ("d10" in shown, "Vaesen" in shown) == (True, False)


async def test_the_live_party_follows_every_change(stage, gm, alice, bob):
    panel = await gm.run("party", live=True)
    assert "Nobody has a character" in panel.text
    form = await alice.tap(await alice.tap(panel, "My sheet"), "Make a character")
    await alice.submit(form, name="Astrid")
    assert "Astrid" in panel.text
    await alice.run("condition take", condition="angry")
    assert "Angry" in panel.text
    await gm.run("sheet create", name="Troll", npc=True)
    assert "Troll" not in panel.text
    await gm.run("sheet give", character="Troll", user=bob.member)
    await stage.restart()
    await alice.run("sheet delete")
    assert "Troll" in panel.text
    assert "Astrid" not in panel.text
    await alice.run("undo")
    assert "Angry" in panel.text
    assert not await untrue(stage, [gm.id])


async def test_a_player_rolls_from_it_without_typing(gm, astrid, birger):
    panel = await gm.run("party", live=True)
    rolling = await astrid.tap(panel, "Roll")
    assert rolling.private
    (roll,) = (await astrid.pick(rolling, next(iter(rolling.menus)), "Force")).followups
    assert rolling.text.startswith("Astrid · Roll")
    assert not roll.private
    assert "Astrid" in roll.text
    assert "Birger" in (await birger.tap(panel, "My sheet")).text


async def test_someone_with_no_active_character_picks_one(gm, alice, bob):
    for name in "Astrid", "Sigrid":
        await bob.run("sheet create", name=name)
        await bob.run("sheet give", user=alice.member)
    panel = await gm.run("party", live=True)
    asked = await alice.tap(panel, "My sheet")
    await alice.pick(asked, "Your characters…", "Sigrid")
    assert (await alice.tap(panel, "My sheet")).text.startswith("Sigrid")


async def test_copies_of_any_game_are_numbered_and_undone_together(stage, troll, alice):
    await troll.run("d10 life", maximum=12, character="Troll")
    await troll.run("tarot skill", name="Guile", value=2, character="Troll")
    made = await troll.run("sheet create", name="Thug", count=10, like="troll")
    assert made.private
    assert await document(troll, "Thug 10") == await document(troll, "Troll") | {"name": "Thug 10"}
    assert "Thug 11, Thug 12" in (await troll.run("sheet create", name="Thug", count=2)).text
    await troll.run("undo")
    await troll.tap(made, "All NPCs")
    await troll.tap(made, "Next")
    assert list(made.choices("Roll for or harm…")) == ["Thug 9", "Thug 10", "Troll"]
    assert "Thug 12 is back" in (await troll.run("undo", character="Thug 11")).text
    async with nothing_changes(stage):
        for count in 0, 31:
            assert_refused(await troll.run("sheet create", name="Rat", count=count), "1 to 30")
        assert_refused(await alice.run("sheet create", name="Rat", count=2), "Only a GM")
        assert_refused(await alice.run("sheet create", name="Spy", like="Troll"))


async def test_the_roster_rolls_and_harms_with_taps(troll):
    roster = await troll.run("party", npcs=True)
    await troll.pick(roster, "Roll for or harm…", "Troll")
    rolled = await troll.pick(roster, next(iter(roster.menus)), "Force")
    assert "Troll" in rolled.followups[0].text
    await troll.tap(roster, "All NPCs")
    await troll.run("gm condition", character="Troll", condition="angry")
    assert "Angry" in roster.text


async def test_every_page_of_a_sheet_with_everything_fits(astrid, bob):
    await astrid.run("d10 set", values="Konstitution 3, Life 10, Axt 2 (Konstitution)")
    await astrid.run("tarot skill", name="Guile", value=2)
    await astrid.run("macro save", name="Axe", expression="d8")
    await astrid.run("note set", title="Dark secret", text="Zqguilt", secret=True)
    for number in range(12):
        await astrid.run("counter set", name=f"Counter {number}", value=1)
        await astrid.run("vaesen item", name=f"Item {number}", bonus=1)
    shown = await astrid.run("sheet show")
    controls = shown.buttons.items()
    tabs = [label for label, part in controls if part["custom_id"].startswith("sheet-page")]
    assert {"Notes", "Counters"} <= set(tabs)
    read, menus = shown.text, set(shown.menus)
    for tab in tabs:
        await astrid.tap(shown, tab)
        while True:
            assert len(list(parts(shown.message.components))) <= 40
            read, menus = read + shown.text, menus | set(shown.menus)
            if shown.buttons.get("Next", {"disabled": True}).get("disabled"):
                break
            await astrid.tap(shown, "Next")
        await astrid.tap(shown, "Sheet")
    assert all(text in read for text in ("Zqguilt", "Counter 11", "Item 11"))
    assert len(menus) >= 5
    assert "Notes" not in (await bob.run("sheet show", character="Astrid")).buttons
    assert "Notes" not in (await astrid.tap(shown, "Show the table")).buttons


async def test_the_panel_drops_the_boosts_of_a_game_session_that_lapses(stage, gm, alice):
    await alice.run("sheet create", name="Gunter")
    await alice.run("d10 set", values="Kraft 3, Klettern 2 (Kraft), Leben 10")
    panel = await gm.run("party", live=True)
    await alice.run("d10 roll", skill="Klettern")
    await stage.env.advance_time(2 * 3600)
    await gm.run("dice", expression="d6")
    await stage.restart()
    await stage.env.advance_time(7 * 3600)
    assert "1 boost" in panel.text
    await stage.env.advance_time(3601)
    assert "boost" not in panel.text


async def test_the_panel_goes_with_its_channel_to_another_table(stage, gm, astrid, bob):
    async def move(category):
        stage.env.backend.edit_channel(stage.channel.id, {"parent_id": category and category.id})
        await stage.env.settle()

    tavern = astrid.at(stage.server.create_text_channel("tavern"))
    north = await open_table(gm, "North")
    await bob.at(north.hall).run("sheet create", name="Kunz")
    panel = await gm.run("party", live=True)
    shared = await astrid.tap(await astrid.run("sheet show"), "Show the table")

    await move(north.category)
    await tavern.run("condition take", condition="angry")
    assert ("Kunz" in panel.text, "Astrid" in panel.text) == (True, False)
    assert "Angry" not in shared.text
    assert (await bob.tap(panel, "Roll")).text.startswith("Kunz · Roll")

    await move(None)
    assert ("Kunz" in panel.text, "Angry" in panel.text) == (False, True)


async def test_and_when_a_table_is_opened_or_closed_around_it(gm, astrid):
    panel = await gm.run("party", live=True)
    await gm.run("table open", name="North")
    assert "Nobody has a character" in panel.text
    await gm.tap(asked := await gm.run("table close"), next(iter(asked.buttons)))
    assert "Astrid" in panel.text


async def test_a_tap_finds_out_a_move_that_the_bot_did_not_hear_of(stage, gm, astrid, bob):
    north = await open_table(gm, "North")
    await bob.at(north.hall).run("sheet create", name="Kunz")
    panel = await gm.run("party", live=True)
    stage.env.backend.get_channel(stage.channel.id).parent_id = north.category.id
    await stage.restart()

    (rolling,) = (await bob.tap(panel, "Roll")).followups
    assert rolling.text.startswith("Kunz · Roll")
    await bob.run("sheet rename", name="Hinz")
    assert "Hinz" in panel.text


async def test_its_roll_says_what_a_d10_character_can_do(gm, alice):
    await alice.run("sheet create", name="Gunter")
    await alice.run("d10 life", maximum=5)
    rolling = await alice.tap(await gm.run("party", live=True), "Roll")
    assert (rolling.menus, any("Edit" in label for label in rolling.buttons)) == ({}, True)

    await alice.run("d10 set", values="Konstitution 3")
    (roll,) = (await alice.pick(rolling, next(iter(rolling.menus)), "Konstitution")).followups
    assert ("Konstitution" in roll.text, roll.private) == (True, False)

    await gm.run("d10 damage", amount=6, character="Gunter")
    assert all(words in rolling.text for words in ("Dying", "cannot roll until"))
    await alice.tap(rolling, "Stabilise")
    assert ("Fill in" in rolling.text, "Stabilise" in rolling.buttons) == (False, False)

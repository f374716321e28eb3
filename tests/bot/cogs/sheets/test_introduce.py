from tests.support.checks import assert_refused, nothing_changes
from tests.support.logbook import thread
from tests.support.tables import open_table


async def introduce(gm, name):
    return await gm.tap(await gm.run("sheet show", character=name), "Introduce")


async def test_players_can_name_an_npc_once_it_is_introduced(stage, troll, astrid):
    assert_refused(await astrid.run("oppose", skill="force", opponent="Troll"), "Introduce")
    told = await introduce(troll, "Troll")
    assert (told.private, repr(told)) == (False, "Troll enters the story")
    assert await astrid.suggestions("oppose", "opponent", "Tro") == ["Troll"]
    assert not (await astrid.run("oppose", skill="force", opponent="Troll")).private
    assert "Troll was introduced" in (await astrid.run("log show")).text
    assert_refused(await astrid.run("sheet show", character="Troll"), "only GMs see")


async def test_the_roster_introduces_several_and_stays(gm, astrid):
    await gm.run("sheet create", name="Thug", count=3)
    roster = await gm.run("party", npcs=True)
    told = await gm.pick(roster, "Introduce…", "Thug 1", "Thug 2")
    assert told.text == "Thug 1, Thug 2 enter the story"
    assert await astrid.suggestions("oppose", "opponent", "Thug") == ["Thug 1", "Thug 2"]
    assert "Thug 3" in roster.text


async def test_notes_are_shown_only_if_the_gm_says_so_and_never_secret_ones(stage, troll):
    await troll.run("note set", title="Looks", text="Mossy", character="Troll")
    await troll.run("note set", title="Bane", text="Zqbells", character="Troll", secret=True)
    async with nothing_changes(stage):
        asked = await introduce(troll, "Troll")
    assert ("Mossy" in asked.text, "Zqbells" in asked.text) == (True, False)
    await troll.tap(asked, "Only the name")
    assert stage.messages()[-1].text == "Troll enters the story"
    await troll.tap(await introduce(troll, "Troll"), "With these notes")
    assert stage.messages()[-1].text == "Troll enters the story\nLooks: Mossy"


async def test_a_new_name_becomes_known_by_it(troll, astrid):
    await introduce(troll, "Troll")
    await troll.run("sheet rename", character="Troll", name="Old Erik")
    assert await astrid.suggestions("oppose", "opponent", "Erik") == []
    assert (await introduce(troll, "Old Erik")).text == "Old Erik enters the story"
    assert await astrid.suggestions("oppose", "opponent", "Erik") == ["Old Erik"]


async def test_a_late_tap_introduces_nobody(stage, troll, bob):
    sheet = await troll.run("sheet show", character="Troll")
    tap = sheet.buttons["Introduce"]["custom_id"]
    await troll.run("sheet give", character="Troll", user=bob.member)
    assert "Introduce" not in sheet.buttons
    async with nothing_changes(stage):
        assert_refused(await troll.use(sheet, tap), "a player's character now")


async def test_a_double_tap_introduces_once(stage, troll):
    await introduce(troll, "Troll")
    assert_refused(await introduce(troll, "Troll"), "just been introduced")
    await stage.env.advance_time(60)
    assert not (await introduce(troll, "Troll")).private


async def test_the_notes_of_several_say_whose_they_are(stage, gm):
    for name, looks in ("Miller", "Floury"), ("Olof", "Tall"):
        await gm.run("sheet create", name=name, npc=True)
        await gm.run("note set", title="Looks", text=looks, character=name)
        await gm.run("note set", title="Home", text="The mill", character=name)
    roster = await gm.run("party", npcs=True)
    await gm.tap(await gm.pick(roster, "Introduce…", "Miller", "Olof"), "With these notes")
    told = stage.messages()[-1].text.splitlines()[1:]
    assert told == ["Miller · Looks: Floury", "Home: The mill", "Olof · Looks: Tall"]


async def test_they_are_listed_in_threads_and_all_over_an_opened_table(stage, troll, astrid):
    await introduce(troll, "Troll")
    aside = thread(stage, astrid)
    await stage.env.settle()
    assert await astrid.at(aside).suggestions("oppose", "opponent", "Tro") == ["Troll"]
    north = await open_table(troll, "North")
    await troll.at(north.hall).run("sheet create", name="Huldra", npc=True)
    await introduce(troll.at(north.hall), "Huldra")
    assert await astrid.at(north.study).suggestions("oppose", "opponent", "Hu") == ["Huldra"]

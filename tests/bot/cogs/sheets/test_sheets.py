import json

import pytest

from bot.play.sheets import room
from tests.support.checks import assert_refused, logged, nothing_changes


async def shown_name(person, **options):
    return (await person.run("sheet show", **options)).text.splitlines()[0]


async def test_a_new_character_is_announced_logged_and_active(stage, alice):
    await alice.run("sheet create", name="Astrid")
    answer = await alice.run("sheet create", name="  Birger   Jarl ")

    assert not answer.private
    assert "Birger Jarl joins the story" in answer.text
    assert await shown_name(alice) == "Birger Jarl"
    assert [(e.type, e.character_name) for e in await logged(stage)] == [
        ("sheet.create", "Astrid"),
        ("sheet.create", "Birger Jarl"),
    ]


async def test_having_no_character_offers_a_form_that_outlives_a_restart(stage, alice):
    refused = await alice.run("sheet show")
    assert_refused(refused, "no character")

    form = await alice.tap(refused, "Make a character")
    await stage.restart()
    created = await alice.submit(form, name="Astrid")

    assert (await alice.tap(created, "Open sheet")).text.startswith("Astrid")


@pytest.mark.parametrize(
    ("name", "cause"),
    [("\u200b \u200d", "empty"), ("x" * 61, "Shorten it to 60"), ("ASTRID", "already a character")],
)
async def test_a_bad_name_is_refused(stage, alice, bob, name, cause):
    await bob.run("sheet create", name="Astrid")
    await alice.run("sheet create", name="Agda")
    async with nothing_changes(stage):
        assert_refused(await alice.run("sheet create", name=name), cause)
        assert_refused(await alice.run("sheet rename", name=name), cause)


async def test_names_are_found_as_people_type_them(alice):
    for name in "Åsa Lindström", "Asa", "Jürgen Groß":
        await alice.run("sheet create", name=name)

    for typed, found in [
        ("asa", "Asa"),
        ("A\u030asa  lindstrom", "Åsa Lindström"),
        ("lindström", "Åsa Lindström"),
        ("juergen gross", "Jürgen Groß"),
    ]:
        assert await shown_name(alice, character=typed) == found
    assert_refused(
        await alice.run("sheet show", character="Jurgn Gros"), "Did you mean Jürgen Groß"
    )
    await alice.run("sheet create", name="Astrid Lindström")
    assert_refused(
        await alice.run("sheet show", character="Astrd"), "Did you mean Astrid Lindström"
    )
    assert_refused(await alice.run("sheet show", character="\0'%" * 2000), "No character here")


async def test_a_name_is_shown_as_typed_and_pings_nobody(alice, bob):
    for name in "@everyone", f"<@{bob.id}>", "# big", "[a](https://b.example)", "`x` **y** \\":
        answer = await alice.run("sheet create", name=name)
        assert answer.text.startswith(f"{name} joins")
        assert not answer.pinged
        assert not answer.message.mention_everyone


async def test_a_character_can_be_active_in_one_channel_and_its_threads(stage, alice):
    other = stage.server.create_text_channel("other")
    stage.env.backend.create_thread(other.id, "aside", alice.id)
    await alice.run("sheet create", name="Astrid")
    await alice.run("sheet create", name="Birger")

    await alice.at(other).run("sheet use", character="Astrid", here=True)
    assert await shown_name(alice) == "Birger"
    assert await shown_name(alice.at(other.threads[0])) == "Astrid"

    await alice.at(other).run("sheet use", character="Birger")
    assert await shown_name(alice.at(other)) == "Birger"


async def test_one_user_has_separate_characters_on_two_servers(stage, alice):
    away = stage.join(alice.user, stage.env.create_guild("Away").create_text_channel("table"))
    created = await alice.run("sheet create", name="Astrid")

    refused = await away.run("sheet show")
    assert_refused(refused, "no character")
    assert_refused(await away.use(refused, created.buttons["Open sheet"]["custom_id"]))


async def test_players_change_only_their_own_and_a_gm_any(stage, gm, alice, bob):
    await alice.run("sheet create", name="Astrid")
    async with nothing_changes(stage):
        for command, options in [
            ("rename", {"name": "Mine"}),
            ("give", {"user": bob.member}),
            ("delete", {}),
            ("use", {}),
            ("export", {}),
        ]:
            answer = await bob.run(f"sheet {command}", character="Astrid", **options)
            assert_refused(answer, "not your character")

    renamed = await gm.run("sheet rename", character="Astrid", name="Agda")
    assert renamed.text == "Astrid is now called Agda."


async def test_giving_moves_control(alice, bob):
    await alice.run("sheet create", name="Astrid")
    await alice.run("sheet give", user=bob.member)

    assert await shown_name(bob) == "Astrid"
    assert_refused(await alice.run("sheet show"), "no character")


async def test_deleting_frees_the_name_and_retires_old_buttons(alice):
    first = await alice.run("sheet create", name="Astrid")
    await alice.run("sheet delete")

    assert not (await alice.run("sheet create", name="Astrid")).private
    assert_refused(await alice.tap(first, "Open sheet"), "has been deleted")


async def test_an_npc_that_has_yet_to_appear_is_an_unknown_name(gm, alice):
    await alice.run("sheet create", name="Astrid Berg")
    commands = "sheet show", "sheet use", "note show", "log show", "undo", "conflict leave"

    async def answers():
        return [
            (await alice.run(command, character=name)).text
            for command in commands
            for name in ("Troll Berg", "troll")
        ]

    unknown = await answers()
    await gm.run("sheet create", name="Troll Berg", npc=True)
    assert await answers() == unknown
    assert "Astrid Berg" in (await alice.run("sheet show", character="Berg")).text

    await gm.run("tarot test", character="Troll")
    assert_refused(await alice.run("sheet show", character="Troll"), "only GMs see")
    assert "Tarot test" in (await alice.run("log show", character="Troll")).text


async def test_npcs_are_the_gms_alone(gm, alice):
    assert_refused(await alice.run("sheet create", name="Troll", npc=True), "Only a GM")
    assert (await gm.run("sheet create", name="Troll", npc=True)).private
    await alice.run("sheet create", name="Astrid")

    assert_refused(await alice.run("party", npcs=True), "Only a GM")
    assert "Troll" not in (await alice.run("sheet show", character="Trol")).text
    assert await alice.suggestions("sheet show", "character") == ["Astrid"]
    assert "Troll" not in (await gm.run("party")).text
    npcs = await gm.run("party", npcs=True)
    assert npcs.private
    assert "Troll" in npcs.text


async def test_long_lists_page_and_suggestions_filter_before_they_cap(gm):
    for number in range(26):
        await gm.run("sheet create", name=f"Wolf {number:02}", npc=True)

    assert len(await gm.suggestions("sheet use", "character")) == 25
    assert await gm.suggestions("sheet use", "character", "25") == ["Wolf 25"]
    listed = await gm.run("sheet list")
    assert "Wolf 25" not in listed.text
    assert "Wolf 25" in (await gm.tap(listed, "Next")).text
    assert "Wolf 08" in (await gm.tap(await gm.run("party", npcs=True), "Next")).text


async def test_the_limits_are_stated(monkeypatch, gm, alice):
    monkeypatch.setattr(room, "MAX_A_PLAYER", 1)
    monkeypatch.setattr(room, "MAX_A_TABLE", 2)
    await alice.run("sheet create", name="Astrid")
    await gm.run("sheet create", name="Troll", npc=True)

    assert_refused(await gm.run("sheet give", character="Troll", user=alice.member), "can have 1")
    assert_refused(await gm.run("sheet create", name="Wolf", npc=True), "table can have 2")


async def test_a_sheet_is_private_until_it_is_shown_to_the_table(alice):
    await alice.run("sheet create", name="Astrid")
    await alice.run("vaesen set", values="Physique 2")
    sheet = await alice.run("sheet show")
    shared = await alice.tap(sheet, "Show the table")

    assert sheet.private
    assert not shared.private
    assert shared.text == sheet.text
    assert not shared.buttons


async def test_export_is_a_versioned_file(alice):
    await alice.run("sheet create", name="Åsa/../x")
    document = json.loads((await alice.run("sheet export")).files["asax.json"])

    assert (document["format"], document["name"], document["npc"]) == (1, "Åsa/../x", False)


async def test_a_gm_with_only_npcs_is_told_to_name_one(gm):
    await gm.run("sheet create", name="Troll", npc=True)
    assert_refused(await gm.run("sheet show"), "with the character option")

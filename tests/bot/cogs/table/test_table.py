from random import Random

import pytest

from bot.registry import FEATURES
from bot.wire.client import Client
from storage.database import connect
from tests.support.checks import assert_refused, nothing_changes


async def is_gm(person):
    return "Only a GM" not in (await person.run("party", npcs=True)).text


async def test_managers_are_gms_only_until_one_is_named(gm, alice):
    assert (await is_gm(gm), await is_gm(alice)) == (True, False)

    await gm.run("table gm", user=alice.member)
    assert (await is_gm(gm), await is_gm(alice)) == (False, True)
    assert_refused(await alice.run("table gm", user=alice.member, remove=True), "Manage Server")

    await gm.run("table gm", user=alice.member, remove=True)
    assert (await is_gm(gm), await is_gm(alice)) == (True, False)


async def test_a_role_makes_its_holders_gms_until_the_list_is_reset(stage, gm, bob):
    role = stage.server.create_role("Storytellers")
    holder = stage.server.add_member(stage.env.create_user("Hild"), roles=[role])
    listed = await gm.run("table gm", role=role)

    assert not (await holder.slash(stage.channel, "table settings")).response.ephemeral
    assert not await is_gm(bob)

    await gm.tap(listed, "Remove them all")
    assert await is_gm(gm)


async def test_removing_someone_who_is_no_gm_is_refused(gm, alice):
    assert_refused(await gm.run("table gm", user=alice.member, remove=True), "not among")
    assert_refused(await gm.run("table gm", remove=True), "which user or role")


async def test_the_first_member_sets_the_language_of_public_posts(stage, gm):
    sven = stage.person("Sven", locale="sv-SE")
    assert_refused(await sven.run("sheet show"), "ingen rollperson")

    assert "kliver in i berättelsen" in (await gm.run("sheet create", name="Astrid")).text
    assert "Played by" in (await gm.run("sheet show")).text

    assert "Sprache: Deutsch" in (await gm.run("table settings", language="de")).text
    assert "betritt die Geschichte" in (await sven.run("sheet create", name="Sixten")).text


async def test_settings_that_are_not_named_stay(stage, gm):
    await gm.run("table settings", pictures=False)
    await gm.run("table settings", explosions="extra-die")
    await stage.restart()

    text = (await gm.run("table settings")).text
    assert "Pictures: off" in text
    assert "An extra die" in text


async def test_a_manager_who_names_another_is_told_and_keeps_the_settings(gm, alice):
    named = await gm.run("table gm", user=alice.member)
    assert "You are not one of them" in named.text
    assert "Pictures: off" in (await gm.run("table settings", pictures=False)).text

    await gm.tap(named, "Name me too")
    assert "not one of them" not in named.text
    assert (await is_gm(gm), await is_gm(alice)) == (True, True)


async def test_the_log_says_what_a_setting_was_and_became(gm):
    await gm.run("session start")
    await gm.run("table settings", pictures=False, games="Vaesen")

    text = (await gm.run("log show")).text
    assert "Pictures: on → off" in text
    assert "Games: Vaesen, The d10 game, Tarot conflicts → Vaesen" in text
    assert "Language" not in text


@pytest.mark.parametrize("typed", ["d10, tarot", "Tarot; W10", "the d10 game + Tarotkonflikter"])
async def test_help_has_only_the_games_that_are_played(gm, typed):
    await gm.run("table settings", games=typed)

    page = await gm.run("help", topic="gm")
    assert ("/gm call" in page.text, "/d10 time" in page.text) == (False, True)
    assert not [topic for topic in page.choices("Read about…") if "Vaesen" in topic]

    await gm.run("table settings", games="all")
    assert "/gm call" in (await gm.run("help", topic="gm")).text


async def test_games_are_suggested_and_an_unknown_one_is_refused(stage, gm):
    await gm.run("table settings", games="tarot")
    assert await gm.suggestions("table settings", "games", "tar, vae") == [
        "Vaesen, Tarot conflicts",
        "Vaesen, The d10 game, Tarot conflicts",
    ]
    async with nothing_changes(stage):
        assert_refused(await gm.run("table settings", games="vaesen, chess"), "chess", "Tarot")


async def test_a_new_tables_help_sets_it_up_in_one_form(stage, gm, alice):
    assert "Set up the table" not in (await alice.run("help")).buttons
    form = await gm.tap(await gm.run("help"), "Set up the table")

    done = await gm.submit(form, games=["vaesen"], language="sv", users=[alice.member])

    assert "Spel: Vaesen\nSpråk: Svenska" in done.text
    assert "Name me too" in done.followups[0].buttons
    assert await is_gm(alice)
    assert "Set up the table" not in (await alice.run("help")).buttons


async def test_games_that_the_host_leaves_out_have_no_commands():
    async def names(*unhosted):
        client = Client(FEATURES, connect("sqlite:///unused.db"), Random(), None, None, {*unhosted})
        await client.add_features()
        return {command.qualified_name for command in client.tree.walk_commands()}

    gone = await names() - await names("d10")
    assert {name.split()[0] for name in gone} == {"d10", "odds"}
    assert "odds vaesen" not in gone
    left = await names("d10", "vaesen")
    assert {"odds", "roll", "gm"}.isdisjoint(left)
    assert {"conflict start", "sheet export", "dice"} <= left


async def test_a_game_that_is_off_is_out_of_sight_and_keeps_its_values(gm, alice):
    async def shown():
        pointer = await alice.run("roll", skill="Swords")
        return [
            "Swords" in (await alice.run("sheet show")).text,
            "12" in (await alice.run("party")).text.splitlines()[-1].split(">")[-1],
            "Swords" in await alice.suggestions("tarot test", "skill"),
            any("d10" in key["custom_id"] for key in pointer.buttons.values()),
        ]

    await alice.run("sheet create", name="Astrid")
    await alice.run("d10 set", values="Strength 2, Swords 4 (Strength), Life 12")
    await gm.run("table settings", games="vaesen, tarot")
    assert await shown() == [False] * 4
    [file] = (await alice.run("sheet export")).files.values()
    assert b"Swords" in file

    await gm.run("table settings", games="all")
    assert await shown() == [True] * 4


async def test_help_offers_the_set_up_after_a_gm_is_named(gm, alice):
    await gm.run("table gm", user=alice.member)
    for person in gm, alice:
        assert (await person.tap(await person.run("help"), "Set up the table")).result.modal


@pytest.mark.parametrize("typed", ["vaesen och tarot", "Vaesen und Tarot", "vaesen tarot"])
async def test_games_can_be_listed_as_people_speak(gm, typed):
    await gm.run("table settings", games="vaesen, tarot")
    meant = (await gm.run("table settings")).text
    await gm.run("table settings", games="d10")
    await gm.run("table settings", games=typed)
    assert (await gm.run("table settings")).text == meant

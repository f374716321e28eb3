"""Discord's list of commands holds the games that some table plays."""

import copy

import pytest
from sqlalchemy import text

from bot.demo import simulation
from bot.wire import publishing
from storage import tables
from storage.backup import back_up, restore
from tests.support.checks import is_refusal
from tests.support.conflicts import insist
from tests.support.installs import user_install
from tests.support.tables import open_table

ALL = {"vaesen", "d10", "tarot"}
DAY = 86400


def listed(stage):
    return stage.env.backend.commands[None]


def offered(stage):
    names = set()
    for top in listed(stage).values():
        below = [option["name"] for option in top["options"] if option["type"] == 1]
        names |= {f"{top['name']} {name}" for name in below} or {top["name"]}
    return names


def overwrites(stage):
    return sum(sent.method == "PUT" for sent in stage.env.http_requests)


async def games_soon(stage):
    """Each game has a top-level command of its name."""
    await stage.env.settle()
    await stage.env.advance_time(45)
    return ALL & {name for name, _ in listed(stage)}


async def play(gm, games):
    assert not is_refusal(await gm.run("table settings", games=games))
    return await games_soon(gm.stage)


async def test_the_other_games_commands_go_and_come_back(stage, gm):
    everything = offered(stage)
    assert await play(gm, "Vaesen") == {"vaesen"}

    assert (len(everything), len(offered(stage))) == (102, 62)
    assert {"roll", "gm call", "odds vaesen", "dice", "fight start"} <= offered(stage)
    assert {"odds d10", "d10 roll", "conflict start"}.isdisjoint(offered(stage))
    assert await play(gm, "tarot") == {"tarot"}
    assert not any(name.startswith(("odds", "gm", "roll")) for name in offered(stage))
    assert await play(gm, "all") == ALL
    assert offered(stage) == everything


async def test_the_set_up_form_does_the_same(stage, gm):
    form = await gm.tap(await gm.run("help"), "Set up the table")
    await gm.submit(form, games=["d10"], language="en")
    assert await games_soon(stage) == {"d10"}


async def test_only_a_change_is_published(stage, gm):
    await gm.run("table settings", games="d10")  # A slip, put right at once.
    await play(gm, "all")
    await stage.restart()
    assert (await games_soon(stage), overwrites(stage)) == (ALL, 1)

    await play(gm, "Vaesen")
    await gm.run("table settings", pictures=False)
    await stage.restart()
    assert (await games_soon(stage), overwrites(stage)) == ({"vaesen"}, 2)
    assert "</sheet create:" in (await gm.run("sheet list")).markdown


@pytest.mark.parametrize("meddle", [dict.clear, lambda tops: tops["roll", 1].update(version="2")])
async def test_a_start_mends_a_list_that_something_else_has_changed(stage, meddle):
    before = offered(stage)
    meddle(listed(stage))
    await stage.restart()
    assert (offered(stage), overwrites(stage)) == (before, 2)


async def test_a_server_that_has_not_chosen_plays_all_until_the_bot_leaves_it(stage, gm):
    await play(gm, "Vaesen")
    other = stage.env.create_guild("Newcomers")
    assert await games_soon(stage) == ALL

    theirs = stage.join(gm.user, other.create_text_channel("table"), manager=True)
    assert await play(theirs, "tarot") == {"vaesen", "tarot"}
    with simulation.as_the_bot(stage.env):
        await stage.client.get_guild(other.id).leave()
    assert await games_soon(stage) == {"vaesen"}
    await stage.restart()
    assert await games_soon(stage) == {"vaesen"}


async def test_a_server_with_only_the_commands_counts(stage, gm):
    settings = {"language": "en", "games_off": ["vaesen", "tarot"]}
    await stage.client.tables.database.write(lambda db: tables.hold(db, 12345, settings))
    assert await play(gm, "Vaesen") == {"vaesen", "d10"}


async def test_a_table_counts_while_it_is_open(stage, gm):
    await play(gm, "Vaesen")
    north = gm.at((await open_table(gm, "North")).hall)
    assert await games_soon(stage) == ALL
    assert await play(north, "d10") == {"vaesen", "d10"}
    asked = await north.run("table close")
    await north.tap(asked, next(iter(asked.buttons)))
    assert await games_soon(stage) == {"vaesen"}


async def test_a_game_stays_while_it_waits_for_someone(stage, gm, alice):
    await alice.run("sheet create", name="Astrid")
    await alice.run("d10 set", values="Nahkampf 2")
    call = await gm.run("d10 call", skill="Nahkampf", who="Astrid")
    assert await play(gm, "Vaesen") == {"vaesen", "d10"}
    await alice.tap(call, "Roll")
    assert await games_soon(stage) == {"vaesen"}


async def test_a_game_stays_while_a_conflict_gathers(stage, gm, alice):
    await alice.run("sheet create", name="Astrid")
    await alice.run("conflict start", intent="Win")
    assert await play(gm, "Vaesen") == {"vaesen", "tarot"}
    await insist(gm, "conflict end")
    assert await games_soon(stage) == {"vaesen"}


async def test_a_game_stays_while_its_characters_fight(stage, gm, alice):
    await alice.run("sheet create", name="Astrid")
    await alice.run("d10 set", values="Nahkampf 2")
    await gm.run("fight start", npcs="Astrid")
    assert await play(gm, "tarot") == {"tarot", "d10"}
    await insist(gm, "fight end")
    assert await games_soon(stage) == {"tarot"}


async def test_a_command_from_an_old_list_is_answered(stage, gm):
    old = copy.copy(listed(stage))
    await play(gm, "Vaesen")
    listed(stage).update(old)
    assert not is_refusal(await gm.run("d10 pool", dice=3, keep=2))


async def test_mentions_follow_the_list(stage, gm):
    await play(gm, "Vaesen")
    assert {"/d10 roll", "/odds d10"}.isdisjoint(stage.client.mentions["en"])
    await play(gm, "all")
    assert (
        stage.client.mentions["en"]["/d10 roll"] == f"</d10 roll:{listed(stage)['d10', 1]['id']}>"
    )


async def test_flipping_and_restarting_keeps_within_the_daily_limit(stage, gm, monkeypatch):
    monkeypatch.setattr(publishing, "CREATIONS_A_DAY", limit := len(listed(stage)) + 7)
    created, left = set(), []
    for _ in range(4):
        left.append(await play(gm, "Vaesen"))
        await stage.restart()
        assert await play(gm, "all") == ALL
        created |= {top["id"] for top in listed(stage).values()}
    assert len(created) <= limit
    assert left == [{"vaesen"}, {"vaesen"}, ALL, ALL]

    assert await play(gm, "Vaesen") == ALL
    stage.env.backend.advance_clock(DAY)
    assert await games_soon(stage) == {"vaesen"}


async def test_an_outage_is_outlasted_and_a_refusal_is_not_nagged(stage, gm, errors):
    stage.env.inject_error("PUT", "*/commands", status=503)
    assert await play(gm, "Vaesen") == {"vaesen"}

    stage.env.inject_error("PUT", "*/commands", status=400, code=30034)
    assert await play(gm, "all") == await play(gm, "all") == {"vaesen"}
    assert len(errors.take()) == 1
    await stage.env.advance_time(3600)
    assert (await games_soon(stage), stage.client.publisher.refused_at) == (ALL, None)


async def test_a_bot_that_has_only_published_can_be_given_a_backup(stage, tmp_path):
    database, file = stage.client.tables.database, tmp_path / "backup.gz"
    assert (await back_up(database, file))["published_commands"] == len(listed(stage))
    await restore(database, file)
    await stage.restart()
    assert overwrites(stage) == 1


async def test_damaged_settings_stop_no_start(stage, gm):
    await play(gm, "Vaesen")
    damage = text("""UPDATE tables SET settings = '{"format"\\:1,"data"\\:{}}'""")
    await stage.client.tables.database.write(lambda db: db.execute(damage))
    await stage.restart()
    assert await games_soon(stage) == ALL


def for_users(stage):
    tops = listed(stage).values()
    assert all((2 in top["contexts"]) == (1 in top["integration_types"]) for top in tops)
    return {top["name"] for top in tops if 1 in top["integration_types"]}


async def test_users_can_install_three_commands_while_the_application_allows_it(stage, gm):
    everything = offered(stage)
    assert not for_users(stage)
    with user_install(on=True):
        await stage.restart()
        assert (for_users(stage), offered(stage)) == ({"pool", "dice", "odds"}, everything)
        assert await play(gm, "tarot") == {"tarot"}
        assert {"pool", "odds vaesen", "odds d10"} <= offered(stage)
    with user_install(on=False):
        assert await play(gm, "d10") == {"d10"}
    assert not for_users(stage)
    assert "pool" in offered(stage)
    assert listed(stage)["pool", 1]["contexts"] == [0, 1]

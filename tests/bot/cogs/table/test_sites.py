import json
from datetime import timedelta

import pytest
import simcord

from bot.cogs.table import site
from storage import personal
from tests.support.checks import assert_refused, nothing_changes, stored_state
from tests.support.tables import open_table, rooms
from tests.support.traces import forget, traces

pytestmark = pytest.mark.databases


async def close(manager):
    return await manager.tap(await manager.run("table close"), "Close the table")


async def test_a_table_is_its_categorys_channels_and_their_threads(stage, north, alice):
    await alice.at(north.hall).run("sheet create", name="Astrid")
    aside = stage.env.backend.create_thread(north.study.id, "aside", alice.id)
    aside = simcord.ChannelHandle(stage.env, stage.server, aside)
    await stage.restart()

    for place in north.study, aside:
        assert "Astrid" in (await alice.at(place).run("sheet show")).text
    assert_refused(await alice.run("sheet show", character="Astrid"), "No character here")
    assert "North" in (await alice.run("table list")).text


async def test_a_channel_with_no_category_is_a_table_by_itself(stage, gm, alice):
    attic = stage.server.create_text_channel("attic")
    await gm.at(attic).run("table open", name="Attic")
    await alice.at(attic).run("sheet create", name="Astrid")

    stage.env.backend.edit_channel(
        attic.id, {"parent_id": (await open_table(gm, "North")).category.id}
    )
    await stage.env.settle()

    assert "Astrid" in (await alice.at(attic).run("sheet show")).text
    assert_refused(await alice.run("sheet show"), "no character")


async def test_what_cannot_be_opened_or_closed_is_refused(stage, north, gm, alice, monkeypatch):
    south = await rooms(stage, "South")
    monkeypatch.setattr(site, "MAX_TABLES", 1)
    async with nothing_changes(stage):
        assert_refused(await alice.at(south.hall).run("table open", name="S"), "Manage Server")
        assert_refused(await alice.at(north.hall).run("table close"), "Manage Server")
        assert_refused(await gm.at(north.study).run("table open", name="S"), "already", "North")
        assert_refused(await gm.at(south.hall).run("table open", name="main"), "another name")
        assert_refused(await gm.at(south.hall).run("table open", name="S"), "1 open tables")
        assert_refused(await gm.run("table close"), "always open")
        assert_refused(await gm.at(north.hall).run("table close"), "Close the table North?")


async def test_a_closed_table_returns_whole_wherever_it_is_reopened(stage, north, gm, alice):
    await alice.at(north.hall).run("sheet create", name="Astrid")
    await gm.at(north.hall).run("table settings", language="sv")
    question = await gm.at(north.hall).run("table close")
    confirm = question.buttons["Close the table"]["custom_id"]
    await gm.at(north.hall).use(question, confirm)

    assert_refused(await alice.at(north.hall).run("sheet show"), "no character")
    assert "North · closed" in (await alice.run("table list")).text
    assert await gm.suggestions("table open", "name") == ["North"]

    await gm.at(north.hall).run("table open", name="Other")
    assert_refused(await gm.at(north.hall).use(question, confirm), "no longer")

    assert "med allt det hade" in (await gm.run("table open", name="north")).text
    assert "Astrid" in (await alice.run("sheet show")).text


async def test_a_deleted_category_closes_its_table(stage, north, gm, alice):
    await alice.at(north.hall).run("sheet create", name="Astrid")
    stage.env.backend.delete_channel(north.category.id)
    await stage.env.settle()

    assert "North · closed" in (await alice.run("table list")).text
    await gm.run("table open", name="North")
    assert "Astrid" in (await alice.run("sheet show")).text


async def test_an_open_table_moves_only_after_a_question(stage, north, gm, alice):
    await alice.at(north.hall).run("sheet create", name="Astrid")
    south = await rooms(stage, "South")
    question = await gm.at(south.hall).run("table open", name="North")
    assert_refused(question, "Move it here")

    await gm.at(south.hall).tap(question, "Move it here")

    assert "Astrid" in (await alice.at(south.study).run("sheet show")).text
    assert_refused(await alice.at(north.hall).run("sheet show"), "no character")


async def test_a_message_from_before_a_table_was_opened_waits_for_its_own(stage, gm, alice, dice):
    await alice.run("sheet create", name="Astrid")
    dice.script(1)
    roll = await alice.run("roll", skill="force")
    said, push = roll.text, next(label for label in roll.buttons if label.startswith("Push"))
    await gm.run("table open", name="North")

    async with nothing_changes(stage):
        assert_refused(await alice.tap(roll, push), "another table")
    assert roll.text == said

    await close(gm)
    dice.script(6)
    await alice.tap(roll, push)
    assert roll.text != said


async def test_a_conflict_holds_its_channel_at_its_table(stage, gm, alice):
    north = await rooms(stage, "North")
    await alice.run("sheet create", name="Astrid")
    await alice.at(north.study).run("conflict start", intent="Win")

    assert_refused(await gm.at(north.hall).run("table open", name="North"), str(north.study.id))
    assert not (await gm.run("table open", name="South")).private


async def test_a_fight_holds_its_channel_and_its_fighters_at_their_table(stage, north, gm, alice):
    there, south = gm.at(north.hall), await rooms(stage, "South")
    await alice.at(north.hall).run("sheet create", name="Astrid")
    await gm.at(north.study).run("fight start", npcs="Astrid")

    async with nothing_changes(stage):
        bring = await gm.at(south.hall).run("table open", name="North")
        for refused in (
            await there.run("table close"),
            await gm.at(south.hall).tap(bring, "Move it here"),
            await alice.at(north.hall).run("sheet move", character="Astrid", table="main"),
        ):
            assert_refused(refused, "fight", str(north.study.id))

    stage.env.backend.delete_channel(north.category.id)
    await stage.env.settle()
    assert "has moved" in (await alice.run("sheet move", character="Astrid", table="main")).text


@pytest.mark.parametrize("deadline", [{}, {"deadline": "1d"}])
async def test_a_question_holds_its_channel_until_it_is_revealed(stage, gm, alice, deadline):
    asked = await gm.run("facedown", question="Which way?", **deadline)
    await alice.submit(await alice.tap(asked, "Choose"), **{"pick-1": "North"})
    assert_refused(await gm.run("table open", name="North"), "question", str(stage.channel.id))
    await open_table(gm, "Elsewhere")

    told = await gm.tap(asked, "Reveal now")
    if deadline:
        await gm.tap(told, "Reveal now")
    assert not (await gm.run("table open", name="North")).private


async def test_an_abandoned_question_holds_nothing(stage, gm):
    await gm.run("facedown", question="Which way?")
    await stage.env.advance_time(timedelta(days=7).total_seconds())
    assert not (await gm.run("table open", name="North")).private


async def test_an_old_list_of_gms_cannot_reset_another_tables(stage, north, gm, alice):
    await gm.run("table gm", user=alice.member)
    there = gm.at(north.hall)
    listed = await there.run("table gm", user=alice.member)
    await close(there)

    async with nothing_changes(stage):
        assert_refused(await there.tap(listed, "Remove them all"), "another table")


async def test_a_removed_servers_tables_are_erased_with_it(stage, north, alice):
    await alice.at(north.hall).run("sheet create", name="Astrid")
    database = stage.client.tables.database
    assert await database.read(personal.server_ids) == {stage.server.id}

    await database.write(lambda db: personal.erase_server(db, stage.server.id))
    assert not any((await stored_state(stage)).values())


async def test_privacy_covers_every_table_of_a_server(stage, north, gm, alice):
    await alice.run("sheet create", name="Astrid")
    await alice.at(north.hall).run("sheet create", name="Sigrid")
    await close(gm.at(north.hall))

    assert "The Society · Astrid, Sigrid" in (await alice.run("privacy show")).text
    servers = json.loads((await alice.run("privacy export")).files["facedown.json"])["servers"]
    here = str(stage.server.id)
    assert [(each["id"], each.get("table")) for each in servers] == [(here, None), (here, "North")]

    await forget(alice)
    assert await traces(stage, alice.id, "Astrid", "Sigrid") == []


async def test_a_category_where_others_play_is_not_taken_unasked(stage, gm, alice):
    shared = await rooms(stage, "Text Channels")
    await alice.at(shared.study).run("sheet create", name="Astrid")
    async with nothing_changes(stage):
        asked = await gm.at(shared.hall).run("table open", name="Second")
        assert_refused(asked, f"<#{shared.study.id}>")

    await stage.restart()
    opened = await gm.tap(asked, "Only this channel")

    assert f"<#{shared.hall.id}> is now the table Second" in opened.followups[-1].text
    assert "Astrid" in (await alice.at(shared.study).run("sheet show")).text
    assert_refused(await alice.at(shared.hall).run("sheet show"), "no character")


async def test_an_answer_holds_for_what_was_asked_and_is_used_once(stage, gm, alice):
    shared = await rooms(stage, "Text Channels")
    attic = stage.server.create_text_channel("attic", category=shared.category)
    await alice.at(shared.study).run("pool", dice=1)
    asked = await gm.at(shared.hall).run("table open", name="Second")
    await alice.at(attic).run("pool", dice=1)

    async with nothing_changes(stage):
        again = await gm.tap(asked, "The whole category")
        assert_refused(again, f"<#{shared.study.id}>", f"<#{attic.id}>")
    answer = again.buttons["The whole category"]["custom_id"]
    opened = await gm.use(again, answer)

    assert f"<#{shared.category.id}> is now the table" in opened.followups[-1].text
    async with nothing_changes(stage):
        assert_refused(await gm.use(again, answer))

"""What follows an answer is little work, and is still all done."""

import asyncio

import pytest
from sqlalchemy import select

from bot.demo import simulation
from bot.play.live import TOKEN_LASTS
from bot.wire import redrawing
from storage import schema
from storage.errors import StorageError
from tests.support.vaesen import create

ONE_SUCCESS, FAILURE = (6, 1, 1), (1, 1, 1)


@pytest.fixture
async def astrid(alice):
    return await create(alice, "Astrid", "Precision 2, Stealth 1")


@pytest.fixture
def roll(astrid, dice):
    async def rolled(faces=ONE_SUCCESS):
        dice.script(*faces)
        return await astrid.run("roll", skill="stealth")

    return rolled


def pushes(seen):
    return [label for label in seen.buttons if label.startswith("Push")]


def ways_of_edits(stage):
    return [call.path.split("/")[1] for call in stage.env.http_requests if call.method == "PATCH"]


async def followed(stage):
    query = select(schema.messages).where(schema.messages.c.user_id.is_(None))
    return {
        row.id: row
        for row in await stage.client.tables.database.read(lambda db: [*db.execute(query)])
    }


@pytest.mark.parametrize("faces", [ONE_SUCCESS, FAILURE])
async def test_a_recent_roll_is_edited_by_its_token_which_is_never_stored(stage, roll, faces):
    first = await roll(faces)
    assert pushes(first)
    assert (await followed(stage))[first.message.id].token is None
    await roll()
    assert (pushes(first), ways_of_edits(stage)) == ([], ["webhooks"])


@pytest.mark.parametrize("loss", ["expired", "restart", 401, 404])
async def test_without_a_token_it_is_edited_through_its_channel(stage, roll, loss):
    first = await roll()
    if loss == "expired":
        await stage.env.advance_time(TOKEN_LASTS.total_seconds())
    elif loss == "restart":
        await stage.restart()
    else:
        stage.env.inject_error("PATCH", "/webhooks/*", status=loss, code=50027)
    await roll()
    tried = ["webhooks"] if isinstance(loss, int) else []
    assert (pushes(first), ways_of_edits(stage)) == ([], [*tried, "channels"])


async def test_a_tap_renews_the_token(stage, astrid, roll, gm, dice):
    panel = await gm.run("party", live=True)
    first = await roll(FAILURE)
    await stage.env.advance_time(TOKEN_LASTS.total_seconds())
    dice.script(*FAILURE)
    await astrid.tap(first, "Push: Exhausted")
    assert ("Exhausted" in panel.text, ways_of_edits(stage)) == (True, ["channels"])

    await astrid.run("sheet rename", name="Sigrid")
    assert "Sigrid" in first.text
    assert ways_of_edits(stage)[1:] == ["channels", "webhooks"]


async def test_a_roll_that_has_had_its_last_edit_is_let_go(stage, roll):
    await roll()
    second = await roll()
    assert [*await followed(stage)] == [second.message.id]


async def test_until_it_is_let_go_it_is_not_edited_again(stage, roll, monkeypatch):
    monkeypatch.setattr(redrawing.Editor, "_let_go", lambda self: asyncio.sleep(0))
    rolls = [await roll() for _ in range(4)]
    assert len(await followed(stage)) == len(rolls)
    assert ways_of_edits(stage) == ["webhooks"] * 3


async def test_a_last_edit_is_made_again_if_a_tap_may_have_come_after_it(stage, roll, monkeypatch):
    first, let_go = await roll(), redrawing.Editor._let_go

    async def after_a_tap(self):
        monkeypatch.undo()
        tapped = schema.messages.update().where(schema.messages.c.id == first.message.id)
        await stage.client.tables.database.write(lambda db: db.execute(tapped.values(digest="")))
        await let_go(self)

    monkeypatch.setattr(redrawing.Editor, "_let_go", after_a_tap)
    await roll()
    assert len(ways_of_edits(stage)) == 2
    assert first.message.id not in await followed(stage)


async def test_an_answer_that_could_not_be_stored_is_stored_later(stage, roll, monkeypatch):
    database = stage.client.tables.database
    write = database.write

    async def failing(work, table_id=None, *, durable=True, once=None):
        if not durable:
            raise StorageError("The database is locked.")
        return await write(work, table_id, once=once)

    with monkeypatch.context() as patched:
        patched.setattr(database, "write", failing)
        first = await roll()
    assert await followed(stage) == {}
    await roll()
    assert pushes(first) == []


async def test_a_stop_stores_the_answers_that_were_waiting(stage, roll):
    with simulation.as_the_bot(stage.env):
        await stage.client.delivery.stop(0)
    first = await roll()
    assert await followed(stage) == {}
    with simulation.as_the_bot(stage.env):
        await stage.client.delivery.stop(0)
    await stage.restart()
    await roll()
    assert pushes(first) == []

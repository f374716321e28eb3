"""Two processes that both know of a face-down question's deadline."""

import asyncio
import contextlib
import signal
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import update

from storage import schema
from tests.support.databases import opened
from tests.support.loopback.payloads import plain, server_id
from tests.support.loopback.process import running
from tests.support.loopback.server import LoopbackDiscord, eventually
from tests.support.loopback.table import Table
from tests.support.stored import all_posted, events, rows

pytestmark = [pytest.mark.databases, pytest.mark.slow]

SERVER = server_id(0, shard=1, shards=2)


async def test_a_deadline_that_outlives_a_kill_reveals_once(blank_url):
    def start(shard):
        settings = {"DATABASE_URL": blank_url, "SHARD_COUNT": "2", "SHARD_IDS": str(shard)}
        return running(discord, [shard], **settings)

    def reveals():
        return [text for text in map(plain, table.messages) if "Face up" in text]

    async with contextlib.AsyncExitStack() as stack:
        discord = await stack.enter_async_context(LoopbackDiscord([SERVER], shards=2).serving())
        table = Table(discord, SERVER)
        async with start(1) as bot:
            asked = await discord.run(table.gm, "facedown", question="Orders?", deadline="1h")
            form = await discord.tap(table.bob, asked, "Choose")
            await (await discord.submit(table.bob, asked, form, **{"pick-1": "Hide"})).done()
            await all_posted(blank_url)
            bot.signal(signal.SIGKILL)
            await bot.exit_code()

        soon = datetime.now(UTC) + timedelta(seconds=8)
        [timer] = await rows(blank_url, "posts")
        moved = {**timer.content, "due_at": soon.isoformat()}
        async with opened(blank_url) as database:
            for change in update(schema.posts).values(content=moved), update(schema.waits):
                await database.write(lambda db, it=change: db.execute(it.values(due_at=soon)))
        bots = await asyncio.gather(*(stack.enter_async_context(start(n)) for n in (0, 1)))
        await eventually(reveals)
        await all_posted(blank_url)

        assert (["Hide" in text for text in reveals()], discord.repeats) == ([True], 0)
        assert len(await events(blank_url, table, "facedown.reveal")) == 1
        assert [bot.errors for bot in bots] == [[], []]

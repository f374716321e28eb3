"""Looking into the database of a bot that runs as a process."""

import asyncio

from tests.support.databases import all_rows, opened


async def rows(url, table):
    async with opened(url) as database:
        return (await all_rows(database))[table]


async def events(url, table, kind):
    entries = await rows(url, "log")
    return [e.event for e in entries if (e.table_id, e.type) == (table.server, kind)]


async def all_posted(url):
    """Wait until only timers are left to deliver, so that no repeat can still be on its way."""
    async with asyncio.timeout(30):
        while any(not post.lane.startswith("timer") for post in await rows(url, "posts")):
            await asyncio.sleep(0.05)

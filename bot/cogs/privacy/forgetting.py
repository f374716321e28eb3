"""Finding the tables that hold anything of a user, and seeing each erasure through."""

import asyncio
import logging
from collections.abc import Iterable
from functools import partial
from weakref import WeakValueDictionary

from bot.cogs.privacy.erasure import Erase, Erasure, unfinished
from bot.cogs.privacy.model import EVERYWHERE
from bot.play.core.asker import Asker
from bot.wire.base import BaseClient
from bot.wire.caller import Caller
from bot.wire.feature import Handlers
from bot.wire.job import Job
from bot.wire.request import Request
from rules.errors import Refusal
from storage import personal, sweeps, tables, users
from storage.database import Database
from storage.errors import StorageError
from storage.personal import DocumentColumn

log = logging.getLogger(__name__)

handlers = Handlers()

ROWS_SEARCHED_AT_ONCE = 2000

# One erasure at a time for each user, and one search in all, however often anyone taps.
_locks = WeakValueDictionary[int, asyncio.Lock]()
_SEARCH = 0


async def forget(request: Request, server_id: int) -> None:
    """Every table's erasure is begun before any is finished, so that a crash loses none."""
    client, user_id = request.client, request.asker.user_id
    database = client.tables.database
    begun: dict[int, tuple[Caller, Erasure]] = {}

    async def begin(table_ids: Iterable[int]) -> None:
        found = await database.read(lambda db: tables.guilds(db, [*table_ids]))
        for table_id, guild_id in sorted(found.items()):
            if server_id in {EVERYWHERE, guild_id} and table_id not in begun:
                bot, erasure = Caller(client.tables, table_id, Asker(), None), _new(client, user_id)
                begun[table_id] = bot, erasure
                await bot.change(erasure.advance)

    await request.require_audience()
    try:
        async with _lock(user_id):
            known = await database.read(lambda db: users.language(db, user_id))
            await begin(await database.read(lambda db: personal.tables_of(db, user_id)))
            await begin(await _tables_naming(database, user_id))
            for bot, erasure in begun.values():
                await _finish(database, bot, erasure)
            if begun or known:
                await _tidy(database, user_id)
    except StorageError as error:
        log.warning("Interaction %d: %s", request.interaction.id, error)
        raise Refusal("privacy-unfinished") from None
    finally:
        request.lanes.update(lane for bot, _ in begun.values() for lane in bot.lanes)


@handlers.post
async def carry_on(job: Job, post: Erase) -> None:
    async with _lock(post.user_id):
        if await job.look(unfinished, post.user_id):
            database = job.client.tables.database
            await _finish(database, job, _new(job.client, post.user_id))
            await _tidy(database, post.user_id)


async def purge(database: Database) -> None:
    try:
        await database.purge()
    except StorageError as error:
        log.warning("Erased rows may linger in the database's files until next time: %s", error)


def _lock(key: int) -> asyncio.Lock:
    return _locks.setdefault(key, asyncio.Lock())


def _new(client: BaseClient, user_id: int) -> Erasure:
    return Erasure(client.sections, client.clean_ups.forgotten_user, user_id)


async def _finish(database: Database, bot: Caller, erasure: Erasure) -> None:
    while not erasure.is_done:
        await database.pace()
        await bot.change(erasure.advance)


async def _tidy(database: Database, user_id: int) -> None:
    await database.write(lambda db: personal.erase_idle_users(db, user_id))
    await purge(database)


async def _tables_naming(database: Database, user_id: int) -> set[int]:
    """Someone else may have given them a character, or mentioned them in a note."""
    found = await database.read(lambda db: personal.tables_showing(db, user_id))
    async with _lock(_SEARCH):
        for source in DocumentColumn:
            after: int | None = 0
            while after is not None:
                search = partial(
                    sweeps.tables_naming,
                    source=source,
                    user_id=user_id,
                    after=after,
                    size=ROWS_SEARCHED_AT_ONCE,
                )
                more, after = await database.read(search)
                found |= more
    return found

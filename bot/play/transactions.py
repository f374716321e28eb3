"""Running an action: one transaction, with the server locked if it changes anything.

As a `table_id`, a server's own id stands for whichever of its tables the asker's channel is at.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Generic, TypeVar

from sqlalchemy import Connection

from bot.documents import dump, load
from bot.play import live
from bot.play.core.asker import NOBODY, Asker
from bot.play.core.house import HouseRules
from bot.play.core.posts import Announce, FollowUp, Lane
from bot.play.core.table import Table
from bot.play.sheets.sections import Section
from bot.play.tools import Tools
from bot.play.waiting import waits
from bot.text.words import Language
from rules.dice import Randomness
from rules.errors import Refusal
from storage import tables, users
from storage.columns import Json
from storage.database import Database
from storage.tables import Row

T = TypeVar("T")


@dataclass(frozen=True)
class ActionResult(Generic[T]):
    result: T
    house: HouseRules
    lanes: frozenset[Lane]
    # The server's revision at the end, and the topics that the action read.
    revision: int = 0
    topics: frozenset[str] = frozenset()
    # The table that it ran at, and that table's server.
    table_id: int = 0
    server_id: int = 0
    follow_ups: Sequence[FollowUp] = ()


@dataclass(frozen=True)
class Tables:
    database: Database
    random: Randomness
    clock: Callable[[], datetime]
    # The bot's user id, if it is a member of a server.
    bot_in: Callable[[int], int | None]
    unhosted: frozenset[str] = frozenset()
    sections: Sequence[Section] = ()
    tools: Sequence[Tools] = ()

    async def change(
        self,
        table_id: int,
        asker: Asker,
        action: Callable[[Table], T],
        once: int | None = None,
        *,
        durable: bool = True,
    ) -> ActionResult[T]:
        """`once` is an idempotency key: an interaction's id, which makes no second change."""
        now, bot_id = self.clock(), self.bot_in(table_id)

        def work(db: Connection) -> ActionResult[T]:
            first_settings = _first_settings(asker.language)
            server = tables.hold(db, table_id, first_settings, asker.user_id, bot_id)
            if asker.user_id != NOBODY and server.user_language != asker.language:
                users.remember_language(db, asker.user_id, asker.language.value)
            return self._run(action, db, table_id, server, asker, now)

        return await self.database.write(work, table_id, durable=durable, once=once)

    async def look(
        self, table_id: int, asker: Asker, action: Callable[[Table], T]
    ) -> ActionResult[T]:
        """The database refuses any write that the action attempts."""
        now = self.clock()

        def work(db: Connection) -> ActionResult[T]:
            server = tables.find(db, table_id) or Row(_first_settings(asker.language))
            return self._run(action, db, table_id, server, asker, now)

        return await self.database.read(work)

    async def note_language(self, table_id: int, asker: Asker) -> None:
        """Even a request that changes nothing shows a user's language, and a new table's."""

        def is_known(db: Connection) -> bool:
            seen = users.language(db, asker.user_id) == asker.language
            return seen and tables.settings(db, table_id) is not None

        if not asker.in_dm and not await self.database.read(is_known):
            await self.change(table_id, Asker(asker.user_id, asker.language), lambda table: None)

    def _run(
        self,
        action: Callable[[Table], T],
        db: Connection,
        table_id: int,
        main: Row,
        asker: Asker,
        now: datetime,
    ) -> ActionResult[T]:
        if main.divided and asker.category_id is None:
            raise Refusal("restarting")
        found = tables.table_at(db, main, table_id, asker.place.home_id, asker.category_id or 0)
        table = Table(
            db,
            found.site.id if found.site else table_id,
            load(HouseRules, found.settings),
            asker,
            asker.place,
            now,
            self.random,
            unended={each.channel_id: each for each in found.unended},
            had_waits=found.has_waits,
            revision=found.revision,
            site=found.site,
            divided=found.divided,
            unhosted=self.unhosted,
            sections=self.sections,
            tools=self.tools,
        )
        result = action(table)
        waits.move_on(table)
        follow_ups = _for_the_answer(table)
        live.publish(table)
        return ActionResult(
            result,
            table.house,
            frozenset(table.lanes),
            table.revision,
            frozenset(table.read),
            table.id,
            table.server_id,
            follow_ups,
        )


@cache
def _first_settings(language: Language) -> Json:
    return dump(HouseRules(language))


def _for_the_answer(table: Table) -> list[FollowUp]:
    """The follow-ups for the asker's channel. The others go into the outbox."""
    wanted, here = table.follow_ups.values(), table.asker.place.channel_id
    elsewhere = {(repr(it.live), it.channel_id): it for it in wanted if it.channel_id != here}
    for each in elsewhere.values():
        post = Announce(each.live.tag, dump(each.live), only_to_ping=each.user_id is not None)
        table.post(Lane.channel(each.channel_id), post)
    return [each for each in wanted if each.channel_id == here]

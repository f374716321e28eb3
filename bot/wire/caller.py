"""What a request and a delivery share: running actions at one table."""

import logging
from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from bot.play import live
from bot.play.core.asker import Asker
from bot.play.core.house import HouseRules
from bot.play.core.posts import FollowUp, Lane
from bot.play.core.table import Table
from bot.play.live import Address, Drawn, Recipient, Redrawer
from bot.play.transactions import ActionResult, Tables
from bot.text.faces import Emojis, keys_in
from bot.text.words import Words
from bot.ui.live import Live
from bot.ui.message import Accent, Message
from rules.errors import Refusal
from storage.errors import StorageError

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

Action = Callable[Concatenate[Table, P], T]
Renderer = Callable[Concatenate[Words, P], Message]

NO_SERVER = 0


class Caller:
    def __init__(self, tables: Tables, table_id: int, asker: Asker, once: int | None) -> None:
        """A server's own id stands for whichever of its tables the asker's channel is at."""
        # The first action finds the table, and sets both to their true values.
        self.server_id = self.table_id = table_id
        self.asker = asker
        self.lanes: set[Lane] = set()
        self.changed = False
        self.follow_ups: list[FollowUp] = []
        self._tables = tables
        self._once = once
        self._house: HouseRules | None = None
        # What the caller's messages are drawn from: the first action's revision, and all reads.
        self._revision: int | None = None
        self._topics: frozenset[str] = frozenset()

    async def change(self, action: Action[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run an action in one transaction. If it raises, nothing has changed."""
        once = None if self.changed else self._once
        done = await self._tables.change(
            self._table(),
            self.asker,
            lambda table: action(self._admit(table), *args, **kwargs),
            once,
        )
        self.changed = True
        return self._keep(done)

    async def look(self, action: Action[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run an action that only reads."""
        done = await self._tables.look(
            self._table(), self.asker, lambda table: action(self._admit(table), *args, **kwargs)
        )
        return self._keep(done)

    async def house(self) -> HouseRules:
        if self.server_id == NO_SERVER:
            return HouseRules(self.asker.language)
        return self._house or await self.look(lambda table: table.house)

    async def note(self, action: Action[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run an action that keeps track of messages. It is not flushed: a tap can repair it."""
        here = Asker(place=self.asker.place, category_id=self.asker.category_id)
        done = await self._tables.change(
            self._table(), here, lambda table: action(table, *args, **kwargs), durable=False
        )
        # An action that was refused has set none of these.
        self.table_id, self.server_id, self._house = done.table_id, done.server_id, done.house
        self.lanes |= done.lanes
        return done.result

    async def _emojis(self, message: Message, known: Emojis) -> Emojis | None:
        """Those to lay a message out with, if it has dice and the table wants pictures."""
        has_dice = known and keys_in(message.blocks)
        return known if has_dice and (await self.house()).pictures else None

    async def draw(self, redrawer: Redrawer, subject: Live, channel_id: int) -> Message | None:
        """The public message to send next, if there is still something to show."""
        drawn = await self.look(redrawer.draw, subject, Recipient(), channel_id)
        self._revision, self._topics, message = drawn.revision, drawn.topics, drawn.message
        return message if message and message.blocks and message.accent != Accent.REFUSED else None

    def _drawn(self, message: Message) -> Drawn:
        return Drawn(message, self._revision or 0, self._topics)

    async def _remember(self, address: Address, drawn: Drawn, *, new: bool) -> None:
        try:
            await self.note(live.remember, address, drawn, new=new)
        except StorageError as error:
            log.warning("Message %d will not follow changes: %s", address.message_id, error)

    def _table(self) -> int:
        if self.server_id == NO_SERVER:
            raise Refusal("server-only")
        return self.table_id

    def _admit(self, table: Table) -> Table:
        """A subclass may refuse the table that the asker's channel has led to."""
        return table

    def _keep(self, done: ActionResult[T]) -> T:
        self.table_id, self.server_id = done.table_id, done.server_id
        self._house = done.house
        self.lanes |= done.lanes
        self._topics |= done.topics
        self.follow_ups += done.follow_ups
        if self._revision is None:
            self._revision = done.revision
        return done.result

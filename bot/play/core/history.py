"""Reading the log: who may see which entries, and an entry as its event."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import datetime

from bot.documents import load
from bot.play.core.asker import NOWHERE
from bot.play.core.events import Event
from bot.play.core.posts import Lane
from bot.play.core.table import Table
from bot.text.markup import Markup, small
from bot.text.words import Words
from rules.errors import Refusal
from rules.secrecy import Audience
from storage import log, posts
from storage.log import LogFilter, Row, Span


@dataclass(frozen=True)
class LoggedEvent:
    id: int
    at: datetime
    user_id: int
    character_id: int | None
    character: str | None  # What they were called at the time.
    audience: Audience
    event: Event
    undone: bool
    for_player: bool = False  # A GM did it.

    @classmethod
    def of(cls, row: Row) -> "LoggedEvent":
        event = load(Event.family()[row.type], row.event)
        who = row.user_id, row.character_id, row.character_name
        return cls(row.id, row.at, *who, Audience(row.audience), event, row.undone, row.for_player)

    def tell(self, words: Words) -> Markup:
        """Without its small print, which is advice for the moment that it happened."""
        told = self.event.tell(words, self.character).split("\n")
        return Markup("\n".join(line for line in told if not line.startswith(small(""))))


@dataclass(frozen=True)
class Channels:
    """The other channels that the reader may read, and all that the bot can view."""

    readable: Collection[int] = ()
    viewed: Collection[int] = ()


@dataclass(frozen=True)
class Stretch:
    rows: list[Row]
    # Whether play in a channel that the bot cannot view belongs among them.
    has_gaps: bool


def read(
    table: Table, readable: LogFilter, viewed: Collection[int], span: Span, limit: int
) -> Stretch:
    rows = log.read(table.db, table.id, readable, span, limit)
    if len(rows) == limit:  # Looking no further keeps the work as small as a page's.
        last = rows[-1].id
        span = replace(span, after=last) if span.after is None else replace(span, before=last)
    known = replace(readable, channel_ids={*readable.channel_ids, *viewed, NOWHERE.home_id})
    return Stretch(rows, log.any_elsewhere(table.db, table.id, known, span))


def erasures(table: Table) -> Lane:
    """The lane that holds a post for as long as someone is being erased from the table's log."""
    return Lane.timer("erasure", table.id)


def public_filter(table: Table, elsewhere: Collection[int] = ()) -> LogFilter:
    """What everyone who will read a public answer here may see."""
    if not posts.is_empty(table.db, erasures(table).key):
        raise Refusal("log-erasing")
    return LogFilter([Audience.TABLE], [table.place.home_id, *elsewhere], table.place.channel_id)


def own_filter(table: Table, elsewhere: Collection[int] = ()) -> LogFilter:
    """What the asker may see here, and in the other channels that Discord lets them read."""
    return replace(
        public_filter(table, elsewhere),
        audiences=list(Audience) if table.is_gm else [Audience.TABLE],
        own_audiences=[Audience.ACTOR],
        user_id=table.user_id,
    )


class Addendum(Event):
    """An event that adds to an earlier one, such as a narration. Exports put it under that one."""

    def is_about(self, own: LoggedEvent, earlier: LoggedEvent) -> bool:
        raise NotImplementedError

    def replaces(self, own: LoggedEvent, earlier: LoggedEvent) -> bool:
        raise NotImplementedError

    def alone(self) -> Event:
        """The event as it reads when the addendum that it replaced is left out."""
        raise NotImplementedError

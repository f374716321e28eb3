"""State that a message's controls come back to, such as a roll or a GM's call."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any, ClassVar, Generic, TypeVar

from bot.documents import dump, load
from bot.play.core import topics
from bot.play.core.asker import Asker
from bot.play.core.table import Table
from rules import names
from rules.errors import Refusal
from storage import messages, records
from storage.characters import Character

T = TypeVar("T")

# How many records of a pruned kind are kept for each character, or for each user if they have no
# character. The log keeps everything.
LATEST_KEPT = 100
# Pruning runs at every so many ids. A prime, since each action may add several records.
_PRUNED_EVERY = 13


class Lapses(Enum):
    """When a record's controls stop working."""

    NEVER = auto()
    # At a rest, or when a GM ends its fight or its game session.
    AT_AN_ENDING = auto()
    # Also when its game session ends by itself.
    WITH_ITS_SESSION = auto()


@dataclass(frozen=True)
class Record(Generic[T]):
    id: int
    character_id: int | None
    channel_id: int
    user_id: int
    state: T
    # Added by this transaction, and so the latest.
    fresh: bool = False
    lapsed: bool = False
    # Known not to be the latest, which it then never will be again.
    outdated: bool = False

    def require_current(self) -> "Record[T]":
        if self.lapsed:
            raise Refusal("lapsed")
        return self


@dataclass(frozen=True)
class Records(Generic[T]):
    """The records of one dataclass, stored under a tag that never changes."""

    tag: str
    kind: type[T]
    # Set for a kind that is pruned. Given the ids of old records, it gives those that must stay.
    pruned: Callable[[Table, set[int]], Iterable[int]] | None = None
    lapses: Lapses = Lapses.NEVER
    # The tag of another kind. A user's record with no character is also outdated by one of those.
    rival: str | None = None
    declared: ClassVar[dict[str, "Records[Any]"]] = {}

    def __post_init__(self) -> None:
        self.declared[self.tag] = self

    def add(
        self, table: Table, state: T, character: Character | None = None, *, id: int | None = None
    ) -> Record[T]:
        character_id, channel_id = character.id if character else None, table.place.channel_id
        record_id = records.add(
            table.db,
            table.id,
            self.tag,
            dump(state),
            character_id=character_id,
            channel_id=channel_id,
            user_id=table.user_id,
            lapses_with=table.session().id if self.lapses is Lapses.WITH_ITS_SESSION else None,
            id=id,
        )
        if self.pruned and record_id % _PRUNED_EVERY == 0:
            old = records.older(
                table.db, table.id, self.tag, character_id, table.user_id, LATEST_KEPT
            )
            _forget(table, old and old - {*self.pruned(replace(table, read=set()), old)})
        table.read |= {topics.record(record_id), self._latest(table, character_id)}
        table.changed |= {self._latest(table, character_id), self._latest(table, None)}
        if self.rival:
            table.changed.add(topics.latest_on(self.rival, table.id))
        return Record(record_id, character_id, channel_id, table.user_id, state, fresh=True)

    def add_for_table(
        self, table: Table, state: T, character: Character | None = None
    ) -> Record[T]:
        """One that belongs to no user, and so stays when the asker is erased."""
        return self.add(replace(table, asker=Asker()), state, character)

    def get(self, table: Table, record_id: int) -> Record[T]:
        if record := self.find(table, record_id):
            return record
        raise Refusal("stale-control")

    def here(self, table: Table, record_id: int) -> Record[T]:
        """A record of this channel's: an altered id must not show what was said in another."""
        record = self.get(table, record_id)
        if record.channel_id != table.place.channel_id:
            raise Refusal("stale-control")
        return record

    def find(self, table: Table, record_id: int) -> Record[T] | None:
        row = records.get(table.db, table.id, self.tag, record_id)
        if row is None:
            table.read.add(topics.MISSING)
        return self._record(table, row) if row else None

    def several(self, table: Table, record_ids: Collection[int]) -> list[Record[T]]:
        rows = records.several(table.db, table.id, self.tag, record_ids) if record_ids else []
        return [self._record(table, row) for row in rows]

    def every(self, table: Table) -> list[Record[T]]:
        """Oldest first. For a kind whose records are removed when they are done with."""
        table.read.add(self._latest(table, None))
        return [self._record(table, row) for row in records.every(table.db, table.id, self.tag)]

    def titled_like(self, table: Table, titles: Collection[str]) -> list[Record[T]]:
        """Oldest first, all whose title may be spelt as one of these, and perhaps others."""
        if any(map(names.is_id, titles)):
            return self.every(table)
        table.read.add(self._latest(table, None))
        rows = records.titled_like(table.db, table.id, self.tag, titles)
        return [self._record(table, row) for row in rows]

    def latest(self, table: Table, character: Character | None = None) -> Record[T] | None:
        character_id = character.id if character else None
        table.read.add(self._latest(table, character_id))
        row = records.latest(table.db, table.id, self.tag, character_id)
        return self._record(table, row) if row else None

    def latest_by(self, table: Table, user_id: int) -> Record[T] | None:
        table.read.add(self._latest(table, None))
        row = records.latest_by(table.db, table.id, self.tag, user_id)
        return self._record(table, row) if row else None

    def is_latest(self, table: Table, record: Record[T]) -> bool:
        """Among its character's, or if it has none, among its user's."""
        if record.outdated:
            return False
        character_id = record.character_id
        tags = [self.tag, self.rival] if self.rival and not character_id else [self.tag]
        latest = record.fresh or not any(
            records.has_newer(table.db, table.id, tag, record.id, character_id, record.user_id)
            for tag in tags
        )
        if latest:
            table.read.add(self._latest(table, character_id))
        return latest

    def save(self, table: Table, record: Record[T], state: T) -> Record[T]:
        self.rewrite(table, record.id, state)
        return replace(record, state=state)

    def rewrite(self, table: Table, record_id: int, state: T) -> None:
        records.save(table.db, table.id, record_id, dump(state))
        table.changed.add(topics.record(record_id))

    def remove(self, table: Table, record: Record[T]) -> None:
        records.remove(table.db, table.id, record.id)
        table.changed.add(topics.record(record.id))

    def _latest(self, table: Table, character_id: int | None) -> str:
        if character_id is None:
            return topics.latest_on(self.tag, table.id)
        return topics.latest_of(self.tag, character_id)

    def _record(self, table: Table, row: records.Row) -> Record[T]:
        table.read.add(topics.record(row.id))
        state = load(self.kind, row.state)
        lapsed = row.lapses_with is not None and row.lapses_with not in table.running_sessions()
        whose = row.character_id, row.channel_id, row.user_id
        return Record(row.id, *whose, state, lapsed=lapsed, outdated=row.outdated)


def none_needed(table: Table, old: set[int]) -> Collection[int]:
    return ()


def _forget(table: Table, record_ids: Collection[int]) -> None:
    """Delete old records. Their messages stay as they are, and are no longer redrawn."""
    if record_ids:
        records.remove_all(table.db, record_ids)
        messages.remove_subscribers(table.db, [*map(topics.record, record_ids)])

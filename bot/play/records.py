"""State that a message's controls come back to, such as a roll or a GM's call."""

from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from bot.documents import dump, load
from bot.play.sheet import Character
from bot.play.table import Table
from rules.errors import Refusal
from storage import records

T = TypeVar("T")


@dataclass(frozen=True)
class Record(Generic[T]):
    id: int
    character_id: int | None
    channel_id: int
    user_id: int
    state: T
    # Added by this transaction, and so the latest.
    fresh: bool = False


@dataclass(frozen=True)
class Records(Generic[T]):
    """The records of one dataclass, stored under a tag that never changes."""

    tag: str
    kind: type[T]

    def add(self, table: Table, state: T, character: Character | None = None) -> Record[T]:
        character_id, channel_id = character.id if character else None, table.place.channel_id
        record_id = records.add(
            table.db,
            table.id,
            self.tag,
            dump(state),
            character_id=character_id,
            channel_id=channel_id,
            user_id=table.user_id,
        )
        return Record(record_id, character_id, channel_id, table.user_id, state, fresh=True)

    def get(self, table: Table, record_id: int) -> Record[T]:
        if record := self.find(table, record_id):
            return record
        raise Refusal("stale-control")

    def find(self, table: Table, record_id: int) -> Record[T] | None:
        row = records.get(table.db, table.id, self.tag, record_id)
        return self._record(row) if row else None

    def latest(self, table: Table, character: Character | None = None) -> Record[T] | None:
        row = records.latest(table.db, table.id, self.tag, character.id if character else None)
        return self._record(row) if row else None

    def latest_by(self, table: Table, user_id: int) -> Record[T] | None:
        row = records.latest_by(table.db, table.id, self.tag, user_id)
        return self._record(row) if row else None

    def is_latest(self, table: Table, record: Record[T]) -> bool:
        """Among its character's, or if it has none, among its user's."""
        return record.fresh or not records.has_newer(
            table.db, table.id, self.tag, record.id, record.character_id, record.user_id
        )

    def save(self, table: Table, record: Record[T], state: T) -> Record[T]:
        records.save(table.db, table.id, record.id, dump(state))
        return replace(record, state=state)

    def remove(self, table: Table, record: Record[T]) -> None:
        records.remove(table.db, table.id, record.id)

    def _record(self, row: records.Row) -> Record[T]:
        state = load(self.kind, row.state)
        return Record(row.id, row.character_id, row.channel_id, row.user_id, state)

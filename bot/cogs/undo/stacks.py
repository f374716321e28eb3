"""Each character's changes are a stack, so nobody can reach under a cost that they may not undo.

One change may be on several stacks. What has been undone can be redone until the next change.
"""

from dataclasses import dataclass

from bot.documents import load
from bot.play import characters, history
from bot.play.events import Audience, Cause, Undo
from bot.play.history import LoggedEvent
from bot.play.sheet import Character
from bot.play.table import Table
from storage import log


@dataclass(frozen=True)
class Change:
    id: int
    # Oldest first, each with what turns it over.
    entries: list[tuple[log.Row, Undo]]
    # As they are now.
    cast: dict[int, Character]

    @property
    def undone(self) -> bool:
        return self.entries[0][0].undone


def to_undo(table: Table, character_id: int) -> int | None:
    found = log.last_change(table.db, table.id, character_id)
    return found[0].change if found else None


def to_redo(table: Table, character_id: int) -> int | None:
    undoing = log.last_undo(table.db, table.id, character_id)
    if undoing is None or (to_undo(table, character_id) or 0) > undoing.id:
        return None
    return undoing.undoes


def find(table: Table, change_id: int | None) -> Change | None:
    """An erasure may have taken all of it."""
    found = log.change(table.db, table.id, change_id) if change_id else []
    if not change_id or not found:
        return None
    cast = characters.several(table, (row.character_id for row, _ in found if row.character_id))
    return Change(change_id, [(row, load(Undo, undo)) for row, undo in found], cast)


def may_turn(table: Table, change: Change) -> bool:
    """A player turns over only their own edits of their own characters."""
    own = all(u.cause is Cause.EDIT and row.user_id == table.user_id for row, u in change.entries)
    controlled = all(characters.controls(table, each) for each in change.cast.values())
    return table.is_gm or (own and controlled)


def public_telling(table: Table, change: Change) -> list[LoggedEvent]:
    readable = history.public_filter(table)
    return [LoggedEvent.of(row) for row, _ in change.entries if _is_within(table, readable, row)]


def own_telling(table: Table, change: Change) -> list[LoggedEvent]:
    """What the asker did themselves, they may hear of anywhere."""

    def did(row: log.Row) -> bool:
        return row.user_id == table.user_id and (table.is_gm or row.audience != Audience.GM)

    readable = history.own_filter(table)
    return [
        LoggedEvent.of(row)
        for row, _ in change.entries
        if did(row) or _is_within(table, readable, row)
    ]


def _is_within(table: Table, readable: log.LogFilter, entry: log.Row) -> bool:
    return bool(log.read(table.db, table.id, readable, log.Span(id=entry.id), 1))

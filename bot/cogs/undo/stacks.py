"""Each character's changes are a stack, so nobody can reach under a cost that they may not undo.

One change may be on several stacks. What has been undone can be redone until the next change.
"""

from dataclasses import dataclass

from bot.documents import dump, load
from bot.play.core import history
from bot.play.core.events import Cause, RecordEdit, Undo
from bot.play.core.history import LoggedEvent
from bot.play.core.records import Records
from bot.play.core.table import Table
from bot.play.sheets import characters
from rules.secrecy import Audience
from storage import log
from storage.characters import Character

# How far back a user's changes to the table are searched for one that nobody has changed since.
_SEARCHED = 50


@dataclass(frozen=True)
class Change:
    id: int
    # All that it logged, oldest first, each with what reverses it if it changed something.
    logged: list[tuple[log.Row, Undo | None]]
    # As they are now.
    cast: dict[int, Character]

    @property
    def entries(self) -> list[tuple[log.Row, Undo]]:
        return [(row, undo) for row, undo in self.logged if undo]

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


def on_table(table: Table, *, undone: bool) -> Change | None:
    """The asker's own last change to the table's notes and counters that can be toggled."""
    ids = log.changes_to_table(table.db, table.id, table.user_id, undone=undone, limit=_SEARCHED)
    for change in filter(None, (find(table, each) for each in ids)):
        if all(_is_open(table, undo.record) for _, undo in change.entries if undo.record):
            return change
    return None


def _is_open(table: Table, edit: RecordEdit) -> bool:
    """Whether the asker may toggle an edit, and the record is still as the edit left it."""
    record = Records.declared[edit.tag].find(table, edit.id)
    allowed = table.is_gm or (edit.author_id == table.user_id and not is_secret(edit))
    return allowed and (record and dump(record.state)) == edit.new


def is_secret(edit: RecordEdit) -> bool:
    return any(each and each.get("secret") for each in (edit.old, edit.new))


def find(table: Table, change_id: int | None) -> Change | None:
    """An erasure may have taken all of it."""
    found = log.change(table.db, table.id, change_id) if change_id else []
    if not change_id or not any(undo for _, undo in found):
        return None
    ids = (row.character_id for row, undo in found if undo and row.character_id)
    logged = [(row, load(Undo, undo) if undo else None) for row, undo in found]
    return Change(change_id, logged, characters.several(table, ids))


def may_toggle(table: Table, change: Change) -> bool:
    """A player undoes and redoes only their own edits of their own characters."""
    own = all(u.cause is Cause.EDIT and row.user_id == table.user_id for row, u in change.entries)
    controlled = all(characters.controls(table, each) for each in change.cast.values())
    return table.is_gm or (own and controlled)


def public_telling(table: Table, change: Change) -> list[LoggedEvent]:
    readable = history.public_filter(table)
    return [LoggedEvent.of(row) for row, _ in change.logged if _is_within(table, readable, row)]


def own_telling(table: Table, change: Change) -> list[LoggedEvent]:
    """The entries to retell privately: those that the asker may read, and their own."""

    def did(row: log.Row) -> bool:
        return row.user_id == table.user_id and (table.is_gm or row.audience != Audience.GM)

    readable = history.own_filter(table)
    return [
        LoggedEvent.of(row)
        for row, _ in change.logged
        if did(row) or _is_within(table, readable, row)
    ]


def _is_within(table: Table, readable: log.LogFilter, entry: log.Row) -> bool:
    return bool(log.read(table.db, table.id, readable, log.Span(id=entry.id), 1))

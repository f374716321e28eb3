"""Each user's latest changes to the table's own notes and counters, kept for /undo and /redo."""

from dataclasses import dataclass, field, replace
from typing import Any

from bot.play.asker import Asker
from bot.play.records import Record, Records
from bot.play.table import Table
from storage import log
from storage.columns import Json

KEPT_OF_A_KIND = 50


@dataclass(frozen=True)
class Revision:
    """Its record is the author's of what was changed, and so is erased with their words."""

    # The tag and the id of the record that was changed.
    tag: str
    record: int
    # What it holds, and what it would if this were turned over. None is no record at all.
    now: Json | None = field(repr=False)
    otherwise: Json | None = field(repr=False)
    user_id: int
    # The log entry that made it, or last turned it over.
    entry: int
    undone: bool = False


REVISIONS = Records("revision", Revision)


def keep(
    table: Table, tag: str, record: Record[Any], before: Json | None, after: Json | None
) -> None:
    """Call it once the change is logged."""
    if before == after:
        return
    revision = Revision(tag, record.id, after, before, table.user_id, last_entry(table))
    REVISIONS.add(replace(table, asker=Asker(record.user_id)), revision)
    alike = [
        each
        for each in REVISIONS.every(table)
        if (each.state.tag, each.state.user_id) == (tag, table.user_id)
    ]
    for old in alike[:-KEPT_OF_A_KIND]:
        REVISIONS.remove(table, old)


def last_entry(table: Table) -> int:
    found = log.last_by(table.db, table.id, table.user_id)
    assert found is not None
    return found[0].id

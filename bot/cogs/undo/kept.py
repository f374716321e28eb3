"""Undoing and redoing the asker's own changes to the table's notes and counters."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.cogs.undo.model import Revised
from bot.documents import load
from bot.play import revisions
from bot.play.asker import Asker
from bot.play.records import Record, Records
from bot.play.revisions import REVISIONS, Revision
from bot.play.table import Table
from bot.play.typed import distinct
from rules.errors import Refusal
from rules.secrecy import Audience, Seen
from storage import log

_LONGEST_RUN = 100


def turn_if_meant(
    table: Table, character: str | None, on_table: bool, *, undone: bool
) -> Seen[Revised] | None:
    if character and on_table:
        raise Refusal("kept-by-both")
    found = None if character else _last(table, undone)
    if on_table and found is None:
        raise Refusal("table-nothing-to-turn", redo=undone)
    return _turn(table, found) if found and (on_table or _is_next(table, found.state)) else None


def _is_next(table: Table, revision: Revision) -> bool:
    """Whether it is the last that they undid, or all that they did after it has been undone."""
    if revision.undone:
        undoing = log.last_undo_by(table.db, table.id, table.user_id)
        return undoing is None or undoing.id < revision.entry
    since = log.since_by(table.db, table.id, table.user_id, revision.entry, _LONGEST_RUN)
    if len(since) == _LONGEST_RUN or not all(_is_spent(entry, since) for entry in since):
        return False
    # A GM's run of undoing goes on with what others did to that character.
    character_id = since[-1].character_id if since else None
    below = log.last_change(table.db, table.id, character_id) if character_id else None
    return below is None or below[0].id < revision.entry


def _is_spent(entry: log.Row, own: Sequence[log.Row]) -> bool:
    if entry.character_id is None:  # Had it a revision left to undo, that would have come first.
        return entry.type == Revised.tag or entry.type.startswith(("note.", "counter."))
    return entry.undone or any(each.change == entry.undoes for each in own)


def _last(table: Table, undone: bool) -> Record[Revision] | None:
    own = [
        each
        for each in REVISIONS.every(table)
        if (each.state.user_id, each.state.undone) == (table.user_id, undone)
    ]
    own.sort(key=lambda each: -each.state.entry)
    kept = {tag: Records.declared[tag].every(table) for tag in {r.state.tag for r in own}}
    return next((each for each in own if _can_turn(table, each, kept[each.state.tag])), None)


def _can_turn(table: Table, record: Record[Revision], kept: Sequence[Record[Any]]) -> bool:
    """Not if it has been changed since, or they are no longer a GM."""
    revision, current = record.state, _current(record.state, kept)
    if (current and vars(current.state)) != revision.now:
        return False
    return table.is_gm or (record.user_id == table.user_id and not _is_secret(revision))


def _turn(table: Table, record: Record[Revision]) -> Seen[Revised]:
    revision, records = record.state, Records.declared[record.state.tag]
    kept = records.every(table)
    current, back = _current(revision, kept), revision.otherwise
    if back:
        others = (each.state for each in kept if each is not current)
        taken = (each.title for each in others if each.secret == back["secret"])
        back = back | {"title": distinct(back["title"], taken)}
    if current and back:
        records.save(table, current, load(records.kind, back))
    elif current:
        records.remove(table, current)
    else:
        # Under its old id, so that its old messages and their buttons come back with it.
        authors = replace(table, asker=Asker(record.user_id))
        records.add(authors, load(records.kind, back), id=revision.record)
    item = back or revision.now
    assert item is not None
    event = Revised(item["title"], revision.undone, restored=current is None, deleted=back is None)
    secret = _is_secret(revision)
    table.log(event, audience=Audience.ACTOR if secret else Audience.TABLE)
    turned = replace(revision, now=back, otherwise=revision.now, undone=not revision.undone)
    REVISIONS.save(table, record, replace(turned, entry=revisions.last_entry(table)))
    return Seen(None, event) if secret else Seen(event)


def _current(revision: Revision, kept: Sequence[Record[Any]]) -> Record[Any] | None:
    return next((each for each in kept if each.id == revision.record), None)


def _is_secret(revision: Revision) -> bool:
    return any(each and each["secret"] for each in (revision.now, revision.otherwise))

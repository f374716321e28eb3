"""Every change is undone from its log entry, and in one shape."""

from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

from storage import documents, patches
from storage.columns import Json

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    db = op.get_bind()
    # Within a JSON string a quote is escaped, so these match keys alone.
    empty, any_parts = """',"parts":{}'""", """'%,"parts":{%'"""
    db.execute(sa.text(f"UPDATE log SET undo = replace(undo, {empty}, '') WHERE undo IS NOT NULL"))
    theirs = f"id IN (SELECT character_id FROM log WHERE undo LIKE {any_parts})"
    for character, sheet in documents.read(db, "characters", "sheet", theirs):
        _parts_to_patches(db, character.id, sheet)
    for table_id in db.scalars(sa.text("SELECT id FROM tables")).all():
        _revisions_to_log(db, table_id)
    db.execute(sa.text("DELETE FROM records WHERE type = 'revision'"))


def _parts_to_patches(db: sa.Connection, character_id: int, sheet: Json) -> None:
    """Format 1 kept only old values. Undoing from the top tells what each change wrote."""
    changes = documents.read(
        db, "log", "undo", f"character_id = {character_id} AND undo IS NOT NULL"
    )
    for row, undo in reversed(list(changes)):
        parts = undo.pop("parts", None)
        if row.undone and parts:  # Format 1 had no /redo.
            documents.write(db, "log", row.id, "undo", None)
        elif parts:
            later: Json = {key: {} for key in parts} | sheet
            sheet = later | {
                key: {
                    name: value for name, value in (later[key] | old).items() if value is not None
                }
                for key, old in parts.items()
            }
            patch = [vars(edit) for edit in patches.diff(sheet, later)]
            documents.write(db, "log", row.id, "undo", undo | {"patch": patch})
        elif not row.undone:
            sheet = patches.revert(
                sheet, [patches.Edit(**each) for each in undo.get("patch", ())], ["tokens"]
            )


def _revisions_to_log(db: sa.Connection, table_id: int) -> None:
    """A revision named the entry that made it, or else the one that last undid or redid it."""
    here = f"table_id = {table_id}"
    revisions = list(documents.read(db, "records", "state", f"{here} AND type = 'revision'"))
    on_table = f"{here} AND character_id IS NULL AND (type LIKE 'note.%' OR type LIKE 'counter.%')"
    entries = (
        {row.id: (row, event) for row, event in documents.read(db, "log", "event", on_table)}
        if revisions
        else {}
    )
    revisions.sort(key=lambda each: (each[1].get("entry") not in entries, -each[0].id))
    for record, old in revisions:
        with suppress(LookupError, ValueError):  # Its entry is damaged or has been erased.
            entry_id = old["entry"] if old["entry"] in entries else _maker(old, entries)
            del entries[entry_id]
            edit = {"tag": old["tag"], "id": old["record"], "author_id": record.user_id}
            undo = {"cause": "edit", "record": edit | {"old": old["otherwise"], "new": old["now"]}}
            documents.write(db, "log", entry_id, "undo", undo, undone=old["undone"])
            if old["undone"]:
                db.execute(sa.text(f"UPDATE log SET undoes = {entry_id} WHERE id = {old['entry']}"))


def _maker(revision: Json, entries: dict[int, tuple[Any, Json]]) -> int:
    titles = {each["title"] for each in (revision["now"], revision["otherwise"]) if each}
    return max(
        id
        for id, (row, event) in entries.items()
        if id < revision["entry"]
        and row.user_id == revision["user_id"]
        and event["title"] in titles
    )

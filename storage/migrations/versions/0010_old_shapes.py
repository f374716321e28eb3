"""Forms, waiting imports and logged tarot rounds get what later releases have always stored."""

from contextlib import suppress

import sqlalchemy as sa
from alembic import op

from rules.tarot.conflict import Maneuver
from rules.tarot.maneuvers import Move, fates_of
from rules.tarot.sheet import Boxes
from storage import documents
from storage.columns import Json

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    db = op.get_bind()
    _note_what_forms_quote(db)
    _rename_omissions(db)
    for row, event in documents.read(db, "log", "event", "type = 'tarot.round'"):
        with suppress(LookupError, TypeError, ValueError):  # A damaged row is left as it is.
            if not all(play.get("fate") for play in event["plays"]):
                documents.write(db, "log", row.id, "event", event | {"plays": _with_fates(event)})


def _with_fates(round: Json) -> list[Json]:
    """The entry has all that they follow from."""
    plays, damage = round["plays"], round.get("damage", ())
    places = {play["character"]: place for place, play in enumerate(plays)}
    before = {each["character"]: Boxes(each["before"]) for each in damage}
    out = {each["character"] for each in damage if Boxes(each["after"]).full}
    moves = [
        Move(
            place,
            Maneuver(play["maneuver"]),
            places.get(play["target"], place),
            play["value"],
            play["effect"],
            before.get(play["character"], Boxes()),
        )
        for place, play in enumerate(plays)
    ]
    fates = fates_of(moves)
    return [
        play
        | {"fate": fates[move.actor], "target_place": move.target, "out": play["character"] in out}
        for play, move in zip(plays, moves, strict=True)
    ]


def _note_what_forms_quote(db: sa.Connection) -> None:
    """One that did not say what it was filled in from may quote any character."""
    for row, form in documents.read(db, "forms", "state", "1 = 1"):
        if form.get("about") is None:
            cast = db.scalars(
                sa.text(f"SELECT id FROM characters WHERE table_id = {row.table_id} ORDER BY id")
            )
            documents.write(
                db,
                "forms",
                row.id,
                "state",
                form | {"about": [f"character:{each}" for each in cast]},
            )


def _rename_omissions(db: sa.Connection) -> None:
    """In an import that waits for its answer, three kinds of what was left out are now one."""
    for row, pending in documents.read(db, "records", "state", "type = 'sheet.import'"):
        left_out = pending.get("upload", {}).get("left_out", {})
        for key in sorted(left_out.keys() & {"weapons", "toughness", "prose"}):
            left_out.setdefault("fields", []).append(" ".join([key, *left_out.pop(key)]))
        documents.write(db, "records", row.id, "state", pending)

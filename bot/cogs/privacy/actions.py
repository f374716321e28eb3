"""What one table holds on the asker, as far as the asker may see it, a batch at a time."""

from collections.abc import Sequence
from typing import Any

from bot.cogs.privacy.model import Holding
from bot.play.core.table import Table
from bot.play.sheets.sections import document
from rules.secrecy import Audience
from storage import characters, personal, sweeps
from storage.log import LogFilter

COUNTED_AT_ONCE, EXPORTED_AT_ONCE = 5000, 500
# Entries for GMs are not even counted, since the count would tell what a blind roll cost.
_READABLE = Audience.TABLE.value, Audience.ACTOR.value

Json = dict[str, Any]
# Events, with the id to go on after, or None at the end.
Batch = tuple[list[Json], int | None]


def summary(table: Table) -> Holding:
    """Without its entries, which `count` gives."""
    names = personal.present_names(table.db, table.id)
    theirs = tuple(names[each] for each in character_ids(table))
    return Holding(table.server_id, None, theirs, 0, table.user_id in table.house.gm_users)


def count(table: Table, after: int) -> tuple[int, int | None]:
    """With the id to go on after, or None at the end."""
    return sweeps.count_by(table.db, table.id, table.user_id, _READABLE, after, COUNTED_AT_ONCE)


def heading(table: Table) -> Json:
    """Ids are text, because many readers of JSON round numbers as long as Discord's."""
    where = {"id": str(table.server_id)} | ({"table": table.site.name} if table.site else {})
    return {**where, "named_gm": table.user_id in table.house.gm_users}


def character_ids(table: Table) -> list[int]:
    return personal.character_ids(table.db, table.id, table.user_id)


def sheet(table: Table, character_id: int) -> list[Json]:
    """Nothing, if it has stopped being the asker's meanwhile."""
    found = characters.get(table.db, table.id, character_id)
    if found is None or found.owner_id != table.user_id or found.npc:
        return []
    moved = {"moved": True} if found.sheet == characters.MOVED else {}
    return [document(table, found) | {"deleted": found.deleted_at is not None, **moved}]


def events(table: Table, after: int) -> Batch:
    entries = sweeps.entries_by(table.db, table.id, table.user_id, after, EXPORTED_AT_ONCE)
    told = [_told(entry) for entry in entries if table.is_gm or entry.audience in _READABLE]
    return told, entries[-1].id if entries else None


def events_about(character_id: int, channel_ids: Sequence[int], table: Table, after: int) -> Batch:
    """What others did to a character in the channels that the asker can read."""
    sight = LogFilter(list(Audience) if table.is_gm else [Audience.TABLE], channel_ids, 0)
    entries, last = sweeps.entries_about(
        table.db, character_id, table.user_id, sight, after, EXPORTED_AT_ONCE
    )
    return [*map(_told, entries)], last


def _told(entry: sweeps.ExportRow) -> Json:
    return entry.event | {
        "type": entry.type,
        "character": entry.character_name,
        "at": entry.at.isoformat(timespec="seconds"),
        "channel": str(entry.channel_id),
    }

"""Which characters have been seen in public, and under which names."""

from collections.abc import Collection

from sqlalchemy import Connection, bindparam, select

from storage import compiled
from storage.schema import appearances, characters, log, records

# The type of the records that hold a renamed NPC's names. One in channel 0 is for every channel.
ALIAS = "npc-alias"

_ALIASES = (
    select(records.c.id, records.c.character_id, records.c.channel_id, records.c.state)
    .where(records.c.character_id.in_(bindparam("ids", expanding=True)), records.c.type == ALIAS)
    .order_by(records.c.id)
)


def among(
    db: Connection, ids: Collection[int], audience: str, channel_ids: Collection[int] | None = None
) -> set[int]:
    """Those that an entry for an audience is about, in some channels or in any."""
    entries = select(log.c.id).where(log.c.audience == audience)
    if channel_ids is not None:
        in_open_thread = log.c.home_id.in_(channel_ids) & ~log.c.in_private_thread
        entries = entries.where(log.c.channel_id.in_(channel_ids) | in_open_thread)
    own = entries.where(log.c.character_id == characters.c.id)
    shared = entries.where(
        log.c.id == appearances.c.entry_id, appearances.c.character_id == characters.c.id
    )
    seen = own.exists() | shared.exists()
    return set(db.scalars(select(characters.c.id).where(characters.c.id.in_(ids), seen)))


def aliases(
    db: Connection, ids: Collection[int], channel_ids: Collection[int], as_of: int | None = None
) -> dict[int, str]:
    """The last name that each renamed NPC was shown under in some channels.

    `as_of` is a record's id, and leaves out the names that were first shown after it was made.
    """
    found: dict[int, str] = {}
    rows = compiled.run(db, _ALIASES, {"ids": list(ids)}) if ids else ()
    for id, character_id, channel_id, state in rows:
        holds = channel_id == 0 or channel_id in channel_ids
        if character_id not in found or (holds and (as_of is None or id < as_of)):
            found[character_id] = state["name"]
    return found

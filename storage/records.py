"""State that outlives its message, such as a roll that can still be pushed."""

import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, fields

from sqlalchemy import Connection, bindparam, delete, exists, func, insert, select, update

from storage import compiled
from storage.columns import Json
from storage.schema import records, waits
from storage.waits import Scope


@dataclass(frozen=True)
class Row:
    id: int
    character_id: int | None
    channel_id: int
    user_id: int
    state: Json = field(repr=False)
    lapses_with: int | None
    # Its character has a newer one of its type. Only `get` finds that out.
    outdated: bool = False


# In place of a game session's id, for a record that has lapsed before its game session ended.
LAPSED = 0
_PRUNED_AT_ONCE = 200
# Vowels are left out, since ä may be typed as a or ae, and so are the l and d of ł and đ.
_IN_A_KEY = frozenset("bcfghjkmnpqrstvwxyz0123456789")

_ADD = insert(records).returning(records.c.id)
_ROWS = select(*(records.c[f.name] for f in fields(Row)[:-1])).where(
    records.c.table_id == bindparam("table"), records.c.type == bindparam("type")
)
_later = records.alias("later")
_OUTDATED = exists().where(
    _later.c.character_id == records.c.character_id,
    _later.c.type == records.c.type,
    _later.c.id > records.c.id,
)
_BY_ID = _ROWS.add_columns(_OUTDATED).where(records.c.id == bindparam("id"))
_SEVERAL = _ROWS.where(records.c.id.in_(bindparam("ids", expanding=True))).order_by(records.c.id)
_EVERY = _ROWS.order_by(records.c.id)
_TITLED = _ROWS.where(records.c.title_key.in_(bindparam("keys", expanding=True)))
_TITLES_BY_USER = (
    _ROWS.with_only_columns(records.c.user_id, func.count())
    .where(records.c.title_key.is_not(None))
    .group_by(records.c.user_id)
)
_LATEST = _ROWS.order_by(records.c.id.desc()).limit(1)
_LATEST_OF_CHARACTER = _LATEST.where(records.c.character_id == bindparam("character"))
_LATEST_BY_USER = _LATEST.where(records.c.user_id == bindparam("user"))
_NEWER = _ROWS.with_only_columns(records.c.id).where(records.c.id > bindparam("id")).limit(1)
_NEWER_OF_CHARACTER = _NEWER.where(records.c.character_id == bindparam("character"))
_NEWER_BY_USER = _NEWER.where(records.c.user_id == bindparam("user"))
_THIS = (records.c.table_id == bindparam("table")) & (records.c.id == bindparam("record"))
_SAVE = update(records).where(_THIS)
_LAPSE = update(records).where(records.c.table_id == bindparam("table")).values(lapses_with=LAPSED)


def title_key(title: str) -> str:
    """The same for all the ways to type a title, and for a few other titles."""
    return "".join(filter(_IN_A_KEY.__contains__, unicodedata.normalize("NFKD", title).casefold()))


def columns_for(state: Json) -> dict[str, object]:
    title = state.get("title")
    return {"state": state, "title_key": title_key(title) if isinstance(title, str) else None}


def add(
    db: Connection,
    table_id: int,
    type: str,
    state: Json,
    *,
    character_id: int | None,
    channel_id: int,
    user_id: int,
    lapses_with: int | None = None,
    id: int | None = None,
) -> int:
    """`id` is for bringing back one that was removed."""
    whose = {"character_id": character_id, "channel_id": channel_id, "user_id": user_id}
    row = {
        "table_id": table_id,
        "type": type,
        "lapses_with": lapses_with,
        **whose,
        **columns_for(state),
    }
    record_id: int = compiled.run(db, _ADD, row | {"id": id} if id else row)[0][0]
    return record_id


def get(db: Connection, table_id: int, type: str, record_id: int) -> Row | None:
    rows = compiled.run(db, _BY_ID, {"table": table_id, "type": type, "id": record_id})
    return Row(*rows[0]) if rows else None


def several(db: Connection, table_id: int, type: str, ids: Collection[int]) -> list[Row]:
    rows = db.execute(_SEVERAL, {"table": table_id, "type": type, "ids": list(ids)})
    return [Row(*row) for row in rows]


def every(db: Connection, table_id: int, type: str) -> list[Row]:
    return [Row(*row) for row in db.execute(_EVERY, {"table": table_id, "type": type})]


def titled_like(db: Connection, table_id: int, type: str, titles: Iterable[str]) -> list[Row]:
    """Oldest first, all that may have one of the titles."""
    rows = db.execute(_TITLED, {"table": table_id, "type": type, "keys": [*map(title_key, titles)]})
    # Asked to sort, SQLite would go through all of the type in order.
    return sorted((Row(*row) for row in rows), key=lambda row: row.id)


def titles_by_user(db: Connection, table_id: int, type: str) -> dict[int, int]:
    """How many records with a title each user has."""
    return dict(db.execute(_TITLES_BY_USER, {"table": table_id, "type": type}).all())


def latest(db: Connection, table_id: int, type: str, character_id: int | None) -> Row | None:
    """The newest record of a type: a character's, or with None anyone's."""
    query = _LATEST if character_id is None else _LATEST_OF_CHARACTER
    rows = compiled.run(db, query, {"table": table_id, "type": type, "character": character_id})
    return Row(*rows[0]) if rows else None


def latest_by(db: Connection, table_id: int, type: str, user_id: int) -> Row | None:
    row = db.execute(_LATEST_BY_USER, {"table": table_id, "type": type, "user": user_id}).first()
    return Row(*row) if row else None


def has_newer(
    db: Connection,
    table_id: int,
    type: str,
    record_id: int,
    character_id: int | None,
    user_id: int,
) -> bool:
    """Whether a record of the type came later: the character's, or with None the user's."""
    query = _NEWER_BY_USER if character_id is None else _NEWER_OF_CHARACTER
    whose = {"character": character_id, "user": user_id}
    return db.scalar(query, {"table": table_id, "type": type, "id": record_id, **whose}) is not None


def older(
    db: Connection, table_id: int, type: str, character_id: int | None, user_id: int, kept: int
) -> set[int]:
    """Some before the newest, that nobody waits on: the character's, or with None the user's."""
    query = _ROWS.with_only_columns(records.c.id).where(records.c.character_id == character_id)
    if character_id is None:
        query = query.where(records.c.user_id == user_id)
    query = query.order_by(records.c.id.desc()).offset(kept).limit(_PRUNED_AT_ONCE)
    old = set(db.scalars(query, {"table": table_id, "type": type}))
    return old and old - set(
        db.scalars(select(waits.c.record_id).where(waits.c.record_id.in_(old)))
    )


def lapse(db: Connection, table_id: int, types: Collection[str], scope: Scope) -> None:
    meant = [kind for kind in types if kind.startswith(scope.game)]
    query = _LAPSE.where(records.c.type.in_(meant), records.c.lapses_with.is_distinct_from(LAPSED))
    if channel_id := scope.channel_id or scope.home_id:
        query = query.where(records.c.channel_id == channel_id)
    if scope.character_ids is not None:
        query = query.where(records.c.character_id.in_(scope.character_ids))
    db.execute(query, {"table": table_id})


def lapse_one(db: Connection, table_id: int, record_id: int) -> None:
    db.execute(_LAPSE.where(records.c.id == record_id), {"table": table_id})


def remove_all(db: Connection, ids: Collection[int]) -> None:
    db.execute(delete(records).where(records.c.id.in_(ids)))


def save(db: Connection, table_id: int, record_id: int, state: Json) -> None:
    db.execute(_SAVE, {"table": table_id, "record": record_id, **columns_for(state)})


def remove(db: Connection, table_id: int, record_id: int) -> None:
    db.execute(delete(records).where(_THIS), {"table": table_id, "record": record_id})

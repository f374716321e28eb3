"""Characters, and which one each user has active. Every lookup is scoped by table."""

from collections.abc import Collection
from dataclasses import dataclass, field, fields
from datetime import datetime

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from storage import compiled
from storage.columns import Json
from storage.schema import active_characters as active
from storage.schema import characters, log

EVERY_CHANNEL = 0
# All that is left of the sheet of someone who has gone to another table. They count as deleted.
MOVED: Json = {"moved": {}}
# The same, of someone who was deleted too long ago for /undo.
ERASED: Json = {"erased": {}}


@dataclass(frozen=True)
class Character:
    id: int
    owner_id: int
    name: str
    npc: bool
    sheet: Json = field(repr=False)
    deleted_at: datetime | None = None


@dataclass(frozen=True)
class Listing:
    """A character without the sheet, for lists of up to a whole table's."""

    id: int
    owner_id: int
    name: str
    npc: bool


_IN_TABLE = characters.c.table_id == bindparam("table")
_NOT_DELETED = characters.c.deleted_at.is_(None)
RESTORABLE = ~_NOT_DELETED & characters.c.sheet.not_in([MOVED, ERASED])
_CHARACTERS = select(*(characters.c[f.name] for f in fields(Character))).where(_IN_TABLE)
_BY_ID = _CHARACTERS.where(characters.c.id == bindparam("id"))
_SEVERAL = _CHARACTERS.where(characters.c.id.in_(bindparam("ids", expanding=True))).order_by(
    characters.c.npc, characters.c.name_key
)
_BY_NAME = _CHARACTERS.where(characters.c.name_key == bindparam("key"), _NOT_DELETED)
_LISTINGS = (
    select(*(characters.c[f.name] for f in fields(Listing)))
    .where(_IN_TABLE, _NOT_DELETED)
    .order_by(characters.c.name_key)
)
_ACTIVE = (
    _CHARACTERS.join(active, active.c.character_id == characters.c.id)
    .where(
        _NOT_DELETED,
        active.c.table_id == bindparam("table"),
        active.c.user_id == bindparam("user"),
        (active.c.channel_id == bindparam("channel"))
        | (active.c.channel_id == bindparam("parent"))
        | (active.c.channel_id == EVERY_CHANNEL),
    )
    .order_by((active.c.channel_id == bindparam("channel")).desc(), active.c.channel_id.desc())
)
_SAVE = update(characters).where(_IN_TABLE, characters.c.id == bindparam("character"))


def create(
    db: Connection, table_id: int, *, owner_id: int, name: str, name_key: str, npc: bool
) -> Character:
    row = insert(characters).values(
        table_id=table_id, owner_id=owner_id, name=name, name_key=name_key, npc=npc, sheet={}
    )
    return Character(
        db.execute(row.returning(characters.c.id)).scalar_one(), owner_id, name, npc, {}
    )


def save(db: Connection, table_id: int, character: Character, name_key: str) -> None:
    values = {name: value for name, value in vars(character).items() if name != "id"}
    db.execute(
        _SAVE, {"table": table_id, "character": character.id, "name_key": name_key, **values}
    )


def blank(db: Connection, character_id: int, sheet: Json) -> None:
    """Leave `MOVED` or `ERASED` of a character, and nothing to undo or redo."""
    db.execute(update(characters).where(characters.c.id == character_id).values(sheet=sheet))
    db.execute(update(log).where(log.c.character_id == character_id).values(undo=None, undoes=None))


def get(db: Connection, table_id: int, character_id: int) -> Character | None:
    """A character by id, deleted or not."""
    row = db.execute(_BY_ID, {"table": table_id, "id": character_id}).first()
    return Character(*row) if row else None


def named(db: Connection, table_id: int, name_key: str) -> Character | None:
    row = db.execute(_BY_NAME, {"table": table_id, "key": name_key}).first()
    return Character(*row) if row else None


def several(db: Connection, table_id: int, ids: Collection[int]) -> list[Character]:
    rows = compiled.run(db, _SEVERAL, {"table": table_id, "ids": [*ids]})
    return [Character(*row) for row in rows]


def listings(db: Connection, table_id: int) -> list[Listing]:
    return [Listing(*row) for row in db.execute(_LISTINGS, {"table": table_id})]


def deleted(db: Connection, table_id: int) -> list[Listing]:
    """The latest to be deleted comes first."""
    query = select(*(characters.c[f.name] for f in fields(Listing))).where(_IN_TABLE, RESTORABLE)
    query = query.order_by(characters.c.deleted_at.desc(), characters.c.id.desc())
    return [Listing(*row) for row in db.execute(query, {"table": table_id})]


def active_in(
    db: Connection, table_id: int, user_id: int, channel_id: int, parent_id: int
) -> list[Character]:
    """A user's choices for a channel, for its parent and for the whole table, in that order."""
    place = {"channel": channel_id, "parent": parent_id}
    rows = compiled.run(db, _ACTIVE, {"table": table_id, "user": user_id, **place})
    return [Character(*row) for row in rows]


def activate(
    db: Connection,
    table_id: int,
    user_id: int,
    character_id: int,
    channel_id: int,
    instead_of: Collection[int] = (),
) -> None:
    """Make a character active in a channel, dropping the choices for `instead_of` channels."""
    choices = delete(active).where(active.c.table_id == table_id, active.c.user_id == user_id)
    db.execute(choices.where(active.c.channel_id.in_([channel_id, *instead_of])))
    db.execute(
        insert(active).values(
            table_id=table_id, user_id=user_id, channel_id=channel_id, character_id=character_id
        )
    )

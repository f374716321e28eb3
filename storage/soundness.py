"""Finding damage: in a SQLite file as a whole, or in single rows. Nothing here quotes a row."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    FromClause,
    LargeBinary,
    MetaData,
    Table,
    Text,
    cast,
    exists,
    inspect,
    select,
    text,
)

from storage import schema
from storage.columns import Document
from storage.errors import StorageError

_BATCH = 500
_LISTED = 10


@dataclass(frozen=True)
class Damage:
    """A row that cannot be read."""

    table: str
    id: object

    def __str__(self) -> str:
        return f"{self.table} {self.id}"


def require_sound(db: Connection) -> None:
    if db.dialect.name == "sqlite" and db.scalar(text("PRAGMA quick_check(1)")) != "ok":
        raise StorageError("The database file is damaged: restore a backup into a new one.")


def require_every_table(db: Connection) -> None:
    """Of a database that has this version's schema."""
    if missing := sorted(schema.metadata.tables.keys() - inspect(db).get_table_names()):
        raise StorageError(
            f"The database has lost its table {missing[0]}: restore a backup into a new one."
        )


def has_orphans(db: Connection) -> bool:
    """Unless told to, SQLite's own tools delete a row without the rows that belong to it."""
    is_sqlite = db.dialect.name == "sqlite"
    return is_sqlite and db.execute(text("PRAGMA foreign_key_check")).first() is not None


def tables(db: Connection) -> list[Table]:
    """Facedown's tables as this database has them, parents first."""
    found = MetaData()
    found.reflect(db, only=lambda name, _: present_name(name) in schema.metadata.tables)
    return found.sorted_tables


def present_name(name: str) -> str:
    """A database can be checked and backed up before the upgrade that renames `servers`."""
    return "tables" if name == "servers" else name


def root(db: Connection) -> Table:
    """The one with a row for each group's table, which all play belongs to."""
    return next(each for each in tables(db) if present_name(each.name) == schema.tables.name)


def rows(
    db: Connection, table: Table, *, skip_orphans: bool = False
) -> Iterator[tuple[list[Any], Damage | None]]:
    """Every row as it is stored, except that bytes which are not text become U+FFFD."""
    known = schema.metadata.tables[present_name(table.name)].columns
    documents = [c.name in known and isinstance(known[c.name].type, Document) for c in table.c]
    query = select(*(_raw(db, column) for column in table.c)).order_by(*table.primary_key)
    query = query.where(*_having_parents(table)) if skip_orphans else query
    for row in db.execute(query.execution_options(yield_per=_BATCH)):
        values = [v.decode(errors="replace") if isinstance(v, bytes) else v for v in row]
        sound = all(map(_is_sound, row, documents))
        yield values, None if sound else Damage(table.name, values[0])


def damaged_rows(db: Connection) -> list[Damage]:
    return [damage for table in tables(db) for _, damage in rows(db, table) if damage]


def listed(damaged: list[Damage]) -> str:
    more = len(damaged) - _LISTED
    return ", ".join(map(str, damaged[:_LISTED])) + (f" and {more} more" if more > 0 else "")


def _having_parents(table: FromClause) -> Iterator[ColumnElement[bool]]:
    for column in table.c:
        for key in column.foreign_keys:
            parent = key.column.table.alias()
            yield column.is_(None) | exists().where(parent.c.id == column, *_having_parents(parent))


def _raw(db: Connection, column: Column[Any]) -> ColumnElement[Any]:
    # sqlite3 gives up a whole query at the first text that is not UTF-8.
    as_bytes = db.dialect.name == "sqlite" and isinstance(column.type, Text)
    return cast(column, LargeBinary) if as_bytes else column


def _is_sound(value: Any, is_document: bool) -> bool:
    try:
        value = value.decode() if isinstance(value, bytes) else value
        if value is None or not is_document:
            return True
        stamped = json.loads(value)
        return isinstance(stamped["format"], int) and isinstance(stamped["data"], dict)
    except (ValueError, LookupError, TypeError):
        return False

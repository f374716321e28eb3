"""Running the statements of every roll with less overhead.

On SQLite, SQLAlchemy takes four times as long around such a statement as the statement takes. So
it compiles each one once, and the driver runs that. PostgreSQL's time goes to the network instead.
"""

import sqlite3
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from sqlalchemy import Connection, Delete, Dialect, Insert, Select, Update, exc
from sqlalchemy.sql.compiler import SQLCompiler

Statement = Select[*tuple[Any, ...]] | Insert | Update | Delete
Converter = Callable[[Any], Any] | None


@dataclass(frozen=True)
class _Compiled:
    sql: str
    # For each value, or list of values: its name, its default, and what it is stored as.
    inputs: list[tuple[str, Any, Converter]]
    outputs: list[Converter]


def run(db: Connection, statement: Statement, values: Mapping[str, Any]) -> Sequence[Sequence[Any]]:
    """The rows of a statement that is a module's constant. `IN` takes a list of ids or of text."""
    if db.dialect.name != "sqlite":
        result = db.execute(statement, values)
        return result.all() if statement.exported_columns else []
    sizes = tuple((name, len(it) if type(it) is list else None) for name, it in values.items())
    compiled, given = _compile(statement, db.dialect, sizes), []
    for name, default, convert in compiled.inputs:
        value = values.get(name, default)
        given += value if type(value) is list else [convert(value) if convert else value]
    rows = on_sqlite(db, compiled.sql, given)
    return [[f(v) if f else v for f, v in zip(compiled.outputs, row, strict=True)] for row in rows]


def run_many(db: Connection, statement: Insert, rows: Sequence[Mapping[str, Any]]) -> None:
    if db.dialect.name == "sqlite":
        for row in rows:
            run(db, statement, row)
    elif rows:
        db.execute(statement, rows)


def on_sqlite(db: Connection, sql: str, values: Sequence[Any] = ()) -> list[Any]:
    """It fails as it would through SQLAlchemy."""
    try:
        rows: list[Any] = db.connection.cursor().execute(sql, values).fetchall()
    except sqlite3.Error as error:
        raise exc.DBAPIError.instance(sql, None, error, sqlite3.Error) from error
    return rows


@lru_cache(maxsize=256)
def _compile(
    statement: Statement, dialect: Dialect, sizes: tuple[tuple[str, int | None], ...]
) -> _Compiled:
    compiled = statement.compile(dialect=dialect, column_keys=[name for name, _ in sizes])
    assert isinstance(compiled, SQLCompiler)
    blanks = {name: None if size is None else [None] * size for name, size in sizes}
    binds = ((name, compiled.binds[name]) for name in compiled.positiontup or ())
    return _Compiled(
        compiled.construct_expanded_state(blanks).statement,
        [(name, bind.value, bind.type.bind_processor(dialect)) for name, bind in binds],
        [column.type.result_processor(dialect, None) for column in statement.exported_columns],
    )

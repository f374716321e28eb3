"""Statements that run on nearly every command.

SQLAlchemy takes several times as long to run a small statement as SQLite does. So on SQLite it
only compiles these, once, and they go straight to the driver.
"""

import sqlite3
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Insert, Select, TextClause, TextualSelect, exc
from sqlalchemy.dialects import sqlite
from sqlalchemy.sql.compiler import SQLCompiler

Convert = Callable[[Any], Any]

_SQLITE = sqlite.dialect(paramstyle="named")


@dataclass(frozen=True)
class _Compiled:
    sql: str
    constants: Mapping[str, Any]
    writers: Mapping[str, Convert]
    readers: Sequence[Convert | None]


class Prepared:
    """It must be given the same names each time, and no lists."""

    def __init__(
        self, statement: Select[*tuple[Any, ...]] | Insert | TextClause | TextualSelect
    ) -> None:
        self._statement = statement
        self._compiled: _Compiled | None = None

    def rows(self, db: Connection, /, **values: Any) -> Sequence[Sequence[Any]]:
        if db.dialect.name != "sqlite":
            result = db.execute(self._statement, values)
            return result.all() if result.returns_rows else []
        compiled = self._compiled = self._compiled or self._compile(list(values))
        values = {**compiled.constants, **values}
        for name, write in compiled.writers.items():
            values[name] = write(values[name])
        driver: Any = db.connection.driver_connection
        try:
            rows = driver.execute(compiled.sql, values).fetchall()
        except sqlite3.Error as error:
            raise exc.DBAPIError.instance(compiled.sql, None, error, sqlite3.Error) from error
        return [
            [
                read(value) if read else value
                for read, value in zip(compiled.readers, row, strict=True)
            ]
            for row in rows
        ]

    def first(self, db: Connection, /, **values: Any) -> Sequence[Any] | None:
        return next(iter(self.rows(db, **values)), None)

    def scalar(self, db: Connection, /, **values: Any) -> Any:
        row = self.first(db, **values)
        return row[0] if row else None

    def _compile(self, names: list[str]) -> _Compiled:
        compiled = self._statement.compile(dialect=_SQLITE, column_keys=names)
        assert isinstance(compiled, SQLCompiler)
        binds = {name: bind for bind, name in compiled.bind_names.items()}
        columns = getattr(self._statement, "exported_columns", ())
        return _Compiled(
            compiled.string,
            {name: bind.value for name, bind in binds.items() if not bind.required},
            {n: write for n, bind in binds.items() if (write := bind.type.bind_processor(_SQLITE))},
            [column.type.result_processor(_SQLITE, None) for column in columns],
        )

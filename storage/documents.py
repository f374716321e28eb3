"""Reading and rewriting stored documents in a migration, which a damaged row must not stop."""

import json
from collections.abc import Iterator
from typing import Any

from sqlalchemy import Connection, bindparam, text

from storage.columns import Document, Json


def read(db: Connection, table: str, column: str, where: str) -> Iterator[tuple[Any, Json]]:
    """Each row with its document, oldest first. `where` is SQL."""
    for row in db.execute(text(f"SELECT * FROM {table} WHERE {where} ORDER BY id")).all():
        try:
            document = json.loads(getattr(row, column))["data"]
        except (ValueError, LookupError, TypeError):
            continue
        if isinstance(document, dict):
            yield row, document


def write(
    db: Connection, table: str, row_id: int, column: str, document: Json | None, **others: Any
) -> None:
    values = ", ".join(f"{name} = :{name}" for name in (column, *others))
    query = text(f"UPDATE {table} SET {values} WHERE id = :id")
    db.execute(
        query.bindparams(bindparam(column, type_=Document)),
        {"id": row_id, column: document, **others},
    )

"""The last id that each table gave out. Old buttons name ids, so none may be given out twice."""

from collections.abc import Mapping

from sqlalchemy import Connection, inspect, text

_POSTGRES_SEQUENCES = text(
    "SELECT table_name, pg_sequence_last_value(pg_get_serial_sequence(table_name, 'id'))"
    " FROM information_schema.columns WHERE table_schema = current_schema()"
    " AND column_name = 'id' AND column_default LIKE 'nextval%'"
)
_SQLITE_SEQUENCES = text(
    "SELECT t.name, s.seq FROM sqlite_master t LEFT JOIN sqlite_sequence s USING (name)"
    " WHERE t.type = 'table' AND t.sql LIKE '%AUTOINCREMENT%'"
)


def last_ids(db: Connection) -> dict[str, int]:
    """Rows that have since been deleted count too."""
    if not inspect(db).has_table("characters"):
        return {}
    query = _SQLITE_SEQUENCES if db.dialect.name == "sqlite" else _POSTGRES_SEQUENCES
    return {table: last or 0 for table, last in db.execute(query)}


def continue_after(db: Connection, ids: Mapping[str, int]) -> None:
    for table, last in last_ids(db).items():
        if ids.get(table, 0) <= last:
            continue
        values = {"table": table, "id": ids[table]}
        if db.dialect.name == "sqlite":
            db.execute(text("DELETE FROM sqlite_sequence WHERE name = :table"), values)
            db.execute(text("INSERT INTO sqlite_sequence VALUES (:table, :id)"), values)
        else:
            db.execute(text("SELECT setval(pg_get_serial_sequence(:table, 'id'), :id)"), values)

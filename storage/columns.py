"""Column types that behave alike on SQLite and PostgreSQL."""

import json
from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import BigInteger, Dialect, Integer, Text, TypeDecorator

from storage.errors import StorageError

Json = dict[str, Any]

DOCUMENT_FORMAT = 1
_COMPACT = json.JSONEncoder(separators=(",", ":"))
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)

# SQLite numbers rows by itself only in a column spelled INTEGER, which has 64 bits there.
Serial = BigInteger().with_variant(Integer(), "sqlite")


class Document(TypeDecorator[Json]):
    """A JSON object, stamped with its format. Text, because JSONB would reorder its keys."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Json | None, dialect: Dialect) -> str | None:
        if value is None:
            return None
        return _COMPACT.encode({"format": DOCUMENT_FORMAT, "data": value})

    def process_result_value(self, value: str | None, dialect: Dialect) -> Json | None:
        if value is None:
            return None
        stamped = json.loads(value)
        if stamped["format"] > DOCUMENT_FORMAT:
            raise StorageError("The database holds data from a newer version of Facedown.")
        data: Json = stamped["data"]
        return data


class Instant(TypeDecorator[datetime]):
    """A moment as milliseconds since 1970, because SQLite drops time zones."""

    impl = BigInteger
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> int | None:
        return None if value is None else (value - _EPOCH) // _MILLISECOND

    def process_result_value(self, value: int | None, dialect: Dialect) -> datetime | None:
        return None if value is None else _EPOCH + value * _MILLISECOND

"""A user's data as files that Discord will take, written as it is read."""

import io
import json
import zipfile
from collections.abc import Iterable, Iterator
from typing import Any

from bot.ui.message import Download

NAME = "facedown.json"
LARGEST_UNZIPPED = 8 * 2**20
# A file is closed at this size, which leaves room within Discord's 10 MiB for one more sheet.
FULL_AT = 8 * 2**20


class ExportFiles:
    """Each file is a whole document. A table that fills one goes on in the next."""

    def __init__(self, head: dict[str, Any]) -> None:
        self._head = head
        self._table: dict[str, Any] | None = None
        self._number = 0
        self._open()

    def _open(self) -> None:
        self._number += 1
        self._has_tables = False
        self._plain: bytearray | None = bytearray()
        self._zipped = io.BytesIO()
        self._zip = zipfile.ZipFile(self._zipped, "w", zipfile.ZIP_DEFLATED)
        self._stream = self._zip.open(NAME, "w")
        self._write(_unclosed(self._head | {"servers": []}))

    def begin_table(self, table: dict[str, Any]) -> None:
        self._end_table()
        self._write(
            ("," if self._has_tables else "") + "\n" + _unclosed(table | {"characters": []})
        )
        self._table, self._has_tables = table, True
        self._list, self._has_entries = "characters", False

    def add(self, name: str, entries: Iterable[dict[str, Any]]) -> list[Download]:
        """One list after another: characters first, and events last. Returns the files filled."""
        return [file for entry in entries for file in self._add(name, entry)]

    def close(self) -> Download:
        self._end_table()
        self._write("]}\n")
        self._stream.close()
        self._zip.close()
        if self._number == 1 and self._plain is not None:
            return Download(NAME, bytes(self._plain))
        name = "facedown.zip" if self._number == 1 else f"facedown-{self._number}.zip"
        return Download(name, self._zipped.getvalue())

    def _add(self, name: str, entry: dict[str, Any]) -> Iterator[Download]:
        if self._zipped.tell() >= FULL_AT and (table := self._table):
            self._plain = None
            yield self.close()
            self._open()
            self.begin_table(table)
        self._go_to(name)
        self._write(
            ("," if self._has_entries else "") + "\n" + json.dumps(entry, ensure_ascii=False)
        )
        self._has_entries = True

    def _go_to(self, name: str) -> None:
        if name != self._list:
            self._write(f'], "{name}": [')
            self._list, self._has_entries = name, False

    def _end_table(self) -> None:
        if self._table is not None:
            self._go_to("events")
            self._write("]}")
            self._table = None

    def _write(self, text: str) -> None:
        data = text.encode(errors="replace")
        self._stream.write(data)
        if self._plain is not None and len(self._plain) + len(data) <= LARGEST_UNZIPPED:
            self._plain += data
        else:
            self._plain = None


def _unclosed(document: dict[str, Any]) -> str:
    """An object whose last value is an empty list, with both left open."""
    return json.dumps(document, ensure_ascii=False).removesuffix("]}")

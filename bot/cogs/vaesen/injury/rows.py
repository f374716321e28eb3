"""The rows of a file of injuries: CSV, a workbook, or a RollTable from Foundry."""

import csv
import io
import json
import re
import zipfile
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Annotated

from pydantic import BaseModel, Field

from bot.cogs.vaesen.foundry_text import plain
from bot.reading import files
from bot.reading.files import Few, read
from bot.text.typed import MAX_NAME, one_line
from rules.errors import Refusal
from rules.vaesen.injuries import D66

MAX_ROWS = 500
MAX_UNPACKED_MIB = 10
MAX_SHEETS = 20
# How much of a sheet or a CSV file is looked at, empty cells included.
_SHEET_ROWS, _SHEET_COLUMNS = 2000, 50
_DELIMITERS = ";\t,|"
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_ERROR_CELL = re.compile(rb'(<c [^<>]*?t=)"e"')
# From column BA or row 10,000 on.
_FAR_CELL = re.compile(
    rb'<c [^<>]*?\br="(?:(?:[B-Z]|[A-Z]{2})[A-Z][0-9]+|[A-Z]+[0-9]{5,})"[^<>]*?(?:/>|>.*?</c>)',
    re.DOTALL,
)
_JSON = re.compile(r'\A\s*\{|"results"\s*:\s*\[')
_LINK = re.compile(r"@(?:UUID|Compendium|Item|JournalEntry)\[")


@dataclass(frozen=True)
class Row:
    number: int
    cells: Sequence[str]


@dataclass(frozen=True)
class Grid:
    """The rows that are not empty, numbered as the spreadsheet numbers them."""

    title: str
    rows: Sequence[Row]
    # The die of a RollTable whose results were spread over D66 in their order.
    sides: int | None = None
    # The results of a RollTable that link to something which its file does not hold.
    linked: Sequence[int] = ()


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def of_text(text: str, usable: Callable[[Row], bool]) -> Grid:
    """CSV is cut at whichever delimiter gives the most rows that are `usable`."""
    if _JSON.search(text):
        return _roll_table(text)
    ways = (_csv(text, delimiter) for delimiter in _DELIMITERS)
    return Grid("", max(ways, key=lambda rows: sum(map(usable, rows))))


def of_workbook(data: bytes) -> list[Grid]:
    # Here, so that only the process that reads a file loads it.
    from python_calamine import CalamineWorkbook, SheetTypeEnum

    too_large = Refusal("workbook-too-large", limit=MAX_UNPACKED_MIB, sheets=MAX_SHEETS)
    try:
        if data.startswith(_ZIP):
            archive = zipfile.ZipFile(io.BytesIO(data))
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_MIB * 2**20:
                raise too_large
            data = _prepared(archive)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        titles = [each.name for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
        if len(titles) > MAX_SHEETS:
            raise too_large
        return [
            Grid(one_line(sheet.name), _rows(sheet.to_python(False, _SHEET_ROWS)))
            for sheet in map(book.get_sheet_by_name, titles)
        ]
    except (Refusal, MemoryError):
        raise
    except BaseException:  # Some damage makes calamine panic, which is no Exception.
        raise Refusal("workbook-unreadable") from None


def _prepared(archive: zipfile.ZipFile) -> bytes:
    """calamine gives `#REF!` as an empty cell, and takes memory for all cells up to the last."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as copy:
        for name in archive.namelist():
            near = _FAR_CELL.sub(b"", archive.read(name))
            copy.writestr(name, _ERROR_CELL.sub(rb'\1"str"', near))
    return packed.getvalue()


def _rows(given: Iterable[Sequence[object]]) -> list[Row]:
    rows = (
        Row(number, [_text(cell) for cell in cells[:_SHEET_COLUMNS]])
        for number, cells in enumerate(islice(given, _SHEET_ROWS), start=1)
    )
    return list(islice((row for row in rows if any(row.cells)), MAX_ROWS + 1))


def _text(cell: object) -> str:
    return str(cell).removesuffix(".0") if isinstance(cell, float) else one_line(str(cell))


def _csv(text: str, delimiter: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    try:
        return _rows(reader)
    except csv.Error:
        return []


class _Result(BaseModel):
    range: tuple[int, int]
    name: str | None = None
    description: str | None = None
    text: str | None = None  # Before Foundry 13, in place of both.
    uuid: str | None = Field(None, alias="documentUuid")
    # Before Foundry 13, and before Foundry 10.
    document: str | None = Field(None, alias="documentId")
    result: str | None = Field(None, alias="resultId")

    def links(self) -> bool:
        inline = _LINK.search(self.description or self.text or "")
        return bool(self.uuid or self.document or self.result or inline)


class _RollTable(BaseModel):
    name: str = ""
    formula: str | None = None
    results: Annotated[list[_Result], Few]


def _roll_table(text: str) -> Grid:
    files.require_few_brackets(text)
    try:
        document = json.loads(text)
    except (ValueError, RecursionError):
        raise Refusal("injuries-not-a-roll-table") from None
    if not isinstance(document, dict) or "results" not in document:
        raise Refusal("injuries-empty")
    table = read(_RollTable, "", document)
    ends = [end for result in table.results for end in result.range]
    sides = max(ends, default=0) if min(ends, default=0) == 1 else None
    if sides and len(D66) % sides:
        raise Refusal("injuries-roll-table-dice", formula=one_line(table.formula or str(sides)))
    rows = [Row(0, ["range", "name", "description"])]
    for number, result in enumerate(table.results, start=1):
        low, high = result.range
        if sides:
            each = len(D66) // sides
            low, high = D66[(low - 1) * each], D66[high * each - 1]
        rows.append(Row(number, [f"{low}-{high}", *_name_and_effect(result)]))
    linked = [number for number, result in enumerate(table.results, start=1) if result.links()]
    return Grid(one_line(table.name), rows, sides, linked)


def _name_and_effect(result: _Result) -> tuple[str, str]:
    text = plain(result.description or result.text or "")
    if name := one_line(result.name or ""):
        return name, one_line(text)
    first = re.split(r"\n|[:.] | [-–—] ", text, maxsplit=1)[0][:MAX_NAME]
    return one_line(first).rstrip(":."), one_line(text[len(first) :]).lstrip(":.-–— ")

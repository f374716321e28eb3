"""Reading injury tables from CSV, as spreadsheets save it in any of the three languages."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import islice
from typing import TypeVar

from bot.play.typed import MAX_NAME, MAX_NOTE, clean_name, clean_note, one_line
from rules.errors import Refusal
from rules.names import fold
from rules.vaesen.injuries import Entry, InjuryTable, Mark, complete_table
from rules.vaesen.traits import Kind

T = TypeVar("T")

MAX_ROWS = 500
_DELIMITERS = ";\t,|"
# A spreadsheet may guard a range as '11-16 or ="11-16", and may write 11 as 11.0.
_ROLL = r"([0-9]{1,3})(?:[.,]0+)?"
_ROLLS = re.compile(rf"""['="]*{_ROLL}(?: ?(?:[-‐–—−]|\.\.+|to|till|bis) ?{_ROLL})?"?""")
_KINDS = {
    Kind.PHYSICAL: r"physical|fysisk[at]?|(?:ko?e?rperlich|physisch)e?",
    Kind.MENTAL: r"mental[ate]?|psykisk[at]?|(?:geistig|psychisch)e?",
}
_MARKS = {Mark.DEFECT: r"defe[ck]t", Mark.INSIGHT: r"insight|insikt|einsicht|erkenntnis"}


class _Column(Enum):
    ROLLS = auto()
    LAST_ROLL = auto()
    NAME = auto()
    EFFECT = auto()
    SORT = auto()  # A kind or a mark. People head either of them "type".


_HEADINGS = {
    _Column.ROLLS: r"[dtw]66|rolls?|range|result|from|min|slag|resultat|fran|wurf|ergebnis|von",
    _Column.LAST_ROLL: r"to|max|till|bis",
    _Column.NAME: r"name|namn|(?:critical|kritisk|kritische)?(?:injury|skada|verletzung)",
    _Column.EFFECT: r"effe[ck]t|description|beskrivning|(?:aus)?wirkung|beschreibung",
    _Column.SORT: r"kind|type?|mark|table|sort|tabell|art|tabelle|defe[ck]t/\w+",
}


@dataclass(frozen=True)
class _Row:
    number: int
    cells: Sequence[str]


def read(text: str, kind: Kind | None) -> list[InjuryTable]:
    """Rows take their kind from a cell, or else from `kind`, a title or the row above."""
    rows = max((_rows(text, delimiter) for delimiter in _DELIMITERS), key=_count_entries)
    if len(rows) > MAX_ROWS:
        raise Refusal("injuries-too-long", limit=MAX_ROWS)
    entries: dict[Kind, list[Entry]] = {}
    for row_kind, entry in _entries(rows, kind):
        entries.setdefault(row_kind, []).append(entry)
    if not entries:
        raise Refusal("injuries-empty")
    return [complete_table(each, entries[each]) for each in Kind if each in entries]


def _rows(text: str, delimiter: str) -> list[_Row]:
    """Those that are not empty, numbered as the spreadsheet numbers them."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    rows = (
        _Row(number, [one_line(cell) for cell in cells])
        for number, cells in enumerate(reader, start=1)
    )
    try:
        return list(islice((row for row in rows if any(row.cells)), MAX_ROWS + 1))
    except csv.Error:
        return []


def _count_entries(rows: Sequence[_Row]) -> int:
    return sum(len(row.cells) > 1 and _has_rolls(row) for row in rows)


def _entries(rows: Sequence[_Row], given: Kind | None) -> Iterator[tuple[Kind, Entry]]:
    header: list[_Column | None] | None = None
    kind, begun = given, False
    awaits_header = any(_header(row) for row in rows)
    for row in rows:
        if found := _header(row):
            header, awaits_header, begun = found, False, True
        elif awaits_header or _is_title(row, begun):
            kind = given or _kind_in_title(row) or kind
        else:
            named, entry = _entry(row, header or _guess_columns(row))
            kind, begun = named or kind, True
            if kind is None:
                raise Refusal("injuries-no-kind", row=row.number)
            yield kind, entry


def _is_title(row: _Row, begun: bool) -> bool:
    return not _has_rolls(row) and (not begun or sum(map(bool, row.cells)) == 1)


def _kind_in_title(row: _Row) -> Kind | None:
    kinds = {_meaning(word, _KINDS) for word in re.findall(r"\w+", " ".join(row.cells))} - {None}
    return kinds.pop() if len(kinds) == 1 else None


def _header(row: _Row) -> list[_Column | None] | None:
    # "Roll (D66)" is headed by its first word.
    columns = [_meaning(cell.partition("(")[0].rstrip(" :"), _HEADINGS) for cell in row.cells]
    return columns if {_Column.ROLLS, _Column.NAME} <= set(columns) else None


def _guess_columns(row: _Row) -> list[_Column | None]:
    """With no header, numbers are the rolls, and the first two texts the name and the effect."""
    numbers = iter([_Column.ROLLS, _Column.LAST_ROLL])
    texts = iter([_Column.NAME, _Column.EFFECT])
    columns: list[_Column | None] = []
    for cell in row.cells:
        if _meaning(cell, _KINDS) or _meaning(cell, _MARKS):
            columns.append(_Column.SORT)
        elif not cell:
            columns.append(None)
        elif column := next(
            numbers if _rolls(cell) and _Column.NAME not in columns else texts, None
        ):
            columns.append(column)
        else:
            raise Refusal("injuries-extra-cell", row=row.number, typed=cell)
    return columns


def _entry(row: _Row, columns: Sequence[_Column | None]) -> tuple[Kind | None, Entry]:
    if extra := [cell for cell in row.cells[len(columns) :] if cell]:
        raise Refusal("injuries-extra-cell", row=row.number, typed=extra[0])
    filled = [(column, cell) for column, cell in zip(columns, row.cells, strict=False) if cell]
    cells = dict(reversed(filled))
    kind = mark = None
    for sort in (cell for column, cell in filled if column is _Column.SORT):
        if not _meaning(sort, _KINDS) and not _meaning(sort, _MARKS):
            raise Refusal("injuries-bad-sort", row=row.number, typed=sort)
        kind, mark = _meaning(sort, _KINDS) or kind, _meaning(sort, _MARKS) or mark
    first = cells.get(
        _Column.ROLLS, "" if _Column.ROLLS in columns else cells.get(_Column.NAME, "")
    )
    low, _ = _require_rolls(row, first)
    _, high = _require_rolls(row, cells.get(_Column.LAST_ROLL, first))
    try:
        name, effect = (
            clean_name(cells.get(_Column.NAME, "")),
            clean_note(cells.get(_Column.EFFECT)),
        )
    except Refusal:
        raise Refusal("injuries-bad-text", row=row.number, name=MAX_NAME, effect=MAX_NOTE) from None
    return kind, Entry(low, high, name, effect, mark, row.number)


def _has_rolls(row: _Row) -> bool:
    return any(map(_rolls, row.cells))


def _rolls(cell: str) -> tuple[int, int] | None:
    found = _ROLLS.fullmatch(unicodedata.normalize("NFKC", cell).lower())
    return (int(found[1]), int(found[2] or found[1])) if found else None


def _require_rolls(row: _Row, cell: str) -> tuple[int, int]:
    if rolls := _rolls(cell):
        return rolls
    raise Refusal("injuries-bad-roll", row=row.number, typed=cell)


def _meaning(cell: str, patterns: Mapping[T, str]) -> T | None:
    if not 0 < len(cell) <= MAX_NAME:
        return None
    return next(
        (key for key, pattern in patterns.items() if re.fullmatch(pattern, fold(cell))), None
    )

"""Reading injury tables as spreadsheets, other bots and Foundry save them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from bot.cogs.vaesen.injury import cells, rows
from bot.cogs.vaesen.injury.cells import Column
from bot.cogs.vaesen.injury.rows import MAX_ROWS, Grid, Row
from bot.reading.files import decoded
from bot.text.typed import MAX_NAME, MAX_NOTE, clean_name, clean_note
from rules.errors import Refusal
from rules.vaesen.injuries import InjuryRow, InjuryTable, complete_table
from rules.vaesen.traits import Kind

_Columns = Sequence[Column | None]
_REPEATABLE = {Column.SORT, Column.EFFECT}
_NUMBER_HEADINGS = {"#", "nr", "number", "nummer"}


@dataclass
class Reading:
    """The tables in a file, and all that was decided in reading it."""

    tables: list[InjuryTable] = field(default_factory=list)
    # Each column by its heading, or if it has none by its place, counted from 1.
    columns: dict[str | int, Column] = field(default_factory=dict)
    unused_columns: dict[str | int, None] = field(default_factory=dict)
    # Sheets with no table, and rows that are neither a title nor an injury.
    unused_sheets: list[str] = field(default_factory=list)
    unused_rows: list[int] = field(default_factory=list)
    # The rows whose modifier was found in their effect, and whose time limit was put there.
    dice_in_effect: list[int] = field(default_factory=list)
    limit_in_effect: list[int] = field(default_factory=list)
    sides: int | None = None
    # The rows whose effect has a modifier that is not plainly one skill's.
    dice_unread: list[int] = field(default_factory=list)
    linked: Sequence[int] = ()


def read(data: bytes, kind: Kind | None, filename: str) -> Reading:
    if rows.is_workbook(data):
        return read_workbook(data, kind, filename)
    return read_text(decoded(data), kind, filename)


def read_text(text: str, kind: Kind | None, filename: str = "") -> Reading:
    """Rows take their kind from a cell, or else from `kind`, a title, the row above or a name."""
    return _read([rows.of_text(text, _is_entry)], kind, filename)


def read_workbook(data: bytes, kind: Kind | None, filename: str = "") -> Reading:
    return _read(rows.of_workbook(data), kind, filename)


def _read(grids: Sequence[Grid], given: Kind | None, filename: str) -> Reading:
    reading, entries = Reading(), {kind: list[InjuryRow]() for kind in Kind}
    headed = [any(map(_header, grid.rows)) for grid in grids]
    for grid, has_header in zip(grids, headed, strict=True):
        named = cells.kind_in(grid.title)
        # Beside a headed table, a sheet of numbers and words is as likely a list of prices.
        if not has_header and not ((named or not any(headed)) and any(map(_is_entry, grid.rows))):
            reading.unused_sheets += [grid.title] if grid.rows else []
            continue
        if len(grid.rows) > MAX_ROWS:
            raise Refusal("injuries-too-long", limit=MAX_ROWS)
        reading.sides, reading.linked = grid.sides, grid.linked
        # With a sheet for each kind, the option cannot mean both.
        chosen = named if named and len(grids) > 1 else given
        for kind, entry in _entries(reading, grid, chosen, named or cells.kind_in(filename)):
            entries[kind].append(entry)
    reading.tables = [complete_table(kind, found) for kind, found in entries.items() if found]
    if not reading.tables:
        raise Refusal("injuries-empty")
    return reading


def _entries(
    reading: Reading, grid: Grid, given: Kind | None, named: Kind | None
) -> Iterator[tuple[Kind, InjuryRow]]:
    header: Row | None = None
    kind, begun = given or named, False
    awaits_header = any(map(_header, grid.rows))
    for row in grid.rows:
        if _header(row):
            header, awaits_header, begun = row, False, True
        elif awaits_header or _is_title(row, begun) or _is_total(row):
            in_title = cells.kind_in(" ".join(row.cells))
            kind = given or in_title or kind
            reading.unused_rows += [] if in_title else [row.number]
        else:
            columns = _header(header) if header else _guess_columns(row)
            _note_columns(reading, header, columns, row)
            in_cell, entry = _entry(reading, row, columns)
            entry = _as_headed(entry, header, columns, row) if header else entry
            kind, begun = in_cell or kind, True
            if kind is None:
                raise Refusal("injuries-no-kind", row=row.number)
            yield kind, entry


def _is_entry(row: Row) -> bool:
    return len(row.cells) > 1 and any(map(cells.rolls, row.cells))


def _is_title(row: Row, begun: bool) -> bool:
    return not any(map(cells.rolls, row.cells)) and (not begun or sum(map(bool, row.cells)) == 1)


def _is_total(row: Row) -> bool:
    first, *rest = filter(None, row.cells)
    return cells.is_total(first) and not any(re.search(r"[^\W\d]", cell) for cell in rest)


def _header(row: Row) -> _Columns:
    """Empty if the row is no header. Of two columns with one meaning, the first is taken."""
    columns = [cells.column(cell) for cell in row.cells]
    if Column.NAME not in columns and columns.count(Column.ROLLS) == 2:  # D66 and Result.
        columns[columns.index(Column.ROLLS, columns.index(Column.ROLLS) + 1)] = Column.NAME
    if Column.ROLLS not in columns and row.cells[0].lower().rstrip(".") in _NUMBER_HEADINGS:
        columns[0] = Column.ROLLS
    if not {Column.ROLLS, Column.NAME} <= set(columns):
        return []
    return [
        None if column in columns[:place] and column not in _REPEATABLE else column
        for place, column in enumerate(columns)
    ]


def _guess_columns(row: Row) -> _Columns:
    """With no header, numbers are the rolls, and the first two texts the name and the effect."""
    numbers, texts = iter([Column.ROLLS, Column.LAST_ROLL]), iter([Column.NAME, Column.EFFECT])
    columns: list[Column | None] = []
    for cell in row.cells:
        is_roll = cells.rolls(cell) and Column.NAME not in columns
        if cells.kind(cell) or cells.mark(cell):
            columns.append(Column.SORT)
        elif not cell:
            columns.append(None)
        elif column := next(numbers if is_roll else texts, None):
            columns.append(column)
        else:
            raise Refusal("injuries-no-header", row=row.number, typed=cell)
    return columns


def _note_columns(reading: Reading, header: Row | None, columns: _Columns, row: Row) -> None:
    for place, (column, cell) in enumerate(zip(columns, row.cells, strict=False)):
        heading = (header.cells[place][:MAX_NAME] if header else "") or place + 1
        if column:
            reading.columns.setdefault(heading, column)
        elif cell or isinstance(heading, str):
            reading.unused_columns[heading] = None


def _entry(reading: Reading, row: Row, columns: _Columns) -> tuple[Kind | None, InjuryRow]:
    if extra := [cell for cell in row.cells[len(columns) :] if cell]:
        raise Refusal("injuries-extra-cell", row=row.number, typed=extra[0])
    filled = [(column, cell) for column, cell in zip(columns, row.cells, strict=False) if cell]
    given = {column: cell for column, cell in filled if column}
    effect = " · ".join(cell for column, cell in filled if column is Column.EFFECT)
    kind, mark = None, cells.mark(effect.partition(":")[0])
    for sort in (cell for column, cell in filled if column is Column.SORT):
        if not cells.kind(sort) and not cells.mark(sort):
            raise Refusal("injuries-bad-sort", row=row.number, typed=sort)
        kind, mark = cells.kind(sort) or kind, cells.mark(sort) or mark
    first = given.get(Column.ROLLS, "" if Column.ROLLS in columns else given.get(Column.NAME, ""))
    low, _ = _require_rolls(row, first)
    _, high = _require_rolls(row, given.get(Column.LAST_ROLL, first))
    entry = InjuryRow(low, high, given.get(Column.NAME, ""), effect, mark, row.number)
    entry = _with_limit(reading, _with_dice(reading, entry, given, columns), given, columns)
    try:
        return kind, replace(entry, name=clean_name(entry.name), effect=clean_note(entry.effect))
    except Refusal:
        raise Refusal("injuries-bad-text", row=row.number, name=MAX_NAME, effect=MAX_NOTE) from None


def _as_headed(entry: InjuryRow, header: Row, columns: _Columns, row: Row) -> InjuryRow:
    """A penalty of 2 takes dice away, and a text under Insight alone is an Insight."""
    marks = set()
    for heading, column, cell in zip(header.cells, columns, row.cells, strict=False):
        if column is Column.MODIFIER and cells.is_penalty(heading) and "+" not in cell:
            entry = replace(entry, modifier=-abs(entry.modifier))
        elif column is Column.EFFECT and not cells.is_blank(cell):
            marks.add(cells.mark(heading))
    marks.discard(None)
    return replace(entry, mark=marks.pop()) if len(marks) == 1 and not entry.mark else entry


def _with_dice(
    reading: Reading, entry: InjuryRow, given: dict[Column, str], columns: _Columns
) -> InjuryRow:
    skill, dice = (given.get(column, "") for column in (Column.SKILL, Column.MODIFIER))
    written = [cell for cell in (skill, dice) if not cells.is_blank(cell)]
    if not {Column.SKILL, Column.MODIFIER} & set(columns):
        found = cells.skill_and_dice(entry.effect[:MAX_NOTE])
        if found:
            reading.dice_in_effect.append(entry.row)
        elif cells.has_dice(entry.effect):
            reading.dice_unread.append(entry.row)
    elif not written:
        found = None
    elif (use := cells.skill(skill)) and (cells.is_blank(dice) or cells.modifier(dice)):
        found = use, cells.modifier(dice) or 0
    elif len(written) > 1 or not (found := cells.skill_and_dice(written[0][:MAX_NOTE])):
        raise Refusal("injuries-bad-modifier", row=entry.row, typed=" ".join(written))
    return replace(entry, skill=found[0], modifier=found[1]) if found else entry


def _with_limit(
    reading: Reading, entry: InjuryRow, given: dict[Column, str], columns: _Columns
) -> InjuryRow:
    said = given.get(Column.FATAL, "")
    fatal = cells.flag(said)
    if fatal is None and not cells.is_blank(said):
        raise Refusal("injuries-bad-fatal", row=entry.row, typed=said)
    length, unit = given.get(Column.LIMIT, ""), given.get(Column.UNIT, "")
    if cells.is_blank(length) and (cells.is_blank(unit) or length):
        return replace(entry, fatal=bool(fatal))
    # Beside a column of units, other bots' tables count D6.
    dice = cells.number(length) if unit else None
    limit = cells.time_limit(f"{dice}d6 {unit}" if dice and dice > 0 else f"{length} {unit}")
    if limit and fatal is not False and (dice is None or dice > 0):
        return replace(entry, fatal=True, limit=limit)
    if Column.UNIT not in columns and fatal is not False and not cells.is_at_once(length):
        raise Refusal("injuries-bad-limit", row=entry.row, typed=length)
    reading.limit_in_effect.append(entry.row)
    effect = f"{entry.effect} ({f'{length} {unit}'.strip()})"
    return replace(entry, fatal=fatal is not False, effect=effect)


def _require_rolls(row: Row, cell: str) -> tuple[int, int]:
    if rolls := cells.rolls(cell):
        return rolls
    raise Refusal("injuries-bad-roll", row=row.number, typed=cell)

"""A cast as documents and spreadsheets lay it out, rewritten as the plain lines of /gm cast."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from operator import gt

from bot.cogs.vaesen import labels, tracks, vocabulary
from bot.cogs.vaesen.vocabulary import Word, word
from bot.play import pasted
from bot.play.clutter import swept
from bot.play.typed import MAX_LISTED, visible
from rules import names
from rules.errors import Refusal

Numbered = tuple[int, str]

TITLES = (
    "NPCs",
    "Cast",
    "SLP",
    "SLPer",
    "Spelledarpersoner",
    "NSC",
    "NSCs",
    "Besetzung",
    *("Creatures", "Monsters", "Varelser", "Kreaturen"),
)
_SET_APART = re.compile(r"([^:]{1,80}?)(?: [-–—|] |\t|(?<=\*\*) )(.+)")
_NAME_ROW = re.compile(r"(?i)\W*(?:nam[en]|npc|slp|nsc|vaesen|väsen)[*_]*[:\t][*_\s]*([^:,\t]+)")
# A sheet in a browser is copied with each number on a line of its own.
_NUMBER_BELOW = re.compile(r"(?m)(?<=[^\W\d]|:) *\n *([-+−]?[0-9]{1,2}(?:/[0-9]{1,2})?) *$")
_BULLET = re.compile(r"[^\w\s*#]|\* |[0-9]{1,2}[.)] ")
_OF_GEAR = re.compile(r"\([^\dxX×]|[-+−–] ?[0-9]")  # A bracket or a bonus, and no count.


def rows(text: str) -> list[Numbered]:
    """Each with its number among the lines that were typed."""
    typed: list[str] = []
    after_a_gap: set[int] = set()
    for paragraph in re.split(r"\n\s*\n", labels.plain_headings(swept(visible(text)))):
        after_a_gap.add(len(typed) + 1)
        typed += pasted.rows(_NUMBER_BELOW.sub(r" \1", paragraph))
    plain = _from_tables(enumerate(typed, start=1))
    kept = [(n, _with_colon(row)) for n, row in plain if not names.find(_bare(row), TITLES)]
    return _with_lists_joined(kept, after_a_gap)


def _bare(row: str) -> str:
    return pasted.undecorated(row).rstrip(": ")


def _from_tables(given: Iterable[Numbered]) -> Iterator[Numbered]:
    """A table has a row for each NPC, below a row that names the values."""
    headings: list[str] = []
    for number, row in given:
        first, *cells = (cell.strip() for cell in re.split(r"[\t|]", row.strip("|")))
        if cells and all(map(_is_title, [first, *cells])):
            headings = []
        elif _is_head(first, cells) and ":" not in row:
            is_value = _names_a_value(first) and not vocabulary.opens_list(_bare(first))
            headings = [first, *cells] if is_value else cells
        elif 0 < len(cells) <= len(headings) and not first[:1].isdigit():
            filled = [pair for pair in zip(headings, cells, strict=False) if pair[1].strip("-–—")]
            yield number, f"{first}: " + ", ".join(map(": ".join, filled))
        else:
            row = "\t".join([first, *cells]).strip() if row.startswith("|") else row
            if headings and cells:  # One NPC's values, below their names.
                row = "\t".join(headings) + "\n" + row
            headings = []
            yield number, row


def _is_title(cell: str) -> bool:
    """Of a table with a row for each value: `Skill | Value | Attribute`."""
    title = _bare(cell)
    return pasted.is_column(title) or bool(names.find(title, (*pasted.ATTRIBUTES, *pasted.SKILLS)))


def _is_head(first: str, cells: list[str]) -> bool:
    wide = len(cells) > 1 or not first or _is_title(first) or _names_a_value(first)
    return wide and bool(cells) and all(map(_names_a_value, cells))


def _names_a_value(cell: str) -> bool:
    return not re.search(r"[\d(]", cell) and vocabulary.is_label(_bare(cell))


def _with_lists_joined(given: list[Numbered], after_a_gap: set[int]) -> list[Numbered]:
    """Below `Equipment:`, each row that is set like the first is gear, and nobody's name."""
    joined: list[Numbered] = []
    listed: list[tuple[bool, ...]] | None = None  # How each of its rows is set.
    for (number, row), (_, following) in pairwise([*given, (0, "")]):
        bulleted = bool(_BULLET.match(row))
        look = not bulleted, row.startswith(("#", "**", "__")), number in after_a_gap
        set_apart = listed and not bulleted and any(map(gt, look, listed[0]))
        in_track = listed is not None and word(_bare(joined[-1][1].partition(":")[0])) is Word.TRACK
        is_step = in_track and (bulleted or _OF_GEAR.search(row)) and tracks.is_step(row)
        if listed is None or set_apart or (not is_step and (":" in row or _is_value(row))):
            listed = [] if vocabulary.opens_list(_bare(row)) else None
            joined.append((number, row if listed is None else f"{_bare(row)}:"))
            continue
        above_values = _is_value(following) or re.fullmatch(r"[^\d:(]+ [0-9]+", following)
        if listed and above_values and not (bulleted or _OF_GEAR.search(row)):
            raise Refusal("cast-gear-or-name", typed=_bare(row))
        start, before = joined[-1]
        joined[-1] = start, f"{before}\n{row}"
        listed.append(look)
        if len(listed) > MAX_LISTED:
            raise Refusal("too-many-names", limit=MAX_LISTED)
    return joined


def _is_value(row: str) -> bool:
    return vocabulary.is_label(re.split(r"[\d:]", _bare(row))[0].strip())


def _with_colon(row: str) -> str:
    """A dash, a tab or bold type may set a name apart from its values."""
    if named := _NAME_ROW.fullmatch(row):
        return f"{named[1]}:"
    if not (found := _SET_APART.fullmatch(row)):
        return row
    name, values = _bare(found[1]), found[2]
    is_name = re.search(r"[^\W\d]", name) and not (
        re.search(r"\s\d", name) or vocabulary.is_label(name)
    )
    return (
        f"{name}: {values}" if is_name and vocabulary.is_keyword(values.partition(":")[0]) else row
    )

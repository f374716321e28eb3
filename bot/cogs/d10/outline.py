"""Skills that are indented below their attribute, also where line breaks became spaces."""

import re
from collections.abc import Callable

from bot.play.pasted import PastedValue

_LEAD = re.compile(
    r"(?P<indent>\s*)"
    r"(?:(?P<lesser>[◦○▪■\uf0a7]|(?:o|[a-z][.)])\s)|(?P<bullet>[•●\uf0b7]|[-–*+]\s))?"
)
_LOST_BREAK = re.compile(r"(?<=[0-9)]) (?=\s*[^\s0-9(/])")
_STEP = 2  # One space more is no indent.


def branches(
    text: str, values: Callable[[str], list[PastedValue]]
) -> list[tuple[PastedValue, list[PastedValue]]]:
    """Each value that is alone on its row, with those below it that are further in.

    `values` reads a row. A bullet counts as an indent, and a lesser bullet as two.
    """
    one_line = "\n" not in text.strip()
    cut = _LOST_BREAK.split(text) if one_line else text.split("\n")
    rows = [(_depth(row), row) for row in cut if row.strip()]
    if len({depth for depth, _ in rows}) < 2:
        return []
    found: list[tuple[PastedValue, list[PastedValue]]] = []
    top: int | None = None
    for depth, row in rows:
        read = values(row)
        if top is not None and depth >= top + _STEP:
            found[-1][1].extend(read)
        elif len(read) == 1 and not read[0].bracket:
            found.append((read[0], []))
            top = depth
        else:
            top = None
    # In `Wit 2 - Grit 3 - Luck 1` the dashes only stand between the values.
    return [] if one_line and len(found) < 2 and not rows[0][0] else found


def _depth(row: str) -> int:
    lead = _LEAD.match(row)
    assert lead
    steps = 2 if lead["lesser"] else 1 if lead["bullet"] else 0
    return len(lead["indent"].expandtabs(4)) + _STEP * steps

"""The lines above a pasted character that name them and their player."""

import re
from itertools import islice

from bot.cogs.vaesen.marks import spots
from bot.reading.doubts import Doubts
from rules import names

_NAME = r"(?i:Name|Namn)[*_]*[:\t]"
_PLAYER = r"(?i:Player|Spelare|Spieler(?:in)?)[*_]*[:\t]"
_BEFORE = r"(?m)^[^\w\n]*"
_AFTER = r"[*_]*(?:[ *_]*$|,| [-–—] )"


def cut_off(text: str, name: str, doubts: Doubts, *, in_a_form: bool) -> str:
    """The text without them. Another name is a doubt, since the sheet may be the wrong one."""
    first_name = name.partition(" ")[0]
    row, _, rest = text.strip().partition("\n")
    if in_a_form and rest and names.find(row.strip("#*_: "), [name, first_name]):
        return rest
    marked = (spot.at for spot in spots(text) if (label := spot.label()) and label.marked)
    starts = [*islice(marked, 2)]
    if len(starts) < 2:  # No whole character, so the name may begin a sentence.
        return text
    own = rf"(?i:{re.escape(name)}|{re.escape(first_name)})(?: [A-ZÅÄÖÜ][^\W\d]+)*"
    head = re.sub(rf"{_BEFORE}(?:{_NAME}[\s*_]*)?{own}{_AFTER}", "", text[: starts[0]], count=1)
    head = re.sub(rf"{_BEFORE}{_PLAYER}[^\n\d,]*$", "", head)
    if other := re.search(rf"{_BEFORE}{_NAME}[^\n\d,]*$", head):
        doubts.left_out.append(other[0].strip())
        head = head.replace(other[0], "")
    return head + text[starts[0] :]

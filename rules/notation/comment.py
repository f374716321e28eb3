"""The words after a roll. Whatever may have been meant as part of the roll is refused."""

import re

from rules.errors import Refusal
from rules.notation.cursor import Cursor
from rules.notation.groups import EDGE

_MARKED = re.compile(r" # ?")
_UNMARKED = re.compile(r"[.,:;](?: |$)|# ?| ! | ")
_MODIFIER = r"(?:[dk][hl]?|r[or]?|i[er]|[etwx])"
_STARTS_AS_NOTATION = re.compile(
    rf"""[-+*/)<>=≤≥!‼%^]                                # an operator
       | \W{{0,3}}[0-9]                                  # a number
       | (?![ad]c)[a-z]{{1,3}}[<>=]*[0-9]                # another bot's modifier, but not DC15
       | (?:{_MODIFIER}|keep|drop|plus|minus)\W+[0-9]    # a modifier apart from its number
       | {_MODIFIER}$ | (?:[dk][hl]|k)\b                 # or without one
    """,
    re.VERBOSE,
)
_HOLDS_NOTATION = re.compile(
    rf"""(?<!\w)(?:[0-9]*[dwt][0-9%]|[0-9]+[dwt]f\b|[0-9]+k[0-9]|{EDGE})  # dice, or an edge
       | (?:[+*]|(?<!\w)[-/])\ ?[0-9(]                              # arithmetic
    """,
    re.VERBOSE,
)


def read_comment(cursor: Cursor) -> str:
    if cursor.done:
        return ""
    if cursor.take(_MARKED):
        return cursor.text[cursor.at :]
    if not cursor.take(_UNMARKED):
        raise Refusal("dice-unreadable", **cursor.place())
    plain, at = cursor.plain, cursor.at
    if found := _STARTS_AS_NOTATION.match(plain, at) or _HOLDS_NOTATION.search(plain, at):
        raise Refusal("dice-or-comment", **cursor.place(found.start()))
    return cursor.text[at:]

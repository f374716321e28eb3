"""The words after a roll. Whatever may have been meant as part of the roll is refused."""

import re

from rules.errors import Refusal
from rules.notation.cursor import Cursor
from rules.notation.formula import Dice
from rules.notation.groups import EDGE
from rules.notation.wishes import wish_in

# A semicolon starts another roll if one follows it, with or without a label.
NEXT_ROLL = re.compile(
    rf" ?; ?(?=(?:[(\[][^;]*[)\]] ?|[^;:0-9]+: ?)?[-+(]*(?:[0-9]+ ?# ?|[0-9]+ )?"
    rf"(?:[0-9]*[dwt][0-9%]|[0-9]+df|[0-9]+k[0-9]|{EDGE}))"
)
_MARKED = re.compile(r" # ?")
_UNMARKED = re.compile(r"[.,:;](?: |$)|# ?| ! | ")
_MODIFIER = r"(?:[dk][hl]?|r[or]?|i[er]|[etwx])"
_STARTS_AS_NOTATION = re.compile(
    rf"""[-+*/)<>=≤≥!‼%^]                                # an operator
       | \W{{0,3}}[0-9]                                  # a number
       | (?![ad]c)[a-z]{{1,3}}[<>=]*[0-9]                # another bot's modifier, but not DC15
       | (?:{_MODIFIER}|keep|drop|plus|minus)\W+[0-9]    # a modifier apart from its number
       | {_MODIFIER}$ | (?:[dk][hl]|k|ie)\b              # or without one
    """,
    re.VERBOSE,
)
_HOLDS_NOTATION = re.compile(
    rf"""(?<!\w)(?:[0-9]*[dwt][0-9%]|[0-9]+[dwt]f\b|[0-9]+k[0-9]|{EDGE})  # dice, or an edge
       | (?:[+*]|(?<!\w)[-/])\ ?[0-9(]                              # arithmetic
    """,
    re.VERBOSE,
)


def read_comment(cursor: Cursor, first: Dice | None, *, alone: bool) -> str:
    """Up to the next roll. `first` is this roll's first dice, `alone` if they are all of it."""
    if cursor.done or cursor.sees(NEXT_ROLL):
        return ""
    following = NEXT_ROLL.search(cursor.plain, cursor.at)
    end = following.start() if following else len(cursor.text)
    if cursor.take(_MARKED):
        # It may hold anything, so only a roll with a marked comment of its own ends it.
        end = end if _MARKED.search(cursor.plain, end) else len(cursor.text)
    elif cursor.take(_UNMARKED):
        require_prose(cursor, cursor.at, end, first, alone=alone)
    else:
        raise Refusal("dice-unreadable", **cursor.place())
    start, cursor.at = cursor.at, end
    return cursor.text[start:end]


def require_prose(
    cursor: Cursor, start: int, end: int, first: Dice | None = None, *, alone: bool = False
) -> None:
    plain = cursor.plain[start:end]
    if wish := wish_in(plain.rstrip(".!"), first, alone=alone):
        raise Refusal("dice-in-words", asked=wish[0], **cursor.place(start + wish[1]))
    if found := _STARTS_AS_NOTATION.match(plain) or _HOLDS_NOTATION.search(plain):
        raise Refusal("dice-or-comment", **cursor.place(start + found.start()))

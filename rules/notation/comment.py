"""The words after a roll. Whatever may have been meant as part of the roll is refused."""

import re

from rules.errors import Refusal
from rules.notation.cursor import Cursor
from rules.notation.groups import EDGE

_MARKED = re.compile(r" # ?")
_UNMARKED = re.compile(r"[.,:;](?: |$)|# ?| ! | ")
# A number, a sign, a bracket of arithmetic, or what looks like some bot's modifier.
_STARTS_AS_NOTATION = re.compile(
    r"""[-+*/)<>=≤≥!‼%^.,]?\ ?[0-9] | [-+*/)<>=≤≥!‼%^] | \(\ ?[-+0-9]
      | [a-z]{1,3}[<>=]*[0-9]
      | (?:[dk][hl]?|r[or]?|i[er]|[etwx])(?:$|\ ?[-+<>=0-9]\ ?[=0-9])
      | (?:[dk][hl]?|r[or]?|i[er]|[etwx]|keep|drop|plus|minus)\ [0-9]
      | (?:[dk][hl]|k)\b
    """,
    re.VERBOSE,
)
_HOLDS_NOTATION = re.compile(
    rf"""(?<!\w)(?:[0-9]*[dwt](?:[0-9]|%) | [0-9]+[dwt]f\b | [0-9]+k[0-9] | {EDGE})
       | (?:[+*]|(?<!\w)[-/])\ ?[0-9(]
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

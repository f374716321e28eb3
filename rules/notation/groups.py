"""Reading one group of dice with its modifiers, such as `4d6r1kh3` or `4k2`."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rules.d10.limits import MAX_DICE as MAX_POOL
from rules.d10.roll import Edge, Pool
from rules.errors import Refusal
from rules.notation.cursor import Cursor
from rules.notation.formula import (
    Dice,
    Explode,
    Faces,
    Group,
    Keep,
    Order,
    Reroll,
    RollAndKeep,
    Shape,
)

_WORD_ENDS = r"(?![^\W\d])"
EDGE = (
    r"(?:(?P<better>advantage|adv|fördel|vorteil)|disadvantage|disadv|dis|nackdel|nachteil)"
    + _WORD_ENDS
)

# Only a roll's first count may stand apart from its letter: `6d6+3 t6` does not add 3d6.
_GROUP = re.compile(
    r"(?P<count>^[0-9]+ |[0-9]*)(?P<letter>[dwt]) ?(?P<sides>[0-9]+|[%f])"
    r"|(?P<pool>[0-9]+)k(?P<keep>[0-9]+)"
)
_SIGN = r"[<>=]=?|[≤≥]"
_COMPARISON = rf"(?:(?P<sign>{_SIGN}) ?)?(?P<number>(?(sign)-?)[0-9]+)"
# Letters with no number are a modifier only where they cannot be the start of a comment.
_ALONE = r"(?=$| ?[+*/)#]| ?- ?[0-9(]|[!<>=;\[]| ! |d[hl])"
_STRICT = {"<": ("<=", -1), ">": (">=", 1), "≤": ("<=", 0), "≥": (">=", 0), "==": ("=", 0)}

Found = re.Match[str]


def read_group(cursor: Cursor, *, in_sum: bool = False) -> Group | None:
    """`in_sum` says that it follows arithmetic, so that a comparison is about the total."""
    found = cursor.take(_GROUP)
    if not found:
        return None
    if found["pool"]:
        return _roll_and_keep(cursor, found)
    count = int(found["count"] or 1)  # The parser holds it to the limit on dice.
    sides, shape = _die(cursor, found)
    if not count or not sides:
        raise Refusal("dice-zero", **cursor.place(found.start("sides" if count else "count")))
    letter = "d" if found["letter"] == "d" else cursor.text[found.start("letter")]
    dice = Dice(count, sides, shape, letter=letter)
    while not (cursor.sees(_GROUP_ENDS) or _is_goal(cursor, dice, in_sum)):
        if not (modified := _modified(cursor, dice)):
            break
        dice = modified
    if dice.count > 1 and cursor.sees(_ON_EACH_DIE):
        raise Refusal("dice-each-die", **cursor.place())
    return dice


def read_goal(cursor: Cursor) -> Faces | None:
    """What the total is compared with."""
    if cursor.sees(_NOT_EQUAL):
        raise Refusal("dice-not-equal", **cursor.place())
    if not (found := cursor.take(_GOAL)):
        return None
    _require_last(cursor, found)
    return _faces(cursor, found, "=")


def _is_goal(cursor: Cursor, dice: Dice, in_sum: bool) -> bool:
    found = _GOAL.match(cursor.plain, cursor.at)
    if not found or _MISSES.match(cursor.plain, found.end()):
        return False
    if dice.misses and not dice.hits:
        return False
    is_goal = in_sum or bool(dice.hits) or not dice.divides(_faces(cursor, found, "="))
    if is_goal:
        _require_last(cursor, found)
    return is_goal


def _require_last(cursor: Cursor, goal: Found) -> None:
    if _ARITHMETIC.match(cursor.plain, goal.end()):
        raise Refusal("dice-goal-last", **cursor.place(goal.start()))


def edge_of(found: Found) -> Edge:
    return Edge.ADVANTAGE if found["better"] else Edge.DISADVANTAGE


def _die(cursor: Cursor, found: Found) -> tuple[int, Shape]:
    match found["sides"]:
        case "%":
            return 100, Shape.PLAIN
        case "f":
            return 3, Shape.FUDGE
    sides = cursor.number(found, "sides")
    return sides, Shape.D66 if sides == 66 else Shape.PLAIN


def _roll_and_keep(cursor: Cursor, found: Found) -> RollAndKeep:
    for name in "pool", "keep":
        if not 1 <= int(found[name]) <= MAX_POOL:
            raise Refusal("dice-pool-size", limit=MAX_POOL, **cursor.place(found.start(name)))
    edge = cursor.take(_OWN_EDGE)
    pool = Pool(int(found["pool"]), int(found["keep"]))
    return RollAndKeep(pool, edge_of(edge) if edge else Edge.PLAIN)


def _modified(cursor: Cursor, dice: Dice) -> Dice | None:
    """The dice with the modifier that comes next, if one does."""
    for field, pattern, read in _MODIFIERS:
        if found := cursor.take(pattern):
            if field == "keep" and dice.keep and not dice.then:
                return replace(dice, then=_second_keep(cursor, found, dice, dice.keep))
            if getattr(dice, field) not in {None, Edge.PLAIN}:
                raise Refusal("dice-twice", **cursor.place(found.start()))
            if field in {"reroll", "explode"} and dice.shape is not Shape.PLAIN:
                raise Refusal("dice-not-plain", **cursor.place(found.start()))
            return replace(dice, **{field: read(cursor, found, dice)})
    return None


def _keep(cursor: Cursor, found: Found, dice: Dice) -> Keep:
    how = found["how"]
    if how == "k" and not found["number"] and cursor.sees(_GOAL):  # Avrae's `k>3`.
        raise Refusal("dice-in-words", asked="keep", **cursor.place(found.start()))
    count, drop = cursor.number(found, "number"), not how.startswith("k")
    if count == 0 or (drop and count >= dice.count):
        raise Refusal("dice-keeps-none", **cursor.place(found.start()))
    return Keep(count, how == "k" or how.endswith("h"), drop)


def _second_keep(cursor: Cursor, found: Found, dice: Dice, first: Keep) -> Keep:
    left = dice.count - first.count if first.drop else min(first.count, dice.count)
    second = _keep(cursor, found, replace(dice, count=left))
    if (first.highest == first.drop) == (second.highest == second.drop):
        raise Refusal("dice-twice", **cursor.place(found.start()))
    return second


def _reroll(cursor: Cursor, found: Found, dice: Dice) -> Reroll:
    # A bare number means what it does in the bots that each spelling comes from.
    bare = {"r": "<=", "ir": "<=", "rg": ">=", "irg": ">="}.get(found["how"], "=")
    once = found["how"] in {"r", "ro", "rg"}
    faces = _possible(cursor, found, dice, _faces(cursor, found, bare))
    return Reroll(faces if once else _not_all(cursor, found, dice, faces), once)


def _explode(cursor: Cursor, found: Found, dice: Dice) -> Explode:
    faces = _faces(cursor, found, ">=") if found["number"] else Faces(">=", dice.sides)
    written = found["how"] + (found["sign"] or "")
    # `5d10!=9` explodes on 9. With no such face, it can only be Avrae's "not equal".
    if written == "!==" or (written == "!=" and not 0 < faces.number <= dice.sides):
        raise Refusal("dice-not-equal", **cursor.place(found.start()))
    if found["how"] == "!" and found["sign"] and faces.number > dice.sides:  # As in `2d6!>=8`.
        cursor.at, faces = found.start("sign"), Faces(">=", dice.sides)
    faces = _not_all(cursor, found, dice, _possible(cursor, found, dice, faces))
    return Explode(faces, same_die=found["how"] in {"!!", "‼"})


def _hits(cursor: Cursor, found: Found, dice: Dice) -> Faces:
    faces = _faces(cursor, found, "<=" if found["how"] == "tl" else ">=")
    if not dice.divides(faces):
        raise _no_such_face(cursor, found, dice)
    return faces


def _misses(cursor: Cursor, found: Found, dice: Dice) -> Faces:
    # Other bots take the target after the failures too.
    if not dice.hits and not cursor.sees(_HITS):
        raise Refusal("dice-in-words", asked="count", **cursor.place(found.start()))
    return _possible(cursor, found, dice, _faces(cursor, found, "<="))


def _bound(cursor: Cursor, found: Found, dice: Dice) -> int:
    number = cursor.number(found, "number")
    return _possible(cursor, found, dice, Faces("=", number)).number


def _order(cursor: Cursor, found: Found, dice: Dice) -> Order:
    return Order.FALLING if found["how"] == "sd" else Order.RISING


def _faces(cursor: Cursor, found: Found, bare: str) -> Faces:
    sign = found["sign"] or bare
    sign, step = _STRICT.get(sign, (sign, 0))
    return Faces(sign, cursor.number(found, "number") + step)


def _possible(cursor: Cursor, found: Found, dice: Dice, faces: Faces) -> Faces:
    low, high = dice.span
    if not (low in faces or high in faces or low < faces.number < high):
        raise _no_such_face(cursor, found, dice)
    return faces


def _no_such_face(cursor: Cursor, found: Found, dice: Dice) -> Refusal:
    low, high = dice.span
    return Refusal("dice-no-such-face", low=low, high=high, **cursor.place(found.start()))


def _not_all(cursor: Cursor, found: Found, dice: Dice, faces: Faces) -> Faces:
    if 1 in faces and dice.sides in faces:
        raise Refusal("dice-endless", **cursor.place(found.start()))
    return faces


# After a space, an edge is this group's only if more arithmetic follows.
_OWN_EDGE = re.compile(rf"(?: (?=\w+ ?[-+*/)]))?{EDGE}")
_GROUP_ENDS = re.compile(r"$| ?[+*/)]| ?-(?! ?[hl])")
_ARITHMETIC = re.compile(r" ?[-+*/] ?[0-9(d]| ?\)")
_ON_EACH_DIE = re.compile(r" ?(?:\+\+|--)")
_GOAL = re.compile(rf" ?(?={_SIGN}){_COMPARISON}")
_NOT_EQUAL = re.compile(r" ?(?:!==?|<>|≠) ?-?[0-9]")
_HITS = re.compile(rf" ?(?P<how>tl?|(?={_SIGN})){_COMPARISON}")
_MISSES = re.compile(rf" ?f{_COMPARISON}")
_MODIFIERS: list[tuple[str, re.Pattern[str], Callable[[Cursor, Found, Dice], Any]]] = [
    ("keep", re.compile(rf" ?(?P<how>k[hl]?|[dp][hl])(?:(?P<number>[0-9]+)|{_ALONE})"), _keep),
    # `8d6 d4` lacks a plus more likely than it drops four dice, but nobody rolls a d1.
    ("keep", re.compile(r"(?: (?=d1(?![0-9])))?(?P<how>d)(?P<number>[0-9]+)"), _keep),
    ("keep", re.compile(rf" ?- ?(?P<how>[hl])(?P<number>[0-9]+)?{_WORD_ENDS}"), _keep),
    ("least", re.compile(r" ?min?(?P<number>[0-9]+)"), _bound),
    ("most", re.compile(r" ?max?(?P<number>[0-9]+)"), _bound),
    ("order", re.compile(r"(?P<how>s[ad]?)(?![^\Wt]|t[^<>=0-9])"), _order),
    ("reroll", re.compile(rf" ?(?P<how>r[org]?|irg?){_COMPARISON}"), _reroll),
    # A `!` between two spaces begins a comment, as it does in other bots.
    ("explode", re.compile(rf"(?! ! ) ?(?P<how>!!?|‼)(?:{_COMPARISON})?"), _explode),
    ("explode", re.compile(rf" ?(?P<how>i?e)(?:{_COMPARISON}|{_ALONE})"), _explode),
    ("hits", _HITS, _hits),
    ("misses", _MISSES, _misses),
    ("edge", _OWN_EDGE, lambda cursor, found, dice: edge_of(found)),
]

"""Reading one group of dice with its modifiers, such as `4d6r1kh3` or `4k2`."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rules.d10.limits import MAX_DICE as MAX_POOL
from rules.d10.roll import Edge, Pool
from rules.errors import Refusal
from rules.notation.cursor import Cursor
from rules.notation.formula import Dice, Explode, Faces, Group, Keep, Reroll, RollAndKeep, Shape

_WORD_ENDS = r"(?![^\W\d])"
EDGE = (
    r"(?:(?P<better>advantage|adv|fördel|vorteil)|disadvantage|disadv|dis|nackdel|nachteil)"
    + _WORD_ENDS
)

# Only a roll's first count may stand apart from its letter: `6d6+3 t6` does not add 3d6.
_GROUP = re.compile(
    r"(?P<count>^[0-9]+ |[0-9]*)[dwt] ?(?P<sides>[0-9]+|[%f])|(?P<pool>[0-9]+)k(?P<keep>[0-9]+)"
)
_SIGN = r"[<>]=?|[=≤≥]"
_COMPARISON = rf"(?:(?P<sign>{_SIGN}) ?)?(?P<number>(?(sign)-?)[0-9]+)"
# Letters with no number are a modifier only where they cannot be the start of a comment.
_ALONE = r"(?=$| ?[+*/)#]| ?- ?[0-9(]|[!<>=])"
_STRICT = {"<": ("<=", -1), ">": (">=", 1), "≤": ("<=", 0), "≥": (">=", 0)}
_RANGES = {Shape.FUDGE: (-1, 1), Shape.D66: (11, 66)}

Found = re.Match[str]


def read_group(cursor: Cursor) -> Group | None:
    found = cursor.take(_GROUP)
    if not found:
        return None
    if found["pool"]:
        return _roll_and_keep(cursor, found)
    count = int(found["count"] or 1)  # The parser holds it to the limit on dice.
    sides, shape = _die(cursor, found)
    if not count or not sides:
        raise Refusal("dice-zero", **cursor.place(found.start("sides" if count else "count")))
    dice = Dice(count, sides, shape)
    while not cursor.sees(_GROUP_ENDS) and (modified := _modified(cursor, dice)):
        dice = modified
    return dice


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
            if getattr(dice, field) not in {None, Edge.PLAIN}:
                raise Refusal("dice-twice", **cursor.place(found.start()))
            if field in {"reroll", "explode"} and dice.shape is not Shape.PLAIN:
                raise Refusal("dice-not-plain", **cursor.place(found.start()))
            return replace(dice, **{field: read(cursor, found, dice)})
    return None


def _keep(cursor: Cursor, found: Found, dice: Dice) -> Keep:
    count, drop = cursor.number(found, "number"), found["how"].startswith("d")
    if count == 0 or (drop and count >= dice.count):
        raise Refusal("dice-keeps-none", **cursor.place(found.start()))
    return Keep(count, found["how"] in {"k", "kh", "dh"}, drop)


def _reroll(cursor: Cursor, found: Found, dice: Dice) -> Reroll:
    # A bare number means what it does in the bots that each spelling comes from.
    bare = "<=" if found["how"] in {"r", "ir"} else "="
    once = found["how"] in {"r", "ro"}
    faces = _possible(cursor, found, dice, _faces(cursor, found, bare))
    return Reroll(faces if once else _not_all(cursor, found, dice, faces), once)


def _explode(cursor: Cursor, found: Found, dice: Dice) -> Explode:
    faces = _faces(cursor, found, ">=") if found["number"] else Faces(">=", dice.sides)
    faces = _not_all(cursor, found, dice, _possible(cursor, found, dice, faces))
    return Explode(faces, same_die=found["how"] in {"!!", "‼"})


def _hits(cursor: Cursor, found: Found, dice: Dice) -> Faces:
    faces = _faces(cursor, found, ">=")
    # A die that its explosions are added to can pass its highest face.
    return (
        faces if dice.explode and dice.explode.same_die else _possible(cursor, found, dice, faces)
    )


def _faces(cursor: Cursor, found: Found, bare: str) -> Faces:
    sign = found["sign"] or bare
    sign, step = _STRICT.get(sign, (sign, 0))
    return Faces(sign, cursor.number(found, "number") + step)


def _possible(cursor: Cursor, found: Found, dice: Dice, faces: Faces) -> Faces:
    low, high = _RANGES.get(dice.shape, (1, dice.sides))
    if not (low in faces or high in faces or low < faces.number < high):
        raise Refusal("dice-no-such-face", low=low, high=high, **cursor.place(found.start()))
    return faces


def _not_all(cursor: Cursor, found: Found, dice: Dice, faces: Faces) -> Faces:
    if 1 in faces and dice.sides in faces:
        raise Refusal("dice-endless", **cursor.place(found.start()))
    return faces


# After a space, an edge is this group's only if more arithmetic follows.
_OWN_EDGE = re.compile(rf"(?: (?=\w+ ?[-+*/)]))?{EDGE}")
_GROUP_ENDS = re.compile(r"$| ?[-+*/)]")
_MODIFIERS: list[tuple[str, re.Pattern[str], Callable[[Cursor, Found, Dice], Any]]] = [
    ("keep", re.compile(rf" ?(?P<how>k[hl]?|d[hl])(?:(?P<number>[0-9]+)|{_ALONE})"), _keep),
    # `8d6 d4` lacks a plus more likely than it drops four dice, but nobody rolls a d1.
    ("keep", re.compile(r"(?: (?=d1(?![0-9])))?(?P<how>d)(?P<number>[0-9]+)"), _keep),
    ("reroll", re.compile(rf" ?(?P<how>r[or]?|ir){_COMPARISON}"), _reroll),
    # A `!` between two spaces begins a comment, as it does in other bots.
    ("explode", re.compile(rf"(?! ! ) ?(?P<how>!!?|‼)(?:{_COMPARISON})?"), _explode),
    ("explode", re.compile(rf" ?(?P<how>i?e)(?:{_COMPARISON}|{_ALONE})"), _explode),
    ("hits", re.compile(rf" ?(?:t|(?={_SIGN})){_COMPARISON}"), _hits),
    ("edge", _OWN_EDGE, lambda cursor, found, dice: edge_of(found)),
]

"""A roll as it was understood."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from rules.d10.roll import Edge, Pool

_EDGES = {Edge.PLAIN: "", Edge.ADVANTAGE: "adv", Edge.DISADVANTAGE: "dis"}
_OPERATORS = {"+": "+", "-": "−", "*": "×", "/": "÷"}


class Shape(StrEnum):
    PLAIN = "plain"
    FUDGE = "fudge"
    D66 = "d66"  # Two d6, as tens and units.


@dataclass(frozen=True, slots=True)
class Faces:
    """The faces that a comparison picks: `=`, `<=` or `>=` a number."""

    sign: str
    number: int

    def __contains__(self, face: int) -> bool:
        if self.sign == "=":
            return face == self.number
        return face <= self.number if self.sign == "<=" else face >= self.number

    def __str__(self) -> str:
        return f"{self.sign}{self.number}"


@dataclass(frozen=True, slots=True)
class Reroll:
    faces: Faces
    once: bool

    def __str__(self) -> str:
        return f"{'ro' if self.once else 'rr'}{self.faces}"


@dataclass(frozen=True, slots=True)
class Explode:
    faces: Faces
    same_die: bool


@dataclass(frozen=True, slots=True)
class Keep:
    """Keep so many of the highest or lowest dice, or with `drop` all but those."""

    count: int
    highest: bool
    drop: bool

    def __str__(self) -> str:
        return f"{'d' if self.drop else 'k'}{'h' if self.highest else 'l'}{self.count}"


@dataclass(frozen=True)
class Dice:
    """Its modifiers take effect in this order, whichever order they were typed in."""

    count: int
    sides: int
    shape: Shape = Shape.PLAIN
    reroll: Reroll | None = None
    explode: Explode | None = None
    keep: Keep | None = None
    hits: Faces | None = None
    edge: Edge = Edge.PLAIN

    def __str__(self) -> str:
        text = f"{self.count}d{'F' if self.shape is Shape.FUDGE else self.sides}{self.reroll or ''}"
        if self.explode:
            text += "!!" if self.explode.same_die else "!"
            text += "" if self.explode.faces == Faces(">=", self.sides) else str(self.explode.faces)
            # Right after the mark, a comparison would say which faces explode.
            text += " " if self.hits and not self.keep else ""
        return f"{text}{self.keep or ''}{self.hits or ''}{_EDGES[self.edge]}"


@dataclass(frozen=True)
class RollAndKeep:
    """A roll of the d10 game, such as `4k2`."""

    pool: Pool
    edge: Edge = Edge.PLAIN

    def __str__(self) -> str:
        return f"{self.pool.dice}k{self.pool.keep}{_EDGES[self.edge]}"


Group = Dice | RollAndKeep


@dataclass(frozen=True, slots=True)
class Slot:
    """Where the formula's group of this index stands."""

    index: int


@dataclass(frozen=True, slots=True)
class Operation:
    left: "Node"
    operator: str
    right: "Node"


@dataclass(frozen=True, slots=True)
class Negated:
    inner: "Node"


@dataclass(frozen=True, slots=True)
class Bracketed:
    inner: "Node"


Node = int | Slot | Operation | Negated | Bracketed


@dataclass(frozen=True, slots=True)
class Formula:
    root: Node
    groups: tuple[Group, ...]
    repeats: int = 1
    comment: str = ""

    @property
    def counts_hits(self) -> bool:
        """Whether the result is a number of successes, and not a sum of faces."""
        return bool(self.groups) and all(isinstance(g, Dice) and g.hits for g in self.groups)

    def spelled(self, groups: Sequence[str]) -> str:
        """The arithmetic, with the given text in the place of each group."""
        return _spelled(self.root, groups)

    def __str__(self) -> str:
        """The one way in which we write this roll, without its comment. It reads back the same."""
        repeats = f"{self.repeats}#" if self.repeats > 1 else ""
        return repeats + self.spelled([str(group) for group in self.groups])


def _spelled(node: Node, groups: Sequence[str]) -> str:
    match node:
        case Slot(index):
            return groups[index]
        case Operation(left, operator, right):
            return f"{_spelled(left, groups)} {_OPERATORS[operator]} {_spelled(right, groups)}"
        case Negated(inner):
            return f"−{_spelled(inner, groups)}"
        case Bracketed(inner):
            return f"({_spelled(inner, groups)})"
    return str(node)

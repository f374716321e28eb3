"""A roll as it was understood."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from rules.d10.roll import Edge, Pool

_EDGES = {Edge.PLAIN: "", Edge.ADVANTAGE: "adv", Edge.DISADVANTAGE: "dis"}
_OPERATORS = {"+": "+", "-": "−", "*": "×", "/": "÷"}


class Shape(StrEnum):
    PLAIN = "plain"
    FUDGE = "fudge"
    D66 = "d66"  # Two d6, as tens and units.


class Order(StrEnum):
    RISING = "sa"
    FALLING = "sd"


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
    """It rerolls, explodes, bounds, keeps and counts in that order, however they were typed."""

    count: int
    sides: int
    shape: Shape = Shape.PLAIN
    reroll: Reroll | None = None
    explode: Explode | None = None
    keep: Keep | None = None
    hits: Faces | None = None
    edge: Edge = Edge.PLAIN
    # What a die counts as at least and at most, before any is kept.
    least: int | None = None
    most: int | None = None
    # A second keep or drop, from the other end.
    then: Keep | None = None
    # Each takes a success away.
    misses: Faces | None = None
    order: Order | None = None
    # German's W or Swedish's T, as it was typed.
    letter: str = field(default="d", compare=False)

    @property
    def span(self) -> tuple[int, int]:
        """Its lowest and highest face."""
        return {Shape.FUDGE: (-1, 1), Shape.D66: (11, 66)}.get(self.shape, (1, self.sides))

    def divides(self, faces: Faces) -> bool:
        """Whether some dice would pass and others not."""
        low, high = self.span
        if self.explode and self.explode.same_die:
            high = max(high, faces.number) + 1
        return (low in faces) != (high in faces) or low < faces.number < high

    def __str__(self) -> str:
        return self.spelled()

    def spelled(self, before_hits: str = "") -> str:
        sides = "F" if self.shape is Shape.FUDGE else self.sides
        text = f"{self.count}{self.letter}{sides}{self.reroll or ''}"
        if self.explode:
            text += "!!" if self.explode.same_die else "!"
            text += "" if self.explode.faces == Faces(">=", self.sides) else str(self.explode.faces)
        text += "" if self.least is None else f"mi{self.least}"
        text += "" if self.most is None else f"ma{self.most}"
        text += f"{self.keep or ''}{self.then or ''}{self.order or ''}"
        if self.hits:
            # Right after the mark, a comparison would say which faces explode.
            gap = " " if self.explode and not (self.keep or self.least or self.most) else ""
            text += f"{gap}{before_hits}{self.hits}" + (f"f{self.misses}" if self.misses else "")
        return text + _EDGES[self.edge]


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
class Tag:
    """The `[fire]` after a part of a roll."""

    node: Node
    text: str


@dataclass(frozen=True, slots=True)
class Formula:
    root: Node
    groups: tuple[Group, ...]
    repeats: int = 1
    comment: str = ""
    goal: Faces | None = None  # What the total is compared with.
    tags: tuple[Tag, ...] = ()
    more: tuple["Formula", ...] = ()  # The rolls after a semicolon.

    @property
    def counts_hits(self) -> bool:
        """Whether the result is a number of successes, and not a sum of faces."""
        return bool(self.groups) and all(isinstance(g, Dice) and g.hits for g in self.groups)

    def spelled(self, groups: Sequence[str]) -> str:
        """The arithmetic, with the given text in the place of each group."""
        return _spelled(self.root, groups)

    def __str__(self) -> str:
        """How we write this roll, without its comment. It reads back the same."""
        repeats = f"{self.repeats}#" if self.repeats > 1 else ""
        # Beside dice that are added up, a bare comparison would be about the total.
        added = self.root != Slot(0) and not (self.counts_hits and _first(self.root) == Slot(0))
        groups = [g.spelled("t" * added) if isinstance(g, Dice) else str(g) for g in self.groups]
        text = repeats + self.spelled(groups)
        if self.goal:
            text += f" {self.goal.sign} {self.goal.number}"
        return "; ".join([text, *map(str, self.more)])


def _first(node: Node) -> Node:
    return _first(node.left) if isinstance(node, Operation) else node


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

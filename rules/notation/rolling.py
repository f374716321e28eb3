"""From text to a result that keeps every die."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.d10.explosions import Explosions
from rules.d10.roll import SIDES
from rules.dice import Randomness
from rules.errors import Refusal
from rules.notation.formula import (
    Formula,
    Group,
    Negated,
    Node,
    Operation,
    RollAndKeep,
    Shape,
    Slot,
)
from rules.notation.limits import MAX_RESULT
from rules.notation.parser import parse
from rules.notation.throws import Cup, Throw, throw


@dataclass(frozen=True, slots=True)
class Run:
    """One repeat of a formula, with a throw for each of its groups."""

    throws: tuple[Throw, ...]
    total: int

    @property
    def botch(self) -> bool:
        return any(each.botch for each in self.throws)


@dataclass(frozen=True, slots=True)
class Result:
    formula: Formula
    explosions: Explosions
    runs: tuple[Run, ...]

    @property
    def faces(self) -> dict[str, list[int]]:
        """Every face that fell, counted or not, by the die that it fell on: `d6`, `d20` or `dF`."""
        faces: dict[str, list[int]] = {}
        for run in self.runs:
            for group, used in zip(self.formula.groups, run.throws, strict=True):
                dice = used.dice + (used.unused.dice if used.unused else ())
                fallen = faces.setdefault(_die_name(group), [])
                fallen += (face for die in dice for face in die.rerolled + die.faces)
        return faces


def roll(text: str, random: Randomness, explosions: Explosions = Explosions.SAME_DIE) -> Result:
    """`explosions` is the table's reading of the d10 game, and matters only to rolls like `4k2`."""
    formula, cup, runs = parse(text), Cup(random), []
    for _ in range(formula.repeats):
        throws = tuple([throw(cup, group, explosions) for group in formula.groups])
        runs.append(Run(throws, _value(formula.root, throws)))
    return Result(formula, explosions, tuple(runs))


def _value(node: Node, throws: Sequence[Throw]) -> int:
    if isinstance(node, Slot):
        return throws[node.index].total
    if isinstance(node, int):
        return node
    if not isinstance(node, Operation):
        inner = _value(node.inner, throws)
        return -inner if isinstance(node, Negated) else inner
    value = _worked_out(_value(node.left, throws), node.operator, _value(node.right, throws))
    if abs(value) > MAX_RESULT:
        raise Refusal("dice-result-too-large", limit=MAX_RESULT)
    return value


def _worked_out(left: int, operator: str, right: int) -> int:
    match operator:
        case "+":
            return left + right
        case "-":
            return left - right
        case "*":
            return left * right
    if right == 0:
        raise Refusal("dice-divides-by-zero")
    return left // right


def _die_name(group: Group) -> str:
    if isinstance(group, RollAndKeep):
        return f"d{SIDES}"
    return {Shape.PLAIN: f"d{group.sides}", Shape.FUDGE: "dF", Shape.D66: "d6"}[group.shape]

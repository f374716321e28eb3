"""From text to a formula, by recursive descent.

roll    = [number "#"] sum [edge] [comment]
sum     = product {("+" | "-") product}
product = factor {("*" | "/") factor}
factor  = ["+" | "-"] (group | number | "(" sum ")")
"""

import re
from dataclasses import replace

from rules.d10.roll import Edge
from rules.errors import Refusal
from rules.notation.comment import read_comment
from rules.notation.cursor import Cursor
from rules.notation.formula import (
    Bracketed,
    Dice,
    Formula,
    Group,
    Negated,
    Node,
    Operation,
    Shape,
    Slot,
)
from rules.notation.groups import EDGE, edge_of, read_group
from rules.notation.limits import MAX_DEPTH, MAX_DICE, MAX_PARTS

_REPEATS = re.compile(r"(?P<number>[0-9]+) ?# ?")
_PLUS = re.compile(r" ?([-+]) ?")
_TIMES = re.compile(r" ?([*/]) ?")
_NUMBER = re.compile(r"(?P<number>[0-9]+)")
_OPEN = re.compile(r"\( ?")
_CLOSE = re.compile(r" ?\)")
_EDGE = re.compile(rf" ?{EDGE}")
_D20 = Dice(1, 20)


def parse(text: str) -> Formula:
    return _Parser(Cursor(text)).roll()


class _Parser:
    def __init__(self, cursor: Cursor) -> None:
        self.cursor = cursor
        self.groups: list[Group] = []
        self.repeats = 1
        self.start = 0
        self.parts = 0
        self.dice = 0

    def roll(self) -> Formula:
        cursor = self.cursor
        if found := cursor.take(_REPEATS):
            self.repeats, self.start = cursor.number(found, "number"), cursor.at
            if not self.repeats:
                raise Refusal("dice-zero", **cursor.place(0))
        root = self.sum(depth=0)
        if found := cursor.take(_EDGE):
            self.give_edge(edge_of(found), found.start())
        comment = read_comment(cursor)
        if isinstance(root, int):
            raise Refusal("dice-only-a-number")
        return Formula(root, tuple(self.groups), self.repeats, comment)

    def sum(self, depth: int) -> Node:
        node = self.product(depth)
        while found := self.cursor.take(_PLUS):
            node = Operation(node, found[1], self.product(depth))
        return node

    def product(self, depth: int) -> Node:
        node = self.factor(depth)
        while found := self.cursor.take(_TIMES):
            node = Operation(node, found[1], self.factor(depth))
        return node

    def factor(self, depth: int) -> Node:
        sign = self.cursor.take(_PLUS)
        node = self.operand(depth)
        return Negated(node) if sign and sign[1] == "-" else node

    def operand(self, depth: int) -> Node:
        cursor, at = self.cursor, self.cursor.at
        if group := read_group(cursor):
            return self.add(group, at)
        if found := cursor.take(_NUMBER):
            self.count_part(at)
            return cursor.number(found, "number")
        if cursor.take(_OPEN):
            return self.bracketed(depth + 1, at)
        if at == self.start and (found := cursor.take(_EDGE)):
            return self.add(replace(_D20, edge=edge_of(found)), at)
        raise Refusal("dice-expected", **cursor.place())

    def bracketed(self, depth: int, at: int) -> Node:
        if depth > MAX_DEPTH:
            raise Refusal("dice-too-deep", limit=MAX_DEPTH, **self.cursor.place(at))
        self.count_part(at)
        inner = self.sum(depth)
        if not self.cursor.take(_CLOSE):
            raise Refusal("dice-unclosed", **self.cursor.place())
        return Bracketed(inner)

    def add(self, group: Group, at: int) -> Slot:
        self.count_part(at)
        self.count_dice(_thrown(group), at)
        self.groups.append(group)
        return Slot(len(self.groups) - 1)

    def give_edge(self, edge: Edge, at: int) -> None:
        """An edge after the whole roll is for its only group, or else for its only d20."""
        groups = dict(enumerate(self.groups))
        if len(groups) > 1:
            groups = {n: g for n, g in groups.items() if isinstance(g, Dice) and g.sides == 20}
        if len(groups) != 1:
            raise Refusal("dice-whose-edge", **self.cursor.place(at))
        index, group = groups.popitem()
        if group.edge is not Edge.PLAIN:
            raise Refusal("dice-twice", **self.cursor.place(at))
        self.count_dice(_thrown(group), at)
        self.groups[index] = replace(group, edge=edge)

    def count_part(self, at: int) -> None:
        self.parts += self.repeats
        if self.parts > MAX_PARTS:
            raise Refusal("dice-too-many-parts", limit=MAX_PARTS, **self.cursor.place(at))

    def count_dice(self, dice: int, at: int) -> None:
        self.dice += dice * self.repeats
        if self.dice > MAX_DICE:
            raise Refusal("dice-too-many", limit=MAX_DICE, **self.cursor.place(at))


def _thrown(group: Group) -> int:
    """How many dice it throws before any explosion or reroll."""
    if isinstance(group, Dice):
        dice = group.count * (2 if group.shape is Shape.D66 else 1)
    else:
        dice = group.pool.dice
    return dice if group.edge is Edge.PLAIN else 2 * dice

"""From text to a formula, by recursive descent.

rolls   = roll {";" roll}
roll    = [label] [number ["#"]] sum [edge] [comparison] [comment]
sum     = product {("+" | "-") product}
product = factor {("*" | "/") factor}
factor  = ["+" | "-"] (group | number | "(" sum ")") ["[" tag "]"]
"""

import re
from dataclasses import replace

from rules.d10.roll import Edge
from rules.errors import Refusal
from rules.notation.comment import NEXT_ROLL, read_comment, require_prose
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
    Tag,
)
from rules.notation.groups import EDGE, edge_of, read_goal, read_group
from rules.notation.limits import MAX_DEPTH, MAX_DICE, MAX_PARTS, MAX_ROLLS

# What other bots need before a roll.
_COMMAND = re.compile(r"[/!.]?r(?:oll)? ")
_INLINE = re.compile(r"\[\[(.*)\]\]")
_LABEL = re.compile(
    r"(?:[(\[](?P<bracketed>[^\W\d][^()\[\]]*)[)\]]|(?P<plain>[^\W\d][^:;#0-9]*):)"
    r" ?(?=[0-9(]|[dwt][0-9%f]|adv|dis)"
)
_REPEATS = re.compile(r"(?P<number>[0-9]+)(?: ?# ?| (?=[0-9]+[dwtk][0-9%f]))")
# In Dice Maiden the sign asks for advantage or disadvantage. A lone `-d4` is more likely a penalty.
# A number and a space before it repeat the roll.
_SIGNED_DIE = re.compile(r"(?:[0-9]+ )?\(?(?P<die>\+[dwt][0-9%]|-[dwt](?:20|100|%)(?![0-9]))")
_TAG = re.compile(r" ?\[(?P<text>[^\[\]]+)\]")
_GOES_ON = re.compile(r" ?(?:\)|[-+*/<>=][-+= ]*(?:[0-9(]|[dwt][0-9%f]))")
_PLUS = re.compile(r" ?([-+]) ?")
_TIMES = re.compile(r" ?([*/]) ?")
_NUMBER = re.compile(r"(?P<number>[0-9]+)")
_OPEN = re.compile(r"\( ?")
_CLOSE = re.compile(r" ?\)")
_EDGE = re.compile(rf" ?{EDGE}")
_D20 = Dice(1, 20)


def parse(text: str) -> Formula:
    cursor = Cursor(_INLINE.sub(r"\1", text) if text.startswith("[[") else text)
    cursor.take(_COMMAND)
    parser = _Parser(cursor)
    first, more = parser.roll(), list[Formula]()
    while found := cursor.take(NEXT_ROLL):
        if len(more) + 1 == MAX_ROLLS:
            raise Refusal("dice-too-many-rolls", limit=MAX_ROLLS, **cursor.place(found.end()))
        more.append(parser.roll())
    return replace(first, more=tuple(more))


class _Parser:
    def __init__(self, cursor: Cursor) -> None:
        self.cursor = cursor
        self.groups: list[Group] = []
        self.tags: list[Tag] = []
        self.repeats = 1
        self.start = 0
        # Where the innermost sum starts, in the text and among the groups.
        self.sum_start = (0, 0)
        self.last_counting = -1  # The last group that counts successes.
        self.parts = 0
        self.dice = 0

    def roll(self) -> Formula:
        cursor = self.cursor
        self.groups, self.tags, self.repeats, self.last_counting = [], [], 1, -1
        label = self.label()
        if found := cursor.take(_REPEATS):
            self.repeats = cursor.number(found, "number")
            if not self.repeats:
                raise Refusal("dice-zero", **cursor.place(found.start()))
        self.start = cursor.at
        if found := cursor.take(_SIGNED_DIE):
            raise Refusal("dice-signed-die", **cursor.place(found.start("die")))
        root = self.sum(depth=0)
        self.edge()
        if goal := read_goal(cursor):
            self.edge()
        first = next((group for group in self.groups if isinstance(group, Dice)), None)
        comment = read_comment(cursor, first, alone=isinstance(root, Slot))
        if isinstance(root, int):
            raise Refusal("dice-only-a-number")
        comment = ": ".join(filter(None, [label, comment]))
        return Formula(root, tuple(self.groups), self.repeats, comment, goal, tuple(self.tags))

    def label(self) -> str:
        if not (found := self.cursor.take(_LABEL)):
            return ""
        start, end = found.span(found.lastgroup or 0)
        require_prose(self.cursor, start, end)
        return self.cursor.text[start:end].strip()

    def edge(self) -> None:
        if found := self.cursor.take(_EDGE):
            self.give_edge(edge_of(found), found.start())

    def sum(self, depth: int) -> Node:
        outer, self.sum_start = self.sum_start, (self.cursor.at, len(self.groups))
        node = self.product(depth)
        while found := self.cursor.take(_PLUS):
            node = Operation(node, found[1], self.product(depth))
        self.sum_start = outer
        return node

    def product(self, depth: int) -> Node:
        node = self.factor(depth)
        while found := self.cursor.take(_TIMES):
            node = Operation(node, found[1], self.factor(depth))
        return node

    def factor(self, depth: int) -> Node:
        sign = self.cursor.take(_PLUS)
        node = self.operand(depth)
        self.tag(node)
        return Negated(node) if sign and sign[1] == "-" else node

    def tag(self, node: Node) -> None:
        """A lone bracket after the whole roll is its comment."""
        cursor = self.cursor
        if not (found := _TAG.match(cursor.plain, cursor.at)):
            return
        if self.tags or found[0].startswith("[") or _GOES_ON.match(cursor.plain, found.end()):
            require_prose(cursor, *found.span("text"))
            self.tags.append(Tag(node, cursor.text[slice(*found.span("text"))]))
            cursor.at = found.end()

    def operand(self, depth: int) -> Node:
        cursor, at = self.cursor, self.cursor.at
        start, first = self.sum_start
        if group := read_group(cursor, in_sum=at > start and self.last_counting < first):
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
        if isinstance(group, Dice) and group.hits:
            self.last_counting = len(self.groups)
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

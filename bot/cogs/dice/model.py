"""The control, events and view of free dice."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import ClassVar

from bot.cogs.dice.wording import code, signed
from bot.play.core.events import Event
from bot.play.sheets.characters import SheetControl
from bot.text.markup import Markup, join, shorten
from bot.text.words import Words
from rules.notation.rolling import Result, numbered
from rules.personal import Remark

_LONGEST_IN_A_LINE = 120


class RunMacro(SheetControl, tag="macro-run"):
    pass


class Rolled(Event, tag="dice.roll"):
    expression: str | None  # None for an NPC, whose numbers are private.
    totals: tuple[int, ...]  # One for each repeat.
    faces: dict[str, list[int]]  # All that fell, under `d6`, `d20`, `dF` and so on.
    botch: bool = False
    macro: str | None = None
    note: Remark = ""
    met: tuple[bool, ...] = ()  # For each repeat, if the total was compared with a number.

    tally: ClassVar[str | None] = "recap-rolls"

    @property
    def memorable(self) -> bool:
        return self.botch

    def thrown(self) -> Iterable[tuple[int, int]]:
        return numbered(self.faces)

    def tell(self, words: Words, character: str | None) -> Markup:
        roll = code(shorten(self.expression, _LONGEST_IN_A_LINE)) if self.expression else None
        totals = shorten(", ".join(map(signed, self.totals)), _LONGEST_IN_A_LINE)
        line = words(
            "log-dice-roll",
            named=character is not None,
            character=character,
            roll=join(" ", [self.macro, roll]) or words("log-dice-roll.hidden"),
            totals=totals,
        )
        met = words("dice-met", met=self.met[0]) if len(self.met) == 1 else None
        return join(" · ", [line, met, words("dice-botch") if self.botch else None, self.note])


class RolledUnseen(Rolled, tag="dice.unseen"):
    """The GM's entry beside an NPC's roll whose dice the table does not see."""

    tally = None

    @property
    def memorable(self) -> bool:
        return False


class MacroSaved(Event, tag="macro.save"):
    name: str
    expression: str
    before: str | None = None

    prepares = True

    def tell(self, words: Words, character: str | None) -> Markup:
        was = words("macro-was", roll=self.before) if self.before else None
        return join(" · ", [super().tell(words, character), was])


class MacroDeleted(Event, tag="macro.delete"):
    name: str
    before: str | None = None

    prepares = True

    def tell(self, words: Words, character: str | None) -> Markup:
        was = words("macro-was", roll=self.before) if self.before else None
        return join(" · ", [super().tell(words, character), was])


@dataclass(frozen=True)
class RollView:
    result: Result
    user_id: int
    character: str | None = None
    macro: str | None = None
    # The table's side of an NPC's roll, without the formula, and as a rule without the dice.
    masked: bool = False
    npc_dice: bool = False
    # The roll was made for another user's character.
    for_another: bool = False

    @property
    def each(self) -> list["RollView"]:
        return [replace(self, result=result) for result in self.result.each]

    @property
    def comment(self) -> str:
        """A macro's comment is on the sheet, and as secret as its formula."""
        return "" if self.masked and self.macro else self.result.formula.comment


@dataclass(frozen=True)
class SavedView:
    character: str
    name: str
    expression: str
    before: str | None

"""What the log says of free dice and macros."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.cogs.dice.wording import code, signed
from bot.play.events import Event
from bot.text.markup import Markup, join, shorten
from bot.text.words import Words

_LONGEST_IN_A_LINE = 120


@dataclass(frozen=True)
class Rolled(Event, tag="dice.roll"):
    expression: str | None  # None for an NPC, whose numbers are private.
    totals: tuple[int, ...]  # One for each repeat.
    faces: dict[str, list[int]]  # All that fell, under `d6`, `d20`, `dF` and so on.
    botch: bool = False
    macro: str | None = None
    note: str = ""

    tally = "recap-rolls"

    def thrown(self) -> Iterable[tuple[int, int]]:
        numbered = {int(die[1:]): faces for die, faces in self.faces.items() if die != "dF"}
        return [(sides, face) for sides, faces in numbered.items() for face in faces]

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
        return join(" · ", [line, words("dice-botch") if self.botch else None, self.note])


@dataclass(frozen=True)
class MacroSaved(Event, tag="macro.save"):
    name: str
    expression: str


@dataclass(frozen=True)
class MacroDeleted(Event, tag="macro.delete"):
    name: str

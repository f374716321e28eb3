"""A character's macros, on the sheet and in an exported file."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated, Any

from pydantic import Field, RootModel

from bot.play.core.table import Table
from bot.play.sheets.sheet import Part, Standing
from bot.reading.files import read
from bot.text.typed import MAX_ENTRIES, clean_name, one_line
from rules.errors import Refusal
from rules.names import identity
from rules.notation.parser import parse
from storage.characters import Character

_File = RootModel[Annotated[dict[str, str], Field(max_length=MAX_ENTRIES)]]
# A sheet may hold such a macro, so its file must load. Rolling it says what to write instead.
_AMBIGUOUS = {
    f"dice-{fault}" for fault in ("in-words", "signed-die", "each-die", "goal-last", "no-such-face")
}


@dataclass(frozen=True)
class Macros:
    """Each roll by its name, as it was typed."""

    rolls: dict[str, str] = field(default_factory=dict)

    @property
    def names(self) -> list[str]:
        return sorted(self.rolls, key=str.casefold)

    def without(self, name: str | None) -> "Macros":
        return Macros({other: roll for other, roll in self.rolls.items() if other != name})


MACROS = Part("macros", Macros)


def export(standing: Standing) -> dict[str, str]:
    macros = MACROS.of(standing.character)
    return {name: macros.rolls[name] for name in macros.names}


def restore(table: Table, character: Character, data: Any) -> Character:
    rolls: dict[str, str] = {}
    seen = set()
    for key, text in read(_File, MACROS.key, data).root.items():
        bad_value = Refusal("file-bad-value", place=f"{MACROS.key}.{one_line(key)}")
        try:
            name, expression = clean_name(key), one_line(text)
        except Refusal:
            raise bad_value from None
        if identity(name) in seen or not _is_a_roll(expression):
            raise bad_value
        seen.add(identity(name))
        rolls[name] = expression
    return MACROS.put(character, Macros(rolls))


@lru_cache(2 * MAX_ENTRIES)  # A file is read before its transaction, and again within it.
def _is_a_roll(expression: str) -> bool:
    try:
        parse(expression)
    except Refusal as refused:
        return refused.code in _AMBIGUOUS
    return True

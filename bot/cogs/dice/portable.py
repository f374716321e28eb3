"""The macros in an exported sheet: each roll under its name."""

from typing import Annotated, Any

from pydantic import Field, RootModel

from bot.cogs.dice.part import MACROS, Macros
from bot.play.portable import read
from bot.play.sheet import Character, Standing
from bot.play.table import Table
from bot.play.typed import MAX_ENTRIES, clean_name, one_line
from rules.errors import Refusal
from rules.names import identity
from rules.notation.parser import parse

_File = RootModel[Annotated[dict[str, str], Field(max_length=MAX_ENTRIES)]]


def export(standing: Standing) -> dict[str, str]:
    macros = MACROS.of(standing.character)
    return {name: macros.rolls[name] for name in macros.names}


def restore(table: Table, character: Character, data: Any) -> Character:
    rolls: dict[str, str] = {}
    for key, text in read(_File, MACROS.key, data).root.items():
        bad_value = Refusal("file-bad-value", place=f"{MACROS.key}.{one_line(key)}")
        try:
            name, expression = clean_name(key), one_line(text)
            parse(expression)
        except Refusal:
            raise bad_value from None
        if identity(name) in map(identity, rolls):
            raise bad_value
        rolls[name] = expression
    return MACROS.put(character, Macros(rolls))

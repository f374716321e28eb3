"""The option that names a macro."""

from typing import Annotated, Any

from bot.cogs.dice.part import MACROS
from bot.play import characters
from bot.play.table import Table
from bot.text.words import Words
from bot.ui.message import Choice
from bot.wire.commands import Suggested
from rules import names


def _macros(table: Table, words: Words, typed: str, others: dict[str, Any]) -> list[Choice]:
    macros = MACROS.of(characters.acting(table, others.get("character")))
    found = names.containing(typed, macros.names)
    return [Choice(f"{name} · {macros.rolls[name]}", name) for name in found]


MacroName = Annotated[str, Suggested(_macros)]

"""Rolling free dice, and keeping macros."""

from bot.cogs.dice import events
from bot.cogs.dice.part import MACROS, Macros
from bot.cogs.dice.views import RollView
from bot.play import characters
from bot.play.events import Audience
from bot.play.sheet import Character
from bot.play.table import Table
from bot.play.typed import MAX_ENTRIES, clean_name, one_line
from rules import names
from rules.errors import Refusal
from rules.notation import rolling
from rules.notation.parser import parse


def roll(table: Table, expression: str, typed: str | None, private: bool) -> RollView:
    character = characters.acting(table, typed) if typed else _own_active(table)
    return _roll(table, character, expression, None, private)


def run(table: Table, name: str, typed: str | None, private: bool) -> RollView:
    return _run(table, characters.acting(table, typed), name, private)


def run_from_sheet(table: Table, character_id: int, name: str) -> RollView:
    character = characters.require_control(table, characters.by_id(table, character_id))
    return _run(table, character, name, private=False)


def save(
    table: Table, name: str, expression: str, typed: str | None
) -> tuple[Character, str, str | None]:
    """Returns the character, the macro's name, and the roll that it had before, if any."""
    character = characters.acting(table, typed)
    macros, name, expression = MACROS.of(character), clean_name(name), one_line(expression)
    parse(expression)
    old = next((n for n in macros.rolls if names.identity(n) == names.identity(name)), None)
    if old is None and len(macros.rolls) >= MAX_ENTRIES:
        raise Refusal("macros-full", name=character.name, limit=MAX_ENTRIES)
    after = MACROS.put(character, Macros({**macros.without(old).rolls, name: expression}))
    characters.save(table, character, after, events.MacroSaved(name, expression))
    return after, name, macros.rolls[old] if old else None


def delete(table: Table, name: str, typed: str | None) -> tuple[Character, str]:
    character = characters.acting(table, typed)
    name = _macro_named(character, name)
    after = MACROS.put(character, MACROS.of(character).without(name))
    return characters.save(table, character, after, events.MacroDeleted(name)), name


def _own_active(table: Table) -> Character | None:
    """Free dice need no character, and do not give away which NPC a GM has ready."""
    try:
        character = characters.active(table)
    except Refusal:
        return None
    return None if character.npc else character


def _macro_named(character: Character, typed: str) -> str:
    known, typed = MACROS.of(character).names, one_line(typed)
    if not known:
        raise Refusal("no-macros", name=character.name)
    if name := names.find(typed, known):
        return name
    nearest = names.nearest(typed, known)
    raise Refusal("unknown-macro", name=character.name, typed=typed, nearest=nearest)


def _run(table: Table, character: Character, typed: str, private: bool) -> RollView:
    name = _macro_named(character, typed)
    return _roll(table, character, MACROS.of(character).rolls[name], name, private)


def _roll(
    table: Table, character: Character | None, expression: str, macro: str | None, private: bool
) -> RollView:
    result = rolling.roll(expression, table.random, table.house.explosions)
    name, npc = (character.name, character.npc) if character else (None, False)
    view = RollView(result, table.user_id, name, macro, npc)
    event = events.Rolled(
        expression=None if npc else str(result.formula),
        totals=tuple(run.total for run in result.runs),
        faces=result.faces,
        botch=any(run.botch for run in result.runs),
        macro=macro,
        note=view.public_comment,
    )
    hidden_to = Audience.GM if npc else Audience.ACTOR
    table.log(event, character, hidden_to if private else Audience.TABLE)
    return view

"""Rolling free dice, and keeping macros."""

from dataclasses import replace
from random import Random

from bot.cogs.dice.model import MacroDeleted, MacroSaved, Rolled, RolledUnseen, RollView, SavedView
from bot.cogs.dice.part import MACROS, Macros
from bot.play.core.table import Table
from bot.play.sheets import aliases, characters, reports
from bot.play.sheets.characters import Who
from bot.play.sheets.reports import Report
from bot.text.typed import MAX_ENTRIES, clean_name, one_line
from rules import names
from rules.errors import Refusal
from rules.notation import rolling
from rules.secrecy import Audience, Seen, audience_of
from storage.characters import Character


def roll(table: Table, expression: str, typed: str | None, private: bool) -> Seen[RollView]:
    character = characters.acting(table, typed) if typed else _own_active(table)
    return _roll(table, character, expression, None, private)


def run(table: Table, typed: str, who: Who, private: bool) -> Seen[RollView]:
    character = characters.acting(table, who)
    name = _macro_named(character, typed)
    return _roll(table, character, MACROS.of(character).rolls[name], name, private)


def save(table: Table, name: str, expression: str, typed: str | None) -> SavedView:
    character = characters.acting(table, typed)
    macros, name, expression = MACROS.of(character), clean_name(name), one_line(expression)
    rolling.rehearse(expression, Random(0))
    old = next((n for n in macros.rolls if names.identity(n) == names.identity(name)), None)
    if old is None and len(macros.rolls) >= MAX_ENTRIES:
        raise Refusal("macros-full", name=character.name, limit=MAX_ENTRIES)
    after = MACROS.put(character, Macros({**macros.without(old).rolls, name: expression}))
    view = SavedView(after.name, name, expression, macros.rolls[old] if old else None)
    characters.save(table, character, after, MacroSaved(name, expression, view.before))
    return view


def delete(table: Table, name: str, typed: str | None) -> Seen[Report]:
    character = characters.acting(table, typed)
    name = _macro_named(character, name)
    after = MACROS.put(character, MACROS.of(character).without(name))
    return reports.edit(
        table, character, after, MacroDeleted(name, MACROS.of(character).rolls[name])
    )


def _own_active(table: Table) -> Character | None:
    """The asker's active character, unless that is an NPC, whose name must not be given away."""
    character = characters.active_if_any(table)
    return None if character and character.npc else character


def _macro_named(character: Character, typed: str) -> str:
    known, typed = MACROS.of(character).names, one_line(typed)
    if not known:
        raise Refusal("no-macros", name=character.name)
    if name := names.find(typed, known):
        return name
    nearest = names.nearest(typed, known)
    raise Refusal("unknown-macro", name=character.name, typed=typed, nearest=nearest)


def _roll(
    table: Table, character: Character | None, expression: str, macro: str | None, private: bool
) -> Seen[RollView]:
    result = rolling.roll(expression, table.random, table.house.explosions)
    whole = RollView(result, table.user_id, character.name if character else None, macro)
    if character and not character.npc:
        whole = replace(whole, for_another=character.owner_id != table.user_id)
    secret = audience_of(character) is not Audience.TABLE
    if private:
        audience = Audience.GM if secret else Audience.ACTOR
        for view in whole.each:
            table.log(_event(Rolled, view), character, audience)
        return table.onlooker.sees(audience, whole, actor_id=table.user_id)
    if character:
        aliases.appear(table, character)
    public = replace(whole, masked=secret, npc_dice=table.house.npc_dice)
    for shown, view in zip(public.each, whole.each, strict=True):
        table.log(_event(Rolled, shown), character)
        if secret and not public.npc_dice:
            table.log(_event(RolledUnseen, view), character, Audience.GM)
    return table.onlooker.sees(audience_of(character), whole, public)


def _event(kind: type[Rolled], view: RollView) -> Rolled:
    result = view.result
    tags = [] if view.masked else [tag.text for tag in result.formula.tags]
    return kind(
        expression=None if view.masked else str(result.formula),
        totals=tuple(run.total for run in result.runs),
        faces={} if view.masked and not view.npc_dice else result.faces,
        botch=any(run.botch for run in result.runs),
        macro=view.macro,
        note=", ".join(filter(None, [*tags, view.comment])),
        met=result.met,
    )

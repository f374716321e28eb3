"""Conditions and Broken, given or healed by hand."""

from bot.cogs.vaesen import typed
from bot.cogs.vaesen.actions import access, costs, harm
from bot.cogs.vaesen.events import Healed
from bot.cogs.vaesen.part import VAESEN
from bot.cogs.vaesen.records import Visibility
from bot.cogs.vaesen.views import Report
from bot.play import characters
from bot.play.events import Cause
from bot.play.sheet import Character
from bot.play.table import Table
from bot.text.words import words_in
from rules import names
from rules.errors import Refusal
from rules.vaesen.conditions import Harm, harm_meant
from rules.vaesen.traits import Condition, Kind


def take(table: Table, name: str | None, condition: Condition) -> Report:
    character = characters.acting(table, name)
    return _take(table, character, harm_meant(VAESEN.of(character), condition))


def heal_own(table: Table, name: str | None, text: str) -> Report:
    character = characters.acting(table, name)
    if table.is_gm:
        return _heal(table, character, _ailments(table, character, text))
    if typed.broken_kinds(text):
        raise Refusal("broken-needs-care")
    condition = typed.condition(words_in(table.asker.language), text)
    return _heal(table, character, _ailments(table, character, condition.value))


def set_from_sheet(
    table: Table, character_id: int, condition: Condition, ticked: bool
) -> Report | None:
    """None if it is so already: a double tap on the third box must not make anyone Broken."""
    character = access.own_character(table, character_id)
    if ticked == (condition in VAESEN.of(character).conditions):
        return None
    return (
        _take(table, character, condition)
        if ticked
        else _heal(table, character, Healed((condition,)))
    )


def give(table: Table, name: str, condition: Condition) -> Report:
    character = _for_gm(table, name)
    return _inflict(table, character, harm_meant(VAESEN.of(character), condition))


def make_broken(table: Table, name: str, kind: Kind) -> Report:
    return _inflict(table, _for_gm(table, name), kind)


def heal(table: Table, name: str, text: str | None) -> Report:
    """With nothing named, every condition and Broken. Critical injuries go only by name."""
    character = _for_gm(table, name)
    if text:
        return _heal(table, character, _ailments(table, character, text))
    sheet = VAESEN.of(character)
    if not sheet.conditions and not sheet.broken:
        raise Refusal("vaesen-nothing-to-heal", name=character.name)
    return _heal(table, character, Healed(sheet.conditions, sheet.broken))


def _for_gm(table: Table, name: str) -> Character:
    table.require_gm()
    return characters.named(table, name)


def _take(table: Table, character: Character, taken: Harm) -> Report:
    """Ticking by hand what a failed roll is waiting for pays it, so that it is not paid twice."""
    for record in costs.unpaid(table, character):
        if access.may_see(table, record) and taken in costs.payments(record, character):
            record = costs.pay(table, record, character, taken)
            secret = record.state.plan.visibility is not Visibility.PUBLIC
            return Report(character.name, record.state.sequels[-1].event, character.npc or secret)
    return _inflict(table, character, taken)


def _inflict(table: Table, character: Character, given: Harm) -> Report:
    after, event = harm.harmed(table, character, given)
    # A player who could undo becoming Broken could roll again for a kinder injury.
    cause = Cause.EDIT if isinstance(given, Condition) else Cause.PLAY
    characters.save(table, character, after, event, cause)
    return Report(character.name, event, character.npc)


def _ailments(table: Table, character: Character, text: str) -> Healed:
    sheet = VAESEN.of(character)
    if not typed.find(text, Condition) and (
        injury := names.find(text, {injury.name for injury in sheet.injuries})
    ):
        return Healed((), injury=injury)
    named = typed.harms(words_in(table.asker.language), text)
    healed = Healed(
        tuple(condition for condition in sheet.conditions if condition in named),
        tuple(kind for kind in sheet.broken if kind in named),
    )
    if not healed.conditions and not healed.broken:
        raise Refusal("not-suffering", name=character.name)
    return healed


def _heal(table: Table, character: Character, healed: Healed) -> Report:
    harm.heal(table, character, healed, Cause.EDIT)
    return Report(character.name, healed, character.npc)

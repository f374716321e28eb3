"""Conditions and Broken, given or healed by hand, and care."""

from bot.cogs.vaesen import events, store, typed
from bot.cogs.vaesen.part import VAESEN
from bot.cogs.vaesen.roll.actions import ask_before_broken, made
from bot.cogs.vaesen.views import Shown
from bot.play import appearances, characters, other_games
from bot.play.characters import Who
from bot.play.reports import Report
from bot.play.sheet import Character
from bot.play.table import Table
from bot.text.words import words_in
from rules import names
from rules.errors import Refusal
from rules.secrecy import Seen
from rules.vaesen import costs, harm, hurts, rolling
from rules.vaesen.conditions import Harm, harm_meant
from rules.vaesen.plan import Plan
from rules.vaesen.scene import Scene
from rules.vaesen.traits import Condition, Kind


def take(table: Table, who: Who, condition: Condition) -> Seen[Report]:
    character = characters.acting(table, who)
    other_games.require(table, VAESEN.key, character)
    scene = store.load(table, acting=[character])
    person = scene.people[character.id]
    ask_before_broken(table, person, [harm_meant(person.sheet, condition)])
    return _save(table, scene, costs.take(scene, character.id, condition, store.context(table)))


def heal_own(table: Table, name: str | None, text: str) -> Seen[Report]:
    character = characters.acting(table, name)
    if table.is_gm:
        return _heal_named(table, character, text)
    if typed.broken_kinds(text):
        raise Refusal("broken-needs-care")
    return _heal(table, character, (typed.condition(words_in(table.asker.language), text),))


def set_from_sheet(
    table: Table, character_id: int, condition: Condition, ticked: bool
) -> Seen[Report] | None:
    """None if it is so already: a double tap on the third box must not make anyone Broken."""
    character = characters.acting(table, character_id)
    if ticked == (condition in VAESEN.of(character).conditions):
        return None
    return take(table, character_id, condition) if ticked else _heal(table, character, (condition,))


def give(table: Table, name: str, condition: Condition) -> Seen[Report]:
    character = _for_gm(table, name)
    return _inflict(table, character, harm_meant(VAESEN.of(character), condition))


def make_broken(table: Table, name: str, kind: Kind) -> Seen[Report]:
    return _inflict(table, _for_gm(table, name), kind)


def heal(table: Table, name: str, text: str | None) -> Seen[Report]:
    character = _for_gm(table, name)
    if text:
        return _heal_named(table, character, text)
    scene = store.load(table, acting=[character])
    store.save(table, scene, hurts.place_all(scene, character.id, store.context(table)))
    table.begin_change()  # Or undoing the healing would take the harm back too.
    return _heal(table, character, None)


def give_care(
    table: Table, name: str | None, patient_name: str, kind: Kind | None, plan: Plan
) -> Seen[Shown]:
    carer, patient = characters.acting(table, name), appearances.named(table, patient_name)
    other_games.require(table, VAESEN.key, patient)
    scene = store.load(table, acting=[carer], present=[patient])
    after = rolling.give_care(scene, carer.id, patient.id, kind, plan, store.context(table))
    return made(table, scene, after)


def _for_gm(table: Table, name: str) -> Character:
    table.require_gm()
    return characters.named(table, name)


def _inflict(table: Table, character: Character, given: Harm) -> Seen[Report]:
    other_games.require(table, VAESEN.key, character)
    scene = store.load(table, acting=[character])
    return _save(table, scene, costs.give(scene, character.id, given, store.context(table)))


def _heal_named(table: Table, character: Character, text: str) -> Seen[Report]:
    injuries = {injury.name for injury in VAESEN.of(character).injuries}
    if typed.find(text, Condition) or not (injury := names.find(text, injuries)):
        return _heal(table, character, typed.harms(words_in(table.asker.language), text))
    scene = store.load(table, present=[character])
    return _save(table, scene, harm.heal_injury(scene, character.id, injury))


def _heal(table: Table, character: Character, harms: tuple[Harm, ...] | None) -> Seen[Report]:
    if not VAESEN.of(character).conditions:  # Any that are there can be healed, in any game.
        other_games.require(table, VAESEN.key, character)
    scene = store.load(table, present=[character])
    return _save(table, scene, harm.heal(scene, character.id, harms))


def _save(table: Table, before: Scene, after: Scene) -> Seen[Report]:
    """Any further entries are harm that was waiting, whose own messages tell of it."""
    entry = store.save(table, before, after).happened[0]
    report = Report(table.loaded[entry.person or 0].name, events.of(entry.what))
    return table.onlooker.sees(entry.audience, report, actor_id=entry.by)

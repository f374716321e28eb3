"""Setting a character's values, and restoring an NPC."""

from collections.abc import Sequence
from dataclasses import replace

from bot.cogs.vaesen import tracks, value_list
from bot.cogs.vaesen.part import VAESEN
from bot.cogs.vaesen.sheet.model import Restored, ValuesPreview, ValuesSet
from bot.cogs.vaesen.value_list import Line
from bot.play.core.table import Table
from bot.play.sheets import characters, reports
from bot.play.sheets.counters import COUNTERS
from bot.play.sheets.reports import Report
from bot.reading.doubts import Doubts, ask_about
from bot.reading.pasted import PastedValue
from bot.text.words import words_in
from rules.errors import Refusal
from rules.secrecy import Seen
from rules.vaesen import conditions, stats
from rules.vaesen.stats import Stats
from rules.vaesen.traits import (
    Kind,
)
from storage.characters import Character


def set_values(table: Table, name: str | None, entries: Sequence[PastedValue]) -> Seen[Report]:
    character = characters.acting(table, name)
    line = value_list.of_entries(words_in(table.asker.language), entries, character)
    return _save(table, character, line)


def submit_values(
    table: Table, character_id: int, entries: Sequence[PastedValue]
) -> Seen[Report] | None:
    """None if the sheet is so already."""
    character = characters.acting(table, character_id)
    line = value_list.of_entries(words_in(table.asker.language), entries, character)
    sheet = VAESEN.of(character)
    # If the opened form is no longer stored, every value in it counts as typed.
    news = {t: n for t, n in line.stats.values.items() if n != sheet.value(t)}
    if not line.stats.for_npcs:
        line = replace(line, stats=replace(line.stats, values=news))
    return None if line == Line() and not line.doubts.left_out else _save(table, character, line)


def set_track(table: Table, name: str | None, steps: str) -> Seen[Report]:
    line = Line(Stats(track=tracks.steps(steps)), doubts=Doubts(tracks.unsure(steps)))
    return _save(table, characters.acting(table, name), line)


def restore(table: Table, character_id: int, kind: Kind | None, lost: int) -> Seen[Report] | None:
    """None if the sheet has changed since its button was drawn."""
    table.require_gm()
    character = characters.by_id(table, character_id)
    sheet = VAESEN.of(character)
    if kind is None and sheet.creature and 0 < sheet.creature.ticked == lost:
        event = Restored(None, lost, lost - 1)
    elif kind and (points := sheet.toughness.get(kind)) and 0 < points.lost == lost:
        event = Restored(kind, points.left, points.left + 1)
    else:
        return None
    after = conditions.wear_down(sheet, kind or Kind.PHYSICAL, -1)
    return reports.edit(table, character, VAESEN.put(character, after), event)


def filled(character: Character, line: Line) -> Character:
    sheet = VAESEN.of(character)
    # One who was an NPC keeps what they had, and can be rid of it.
    if line.stats.for_npcs and not (character.npc or sheet.toughness or sheet.creature):
        raise Refusal("values-for-npcs", name=character.name)
    character = VAESEN.put(character, stats.apply(sheet, line.stats))
    for counter in line.counters:
        character = COUNTERS.put(character, counter)
    return character


def _save(table: Table, character: Character, line: Line) -> Seen[Report]:
    others = replace(line.stats, values={})
    replaced = stats.replaced(VAESEN.of(character), line.stats)
    titles = {counter.title for counter in line.counters}
    event = ValuesSet(
        line.stats.values,
        None if others == Stats() else others,
        line.counters,
        None if replaced == Stats() else replaced,
        tuple(c for c in COUNTERS.of(character) if c.title in titles and c not in line.counters),
    )
    after = filled(character, line)
    if not table.is_gm:
        guard(character, after)
    ask_about(table, line.doubts, ValuesPreview(character.name, event))
    return reports.edit(table, character, after, event)


def guard(before: Character, after: Character) -> None:
    """Only a GM ends Broken by hand, or takes away or softens a critical injury."""
    old, new = VAESEN.of(before), VAESEN.of(after)
    if set(old.broken) - set(new.broken):
        raise Refusal("vaesen-stays-broken", name=before.name)
    if lost := [injury.name for injury in old.injuries if injury not in new.injuries]:
        raise Refusal("vaesen-keeps-injuries", name=before.name, injuries=lost[:5])

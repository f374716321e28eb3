"""Setting a character's values, and restoring an NPC."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.cogs.vaesen import tracks, value_list
from bot.cogs.vaesen.item import ItemSet
from bot.cogs.vaesen.item_form import Changes
from bot.cogs.vaesen.part import VAESEN
from bot.cogs.vaesen.passages import Paste
from bot.cogs.vaesen.sheet.form import Altered
from bot.cogs.vaesen.sheet.model import Filled, Restored, ValuesPreview, ValuesSet
from bot.cogs.vaesen.value_list import Line
from bot.play.core.table import Table
from bot.play.sheets import characters, notes, reports
from bot.play.sheets.counters import COUNTERS
from bot.play.sheets.keeping import Kept
from bot.play.sheets.notes import NOTES, Aspect, Discarded, Note
from bot.play.sheets.reports import Report
from bot.reading.doubts import Doubts, ask_about
from bot.text.words import words_in
from rules import names
from rules.errors import Refusal
from rules.secrecy import Seen
from rules.vaesen import conditions, stats
from rules.vaesen.sheet import Item
from rules.vaesen.stats import Stats
from rules.vaesen.traits import (
    Kind,
)
from storage.characters import Character


def set_values(table: Table, character_id: int, paste: Paste) -> Filled:
    character = characters.acting(table, character_id)
    return _save(table, character, _line(table, character, paste), paste.about)


def submit(table: Table, character_id: int, altered: Altered) -> Filled:
    """What the sheet has already is not set again."""
    character = characters.acting(table, character_id)
    sheet, line = VAESEN.of(character), _line(table, character, altered.paste, altered.edits)
    # If the opened form is no longer stored, every value in it counts as typed.
    news = {t: n for t, n in line.stats.values.items() if n != sheet.value(t)}
    items = tuple(item for item in line.stats.items if item not in sheet.items)
    values = line.stats.values if line.stats.for_npcs else news
    line = replace(line, stats=replace(line.stats, values=values, items=items))
    given = [item.name for item in (*items, *altered.paste.items)]
    gone = [sheet.item(name) for name in altered.removed if not names.find(name, given)]
    return _save(table, character, line, altered.paste.about, [item for item in gone if item])


def set_track(table: Table, name: str | None, steps: str) -> Filled:
    line = Line(Stats(track=tracks.steps(steps)), doubts=Doubts(tracks.unsure(steps)))
    return _save(table, characters.acting(table, name), line, {})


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


def _line(
    table: Table, character: Character, paste: Paste, edits: Mapping[str, Changes] | None = None
) -> Line:
    """An item keeps its description if it is given none, and all that an edit leaves alone."""
    line = value_list.of_entries(words_in(table.asker.language), paste.entries, character)
    sheet, items = VAESEN.of(character), dict[str, Item]()
    for item in *paste.items, *line.stats.items:
        if old := sheet.item(item.name):
            changes = (edits or {}).get(names.identity(item.name))
            described = replace(item, description=item.description or old.description)
            item = described if changes is None else replace(old, **changes)
        if items.setdefault(names.identity(item.name), item) != item:
            raise Refusal("values-twice", skill=item.name)
    given = replace(line.stats, items=tuple(items.values()))
    return replace(line, stats=given, doubts=paste.doubts + line.doubts)


def _save(
    table: Table,
    character: Character,
    line: Line,
    about: Mapping[Aspect, str],
    gone: Sequence[Item] = (),
) -> Filled:
    """Each note has a log entry of its own, so that a secret one stays out of the table's log."""
    for item in gone:
        without = VAESEN.put(character, VAESEN.of(character).without_item(item))
        character = characters.save(table, character, without, ItemSet(item, removed=True))
    event = None if line == Line() else _event(character, line)
    if event:
        after = filled(character, line)
        if not table.is_gm:
            guard(character, after)
        character = characters.save(table, character, after, event)
    written, removed = [], [item.name for item in gone]
    for aspect in filter(about.__contains__, Aspect):
        old = notes.find(character, aspect)
        title = words_in(table.house.language).name(aspect)
        kept = Kept(old or Note(title, secret=aspect.starts_secret), character)
        note = replace(kept.item, text=notes.clean_text(about[aspect]))
        if note.text:
            notes.save(table, kept, note)
            written.append(note)
        elif old:
            NOTES.remove(table, kept, Discarded(old.title))
            removed.append(old.title)
        character = characters.by_id(table, character.id)
    done = Filled(character, event, written, removed)
    ask_about(table, line.doubts, ValuesPreview(done))
    return done


def _event(character: Character, line: Line) -> ValuesSet:
    others = replace(line.stats, values={})
    replaced = stats.replaced(VAESEN.of(character), line.stats)
    titles = {counter.title for counter in line.counters}
    return ValuesSet(
        line.stats.values,
        None if others == Stats() else others,
        line.counters,
        None if replaced == Stats() else replaced,
        tuple(c for c in COUNTERS.of(character) if c.title in titles and c not in line.counters),
    )


def guard(before: Character, after: Character) -> None:
    """Only a GM ends Broken by hand, or takes away or softens a critical injury."""
    old, new = VAESEN.of(before), VAESEN.of(after)
    if set(old.broken) - set(new.broken):
        raise Refusal("vaesen-stays-broken", name=before.name)
    if lost := [injury.name for injury in old.injuries if injury not in new.injuries]:
        raise Refusal("vaesen-keeps-injuries", name=before.name, injuries=lost[:5])

"""Writing on the sheet."""

from collections.abc import Mapping
from dataclasses import replace

from bot.cogs.d10 import lines
from bot.cogs.d10.entries import Paste, is_life
from bot.cogs.d10.sheet import model
from bot.cogs.d10.store import acting, in_play, playing, save
from bot.play.core.table import Table
from bot.play.sheets.characters import Who
from bot.reading.doubts import ask_about
from bot.text.typed import clean_name, several
from rules.d10 import changes
from rules.d10.life import Life, LifeState
from rules.d10.sheet import Attribute, Sheet, Skill, Status, Trait, TraitKind, find
from rules.errors import Refusal
from rules.names import nearest
from rules.secrecy import Seen
from storage.characters import Character


def enter_line(table: Table, who: Who, text: str) -> Seen[model.Changed]:
    with playing(table, who) as (character, sheet):
        paste = Paste(sheet, character.name)
        after = lines.entered(sheet, lines.read_line(paste, text))
        return _save_entered(table, character, paste, after)


def enter_form(
    table: Table,
    who: Who,
    stamp: int,
    fields: Mapping[str, str],
    shown: Mapping[str, str] | None = None,
) -> Seen[model.Changed]:
    """`shown` is what the form opened with. Without it, `stamp` tells whether that has changed."""
    with playing(table, who) as (character, sheet):
        if shown is None:
            written = lines.write_form(sheet) if stamp == lines.fingerprint(sheet) else {}
            shown = {box.value: text for box, text in written.items()}
        paste = Paste(sheet, character.name)
        return _save_entered(table, character, paste, lines.altered(paste, shown, fields))


def set_attribute(table: Table, who: Who, name: str, value: int) -> Seen[model.Changed]:
    with playing(table, who) as (character, sheet):
        name = clean_name(name)
        old = find(sheet.attributes, name)
        after = sheet.with_attribute(Attribute(name, value)).settled()
        event = model.AttributeSet(
            after.attribute(name).name, value, old.value if old else None, _fate(sheet, after)
        )
        return save(table, character, after, event)


def set_skill(table: Table, who: Who, name: str, value: int, attribute: str) -> Seen[model.Changed]:
    with playing(table, who) as (character, sheet):
        name = clean_name(name)
        after = sheet.with_skill(Skill(name, value, clean_name(attribute))).without_namesake(name)
        event = model.SkillSet(**vars(after.skill(name)), changes=changes.between(sheet, after))
        return save(table, character, after, event)


def set_trait(
    table: Table, who: Who, name: str, kind: TraitKind, disadvantage: bool
) -> Seen[model.Changed]:
    with playing(table, who) as (character, sheet):
        name = clean_name(name)
        after = sheet.with_trait(Trait(name, kind, disadvantage))
        event = model.TraitSet(**vars(after.trait(name)), changes=changes.between(sheet, after))
        return save(table, character, after, event)


def set_status(table: Table, who: Who, name: str, fits: str | None) -> Seen[model.Changed]:
    with in_play(table, who) as (character, sheet):
        name = clean_name(name)
        after = sheet.with_status(Status(name, several(fits, sheet.rollable_names())))
        old = find(sheet.statuses, name)
        event = model.StatusSet(**vars(after.status(name)), fitted=old.fits if old else None)
        return save(table, character, after, event)


def remove_status(table: Table, who: Who, name: str) -> Seen[model.Changed]:
    with playing(table, who) as (character, sheet):
        status = sheet.status(name)
        return save(table, character, sheet.without(status), model.Removed(status.name))


def remove(table: Table, who: Who, name: str) -> Seen[model.Changed]:
    """Where names repeat, an attribute goes last, since skills may stand on it."""
    with playing(table, who) as (character, sheet):
        entry = (
            find(sheet.statuses, name)
            or find(sheet.traits, name)
            or find(sheet.skills, name)
            or find(sheet.attributes, name)
        )
        if entry is None and is_life(name) and sheet.life.maximum:
            return _save_entered(
                table, character, Paste(sheet, character.name), replace(sheet, life=Life())
            )
        if entry is None:
            meant = nearest(name, sheet.all_names())
            raise Refusal("d10-not-on-sheet", who=character.name, typed=name, nearest=meant)
        after = sheet.without(entry).settled()
        value = entry.value if isinstance(entry, Attribute | Skill) else None
        return save(table, character, after, model.Removed(entry.name, value))


def _save_entered(
    table: Table, character: Character, paste: Paste, after: Sheet
) -> Seen[model.Changed]:
    before = paste.sheet
    before.life.require_editable(after.life, by_gm=table.is_gm)
    after = after.settled()
    event = model.Entered(changes.between(before, after), _fate(before, after))
    ask_about(table, paste.doubts, model.EntriesPreview(character.name, event.changes))
    return save(table, character, after, event)


def _fate(before: Sheet, after: Sheet) -> LifeState | None:
    return None if after.life.state is before.life.state else after.life.state


def view(table: Table, who: Who) -> model.SheetView:
    character, sheet = acting(table, who)
    return model.SheetView(character.id, character.name, sheet)

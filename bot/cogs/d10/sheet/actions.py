"""Writing on the sheet."""

from collections.abc import Mapping

from bot.cogs.d10 import lines
from bot.cogs.d10.entries import Paste
from bot.cogs.d10.sheet.model import (
    AttributeSet,
    Changed,
    Entered,
    EntriesPreview,
    Removed,
    SheetView,
    SkillSet,
    StatusSet,
    TraitSet,
)
from bot.cogs.d10.store import acting, in_play, playing, save
from bot.play.characters import Who
from bot.play.doubts import ask_about
from bot.play.sheet import Character
from bot.play.table import Table
from bot.play.typed import clean_name, several
from rules.d10 import changes
from rules.d10.life import LifeState
from rules.d10.sheet import Attribute, Sheet, Skill, Status, Trait, TraitKind, find
from rules.errors import Refusal
from rules.names import nearest
from rules.secrecy import Seen


def enter_line(table: Table, who: Who, text: str) -> Seen[Changed]:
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
) -> Seen[Changed]:
    """`shown` is what the form opened with. If that is forgotten, `stamp` may still tell."""
    with playing(table, who) as (character, sheet):
        if shown is None:
            written = lines.write_form(sheet) if stamp == lines.fingerprint(sheet) else {}
            shown = {box.value: text for box, text in written.items()}
        paste = Paste(sheet, character.name)
        return _save_entered(table, character, paste, lines.altered(paste, shown, fields))


def set_attribute(table: Table, who: Who, name: str, value: int) -> Seen[Changed]:
    with playing(table, who) as (character, sheet):
        name = clean_name(name)
        old = find(sheet.attributes, name)
        after = sheet.with_attribute(Attribute(name, value)).settled()
        event = AttributeSet(
            after.attribute(name).name, value, old.value if old else None, _fate(sheet, after)
        )
        return save(table, character, after, event)


def set_skill(table: Table, who: Who, name: str, value: int, attribute: str) -> Seen[Changed]:
    with playing(table, who) as (character, sheet):
        name = clean_name(name)
        after = sheet.with_skill(Skill(name, value, clean_name(attribute))).without_namesake(name)
        event = SkillSet(**vars(after.skill(name)), changes=changes.between(sheet, after))
        return save(table, character, after, event)


def set_trait(
    table: Table, who: Who, name: str, kind: TraitKind, disadvantage: bool
) -> Seen[Changed]:
    with playing(table, who) as (character, sheet):
        name = clean_name(name)
        after = sheet.with_trait(Trait(name, kind, disadvantage))
        event = TraitSet(**vars(after.trait(name)), changes=changes.between(sheet, after))
        return save(table, character, after, event)


def set_status(table: Table, who: Who, name: str, fits: str | None) -> Seen[Changed]:
    with in_play(table, who) as (character, sheet):
        name = clean_name(name)
        after = sheet.with_status(Status(name, several(fits, sheet.rollable_names())))
        old = find(sheet.statuses, name)
        event = StatusSet(**vars(after.status(name)), fitted=old.fits if old else None)
        return save(table, character, after, event)


def remove_status(table: Table, who: Who, name: str) -> Seen[Changed]:
    with playing(table, who) as (character, sheet):
        status = sheet.status(name)
        return save(table, character, sheet.without(status), Removed(status.name))


def remove(table: Table, who: Who, name: str) -> Seen[Changed]:
    """Where names repeat, an attribute goes last, since skills may stand on it."""
    with playing(table, who) as (character, sheet):
        entry = (
            find(sheet.statuses, name)
            or find(sheet.traits, name)
            or find(sheet.skills, name)
            or find(sheet.attributes, name)
        )
        if entry is None:
            meant = nearest(name, sheet.all_names())
            raise Refusal("d10-not-on-sheet", who=character.name, typed=name, nearest=meant)
        after = sheet.without(entry).settled()
        value = entry.value if isinstance(entry, Attribute | Skill) else None
        return save(table, character, after, Removed(entry.name, value))


def _save_entered(table: Table, character: Character, paste: Paste, after: Sheet) -> Seen[Changed]:
    before = paste.sheet
    before.life.require_editable(after.life, by_gm=table.is_gm)
    after = after.settled()
    event = Entered(changes.between(before, after), _fate(before, after))
    ask_about(table, paste.doubts, EntriesPreview(character.name, event.changes))
    return save(table, character, after, event)


def _fate(before: Sheet, after: Sheet) -> LifeState | None:
    return None if after.life.state is before.life.state else after.life.state


def view(table: Table, who: Who) -> SheetView:
    character, sheet = acting(table, who)
    return SheetView(character.id, character.name, sheet)

"""Writing on the sheet."""

from collections.abc import Mapping

from bot.cogs.d10 import events, lines
from bot.cogs.d10.actions.loading import Who, acting, save
from bot.cogs.d10.views import Changed
from bot.play.sheet import Character
from bot.play.table import Table
from bot.play.typed import clean_name, several
from rules.d10.life import LifeState
from rules.d10.sheet import Attribute, Sheet, Skill, Status, Trait, TraitKind, find
from rules.errors import Refusal
from rules.names import nearest


def enter_line(table: Table, who: Who, text: str) -> Changed:
    character, sheet = acting(table, who)
    return _save_entered(
        table, character, sheet, lines.entered(sheet, lines.read_line(sheet, text))
    )


def enter_form(table: Table, who: Who, shown: int, fields: Mapping[str, str]) -> Changed:
    """What is missing from the form is removed, but only if the form had shown all there is."""
    character, sheet = acting(table, who)
    base = lines.emptied(sheet) if shown == lines.fingerprint(sheet) else sheet
    entered = lines.entered(base, lines.read_form(sheet, fields))
    return _save_entered(table, character, sheet, entered)


def set_attribute(table: Table, who: Who, name: str, value: int) -> Changed:
    character, sheet = acting(table, who)
    name = clean_name(name)
    sheet = sheet.with_attribute(Attribute(name, value)).settled()
    return save(table, character, sheet, events.AttributeSet(**vars(sheet.attribute(name))))


def set_skill(table: Table, who: Who, name: str, value: int, attribute: str) -> Changed:
    character, sheet = acting(table, who)
    name = clean_name(name)
    sheet = sheet.with_skill(Skill(name, value, clean_name(attribute)))
    return save(table, character, sheet, events.SkillSet(**vars(sheet.skill(name))))


def set_trait(table: Table, who: Who, name: str, kind: TraitKind, disadvantage: bool) -> Changed:
    character, sheet = acting(table, who)
    name = clean_name(name)
    sheet = sheet.with_trait(Trait(name, kind, disadvantage))
    return save(table, character, sheet, events.TraitSet(**vars(sheet.trait(name))))


def set_status(table: Table, who: Who, name: str, fits: str | None) -> Changed:
    character, sheet = acting(table, who)
    name = clean_name(name)
    sheet = sheet.with_status(Status(name, several(fits, sheet.rollable_names())))
    return save(table, character, sheet, events.StatusSet(**vars(sheet.status(name))))


def remove_status(table: Table, who: Who, name: str) -> Changed:
    character, sheet = acting(table, who)
    status = sheet.status(name)
    return save(table, character, sheet.without(status), events.Removed(status.name))


def remove(table: Table, who: Who, name: str) -> Changed:
    """Where names repeat, an attribute goes last, since skills may stand on it."""
    character, sheet = acting(table, who)
    entry = (
        find(sheet.statuses, name)
        or find(sheet.traits, name)
        or find(sheet.skills, name)
        or find(sheet.attributes, name)
    )
    if entry is None:
        raise Refusal("d10-not-on-sheet", typed=name, nearest=nearest(name, sheet.all_names()))
    return save(table, character, sheet.without(entry).settled(), events.Removed(entry.name))


def require_gm_for_the_dead(table: Table, before: Sheet, after: Sheet) -> None:
    if before.life.state is LifeState.DEAD and after.life != before.life and not table.is_gm:
        raise Refusal("d10-dead")


def _save_entered(table: Table, character: Character, before: Sheet, after: Sheet) -> Changed:
    require_gm_for_the_dead(table, before, after)
    return save(table, character, after.settled(), events.Entered())

"""Tarot skills and equipment."""

from bot.cogs.tarot.scene import SHEET
from bot.cogs.tarot.sheet.model import Edit, Equipped, SkillRemoved, SkillSet
from bot.cogs.tarot.skills import Repertoire
from bot.play import characters
from bot.play.characters import Who
from bot.play.events import Event
from bot.play.sheet import Character
from bot.play.table import Table
from bot.play.typed import MAX_ENTRIES, clean_name
from rules import names
from rules.errors import Refusal
from rules.secrecy import Seen
from rules.tarot.cards import Skill
from rules.tarot.sheet import TarotSheet
from storage import conflicts


def set_skill(table: Table, name: str, value: int, knowledge: int | None, who: Who) -> Seen[Edit]:
    """Without `knowledge`, a skill keeps what it had."""
    character = characters.acting(table, who)
    sheet, name = SHEET.of(character), clean_name(name)
    old = _own_skill(sheet, name)
    if old is None and len(sheet.skills) >= MAX_ENTRIES:
        raise Refusal("tarot-too-many-skills", limit=MAX_ENTRIES)
    before = (old.value, old.knowledge) if old else ()
    old = old or Skill(name)
    skill = Skill(old.name, value, old.knowledge if knowledge is None else knowledge)
    event = SkillSet(skill.name, skill.value, skill.knowledge, *before)
    return _edit(table, character, sheet.with_skill(skill), event)


def remove_skill(table: Table, name: str, typed: str | None) -> Seen[Edit]:
    character = characters.acting(table, typed)
    sheet, skill = (
        SHEET.of(character),
        Repertoire(table, character, borrows=False).named(clean_name(name)),
    )
    event = SkillRemoved(skill.name, skill.value, skill.knowledge)
    return _edit(table, character, sheet.without_skill(skill.name), event)


def equip(table: Table, weapon: int | None, armour: int | None, typed: str | None) -> Seen[Edit]:
    character = characters.acting(table, typed)
    old = SHEET.of(character)
    sheet = old.equipped(weapon, armour)
    event = Equipped(sheet.weapon, sheet.armour, old.weapon, old.armour)
    if sheet == old:
        return characters.seen(table, character, Edit(character.name, event, waits=False))
    return _edit(table, character, sheet, event)


def _own_skill(sheet: TarotSheet, name: str) -> Skill | None:
    skills = {skill.name: skill for skill in sheet.skills}
    return skills.get(names.find(name, skills) or "")


def _edit(table: Table, character: Character, sheet: TarotSheet, event: Event) -> Seen[Edit]:
    saved = characters.save(table, character, SHEET.put(character, sheet), event)
    waits = conflicts.of_character(table.db, table.id, character.id) is not None
    return characters.seen(table, saved, Edit(saved.name, event, waits))

"""Adding, changing and removing talents and gear."""

from dataclasses import dataclass, replace

from bot.cogs.vaesen import typed
from bot.cogs.vaesen.item.model import ItemSet, key_of
from bot.cogs.vaesen.part import VAESEN
from bot.play import characters, reports
from bot.play.reports import Report
from bot.play.sheet import Character
from bot.play.table import Table
from bot.play.typed import clean_name
from rules import names
from rules.errors import Refusal
from rules.secrecy import Seen
from rules.vaesen.sheet import Item, ItemType
from rules.vaesen.traits import Use


@dataclass(frozen=True)
class Changes:
    """What is None stays as it was."""

    name: str | None = None
    type: ItemType | None = None
    bonus: int | None = None
    skills: tuple[Use, ...] | None = None
    damage: int | None = None
    protection: int | None = None

    def to(self, item: Item) -> Item:
        return replace(item, **{key: new for key, new in vars(self).items() if new is not None})

    def new(self, name: str) -> Item:
        """With no bonus given it adds a die, but only if its skills have no other purpose."""
        other_purpose = self.protection or (self.damage and self.type is ItemType.TALENT)
        return self.to(Item(name, bonus=1 if self.skills and not other_purpose else 0))


def set_named(table: Table, who: str | None, name: str, changes: Changes) -> Seen[Report]:
    character, name = characters.acting(table, who), clean_name(name)
    sheet = VAESEN.of(character)
    old = sheet.item(names.find(name, (item.name for item in sheet.items)) or name)
    return _save(table, character, old, changes.to(old) if old else changes.new(name))


def remove_named(table: Table, who: str | None, name: str) -> Seen[Report]:
    character = characters.acting(table, who)
    return _remove(table, character, typed.item(VAESEN.of(character), name))


def find(table: Table, character_id: int, key: int | None) -> tuple[Character, Item | None]:
    character = characters.acting(table, character_id)
    item = next((item for item in VAESEN.of(character).items if key_of(item) == key), None)
    if key is not None and item is None:
        raise Refusal("item-gone", name=character.name)
    return character, item


def submit(
    table: Table, character_id: int, key: int | None, changes: Changes | None
) -> Seen[Report] | None:
    """With no changes to make, the item is removed. None if it is as it was."""
    character, old = find(table, character_id, key)
    if changes is None:
        return _remove(table, character, old) if old else None
    item = changes.to(old) if old else changes.new(clean_name(changes.name or ""))
    if VAESEN.of(character).item(item.name) not in {None, old}:
        raise Refusal("item-name-taken", name=character.name, item=item.name)
    return None if item == old else _save(table, character, old, item)


def _save(table: Table, character: Character, old: Item | None, item: Item) -> Seen[Report]:
    sheet = VAESEN.of(character)
    if old and old.name != item.name:
        sheet = sheet.without_item(old)
    event = ItemSet(item, old_item=None if old == item else old)
    return reports.edit(table, character, VAESEN.put(character, sheet.with_item(item)), event)


def _remove(table: Table, character: Character, item: Item) -> Seen[Report]:
    after = VAESEN.put(character, VAESEN.of(character).without_item(item))
    return reports.edit(table, character, after, ItemSet(item, removed=True))

"""The controls and the event of talents and gear."""

import zlib
from enum import StrEnum
from typing import Annotated

from bot.cogs.vaesen import wording
from bot.play.events import Event
from bot.text.markup import Markup, lines
from bot.text.words import Words
from bot.ui.controls import Control
from rules.names import identity
from rules.personal import Personal
from rules.vaesen.sheet import Item, ItemType


class ItemSort(StrEnum):
    """What the form asks that an item is."""

    TALENT = "talent"
    GEAR = "gear"
    WEAPON = "weapon"
    ARMOUR = "armour"
    REMOVED = "removed"

    @classmethod
    def of(cls, item: Item) -> "ItemSort":
        return cls.WEAPON if item.is_weapon else cls.ARMOUR if item.protection else cls(item.type)

    @property
    def type(self) -> ItemType:
        return ItemType.TALENT if self is ItemSort.TALENT else ItemType.GEAR


def key_of(item: Item) -> int:
    """What a control names it by, since a control holds no typed text."""
    return zlib.crc32(identity(item.name).encode())


class EditItem(Control, tag="v-item-edit"):
    character: int
    key: int | None = None  # None adds one.


class SubmitItem(Control, tag="v-item-set"):
    character: int
    key: int | None = None


class ItemSet(Event, tag="vaesen.item"):
    item: Annotated[Item, Personal.FROM_SHEET]
    removed: bool = False
    old_item: Annotated[Item, Personal.FROM_SHEET] | None = None

    def tell(self, words: Words, character: str | None) -> Markup:
        item = wording.item(words, self.item)
        before = wording.item(words, self.old_item) if self.old_item else None
        return lines(
            words("log-vaesen-item", character=character, item=item, removed=self.removed),
            before and words("vaesen-before", what=before),
        )

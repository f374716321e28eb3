"""What the asker may see of sheets."""

from dataclasses import dataclass
from enum import StrEnum

from bot.play.sheet import Standing

ON_A_PARTY_PAGE = 8
ON_A_LIST_PAGE = 20


@dataclass(frozen=True)
class SheetView:
    standing: Standing
    controlled: bool


@dataclass(frozen=True)
class PartyView:
    members: list[Standing]
    npcs: bool
    page: int
    pages: int


@dataclass(frozen=True)
class ListedCharacter:
    name: str
    owner_id: int
    npc: bool
    active: bool


@dataclass(frozen=True)
class ListView:
    characters: list[ListedCharacter]
    page: int
    pages: int


class Omission(StrEnum):
    """Why something in a file is not on the sheet, or not all of it."""

    UNKNOWN_KEYS = "unknown-keys"
    OTHER_ITEMS = "other-items"
    NO_DICE = "no-dice"
    WEAPONS = "weapons"
    INJURY_DICE = "injury-dice"
    TOUGHNESS = "toughness"
    PROSE = "prose"


LeftOut = dict[Omission, list[str]]


@dataclass(frozen=True)
class ImportView:
    standing: Standing
    replaced: bool
    left_out: LeftOut


@dataclass(frozen=True)
class ClashView:
    pending_id: int
    name: str
    free_name: str
    may_replace: bool

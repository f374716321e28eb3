"""What the asker may see of sheets."""

from dataclasses import dataclass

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

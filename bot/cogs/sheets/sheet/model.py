"""The controls, events and views of sheets."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.play.core.events import Event
from bot.play.sheets.sections import Section
from bot.play.sheets.sheet import Standing
from bot.text.markup import Markup, mention
from bot.text.words import Words
from bot.ui.controls import Control
from bot.ui.live import Live, Panel
from rules.personal import UserId

ON_A_LIST_PAGE = 20
MOST_AT_ONCE = 30
# The sheet's own tabs: what to roll with, the controls that the first page does not have, and
# the games that the character could take up.
ROLL, MORE, GAMES = "roll", "more", "games"


class NameCharacter(Control, tag="sheet-name"):
    """Submits the form that makes a character."""


class TurnSheet(Control, tag="sheet-page"):
    character: int
    page: int
    tab: str | None = None


class ShareSheet(Control, tag="sheet-share"):
    character: int


class Introduce(Control, tag="sheet-introduce"):
    """With no character, it is the roster's menu."""

    character: int | None


class GiveSheet(Control, tag="sheet-give"):
    """Confirms. `owner` is whose the character was when that was asked."""

    character: int
    to: int
    owner: int


class TurnList(Control, tag="sheet-list"):
    page: int


class LiveDeletion(Live, tag="sheet-deleted"):
    character: int


class Activated(Event, tag="sheet.use"):
    here: bool


class Renamed(Event, tag="sheet.rename"):
    old_name: str


class Given(Event, tag="sheet.give"):
    # Text, because many readers of JSON round numbers as long as a Discord id.
    owner: UserId
    # None for an NPC.
    earlier_owner: UserId | None = None

    def tell(self, words: Words, character: str | None) -> Markup:
        earlier = mention(int(self.earlier_owner)) if self.earlier_owner else None
        owner = mention(int(self.owner))
        return words("log-sheet-give", character=character, owner=owner, earlier=earlier)


class Deleted(Event, tag="sheet.delete"):
    pass


@dataclass(frozen=True)
class SheetView:
    standing: Standing
    controlled: bool
    # Those of the games that the table plays.
    sections: Sequence[Section]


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


@dataclass(frozen=True)
class Named:
    """A character who has just been made or deleted."""

    id: int
    name: str
    npc: bool


@dataclass(frozen=True)
class Made:
    characters: Sequence[Named]
    # The name of the character that they are copies of.
    like: str | None = None
    # The games that a blank player character can begin with.
    games: Sequence[Section] = ()


class LiveParty(Panel, tag="party"):
    page: int
    npcs: bool

    goes_with_channel = True


class TurnParty(Control, tag="party"):
    page: int
    npcs: bool
    live: bool = False

"""The controls and views of the party."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.play.sections import Section
from bot.play.sheet import Standing
from bot.ui.controls import Control
from bot.ui.live import Live, Panel
from storage.characters import Listing

ON_A_PARTY_PAGE = 8


class LiveParty(Panel, tag="party"):
    page: int
    npcs: bool

    goes_with_channel = True


class TurnParty(Control, tag="party"):
    page: int
    npcs: bool
    live: bool = False


class OpenMine(Control, tag="party-mine"):
    """The sheet of whoever taps, or what they roll with."""

    roll: bool

    @property
    def shown_on(self) -> Live:
        return LiveParty(0, npcs=False)


class PickMine(Control, tag="party-choose"):
    """For someone with several characters, none of them active."""

    roll: bool
    part: int


class PickNpc(Control, tag="party-npc"):
    pass


@dataclass(frozen=True)
class PartyView:
    members: list[Standing]
    npcs: bool
    page: int
    pages: int
    # Those of the games that the table plays.
    sections: Sequence[Section]
    live: bool


@dataclass(frozen=True)
class WhoView:
    characters: Sequence[Listing]

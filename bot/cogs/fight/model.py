"""The board's controls, events and views. A view holds nothing of an NPC's sheet."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.play.core.events import Event
from bot.text.markup import Markup
from bot.text.words import Words
from bot.ui.controls import Control
from bot.ui.live import Live, Panel
from rules.fights import Card, FightAction
from rules.personal import CharacterName


class LiveFight(Panel, tag="fight"):
    fight: int
    # When it was sent, as the id of its interaction or its own. Discord's ids grow with time.
    sent: int
    # Whose turn the board showed. That is all that it says once it has folded away.
    round: int = 0
    actors: tuple[int, ...] = ()
    # The character whose turn a GM ended to get here.
    skipped: int | None = None


class Next(Control, tag="fight-next"):
    fight: int
    turn: int
    sent: int = 0

    @property
    def shown_on(self) -> Live:
        return LiveFight(self.fight, self.sent)


class Show(Control, tag="fight-show"):
    pass


class Attack(Control, tag="fight-attack"):
    fight: int


class Join(Control, tag="fight-join"):
    fight: int


class Flee(Control, tag="fight-flee"):
    fight: int


class Swap(Control, tag="fight-swap"):
    fight: int


class Add(Control, tag="fight-add"):
    fight: int


class Adding(Control, tag="fight-adding"):
    fight: int


class End(Control, tag="fight-end"):
    fight: int
    # Never read. The ids on boards that are already posted have it.
    sure: bool = False


class NameMenu(Control):
    """A menu of characters. A long list takes several, which `part` tells apart."""

    fight: int
    part: int = 0


class Joining(NameMenu, tag="fight-joining"):
    pass


class Fleeing(NameMenu, tag="fight-fleeing"):
    pass


class Swapping(NameMenu, tag="fight-swapping"):
    # None while the menu asks who the first of the two is.
    first: int | None = None


class Started(Event, tag="fight.start"):
    tally = "recap-fights"
    belongs_to_table = True


class Joined(Event, tag="fight.join"):
    drawn: tuple[int, ...]


class Fled(Event, tag="fight.flee"):
    pass


class Swapped(Event, tag="fight.swap"):
    opponent: CharacterName


class NewRound(Event, tag="fight.round"):
    round: int

    belongs_to_table = True


class Ended(Event, tag="fight.end"):
    round: int

    belongs_to_table = True


@dataclass(frozen=True)
class CombatantView:
    id: int
    name: str
    # Who is called when it is their turn.
    user_id: int
    fallen: bool
    used: tuple[FightAction, ...]
    terrified: int
    # What the table waits for them to do, besides taking their turn.
    steps: Sequence[str]
    # What each of their games says of them. An NPC has none.
    statuses: Sequence[Callable[[Words], Markup | None]]


@dataclass(frozen=True)
class CardView:
    card: Card
    holders: Sequence[CombatantView]
    acting: bool


@dataclass(frozen=True)
class BoardView:
    id: int
    round: int
    turn: int
    cards: Sequence[CardView]
    live: LiveFight
    skipped: str | None

    @property
    def actors(self) -> list[CombatantView]:
        """Whose turn it is. Those who have fallen count only if nobody on the card stands."""
        holders = [each for card in self.cards if card.acting for each in card.holders]
        return [each for each in holders if not each.fallen] or holders


@dataclass(frozen=True)
class FoldedView:
    round: int
    names: Sequence[str]


@dataclass(frozen=True)
class Told:
    name: str
    event: Event
    # The GM who did it for a player.
    gm_id: int | None = None


@dataclass(frozen=True)
class Change:
    """What an action leaves to be shown."""

    board: BoardView
    # It is someone else's turn now.
    moved_on: bool
    told: Sequence[Told] = ()
    # What a new round did to NPCs: the events, if the asker is a GM, and whether there are any.
    secrets: Sequence[Told] = ()
    has_secrets: bool = False
    # The GM, if they must hear of it.
    summons: int | None = None


@dataclass(frozen=True)
class NamesView:
    """A choice among characters, by id."""

    menu: NameMenu
    names: dict[int, str]
    first: str | None = None


@dataclass(frozen=True)
class Attacker:
    name: str
    game: str
    control: Control

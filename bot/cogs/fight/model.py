"""The board's controls, events and views. A view holds nothing of an NPC's sheet."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.play.core.events import Event
from bot.text.markup import Markup
from bot.text.words import Words
from bot.ui.controls import Control
from bot.ui.live import Live, Panel
from rules.fights import Card, Defence, Extras, FightAction, Tactics
from rules.personal import CharacterName


class LiveFight(Panel, tag="fight"):
    fight: int
    names_record = True
    single = True


class LiveMore(Live, tag="fight.more"):
    fight: int


class LiveAttackers(Live, tag="fight.attackers"):
    """It goes when its turn is over."""

    fight: int
    turn: int


class News(Live, tag="fight.news"):
    """The characters whose alarms a new round has set off."""

    fight: int
    characters: tuple[int, ...]


class OnBoard(Control):
    fight: int

    @property
    def shown_on(self) -> Live:
        return LiveFight(self.fight)


class Next(OnBoard, tag="fight-next"):
    turn: int
    # Never read. The ids on boards that are already posted have it.
    sent: int = 0


class Target(OnBoard, tag="fight-target"):
    """Whoever has yet to attack in the turn attacks this target, with their usual weapon."""

    turn: int
    # None to spread copies over all of the other side.
    target: int | None


class Attacking(Control, tag="fight-attacking"):
    """The form in which those who have the turn are given targets and a weapon."""

    fight: int
    turn: int


class More(OnBoard, tag="fight-more"):
    pass


class Resume(OnBoard, tag="fight-resume"):
    pass


class ViewNews(Control, tag="fight-news"):
    fight: int


class Starting(Control, tag="fight-starting"):
    pass


class Instruct(Control, tag="fight-instruct"):
    fight: int


class Instructing(Control, tag="fight-instructing"):
    fight: int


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


class Instructed(Event, tag="fight.tactics"):
    """With no character, it is for all of the table's NPCs."""

    defence: Defence
    extras: Extras


@dataclass(frozen=True)
class CombatantView:
    id: int
    name: str
    # Who is called when it is their turn.
    user_id: int
    fallen: bool
    used: tuple[FightAction, ...]
    has_attacked: bool
    terrified: int
    # What the table waits for them to do, besides taking their turn.
    steps: Sequence[str]
    # What each of their games says of them. On the board an NPC has none.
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
    skipped: str | None
    timed_out: bool
    # Whom the actors can attack with a tap, and for a player character with what.
    targets: Mapping[int, str]
    weapon: str | None
    # There are several attackers and several targets.
    spreads: bool
    due_at: datetime | None
    paused: bool
    # Some player character is in no fight.
    joinable: bool
    # All of one side are down.
    decided: bool

    @property
    def actors(self) -> list[CombatantView]:
        """Whose turn it is. Those who have attacked or fallen count only if no others are left."""
        holders = [each for card in self.cards if card.acting for each in card.holders]
        standing = [each for each in holders if not each.fallen] or holders
        return [each for each in standing if not each.has_attacked] or standing


@dataclass(frozen=True)
class MoreView:
    live: LiveMore
    joins: bool
    swaps: bool
    flees: bool
    # For a GM alone: the table's tactics, and each NPC's state and own tactics.
    tactics: Tactics | None = None
    npcs: Sequence[tuple[CombatantView, Tactics | None]] = ()


@dataclass(frozen=True)
class AttackAsked:
    control: Attacking
    attackers: Mapping[int, str]
    targets: Mapping[int, str]
    # Each weapon's name, by a value that also names its game.
    weapons: Mapping[str, str]
    weapon: str | None
    chosen: Sequence[int]


@dataclass(frozen=True)
class TacticsAsked:
    fight: int
    npcs: Mapping[int, str]
    tactics: Tactics
    extras: Sequence[Extras]


@dataclass(frozen=True)
class Told:
    name: str
    event: Event
    # The GM who did it for a player.
    gm_id: int | None = None


@dataclass(frozen=True)
class Change:
    """What an action leaves to be shown."""

    fight: int
    # It is someone else's turn now, so a new board follows.
    moved_on: bool
    told: Sequence[Told] = ()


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

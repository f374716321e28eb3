"""What may be shown of a conflict. Only `PickerView` holds secrets, and only its owner gets it."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Any

from bot.cogs.tarot.scene import Venue
from rules.errors import Refusal
from rules.personal import CharacterName, SheetWord, SideName, Statement
from rules.tarot.card_play import CardPlay
from rules.tarot.cards import Cards, Skill, Suit
from rules.tarot.conflict import ConflictKind, ConflictPhase, Hand, Maneuver, Play, Result
from rules.tarot.plays import Draft
from rules.tarot.sheet import Boxes


class ActorState(StrEnum):
    JOINED = "joined"
    CHOOSING = "choosing"
    READY = "ready"
    OUT = "out"
    CONCEDED = "conceded"
    WON = "won"
    LOST = "lost"
    DECIDING = "deciding"
    ACCEPTED = "accepted"
    RAISED = "raised"
    LAYING = "laying"
    WAITING = "waiting"


@dataclass(frozen=True)
class ActorView:
    id: int
    name: CharacterName
    user_id: int
    auto: bool
    side: SideName | None
    intent: Statement
    skill: SheetWord | None
    boxes: Boxes
    temporary_cards: int
    state: ActorState
    but: Statement | None
    dms_closed: bool
    can_raise: bool = True
    # A player's character whose hand is someone else's, as when a GM has entered them.
    borrowed: bool = False


@dataclass(frozen=True)
class FaceUpView:
    """A test while extra cards are laid. An NPC's shows how many cards it has, and not which."""

    actor: int
    maneuver: Maneuver
    target: int
    value: int
    effect: int
    cards: Cards


@dataclass(frozen=True)
class BoardView:
    table_id: int
    conflict_id: int
    venue: Venue
    kind: ConflictKind
    lethal: bool
    raises: int
    phase: ConflictPhase
    round: int
    actors: tuple[ActorView, ...]
    deadline_minutes: int | None
    due_at: datetime | None
    paused: bool
    called_off: bool
    cards: CardPlay = CardPlay.SEALED
    face_up: tuple[FaceUpView, ...] = ()
    # It has ended, and a raise has brought another.
    has_sequel: bool = False
    # Discord's id for the server, for links.
    guild_id: int | None = None

    @property
    def ended(self) -> bool:
        return self.phase is ConflictPhase.ENDED

    def those(self, *states: ActorState) -> list[ActorView]:
        return [actor for actor in self.actors if actor.state in states]

    def users(self, *states: ActorState) -> list[int]:
        """The people who play those actors. Whoever entered one for the bot is not playing."""
        return list(dict.fromkeys(a.user_id for a in self.those(*states) if not a.auto))


@dataclass(frozen=True)
class PlayView:
    """A play once revealed. An NPC's result has no skill and no cards."""

    name: CharacterName
    target: CharacterName
    user_id: int | None
    narrates: bool
    result: Result


@dataclass(frozen=True)
class NarrationView:
    name: CharacterName
    text: Statement
    by_gm: bool


@dataclass(frozen=True)
class RevealView:
    table_id: int
    channel_id: int
    round: int
    kind: ConflictKind
    plays: tuple[PlayView, ...]
    # None once it is too late to narrate it.
    conflict_id: int | None = None
    narrations: tuple[NarrationView, ...] = ()
    decisive: bool = False


@dataclass(frozen=True)
class StatusView:
    board: BoardView
    last: RevealView | None


@dataclass(frozen=True, repr=False)
class SuitView:
    """What a suit's button would lay."""

    suit: Suit
    value: int
    effect: int


@dataclass(frozen=True, repr=False)
class PickerView:
    actor: ActorView
    revision: int
    hand: Hand
    excess: int
    skills: tuple[Skill, ...]
    skill_page: int
    opponents: tuple[ActorView, ...]
    # Every actor that this user chooses for, this one included.
    own: tuple[ActorView, ...]
    draft: Draft
    effect: int
    suits: int
    # Why the draft cannot be locked in, if it cannot.
    problem: Refusal | None
    locked: Play | None
    draft_is_locked: bool
    offers: tuple[SuitView, ...]
    addable: Cards
    shows_more: bool


@dataclass(frozen=True)
class HandView:
    """One user's side of a conflict. There is no picker when they have no cards to play."""

    board: BoardView
    last: RevealView | None
    picker: PickerView | None = field(repr=False)
    owes_answer: bool


@dataclass(frozen=True)
class LockedView:
    """What is left of a picker once its round is revealed."""

    board: BoardView
    round: int
    # None once a later round has been revealed too.
    reveal: RevealView | None
    was_last: bool = True


@dataclass(frozen=True)
class NewsItem:
    """A public log event, in a form that a post can store."""

    tag: str
    event: dict[str, Any]
    character: CharacterName | None


@dataclass(frozen=True)
class News:
    """`posted` says that the asker is elsewhere, so the conflict's channel gets it as a post."""

    table_id: int
    channel_id: int
    items: tuple[NewsItem, ...]
    offers_hand: bool
    # The actors whose plays were handed back.
    unlocked: tuple[CharacterName, ...]
    posted: bool
    # Who acted in place of others, and the users for whom they did.
    by: int | None = None
    tells: tuple[int, ...] = ()
    # No other message will say that the conflict has ended.
    over: bool = False

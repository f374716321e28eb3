"""The controls, events and posts of a conflict as a whole."""

from dataclasses import dataclass
from enum import StrEnum

from bot.cogs.tarot.views import News
from bot.play.core.events import Event
from bot.play.core.posts import Post
from bot.ui.controls import TableControl
from bot.ui.live import Live, Panel
from rules.personal import SideName, Statement
from rules.tarot.conflict import ConflictKind


class OnConflict(TableControl):
    conflict: int


class Join(OnConflict, tag="tarot-join"):
    pass


class SubmitJoin(OnConflict, tag="tarot-joining"):
    pass


class Begin(OnConflict, tag="tarot-begin"):
    @property
    def shown_on(self) -> Live:
        return LiveBoard(self.conflict)


class Cancel(OnConflict, tag="tarot-cancel"):
    pass


class Resume(OnConflict, tag="tarot-resume"):
    round: int


class Accept(OnConflict, tag="tarot-accept"):
    on_verdict: bool = False

    @property
    def shown_on(self) -> Live | None:
        return LiveVerdict(self.conflict) if self.on_verdict else None


class Force(OnConflict, tag="tarot-force"):
    """Confirms moving on without those who were awaited at a `Scene.stamp`, or just one of them."""

    stamp: int
    actor: int | None = None


class HandOver(OnConflict, tag="tarot-hand-over"):
    """Gives a hand to the character's own player."""

    actor: int


class Leave(OnConflict, tag="tarot-leave"):
    actor: int | None = None


class Raise(OnConflict, tag="tarot-raise"):
    actor: int | None = None
    # A GM has said that they mean to raise in a player's place.
    confirmed: bool = False


class Started(Event, tag="tarot.start"):
    intent: Statement
    side: SideName | None
    kind: ConflictKind
    lethal: bool

    is_play = True


class Joined(Event, tag="tarot.join"):
    intent: Statement
    side: SideName | None
    again: bool
    before: Statement | None = None


class Began(Event, tag="tarot.begin"):
    belongs_to_table = True


class Corrected(Event, tag="tarot.damage"):
    damage: int
    before: int | None = None
    # It has undone a verdict.
    reopened: bool = False

    @property
    def memorable(self) -> bool:
        return self.reopened


class HandedOver(Event, tag="tarot.hand_over"):
    pass


class Departure(StrEnum):
    LEFT = "left"
    REMOVED = "removed"
    LEFT_SERVER = "left_server"


class Left(Event, tag="tarot.leave"):
    why: Departure


class LostCharacter(Event, tag="tarot.deleted"):
    """It names nobody, since the character may have been erased for their player's privacy."""


class CalledOff(Event, tag="tarot.end"):
    channel_gone: bool

    belongs_to_table = True


class RefreshBoard(Post, tag="tarot-board"):
    conflict: int


class Announce(Post, tag="tarot-news"):
    news: News


class Sweep(Post, tag="tarot-sweep"):
    conflict: int


# In the form for joining, the choice of no skill or no side.
NONE = "—"


@dataclass(frozen=True)
class JoinView:
    """What the form for joining starts with, and what it offers."""

    character: str
    intent: str
    skill: str | None
    skills: tuple[str, ...]
    side: str | None
    # Each side's name, with the names of its actors.
    sides: dict[str, list[str]]
    sides_are_fixed: bool


@dataclass(frozen=True)
class StandIn:
    """What a GM is told who has entered a player's character."""

    name: str
    owner_id: int
    control: HandOver


class LiveBoard(Panel, tag="tarot.board"):
    conflict: int


class LiveStatus(Live, tag="tarot.status"):
    conflict: int


class LiveVerdict(Live, tag="tarot.verdict"):
    conflict: int

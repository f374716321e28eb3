"""A conflict as it stands. Hands, the deck and unrevealed plays stay out of every `repr`."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Annotated

from rules.errors import Refusal
from rules.personal import Personal, SideName, Statement
from rules.tarot.card_play import CardPlay
from rules.tarot.cards import NO_SKILL, Card, Cards, Skill, highest_first, value_of
from rules.tarot.sheet import Boxes

MAX_ACTORS = 10


class ActorRefusal(Refusal):
    """Its message needs the actor's `name`, which the rules do not know and the caller adds."""


class Maneuver(StrEnum):
    OFFENSIVE = "offensive"
    PREPARATORY = "preparatory"
    DEFENSIVE = "defensive"


class ConflictKind(StrEnum):
    MELEE = "melee"
    FIREFIGHT = "firefight"
    SOCIAL = "social"
    SPACE = "space"


class ConflictPhase(StrEnum):
    GATHERING = "gathering"
    FIGHTING = "fighting"
    DECIDED = "decided"  # One side has won, and the losers may still raise.
    ENDED = "ended"


class Fate(StrEnum):
    """What became of a play."""

    WORKED = "worked"
    OUTVALUED = "outvalued"  # Its target stopped it for free.
    MATCHED = "matched"  # Its target stopped it by matching its effect.
    FELL = "fell"  # A higher value had put its actor out.
    HARMLESS = "harmless"  # An attack that the armour was too heavy for.
    NEEDLESS = "needless"  # An attack on someone whom a higher value had put out.


@dataclass(frozen=True, repr=False)
class Hand:
    ordinary: Cards = ()
    temporary: Cards = ()

    @property
    def cards(self) -> Cards:
        return highest_first(self.ordinary + self.temporary)

    def without(self, gone: Collection[Card]) -> "Hand":
        return Hand(
            tuple(card for card in self.ordinary if card not in gone),
            tuple(card for card in self.temporary if card not in gone),
        )


@dataclass(frozen=True, repr=False)
class Play:
    """One actor's commitment for a round. The test card is the first of the cards."""

    maneuver: Maneuver
    cards: Cards
    target: int
    skill: Skill
    kind: ConflictKind
    discards: Cards = ()
    forced: bool = False
    # With open cards: its actor's turn to add extra cards is over.
    laid: bool = False

    @property
    def value(self) -> int:
        return value_of(self.cards[0], self.skill)


@dataclass(frozen=True)
class Result:
    """A revealed play and what came of it. `boxes` are its actor's after the round."""

    actor: int
    maneuver: Maneuver
    cards: Cards
    target: int
    skill: Skill
    kind: ConflictKind
    forced: bool
    value: int
    effect: int
    fate: Fate
    dealt: int
    drawn: int
    healed: int
    spent: int
    taken: int
    temporary_lost: int
    boxes: Boxes
    # How many temporary cards its actor has for the next round, once that is dealt.
    temporary: int | None = None


@dataclass(frozen=True)
class Round:
    """`results` run from the highest value down."""

    number: int
    results: tuple[Result, ...]
    # It decided the conflict, so nothing was dealt after it.
    decisive: bool = False

    @property
    def narrators(self) -> tuple[int, ...]:
        best = max((result.value, result.effect) for result in self.results)
        return tuple(r.actor for r in self.results if (r.value, r.effect) == best)


@dataclass(frozen=True)
class Actor:
    id: int
    intent: Statement
    side: SideName | None = None
    # The skill of each play unless it names another, and the others that it may name.
    skill: Skill = NO_SKILL
    skills: Annotated[tuple[Skill, ...], Personal.FROM_SHEET] = ()
    weapon: int = 0
    armour: int = 0
    boxes: Boxes = field(default_factory=Boxes)
    hand: Hand = field(default_factory=Hand, repr=False)
    play: Play | None = field(default=None, repr=False)
    conceded_but: Statement | None = None
    accepted: bool = False
    raised_to: Statement | None = None
    raised_to_death: bool = False
    # A winner who was gone before the losers had answered. The win stands.
    left: bool = False

    @property
    def team(self) -> str | int:
        return self.side or self.id

    @property
    def conceded(self) -> bool:
        return self.conceded_but is not None

    @property
    def standing(self) -> bool:
        return not (self.conceded or self.left or self.boxes.full)

    @property
    def excess(self) -> int:
        """How many ordinary cards must be discarded before the next play."""
        return max(0, len(self.hand.ordinary) - self.boxes.hand_size)


@dataclass(frozen=True)
class Conflict:
    kind: ConflictKind = ConflictKind.MELEE
    lethal: bool = False
    # How many times the stakes were raised on the way to this conflict.
    raises: int = 0
    phase: ConflictPhase = ConflictPhase.GATHERING
    round: int = 0
    actors: tuple[Actor, ...] = ()
    deck: Cards = field(default=(), repr=False)
    discards: Cards = field(default=(), repr=False)
    last_round: Round | None = None
    winners: tuple[int, ...] = ()
    called_off: bool = False
    cards: CardPlay = CardPlay.SEALED
    # With open cards: this round's tests are revealed, and extra cards are being laid.
    face_up: bool = False
    # Whose turn that is. Several have it if their values are equal.
    laying: tuple[int, ...] = ()

    def actor(self, actor_id: int) -> Actor:
        return {actor.id: actor for actor in self.actors}[actor_id]

    def with_actor(self, changed: Actor) -> "Conflict":
        actors = (changed if actor.id == changed.id else actor for actor in self.actors)
        return replace(self, actors=tuple(actors))

    @property
    def standing(self) -> list[Actor]:
        return [actor for actor in self.actors if actor.standing]

    @property
    def is_joinable(self) -> bool:
        return self.phase is ConflictPhase.GATHERING and not self.raises

    @property
    def sides(self) -> set[str | int]:
        return {actor.team for actor in self.standing}

    def opponents(self, actor: Actor) -> list[Actor]:
        return [other for other in self.standing if other.team != actor.team]

    @property
    def engaged(self) -> list[Actor]:
        """Those whom the conflict still holds. Everyone else's damage is cleared."""
        if self.phase is ConflictPhase.ENDED:
            return []
        return [a for a in self.actors if not (a.conceded or a.accepted or a.left)]

    @property
    def losers(self) -> list[Actor]:
        """After the verdict: those who have raised, or still may."""
        return [actor for actor in self.engaged if actor.id not in self.winners]

    @property
    def awaited(self) -> list[Actor]:
        """Those who owe a play, their extra cards, or an answer to their defeat."""
        if self.face_up:
            return [a for a in self.standing if a.id in self.laying and a.play and not a.play.laid]
        if self.phase is ConflictPhase.FIGHTING:
            return [actor for actor in self.standing if actor.play is None]
        if self.phase is ConflictPhase.DECIDED:
            return [actor for actor in self.losers if actor.raised_to is None]
        return []

"""A conflict as it is stored: the rules' state, who plays each actor, and where."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from zlib import crc32

from bot.play.core.asker import Place
from bot.play.sheets.sheet import Part
from rules.personal import Statement
from rules.tarot.conflict import Actor, Conflict, ConflictPhase, Round
from rules.tarot.plays import Draft
from rules.tarot.sheet import TarotSheet
from rules.waits import Awaited
from storage.characters import Character

SHEET = Part("tarot", TarotSheet)

UNATTENDED_ROUNDS = 2
# How many of the latest rounds can be narrated.
NARRATABLE_ROUNDS = 3


class ConflictStep(StrEnum):
    PLAY = "tarot-play"
    VERDICT = "tarot-verdict"


def has_played(character: Character) -> bool:
    """A conflict needs nothing filled in, so entering one leaves an empty part on the sheet."""
    return SHEET.key in character.sheet


@dataclass(frozen=True)
class Venue:
    """The names are for DMs, which may be about any of a player's servers."""

    place: Place
    server_name: str
    channel_name: str


@dataclass(frozen=True)
class Seat:
    """The user who entered an actor, and what their picker shows."""

    user_id: int
    auto: bool = False
    draft: Draft = field(default_factory=Draft, repr=False)
    # Grows with each change to the picker, so that Lock in can tell an outdated one.
    revision: int = field(default=0, repr=False)
    skill_page: int = field(default=0, repr=False)
    shows_more: bool = field(default=False, repr=False)
    # No skill was named, so the actor brings whichever is their best at Begin.
    best_skill: bool = False


@dataclass(frozen=True)
class Narration:
    actor: int
    text: Statement
    by_gm: bool  # In place of the actor's player.


@dataclass(frozen=True)
class Chapter:
    """A revealed round, kept for as long as its message can change."""

    round: Round
    narrations: tuple[Narration, ...] = ()


@dataclass(frozen=True)
class Scene:
    """An actor's id is their character's. Names are not kept here, but read from the sheets."""

    id: int
    venue: Venue
    conflict: Conflict
    seats: dict[int, Seat] = field(default_factory=dict)
    board_id: int | None = None
    deadline_minutes: int | None = None
    due_at: datetime | None = None
    # The last round in which a person did anything.
    attended_round: int = 0
    closed_dms: tuple[int, ...] = ()
    story: tuple[Chapter, ...] = ()
    # NPCs keep the names that they had before this record (bot/play/sheets/aliases.py).
    named_before: int = 0
    # A character whom the verdict names has been deleted, so its message is left as it is.
    verdict_is_final: bool = False

    @property
    def channel_id(self) -> int:
        return self.venue.place.channel_id

    @property
    def ended(self) -> bool:
        return self.conflict.phase is ConflictPhase.ENDED

    @property
    def paused(self) -> bool:
        fighting = self.conflict.phase is ConflictPhase.FIGHTING
        return fighting and self.conflict.round - self.attended_round > UNATTENDED_ROUNDS

    @property
    def awaited_people(self) -> list[Actor]:
        return [actor for actor in self.conflict.awaited if not self.seats[actor.id].auto]

    @property
    def awaited(self) -> list[Awaited]:
        """The first is for nobody, since a conflict is open even while it gathers or pauses."""
        step = (
            ConflictStep.VERDICT
            if self.conflict.phase is ConflictPhase.DECIDED
            else ConflictStep.PLAY
        )
        people = [
            Awaited(step, a.id, user_id=self.seats[a.id].user_id) for a in self.awaited_people
        ]
        return [] if self.ended else [Awaited(step), *people]

    @property
    def stamp(self) -> int:
        """Changes with whatever the table is waiting for."""
        conflict, awaited = self.conflict, [actor.id for actor in self.awaited_people]
        return crc32(f"{conflict.phase} {conflict.round} {conflict.face_up} {awaited}".encode())

    def chapter(self, round: int) -> Chapter | None:
        return next((chapter for chapter in self.story if chapter.round.number == round), None)

    def can_narrate(self, round: int) -> bool:
        return any(chapter.round.number == round for chapter in self.story[-NARRATABLE_ROUNDS:])

    def with_chapter(self, chapter: Chapter) -> "Scene":
        """One more is kept than can be narrated, so that its message can lose its button."""
        story = {each.round.number: each for each in (*self.story, chapter)}
        return replace(self, story=tuple(story.values())[-NARRATABLE_ROUNDS - 1 :])

    def entered_by(self, user_id: int) -> list[Actor]:
        return [a for a in self.conflict.actors if self.seats[a.id].user_id == user_id]

    def hands_of(self, user_id: int) -> list[Actor]:
        """The actors whose cards a user may see. Nobody sees those that the bot plays."""
        if self.conflict.phase is not ConflictPhase.FIGHTING:
            return []
        return [a for a in self.entered_by(user_id) if a.standing and not self.seats[a.id].auto]

    def with_seat(self, actor_id: int, seat: Seat) -> "Scene":
        return replace(self, seats={**self.seats, actor_id: seat})

    def with_conflict(self, conflict: Conflict) -> "Scene":
        """Nothing is kept of a user whose last actor has gone."""
        seats = {actor.id: self.seats[actor.id] for actor in conflict.actors}
        users = {seat.user_id for seat in seats.values()}
        closed_dms = tuple(user_id for user_id in self.closed_dms if user_id in users)
        return replace(self, conflict=conflict, seats=seats, closed_dms=closed_dms)

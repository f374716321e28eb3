"""The events and posts of rounds. A post holds ids or public views, never a hand."""

from dataclasses import dataclass, replace
from datetime import datetime

from bot.cogs.tarot.conflict.model import OnConflict
from bot.cogs.tarot.round.outcomes import LoggedPlay, outcomes
from bot.cogs.tarot.views import BoardView, RevealView
from bot.cogs.tarot.wording import cards_by_id
from bot.play.core.events import Event
from bot.play.core.history import Addendum, LoggedEvent
from bot.play.core.posts import Post
from bot.text.markup import Markup, lines, quote, shorten
from bot.text.words import Words
from bot.ui.live import Live
from rules.personal import CharacterName, SheetWord, Statement

_NAME_IN_A_ROUND = 30


class Narrate(OnConflict, tag="tarot-narrate"):
    round: int

    @property
    def shown_on(self) -> Live:
        return LiveReveal(self.conflict, self.round)


class SubmitNarration(OnConflict, tag="tarot-narrating"):
    round: int


@dataclass(frozen=True)
class LoggedDamage:
    character: CharacterName
    before: int
    after: int


class Revealed(Event, tag="tarot.round"):
    round: int
    plays: tuple[LoggedPlay, ...]
    narrators: tuple[CharacterName, ...]
    damage: tuple[LoggedDamage, ...] = ()
    decisive: bool = False
    conflict: int | None = None

    tally = "recap-rounds"
    belongs_to_table = True
    outcome = True

    def tell(self, words: Words, character: str | None) -> Markup:
        told = outcomes(words, self.plays, self.decisive, _NAME_IN_A_ROUND)
        plays = (
            words(
                "log-tarot-round.play",
                name=shorten(play.character, _NAME_IN_A_ROUND),
                target=shorten(play.target, _NAME_IN_A_ROUND),
                maneuver=play.maneuver,
                value=play.value,
                effect=play.effect,
                outcome=outcome,
            )
            for play, outcome in zip(self.plays, told, strict=True)
        )
        damage = [
            words(
                "log-tarot-round.damage",
                name=shorten(each.character, _NAME_IN_A_ROUND),
                before=each.before,
                after=each.after,
            )
            for each in self.damage
        ]
        boxes = words("log-tarot-round.boxes", changes=damage) if damage else None
        return lines(words("log-tarot-round", round=self.round), *plays, boxes)


class NpcPlay(Event, tag="tarot.npc_play"):
    """For GMs: what lay behind an NPC's value, in a round or a quick test."""

    skill: SheetWord | None
    cards: tuple[str, ...]
    value: int

    is_play = True
    outcome = True

    def tell(self, words: Words, character: str | None) -> Markup:
        cards = cards_by_id(words, self.cards)
        facts = {"cards": cards, "skill": self.skill or words.plain("tarot-no-skill")}
        return words("log-tarot-npc_play", character=character, value=self.value, **facts)


class Narrated(Addendum, tag="tarot.narrate"):
    round: int
    text: Statement
    again: bool
    # An older narration has neither. It is matched to its round by the narrator's name.
    conflict: int | None = None
    by_gm: bool | None = None

    def tell(self, words: Words, character: str | None) -> Markup:
        facts = {"character": character, "round": self.round, "again": self.again}
        return lines(words("log-tarot-narrate", **facts), quote(self.text))

    def is_about(self, own: LoggedEvent, earlier: LoggedEvent) -> bool:
        revealed = earlier.event
        if not isinstance(revealed, Revealed) or revealed.round != self.round:
            return False
        if revealed.conflict is None:
            return own.character in revealed.narrators
        return revealed.conflict == self.conflict

    def replaces(self, own: LoggedEvent, earlier: LoggedEvent) -> bool:
        old = earlier.event
        if not (self.again and isinstance(old, Narrated) and old.conflict in {None, self.conflict}):
            return False
        same_voice = (
            own.for_player == earlier.for_player if old.by_gm is None else self.by_gm == old.by_gm
        )
        return same_voice and (self.round, own.character_id) == (old.round, earlier.character_id)

    def alone(self) -> "Narrated":
        return replace(self, again=False)


class Forced(Event, tag="tarot.force"):
    deadline: bool
    # With open cards, it was their turn to lay extra cards.
    laying: bool = False


class Resumed(Event, tag="tarot.resume"):
    pass


class Reveal(Post, tag="tarot-reveal"):
    view: RevealView


class Remind(Post, tag="tarot-remind"):
    conflict: int
    due_at: datetime


class Paused(Post, tag="tarot-paused"):
    board: BoardView


class ShowTests(Post, tag="tarot-tests"):
    conflict: int
    round: int


class LiveReveal(Live, tag="tarot.reveal"):
    conflict: int
    round: int


class LiveTests(Live, tag="tarot.tests"):
    conflict: int
    round: int


class LiveReminder(Live, tag="tarot.reminder"):
    conflict: int
    due_at: datetime


class LivePause(Live, tag="tarot.pause"):
    conflict: int
    round: int

"""What the log says of the tarot game. A card is written like `cups-6`."""

from dataclasses import dataclass
from enum import StrEnum

from bot.cogs.tarot.wording import equipment
from bot.play.events import Event
from bot.text.markup import Markup, lines, shorten
from bot.text.words import Words
from rules.tarot.conflict import ConflictKind, Maneuver

_NAME_IN_A_ROUND = 30


@dataclass(frozen=True)
class SkillSet(Event, tag="tarot.skill"):
    skill: str
    value: int
    knowledge: int


@dataclass(frozen=True)
class SkillRemoved(Event, tag="tarot.remove_skill"):
    skill: str


@dataclass(frozen=True)
class Equipped(Event, tag="tarot.equip"):
    weapon: int
    armour: int

    def tell(self, words: Words, character: str | None) -> Markup:
        gear = equipment(words, self.weapon, self.armour)
        return words("log-tarot-equip", character=character, gear=gear)


@dataclass(frozen=True)
class QuickPlay:
    """An NPC's has no skill or value. The test card is the first of the cards."""

    character: str
    skill: str | None
    hand: tuple[str, ...]
    cards: tuple[str, ...]
    value: int | None
    effect: int

    def tell(self, words: Words) -> Markup:
        return words(
            "log-tarot-play",
            name=self.character,
            value=self.value,
            effect=self.effect,
        )


@dataclass(frozen=True)
class Tested(Event, tag="tarot.test"):
    play: QuickPlay
    difficulty: int | None
    success: bool | None
    note: str

    tally = "recap-tests"

    def tell(self, words: Words, character: str | None) -> Markup:
        return words("log-tarot-test", play=self.play.tell(words), success=self.success)


@dataclass(frozen=True)
class Opposed(Event, tag="tarot.oppose"):
    plays: tuple[QuickPlay, QuickPlay]
    winner: str | None
    note: str

    tally = "recap-tests"

    def tell(self, words: Words, character: str | None) -> Markup:
        first, second = (play.tell(words) for play in self.plays)
        return words("log-tarot-oppose", first=first, second=second, verdict=self.verdict(words))

    def verdict(self, words: Words) -> Markup:
        return words("tarot-wins", name=self.winner) if self.winner else words("tarot-draw")


@dataclass(frozen=True)
class Started(Event, tag="tarot.start"):
    intent: str
    side: str | None
    kind: ConflictKind
    lethal: bool


@dataclass(frozen=True)
class Joined(Event, tag="tarot.join"):
    intent: str
    side: str | None
    again: bool


@dataclass(frozen=True)
class Began(Event, tag="tarot.begin"):
    pass


@dataclass(frozen=True)
class LoggedPlay:
    character: str
    maneuver: Maneuver
    target: str
    cards: tuple[str, ...]
    value: int
    effect: int
    dealt: int
    drawn: int
    healed: int
    kind: ConflictKind
    forced: bool


@dataclass(frozen=True)
class Revealed(Event, tag="tarot.round"):
    round: int
    plays: tuple[LoggedPlay, ...]
    narrators: tuple[str, ...]

    tally = "recap-rounds"

    def tell(self, words: Words, character: str | None) -> Markup:
        plays = (
            words(
                "log-tarot-round.play",
                name=shorten(play.character, _NAME_IN_A_ROUND),
                target=shorten(play.target, _NAME_IN_A_ROUND),
                maneuver=play.maneuver,
                value=play.value,
                effect=play.effect,
                gain=play.dealt + play.drawn + play.healed,
            )
            for play in self.plays
        )
        return lines(words("log-tarot-round", round=self.round), *plays)


@dataclass(frozen=True)
class Forced(Event, tag="tarot.force"):
    deadline: bool


@dataclass(frozen=True)
class Resumed(Event, tag="tarot.resume"):
    pass


@dataclass(frozen=True)
class Corrected(Event, tag="tarot.damage"):
    damage: int


@dataclass(frozen=True)
class Conceded(Event, tag="tarot.concede"):
    but: str

    memorable = True


class Departure(StrEnum):
    LEFT = "left"
    REMOVED = "removed"
    LEFT_SERVER = "left_server"


@dataclass(frozen=True)
class Left(Event, tag="tarot.leave"):
    why: Departure


@dataclass(frozen=True)
class LostCharacter(Event, tag="tarot.deleted"):
    """It names nobody, since the character may have been erased for their player's privacy."""


@dataclass(frozen=True)
class Won(Event, tag="tarot.win"):
    intent: str

    memorable = True


@dataclass(frozen=True)
class NobodyWon(Event, tag="tarot.no_winner"):
    memorable = True


@dataclass(frozen=True)
class Accepted(Event, tag="tarot.accept"):
    pass


@dataclass(frozen=True)
class Raised(Event, tag="tarot.raise"):
    intent: str
    locked: int
    lethal: bool

    memorable = True


@dataclass(frozen=True)
class CalledOff(Event, tag="tarot.end"):
    channel_gone: bool

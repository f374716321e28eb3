"""What the log says of the d10 game."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from bot.play.events import Event
from bot.text.figures import signed
from bot.text.markup import Markup, join, shorten
from bot.text.words import Words
from rules.d10.explosions import Explosions
from rules.d10.life import LifeState
from rules.d10.roll import Edge, Roll
from rules.d10.sheet import TraitKind

Faces = tuple[tuple[int, ...], ...]

_LONGEST_LIST = 300


@dataclass(frozen=True)
class OtherAttempt:
    dice: Faces
    total: int
    botch: bool


@dataclass(frozen=True)
class Rolled(Event, tag="d10.roll"):
    """The attempt that counted, and under an edge the `other`. Nothing here is an NPC's secret."""

    keep: int
    dice: Faces
    total: int
    botch: bool
    explosions: Explosions
    edge: Edge
    other: OtherAttempt | None
    skill: str | None
    target: int | None
    note: str

    tally = "recap-rolls"

    @property
    def memorable(self) -> bool:
        return self.botch

    def thrown(self) -> Iterable[tuple[int, int]]:
        dice = (*self.dice, *(self.other.dice if self.other else ()))
        return ((10, face) for faces in dice for face in faces)

    @classmethod
    def of(
        cls, roll: Roll, explosions: Explosions, skill: str | None, target: int | None, note: str
    ) -> "Rolled":
        used, other = roll.used, roll.other
        return cls(
            keep=roll.pool.keep,
            dice=used.faces,
            total=used.total,
            botch=used.botch,
            explosions=explosions,
            edge=roll.edge,
            other=OtherAttempt(other.faces, other.total, other.botch) if other else None,
            skill=skill,
            target=target,
            note=note,
        )

    def tell(self, words: Words, character: str | None) -> Markup:
        what = self.skill or words("d10-pool", dice=len(self.dice), keep=self.keep)
        dice = " ".join("+".join(map(str, faces)) for faces in self.dice)
        facts = {"what": what, "total": self.total, "dice": dice}
        parts = [
            words("log-d10-roll", character=character, **facts)
            if character
            else words("log-d10-roll.pool", **facts),
            None if self.edge is Edge.PLAIN else words.name(self.edge),
            None if self.target is None else verdict(words, self.total - self.target, self.target),
            words("d10-botch") if self.botch else None,
            self.note,
        ]
        return join(" · ", parts)


def verdict(words: Words, margin: int, target: int) -> Markup:
    by = signed(margin) if margin else "±0"
    return words("d10-verdict", met=margin >= 0, target=target, margin=by)


@dataclass(frozen=True)
class Entered(Event, tag="d10.set"):
    pass


@dataclass(frozen=True)
class AttributeSet(Event, tag="d10.attribute"):
    name: str
    value: int


@dataclass(frozen=True)
class SkillSet(Event, tag="d10.skill"):
    name: str
    value: int
    attribute: str


@dataclass(frozen=True)
class TraitSet(Event, tag="d10.trait"):
    name: str
    kind: TraitKind
    disadvantage: bool


@dataclass(frozen=True)
class StatusSet(Event, tag="d10.status"):
    name: str
    fits: tuple[str, ...]

    def tell(self, words: Words, character: str | None) -> Markup:
        fits = fitting(words, self.fits)
        return words("log-d10-status", character=character, name=self.name, fits=fits)


def fitting(words: Words, fits: tuple[str, ...]) -> str:
    return shorten(", ".join(fits), _LONGEST_LIST) or words("d10-every-roll")


@dataclass(frozen=True)
class Removed(Event, tag="d10.remove"):
    name: str


class BoostReason(StrEnum):
    FIRST_USE = "first-use"
    ROLL = "roll"
    HELP = "help"
    DESCRIPTION = "description"
    GM = "gm"


@dataclass(frozen=True)
class BoostsChanged(Event, tag="d10.boost"):
    reason: BoostReason
    before: int
    boosts: int


@dataclass(frozen=True)
class Helped(Event, tag="d10.help"):
    ally: str


@dataclass(frozen=True)
class LifeChanged(Event):
    """Where a character's life stood afterwards."""

    life: int
    max_life: int
    state: LifeState

    @property
    def memorable(self) -> bool:
        return self.state in {LifeState.DYING, LifeState.DEAD}

    def tell(self, words: Words, character: str | None) -> Markup:
        state = words.name(self.state)
        now = words("d10-life", life=self.life, maximum=self.max_life) if self.max_life else None
        return join(" · ", [self.headline(words, character), now, state])

    def headline(self, words: Words, character: str | None) -> Markup:
        return super().tell(words, character)


@dataclass(frozen=True)
class LifeSet(LifeChanged, tag="d10.life"):
    pass


@dataclass(frozen=True)
class StateSet(LifeChanged, tag="d10.state"):
    pass


@dataclass(frozen=True)
class Damaged(LifeChanged, tag="d10.damage"):
    damage: int


@dataclass(frozen=True)
class Fell(LifeChanged, tag="d10.fall"):
    metres: int
    dice: tuple[int, ...]
    damage: int

    def thrown(self) -> Iterable[tuple[int, int]]:
        return ((10, face) for face in self.dice)


@dataclass(frozen=True)
class TimePassed(LifeChanged, tag="d10.time"):
    minutes: int

    @property
    def memorable(self) -> bool:
        return self.state is LifeState.DEAD


@dataclass(frozen=True)
class Stabilised(LifeChanged, tag="d10.stabilise"):
    pass


@dataclass(frozen=True)
class Rested(LifeChanged, tag="d10.rest"):
    hours: int
    doctor: float
    healed: int

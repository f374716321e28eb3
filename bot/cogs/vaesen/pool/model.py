"""The controls, events and view of a pool."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from bot.cogs.vaesen.events import MEMORABLE_SUCCESSES
from bot.cogs.vaesen.pool import wording
from bot.play.core.events import Event
from bot.text.markup import Markup, join
from bot.text.words import Words
from bot.ui.controls import Control
from bot.ui.live import Live
from rules.errors import Refusal
from rules.vaesen.roll import SIX
from rules.year_zero import Counts, Faces, PoolRoll, Throw

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
# Two dice to a character, so that a hundred fit in an id.
_PAIRS = {digit: (place // SIX + 1, place % SIX + 1) for place, digit in enumerate(_DIGITS)}
_DIGIT_OF = {pair: digit for digit, pair in _PAIRS.items()}


class LivePool(Live, tag="vaesen.pool"):
    pool: int
    names_record = True


class PushPool(Control, tag="pool-push"):
    pool: int
    sure: bool = False

    @property
    def shown_on(self) -> Live | None:
        return None if self.sure else LivePool(self.pool)


class PushUnkept(Control, tag="pool-own"):
    """Away from a table nothing is stored, so the id holds the whole roll."""

    user: int
    needed: int
    dice: int
    base: int
    gear: int
    stress: int | None
    faces: str

    @classmethod
    def of(cls, user_id: int, rolled: PoolRoll) -> Self:
        counts, faces = rolled.first.counts, rolled.first.faces
        pairs = zip(faces[::2], (*faces[1::2], 1), strict=False)
        packed = "".join(_DIGIT_OF[pair] for pair in pairs)
        return cls(user_id, rolled.needed, **vars(counts), faces=packed)

    def unpack(self) -> PoolRoll:
        counts = Counts(self.dice, self.base, self.gear, self.stress)
        if len(self.faces) != (counts.total + 1) // 2 or not set(self.faces) <= _PAIRS.keys():
            raise Refusal("stale-control")
        faces = tuple(face for digit in self.faces for face in _PAIRS[digit])
        return PoolRoll(counts.lay(faces[: counts.total]), self.needed)


@dataclass(frozen=True)
class PoolView:
    rolled: PoolRoll
    user_id: int
    push: PushPool | PushUnkept | None = None


class _Lying(Event):
    dice: Faces
    base: Faces
    gear: Faces
    stress: Faces | None
    panic_die: int | None
    panic: int | None
    successes: int

    @property
    def throw(self) -> Throw:
        return Throw(self.dice, self.base, self.gear, self.stress, self.panic_die)

    def _d6(self, faces: Iterable[int]) -> list[tuple[int, int]]:
        return [(SIX, face) for face in (*faces, self.panic_die) if face]

    def _line(self, words: Words, key: str, damage: tuple[int, int] = (0, 0)) -> Markup:
        who, dice = words("vaesen-bare-pool"), wording.in_a_line(words, self.throw)
        line = words(key, who=who, dice=dice, successes=self.successes)
        return join(" · ", [line, *wording.costs(words, self.throw, damage)])


class Rolled(_Lying, tag="pool.roll"):
    needed: int

    tally = "recap-rolls"

    @property
    def memorable(self) -> bool:
        return self.successes >= MEMORABLE_SUCCESSES or self.panic is not None

    def thrown(self) -> Iterable[tuple[int, int]]:
        return self._d6(self.throw.faces)

    def tell(self, words: Words, character: str | None) -> Markup:
        return self._line(words, "log-vaesen-roll")


class Pushed(_Lying, tag="pool.push"):
    damage: int
    gear_damage: int
    rerolled: tuple[int, ...]  # Places from 0, counting through dice, base, gear and stress.

    tally = "recap-pushes"

    @property
    def memorable(self) -> bool:
        return self.panic is not None

    def thrown(self) -> Iterable[tuple[int, int]]:
        faces = self.throw.faces
        return self._d6(faces[place] for place in self.rerolled)

    def tell(self, words: Words, character: str | None) -> Markup:
        return self._line(words, "log-vaesen-push", (self.damage, self.gear_damage))

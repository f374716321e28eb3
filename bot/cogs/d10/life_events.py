"""The log's entries for each change of a character's life."""

from collections.abc import Iterable
from dataclasses import field

from bot.play.core.events import Event
from bot.text.markup import Markup, join
from bot.text.words import Words
from rules.d10.life import Life, LifeState


class LifeChanged(Event):
    """Where a character's life stood afterwards."""

    life: int
    max_life: int
    state: LifeState
    before: Life | None = field(default=None, kw_only=True)

    @property
    def memorable(self) -> bool:
        return self.state in {LifeState.DYING, LifeState.DEAD}

    def tell(self, words: Words, character: str | None) -> Markup:
        state = words.name(self.state)
        now = words("d10-life", life=self.life, maximum=self.max_life) if self.max_life else None
        return join(" · ", [self.headline(words, character), now, state, self._was(words)])

    def _was(self, words: Words) -> Markup | None:
        if not (old := self.before):
            return None
        changed = old.maximum and (old.current, old.maximum) != (self.life, self.max_life)
        points = f"{old.current}/{old.maximum}" if changed else None
        was = join(", ", [points, None if old.state is self.state else words.name(old.state)])
        return words("d10-was", old=was) if was else None

    def headline(self, words: Words, character: str | None) -> Markup:
        return super().tell(words, character)


class LifeSet(LifeChanged, tag="d10.life"):
    pass


class StateSet(LifeChanged, tag="d10.state"):
    pass


class Damaged(LifeChanged, tag="d10.damage"):
    damage: int
    contest: int | None = None  # The attack that did it.


class Healed(LifeChanged, tag="d10.heal"):
    healed: int


class Fell(LifeChanged, tag="d10.fall"):
    metres: int
    dice: tuple[int, ...]
    damage: int

    def thrown(self) -> Iterable[tuple[int, int]]:
        return ((10, face) for face in self.dice)


class TimePassed(LifeChanged, tag="d10.time"):
    minutes: int

    @property
    def memorable(self) -> bool:
        return self.state is LifeState.DEAD


class Stabilised(LifeChanged, tag="d10.stabilise"):
    pass


class Rested(LifeChanged, tag="d10.rest"):
    hours: int
    doctor: float
    healed: int

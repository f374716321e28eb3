"""What the log says of Vaesen. The same lines announce a change in the channel."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from bot.cogs.vaesen import wording
from bot.play.events import Event
from bot.text.markup import Markup, join, lines, quote, small
from bot.text.words import Words
from rules.vaesen.attempt import Debt, Difficulty, Out, Risk
from rules.vaesen.injuries import Injury
from rules.vaesen.roll import SIX
from rules.vaesen.sheet import Item
from rules.vaesen.traits import Condition, Kind, Trait

MEMORABLE_SUCCESSES = 4


@dataclass(frozen=True)
class Rolled(Event, tag="vaesen.roll"):
    """Any pool. It has no terms, since an NPC's are private."""

    dice: tuple[int, ...]
    successes: int
    skill: Trait | None = None
    needed: int | None = None  # None in an opposed roll.
    note: str = ""

    tally = "recap-rolls"

    @property
    def memorable(self) -> bool:
        return self.successes >= MEMORABLE_SUCCESSES

    def thrown(self) -> Iterable[tuple[int, int]]:
        return ((SIX, face) for face in self.dice)

    def tell(self, words: Words, character: str | None) -> Markup:
        who = wording.roller(words, character, self.skill)
        dice = wording.dice(self.dice)
        line = words("log-vaesen-roll", who=who, dice=dice, successes=self.successes)
        return join(" · ", [line, self.note])


@dataclass(frozen=True)
class Pushed(Event, tag="vaesen.push"):
    dice: tuple[int, ...]
    successes: int
    condition: Condition | Literal["broken"] | None  # None for a pool with no sheet.
    rerolled: tuple[int, ...]  # Places in `dice`, from 0.

    tally = "recap-pushes"

    def thrown(self) -> Iterable[tuple[int, int]]:
        return ((SIX, self.dice[place]) for place in self.rerolled)

    def tell(self, words: Words, character: str | None) -> Markup:
        who, dice = wording.roller(words, character, None), wording.dice(self.dice)
        line = words("log-vaesen-push", who=who, dice=dice, successes=self.successes)
        price = words.name(self.condition) if isinstance(self.condition, Condition) else None
        return join(" · ", [line, words("vaesen-broken") if self.condition == "broken" else price])


@dataclass(frozen=True)
class Ticked(Event, tag="vaesen.condition"):
    condition: Condition
    pays: Debt | None = None

    def tell(self, words: Words, character: str | None) -> Markup:
        line = words("log-vaesen-condition", character=character, condition=self.condition)
        return join(" ", [line, self.pays and words.name(self.pays)])


@dataclass(frozen=True)
class Broke(Event, tag="vaesen.broken"):
    kind: Kind
    injury: Injury
    pays: Debt | None = None

    memorable = True

    def thrown(self) -> Iterable[tuple[int, int]]:
        return ((SIX, face) for face in divmod(self.injury.roll, 10)) if self.injury.roll else ()

    def tell(self, words: Words, character: str | None) -> Markup:
        line = words("log-vaesen-broken", character=character, kind=self.kind)
        return lines(
            join(" ", [line, self.pays and words.name(self.pays)]),
            quote(wording.injury(words, self.injury)),
            small(words("vaesen-stand-in")) if self.injury.stand_in else None,
        )


@dataclass(frozen=True)
class Healed(Event, tag="vaesen.heal"):
    conditions: tuple[Condition, ...]
    broken: tuple[Kind, ...] = ()
    injury: str | None = None

    def tell(self, words: Words, character: str | None) -> Markup:
        if self.injury:
            return words("log-vaesen-heal.injury", character=character, injury=self.injury)
        harms = [wording.harm(words, kind) for kind in self.broken]
        harms += map(words.name, self.conditions)
        return words("log-vaesen-heal", character=character, what=harms)


@dataclass(frozen=True)
class Passed(Event, tag="vaesen.pass"):
    receiver: str


@dataclass(frozen=True)
class Stood(Event, tag="vaesen.stand"):
    pass


@dataclass(frozen=True)
class OutTaken(Event, tag="vaesen.out"):
    out: Out


@dataclass(frozen=True)
class ValuesSet(Event, tag="vaesen.set"):
    values: Mapping[Trait, int]

    def tell(self, words: Words, character: str | None) -> Markup:
        return words(
            "log-vaesen-set", character=character, values=wording.values(words, self.values)
        )


@dataclass(frozen=True)
class ItemSet(Event, tag="vaesen.item"):
    item: Item
    removed: bool = False

    def tell(self, words: Words, character: str | None) -> Markup:
        item = wording.item(words, self.item)
        return words("log-vaesen-item", character=character, item=item, removed=self.removed)


@dataclass(frozen=True)
class Called(Event, tag="vaesen.call"):
    skill: Trait
    difficulty: Difficulty
    risk: Risk
    stakes: str

    def tell(self, words: Words, character: str | None) -> Markup:
        line = words("log-vaesen-call", skill=self.skill)
        risk = None if self.risk is Risk.NONE else words.name(self.risk)
        return join(" · ", [line, words.name(self.difficulty), risk, self.stakes])


@dataclass(frozen=True)
class Helped(Event, tag="vaesen.help"):
    refused: bool = False


@dataclass(frozen=True)
class Challenged(Event, tag="vaesen.challenge"):
    opponent: str
    skill: Trait


@dataclass(frozen=True)
class Cancelled(Event, tag="vaesen.cancel"):
    """A call or a challenge takes no more rolls."""

    skill: Trait


@dataclass(frozen=True)
class Decided(Event, tag="vaesen.oppose"):
    opponent: str | None
    successes: int
    opposing_successes: int

    def tell(self, words: Words, character: str | None) -> Markup:
        first, second = (wording.roller(words, name, None) for name in (character, self.opponent))
        score = f"{self.successes}–{self.opposing_successes}"
        return words("log-vaesen-oppose", first=first, second=second, score=score)


@dataclass(frozen=True)
class TablesLoaded(Event, tag="vaesen.injuries"):
    kinds: tuple[Kind, ...]  # None of them, when the stand-ins are put back.

    def tell(self, words: Words, character: str | None) -> Markup:
        return words("log-vaesen-injuries", kinds=self.kinds or None)

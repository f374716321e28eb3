"""The controls and events of a Vaesen sheet."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.cogs.vaesen import wording
from bot.play.core.events import Event
from bot.play.sheets.characters import SheetControl
from bot.text.markup import Markup, bold, join, lines
from bot.text.words import Words
from bot.ui.controls import Control
from rules.counters import Counter
from rules.vaesen.stats import Stats
from rules.vaesen.traits import (
    Kind,
    Trait,
)


class RollFromSheet(SheetControl, tag="v-sheet-roll"):
    pass


class EditValues(SheetControl, tag="v-sheet-edit"):
    pass


class SubmitValues(Control, tag="v-sheet-set"):
    character: int


class Restore(SheetControl, tag="v-sheet-restore"):
    """Gives back a point of toughness, or with no kind clears a step."""

    kind: Kind | None
    lost: int  # As the sheet showed it, so that a double tap counts once.


class ValuesSet(Event, tag="vaesen.set"):
    values: Mapping[Trait, int]
    others: Stats | None = None
    counters: tuple[Counter, ...] = ()
    replaced: Stats | None = None
    replaced_counters: tuple[Counter, ...] = ()

    prepares = True

    @property
    def stats(self) -> Stats:
        return replace(self.others or Stats(), values=self.values)

    def tell(self, words: Words, character: str | None) -> Markup:
        now = wording.stats(words, self.stats, self.counters)
        return lines(words("log-vaesen-set", character=character, values=now), self.before(words))

    def before(self, words: Words) -> Markup:
        before = wording.stats(words, self.replaced or Stats(), self.replaced_counters)
        return before and words("vaesen-before", what=before)


@dataclass(frozen=True)
class ValuesPreview:
    name: str
    event: ValuesSet

    def tell(self, words: Words) -> Markup:
        values = wording.stats(words, self.event.stats, self.event.counters)
        return lines(join(": ", [bold(self.name), values]), self.event.before(words))


class Restored(Event, tag="vaesen.restore"):
    kind: Kind | None  # None for a step of a track.
    before: int  # Points left, or steps ticked.
    after: int

    def tell(self, words: Words, character: str | None) -> Markup:
        change = f"{self.before} → {self.after}"
        if self.kind is None:
            return words("log-vaesen-restore.track", character=character, change=change)
        what = words("vaesen-toughness", kind=self.kind, points=change)
        return words("log-vaesen-restore", character=character, what=what)

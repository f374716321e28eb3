"""The controls and events of a Vaesen sheet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from bot.cogs.vaesen import about, wording
from bot.play.core.events import Event
from bot.play.sheets.characters import SheetControl
from bot.play.sheets.notes import Note
from bot.text.markup import Markup, bold, join, lines, shorten
from bot.text.words import Words
from bot.ui.controls import Control
from rules.counters import Counter
from rules.vaesen.stats import Stats
from rules.vaesen.traits import (
    Kind,
    Trait,
)
from storage.characters import Character

_GLIMPSE = 60


class RollFromSheet(SheetControl, tag="v-sheet-roll"):
    pass


class EditValues(SheetControl, tag="v-sheet-edit"):
    pass


class Step(StrEnum):
    """The forms that make a character, in their order, and the sheet that they end on."""

    ABOUT = "about"
    VALUES = "values"
    ITEMS = "items"
    SHEET = "sheet"


class FillIn(Control, tag="v-sheet-fill"):
    """Opens a form, by default the first that is empty. One that `leads_on` offers the next."""

    character: int
    step: Step | None = None
    leads_on: bool = True


class SubmitValues(Control, tag="v-sheet-set"):
    """Submits any of the three forms."""

    character: int
    step: Step = Step.VALUES
    leads_on: bool = False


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
class Filled:
    """All that a paste or a form has changed. It holds secrets, and is for its writer alone."""

    # Left out of the repr, by which a question is known again.
    character: Character = field(repr=False)
    values: ValuesSet | None
    notes: Sequence[Note] = ()
    # The titles of notes, and the names of talents and gear.
    removed: Sequence[str] = ()

    @property
    def is_empty(self) -> bool:
        return not (self.values or self.notes or self.removed)

    def tell(self, words: Words) -> Markup:
        values = self.values.tell(words, self.character.name) if self.values else None
        return self.around(words, values)

    def around(self, words: Words, values: Markup | None) -> Markup:
        removed = shorten(", ".join(self.removed), _GLIMPSE)
        return lines(
            values,
            *(about.told(words, note, _GLIMPSE) for note in self.notes),
            removed and words("vaesen-removed", what=removed),
        )


@dataclass(frozen=True)
class ValuesPreview:
    filled: Filled

    def tell(self, words: Words) -> Markup:
        event = self.filled.values or ValuesSet({})
        values = wording.stats(words, event.stats, event.counters)
        head = lines(join(": ", [bold(self.filled.character.name), values]), event.before(words))
        return self.filled.around(words, head)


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

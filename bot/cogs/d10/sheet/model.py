"""The controls, events and views of the sheet."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from bot.play.core.events import Event
from bot.play.sheets.characters import LiveSheet, SheetControl
from bot.text.markup import Markup, bold, join, lines, shorten, size
from bot.text.words import Words
from bot.ui.controls import Control
from bot.ui.live import Live
from rules.d10.changes import Change, D10Entry
from rules.d10.life import LifeState
from rules.d10.sheet import Sheet, TraitKind
from rules.personal import SheetWord

_LONGEST_LIST = 300
_ROOM_FOR_CHANGES = 1200
_ROOM_FOR_A_PREVIEW = 2000
_GRAVE = {LifeState.DYING, LifeState.DEAD}


class RollSkill(Control, tag="d10-roll"):
    """A menu of skills: on the sheet, or with a `part` in the list of them all."""

    character: int
    boost: bool
    part: int | None = None

    @property
    def shown_on(self) -> Live:
        return LiveSheet(self.character) if self.part is None else LiveSkills(self.character)


class ListSkills(SheetControl, tag="d10-skills"):
    pass


class EditSheet(SheetControl, tag="d10-edit"):
    pass


class SubmitSheet(Control, tag="d10-submit"):
    """`shown` is the fingerprint of the lists that the form was filled with, or 0."""

    character: int
    shown: int


class Entered(Event, tag="d10.set"):
    changes: tuple[Change, ...] = ()
    state: LifeState | None = None  # If the edit changed it.

    prepares = True

    @property
    def memorable(self) -> bool:
        return self.state in _GRAVE

    def tell(self, words: Words, character: str | None) -> Markup:
        told = [words("log-d10-set", character=character), listed(words, self.changes)]
        return join(" · ", [join(" ", told), _state(words, self.state)])


@dataclass(frozen=True)
class EntriesPreview:
    name: str
    changes: tuple[Change, ...]

    def tell(self, words: Words) -> Markup:
        return lines(bold(self.name), listed(words, self.changes, "\n", _ROOM_FOR_A_PREVIEW))


class AttributeSet(Event, tag="d10.attribute"):
    name: str
    value: int
    before: int | None = None
    state: LifeState | None = None

    prepares = True

    @property
    def memorable(self) -> bool:
        return self.state in _GRAVE

    def tell(self, words: Words, character: str | None) -> Markup:
        was = None if self.before in {None, self.value} else words("d10-was", old=self.before)
        return join(" · ", [super().tell(words, character), was, _state(words, self.state)])


class SkillSet(Event, tag="d10.skill"):
    name: str
    value: int
    attribute: str
    changes: tuple[Change, ...] = ()

    prepares = True

    def tell(self, words: Words, character: str | None) -> Markup:
        return join(" · ", [super().tell(words, character), listed(words, replacing(self.changes))])


class TraitSet(Event, tag="d10.trait"):
    name: str
    kind: TraitKind
    disadvantage: bool
    changes: tuple[Change, ...] = ()

    prepares = True

    def tell(self, words: Words, character: str | None) -> Markup:
        return join(" · ", [super().tell(words, character), listed(words, replacing(self.changes))])


class StatusSet(Event, tag="d10.status"):
    name: str
    fits: tuple[str, ...]
    fitted: tuple[SheetWord, ...] | None = None  # What it fitted before, if it was there.

    def tell(self, words: Words, character: str | None) -> Markup:
        fits = fitting(words, self.fits)
        told = words("log-d10-status", character=character, name=self.name, fits=fits)
        if self.fitted is None or self.fitted == self.fits:
            return told
        return join(" · ", [told, words("d10-was", old=fitting(words, self.fitted))])


def replacing(changes: Sequence[Change]) -> list[Change]:
    return [change for change in changes if change.old_value is not None]


def listed(
    words: Words, changes: Sequence[Change], between: str = ", ", room: int = _ROOM_FOR_CHANGES
) -> Markup:
    """As many as a line of the log has room for. An export has them all."""
    told = []
    for change in changes:
        one = _told(words, change)
        if (room := room - size(one)) < 0:
            break
        told.append(one)
    more = len(changes) - len(told)
    return join(between, [*told, words("d10-more", count=more) if more else None])


def _told(words: Words, change: Change) -> Markup:
    named = change.kind not in {D10Entry.ATTRIBUTE, D10Entry.SKILL}
    name = join(" ", [words.name(change.kind) if named else None, change.name])
    old, new = change.old_value, change.new_value
    if new is None:
        return words("d10-removed", entry=join(" ", [name, old]))
    return join(" ", [name, new if old is None else f"{old or '(+)'} → {new or '(+)'}"])


def _state(words: Words, state: LifeState | None) -> Markup | None:
    return bold(words.name(state)) if state else None


def fitting(words: Words, fits: tuple[str, ...]) -> str:
    return shorten(", ".join(fits), _LONGEST_LIST) or words("d10-every-roll")


class Removed(Event, tag="d10.remove"):
    name: str
    before: int | None = None

    prepares = True

    def tell(self, words: Words, character: str | None) -> Markup:
        was = None if self.before is None else words("d10-was", old=self.before)
        return join(" · ", [super().tell(words, character), was])


@dataclass(frozen=True)
class Changed:
    """A change to a sheet, told in the words of its log entry."""

    id: int
    name: str
    sheet: Sheet
    event: Event


@dataclass(frozen=True)
class SheetView:
    id: int
    name: str
    sheet: Sheet


class LiveSkills(Live, tag="d10.skills"):
    character: int


class BoostReason(StrEnum):
    FIRST_USE = "first-use"
    ROLL = "roll"
    HELP = "help"
    DESCRIPTION = "description"
    GM = "gm"


class BoostsChanged(Event, tag="d10.boost"):
    reason: BoostReason
    before: int
    boosts: int

    def tell(self, words: Words, character: str | None) -> Markup:
        if self.boosts != self.before:
            return super().tell(words, character)
        key = "at-once" if self.reason is BoostReason.ROLL else "full"
        return words(f"log-d10-boost.{key}", character=character, boosts=self.boosts)

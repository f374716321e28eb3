"""Cutting a paste into who someone is, their described talents and gear, and their values."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.cogs.vaesen import labels, title
from bot.cogs.vaesen.item_lines import EFFECT, RANGE, ItemReader
from bot.cogs.vaesen.marks import Label, Place, Spot, spots
from bot.cogs.vaesen.part import VAESEN
from bot.cogs.vaesen.vocabulary import Word
from bot.play.sheets import counters
from bot.play.sheets.notes import Aspect
from bot.reading import pasted
from bot.reading.doubts import Doubts
from bot.reading.pasted import PastedValue
from bot.text.typed import one_line, visible
from bot.text.words import Words
from rules import names
from rules.errors import Refusal
from rules.vaesen.sheet import Item, ItemType
from storage.characters import Character

_SHORT = Aspect.ARCHETYPE, Aspect.AGE
_TIES = Aspect.RELATIONSHIPS, Aspect.MEMENTO
_LISTS = {Word.TALENTS: ItemType.TALENT, Word.GEAR: ItemType.GEAR}
_SET_APART = re.compile(r'\([^()\n]*\)|["“„”][^"“„”\n]*["“”]')
_YEARS = r"([0-9]{1,3})(?i: (?:years?(?: old)?|år(?: gammal)?|Jahre(?: alt)?))?"
_AN_AGE = re.compile(rf" ?{_YEARS}(?! ?[a-zåäöü0-9])")
_WITH_AN_AGE = (
    re.compile(rf"(?P<archetype>.*?)[-–—/|\s,;(]*(?<![^\s,;(])(?P<age>{_YEARS})[).]?"),
    re.compile(rf"(?P<age>{_YEARS})[,;] ?(?P<archetype>.*)"),
)
_BULLET = re.compile(rf"(?<!\S)([-–{pasted.BULLETS}]) [*_]*$")
# A count or a measure, which a list of values has no place for: `3 candles`, `Rope (10 m)`.
_COUNTED = re.compile(r"^\W*[0-9]+ ?[x×]? \w|\([0-9]+ ?[a-z]{1,2}\)")
_ABOVE_A_SENTENCE = re.compile(
    r"(\w[\w'’-]*(?: [\w'’-]+){0,3})[*_: ]*\n([A-ZÅÄÖÜ+][^\s:(]*(?: [^\s:(]+){4}[^\n]*\.) *$",
    re.MULTILINE,
)
_NO_WORD = re.compile(r"\W*")
_TRAILING = f" \t\n,;|#>/`–—-{pasted.BULLETS}"


@dataclass
class Paste:
    entries: list[PastedValue] = field(default_factory=list)
    # In what a form has altered, an empty text removes its note.
    about: dict[Aspect, str] = field(default_factory=dict)
    items: list[Item] = field(default_factory=list)
    doubts: Doubts = field(default_factory=Doubts)

    def add(self, other: "Paste") -> None:
        self.entries += other.entries
        self.items += other.items
        self.doubts += other.doubts
        for aspect, text in other.about.items():
            if text and self.about.get(aspect, "") not in {"", text}:
                raise Refusal("values-twice", skill=aspect)
            self.about[aspect] = text or self.about.get(aspect, "")


def read(
    words: Words,
    text: str,
    character: Character,
    asked: Aspect | ItemType | None = None,
    prose: Sequence[str] = (),
) -> Paste:
    """`asked` is what a form's field is for. Nothing is looked for in the lines of `prose`."""
    text = visible(text.replace("\r\n", "\n"))
    if "\n" not in text and text.startswith("1. "):  # A numbered list that has lost its lines.
        text = re.sub(r"(?<= )[0-9]{1,2}\. (?=\w[\w ]{2,19}:)", "; ", text)
    found = Paste()
    text = title.cut_off(text, character.name, found.doubts, in_a_form=asked is not None)
    found.add(_Cutting(words, text, character, asked, prose).paste())
    return found


def read_some(words: Words, text: str, character: Character) -> Paste:
    paste = read(words, text, character)
    if not (paste.about or paste.items or any(it.heading != labels.LABEL for it in paste.entries)):
        raise Refusal("values-unreadable", typed=one_line(text))
    return paste


class _Cutting:
    """Goes from word to word. One passage is open at a time, and a mark ends it."""

    def __init__(
        self,
        words: Words,
        text: str,
        character: Character,
        asked: Aspect | ItemType | None,
        prose: Sequence[str],
    ) -> None:
        self._text, self._name, self._found = text, character.name, Paste()
        known = [item.name for item in VAESEN.of(character).items]
        self._items = ItemReader(words, known, self._found.doubts)
        self._counters = {
            *counters.usual_names(),
            *(c.title for c in counters.COUNTERS.of(character)),
        }
        spans = [found.span() for found in _SET_APART.finditer(text)]
        spans += [(at, at + len(line)) for line in prose if (at := text.find(line)) >= 0]
        self._unread = {at for span in spans for at in range(*span)}
        read = [spot for spot in spots(text) if spot.at not in self._unread]
        found = [(spot, label) for spot in read if (label := spot.label())]
        self._marked = {label.aspect for _, label in found if label.marked}
        # The labels that the field of relationships comes with make no paste of it.
        is_as_shown = asked is Aspect.RELATIONSHIPS and self._marked == {*_TIES}
        self._own = _TIES if is_as_shown else ()
        # A whole character is read in the same way in every field.
        if (
            not is_as_shown
            and len({label.aspect for spot, label in found if label.marked or spot.is_capital}) > 1
        ):
            first = next(spots(text))
            asked = None if first in read and self._opens_a_paste(first) else asked
        self._is_a_list = isinstance(asked, ItemType)
        # A command's option has lost its line breaks.
        self._flat = "\n" not in text and not self._is_a_list
        # The open passage: an aspect, an item of a type, or with None values.
        self._open: Aspect | ItemType | None = asked if isinstance(asked, Aspect) else None
        self._start = self._next = 0
        self._has_colon = self._is_asked = self._open is not None
        self._list = asked if isinstance(asked, ItemType) else None
        self._list_start = 0  # Where its heading ends.
        self._had_bullet = ""
        self._values: list[str] = []

    def paste(self) -> Paste:
        for spot in spots(self._text):
            if spot.at >= self._next:
                self._end_if_over(spot)
                if spot.at not in self._unread or self._starts_a_row(spot):
                    self._look_at(spot)
        self._begin(None, len(self._text))
        self._read_values()
        about = self._found.about
        if Aspect.ARCHETYPE in about and Aspect.AGE not in about:
            ways = (each.fullmatch(about[Aspect.ARCHETYPE][:200]) for each in _WITH_AN_AGE)
            if both := next(filter(None, ways), None):
                about |= {Aspect.ARCHETYPE: both["archetype"], Aspect.AGE: both["age"]}
        self._found.about = {aspect: text for aspect, text in about.items() if text}
        return self._found

    def _opens_a_paste(self, spot: Spot) -> bool:
        if label := spot.label():
            return label.marked or not self._text[label.end :].lstrip()[:1].islower()
        return bool(spot.values(self._counters) or ((found := spot.heading()) and found[2]))

    def _end_if_over(self, spot: Spot) -> None:
        """An item and an archetype end with their line, and an age at a comma too."""
        is_short = self._open in _SHORT and not self._is_asked
        is_a_row = self._is_a_list and self._open and not self._in_a_secret
        if is_short or is_a_row or isinstance(self._open, ItemType):
            so_far = _SET_APART.sub(lambda it: "x" * len(it[0]), self._text[self._start : spot.at])
            ends = ",;\n" if self._open is Aspect.AGE else "\n"
            if end := re.match(rf"\W*\w[^{ends}]*(?=[{ends}])", so_far):
                self._begin(None, self._start + end.end())

    def _starts_a_row(self, spot: Spot) -> bool:
        return self._is_a_list and self._list is not None and spot.place is Place.LINE

    def _look_at(self, spot: Spot) -> None:
        place = spot.place
        is_first = self._is_empty(spot) and place is not Place.LINE and self._open is not None
        label = spot.label()
        if isinstance(self._open, ItemType) and not self._flat:
            label = label if label and label.marked and label.aspect.starts_secret else None
            is_first = True  # The rest of the line is its description.
        if label and (label.marked or not is_first) and self._takes(spot, label):
            self._begin(label.aspect, self._cut(spot), label.end)
            self._read_values()
            self._has_colon = label.marked
            self._list = self._list if self._is_a_list else None
        elif not is_first:
            _ = self._at_heading(spot) or self._at_values(spot) or self._at_item(spot)

    def _takes(self, spot: Spot, label: Label) -> bool:
        """Whether the words are a label here, and not part of a sentence or a name."""
        aspect, place, capital = label.aspect, spot.place, spot.is_capital
        in_prose = self._open is not None and self._open not in _SHORT
        if label.marked:
            is_plain = in_prose and place is Place.WITHIN and not capital
            if is_plain and (self._is_asked or not aspect.starts_secret):
                return False
            return self._doubt(spot, label.misspelt or is_plain or self._cuts_what_was_asked(spot))
        after = self._text[label.end : spot.line_end]
        is_taken = aspect in self._marked or aspect in self._found.about or aspect is self._open
        if is_taken or not re.match(r" ?[\w\"“„”]", after) or (self._open is None and spot.item()):
            return False
        if aspect is Aspect.AGE and (in_prose or self._list) and not _AN_AGE.match(after):
            following = next(spots(self._text, label.end), None)
            if not (_AN_AGE.match(after.upper()) and following and following.label()):
                return False
        if self._list:
            is_a_name = self._is_a_list and aspect is not Aspect.DARK_SECRET
            return not is_a_name and place is not Place.WITHIN and self._doubt(spot)
        if not in_prose:
            return capital or place is not Place.WITHIN or self._text[: spot.at].islower()
        return self._ends_prose(spot, aspect, goes_on=after.lstrip()[:1].islower())

    def _ends_prose(self, spot: Spot, aspect: Aspect, *, goes_on: bool) -> bool:
        """Of a label with no colon. It `goes_on` if a small letter follows, as in a sentence."""
        place, capital = spot.place, spot.is_capital
        if not self._has_colon:
            is_clear = place is Place.LINE or (place is Place.APART and capital)
            return (capital or place is not Place.WITHIN) and self._doubt(spot, not is_clear)
        if place is Place.LINE:
            is_unsure = goes_on or self._is_asked
            return (aspect.starts_secret or not goes_on) and self._doubt(spot, is_unsure)
        if self._is_asked or not capital:
            return False
        if goes_on and aspect is not Aspect.DARK_SECRET and place is Place.WITHIN:
            self._doubt(spot, aspect.starts_secret and not self._in_a_secret)
            return False
        is_clear = place is Place.APART and not (
            goes_on or self._in_a_secret or aspect is Aspect.AGE
        )
        return (aspect.starts_secret or not goes_on) and self._doubt(spot, not is_clear)

    def _at_heading(self, spot: Spot) -> bool:
        if not (heading := spot.heading()):
            return False
        meant, end, marked = heading
        in_prose = self._open is not None and self._open not in _SHORT
        if (
            (in_prose or self._is_a_list)
            and not marked
            and not re.match(" [A-ZÅÄÖÜ]", self._text[end:])
        ):
            return False
        if self._is_a_list and self._list and (not marked or meant is Word.NOTE):
            return False
        goes_on = self._in_a_secret and re.match(" *[a-zåäöü]", self._text[end:]) is not None
        self._doubt(spot, goes_on or (in_prose and not marked) or self._cuts_what_was_asked(spot))
        if self._open:
            self._begin(None, self._cut(spot))
        self._list, self._list_start, self._next = _LISTS.get(meant), end, end
        return True

    def _at_values(self, spot: Spot) -> bool:
        place = spot.place
        if not (count := spot.values(self._counters)):
            return False
        if isinstance(self._open, ItemType) and spot.is_bonus():
            return False
        if self._open and self._open not in _SHORT:
            is_midway = place is not Place.LINE
            is_prose = self._is_asked or (count == 1 and not spot.is_capital)
            if is_midway and is_prose:
                return False
            self._doubt(spot, (is_midway and count == 1) or self._cuts_what_was_asked(spot))
        elif self._list and place is Place.WITHIN:
            return False
        if self._open:
            self._begin(None, self._cut(spot))
        if place is Place.LINE and self._is_a_list:
            self._next = spot.line_end
        else:
            self._list = None
        return True

    def _at_item(self, spot: Spot) -> bool:
        place = spot.place
        follows_heading = self._list_start and _NO_WORD.fullmatch(
            self._text, self._list_start, spot.at
        )
        if place is Place.WITHIN and not (self._list and follows_heading):
            return False
        in_about = isinstance(self._open, Aspect)
        if in_about and self._is_asked and not self._is_empty(spot) and self._open not in _SHORT:
            return False
        item, bullet = spot.item(), self._bullet(spot)
        if in_about and self._is_a_list and not item:
            return False
        if self._list and place is Place.LINE and self._took_two_lines(spot, self._list):
            return True
        if self._list and (place is Place.LINE or follows_heading) and self._is_a_row(spot):
            self._begin(self._list, self._cut(spot))
            self._next = spot.at + 1
        elif described := self._description_at(spot):
            if self._open and self._text[: spot.at].rstrip().endswith(",") and not item:
                return False
            self._doubt(spot, self._may_be_a_label(spot) or (in_about and place is not Place.LINE))
            self._begin(self._list or ItemType.GEAR, self._cut(spot))
            self._next, self._had_bullet = described, bullet
        elif self._open and (item or (bullet and bullet == self._had_bullet and not in_about)):
            self._doubt(spot, in_about and (place is not Place.LINE or self._in_a_secret))
            self._begin(None, self._cut(spot))
        return True

    def _is_a_row(self, spot: Spot) -> bool:
        """Whether the line is read as a list's form reads it, and not as values."""
        line = self._text[spot.line_start : spot.line_end]
        is_alone = not self._flat and spot.place is Place.LINE
        return self._is_a_list or bool(is_alone and (_COUNTED.search(line) or RANGE.search(line)))

    def _took_two_lines(self, spot: Spot, type: ItemType) -> bool:
        """A name above its description, as a book has them."""
        found = _ABOVE_A_SENTENCE.match(self._text, spot.at)
        if not found or any(each.label() for each in spots(found[2])):
            return False
        self._begin(None, self._cut(spot))
        self._found.items += self._items.read(f"{found[1]}: {found[2]}", type)
        self._start = self._next = found.end()
        return self._doubt(spot)

    def _description_at(self, spot: Spot) -> int | None:
        """In a list with dashes that has lost its lines, a dash starts the next item instead."""
        item = spot.item()
        start = item[0] if item and item[1] else spot.named() if self._list else None
        is_next = self._bullet(spot) and self._text[:start].rstrip(" *_").endswith(
            self._bullet(spot)
        )
        return None if is_next else start

    def _bullet(self, spot: Spot) -> str:
        """The one before a word, in a text that has lost its lines."""
        found = _BULLET.search(self._text[max(spot.at - 6, 0) : spot.at])
        return found[1] if found and self._flat else ""

    def _may_be_a_label(self, spot: Spot) -> bool:
        """As `Player: Alice` may be, below `Gear: Rope`."""
        is_inline = re.match(r"[^\n]*\w", self._text[self._list_start : spot.line_start])
        return bool(self._list and self._list_start and is_inline) and not EFFECT.search(
            self._text, spot.at, spot.line_end
        )

    @property
    def _in_a_secret(self) -> bool:
        return isinstance(self._open, Aspect) and self._open.starts_secret

    def _cuts_what_was_asked(self, spot: Spot) -> bool:
        """Whether part of what was typed into a secret's own field would be made public."""
        return self._is_asked and self._in_a_secret and not self._is_empty(spot)

    def _is_empty(self, spot: Spot) -> bool:
        return not re.search(r"\w", self._text[self._start : self._cut(spot)])

    def _doubt(self, spot: Spot, is_unsure: bool = True) -> bool:
        if is_unsure:
            self._found.doubts.unsure.append(self._text[spot.at : spot.line_end])
        return True

    def _cut(self, spot: Spot) -> int:
        """Where what starts at a word starts, with its bullet or its emphasis."""
        if spot.place is Place.LINE:
            return max(spot.line_start, self._start)
        return max(len(self._text[: spot.at].rstrip("*_`")), self._start)

    def _begin(self, passage: Aspect | ItemType | None, at: int, start: int | None = None) -> None:
        """End the open passage `at` a place. The next one's text may `start` later."""
        text = self._text[self._start : at]
        if isinstance(self._open, Aspect):
            self._add_about(self._open, text)
        elif self._open:
            text = text.rstrip(_TRAILING)
            self._found.items += self._items.read(text, self._open)
            described = "".join(item.description for item in self._found.items[-1:])
            if self._flat and re.search(":| [-–] ", described):
                self._found.doubts.unsure.append(text)
            if len(self._found.items) > names.MAX_LISTED:
                raise Refusal("too-many-names", limit=names.MAX_LISTED)
        else:
            self._values.append(text)
        self._open, self._is_asked = passage, passage in self._own
        self._start = self._next = at if start is None else start

    def _add_about(self, aspect: Aspect, text: str) -> None:
        if self._start or aspect in _SHORT or len(text) < len(self._text):
            text = text.lstrip(" \t\n|`").rstrip(_TRAILING)
        if self._is_asked and aspect is Aspect.ARCHETYPE and aspect in self._marked:
            self._values.append(text)  # A title, above the archetype itself.
            return
        earlier = self._found.about.get(aspect)
        if aspect in _SHORT:
            text = one_line(text).strip("*_").removesuffix(".")
            if earlier and text not in {"", earlier}:
                raise Refusal("values-twice", skill=aspect)
        self._found.about[aspect] = "\n".join(dict.fromkeys(filter(None, [earlier, text.strip()])))

    def _read_values(self) -> None:
        """A heading holds past the items that were cut out below it, but not past an aspect."""
        text, self._values = (", " if self._flat else "\n").join(self._values), []
        if re.search(r"\w", text):
            self._found.entries += labels.entries(text + "\n" * (not self._flat))

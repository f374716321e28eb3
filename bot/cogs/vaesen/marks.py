"""What can start at a word in a paste: a part of About, a heading, a value, or a talent or gear."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import takewhile

from bot.cogs.vaesen import typed
from bot.cogs.vaesen.item_lines import EFFECT
from bot.cogs.vaesen.vocabulary import READER, Word, is_keyword, is_label, toughness_kinds, word
from bot.play.sheets.notes import Aspect, aspect_of
from bot.reading import pasted
from rules import names
from rules.vaesen.traits import USES

_WORD = r"[^\W\d_]+(?:[-'’][^\W\d_]+)*"
_DECORATION = rf"[-–—+>#*_`|\s{pasted.BULLETS}]"
_OPENS_A_LINE = re.compile(rf"(?:{_DECORATION}|[^\w\s]|\(?[0-9]{{1,2}}[.)] )*(?:[0-9]+ ?)?")
_SEPARATOR = re.compile(rf"(?:[,;.!?)|\t{pasted.BULLETS}]| [-–—/])[\s*_#]*$")
_PHRASES = [re.compile(rf"{_WORD}(?:[ \xa0]{_WORD}){{{more}}}") for more in (2, 1, 0)]
_WHOSE = re.compile(
    r"(?i)^(?:my|his|her|min|mitt|mina|meine?|personal|starting|other|personlig|persönliche) "
)
_COLON = re.compile(r"[*_`]*(?: \(\w+\))?(?:\s?[:=]|\t| ?\|| [-–—] )[*_]*|\*\*|__")
# What else may follow the title of a secret: `Dark secret (GM only):`, `Trauma 2:`, `Trauma?`
_ASIDE = r"[*_]*(?: ?[(\[][^()\[\]\n0-9]{1,60}[)\]]| #?[0-9])?"
_LOOSE_COLON = re.compile(rf"{_ASIDE}[*_]* ?:[*_]*")
_ANY_MARK = re.compile(rf"{_ASIDE}[*_ ]*(?:[?!;.…→>]+[*_]*|(?=\n))")
# `Family secret`, `Barndomstrauma`
_KINDS_OF = {
    Aspect.TRAUMA: re.compile(r"\w+ ?trauma"),
    Aspect.DARK_SECRET: re.compile(r"\w+ ?(?:secret|hemlighet|geheimnis)"),
}
_END_OF_LINE = re.compile(r"[*_ ]*(?=\n|$)")
_NUMBER = re.compile(r"[*_]*(?: \(\w+\))?[-–—:=.|*_\s]{0,9}\+?[0-9]{1,9}(?: ?/ ?[0-9]+)?")
_ITEM = re.compile(r"[^\n,;:.!?()\[\]]{1,64}[(\[]([^()\[\]\n]*)[)\]][*_]*(:| [-–—] )?")
_NAMED = re.compile(
    r"([^\n,;:.!?()\[\]]{1,64}?)(?::| [-–—] |\*\* )[*_ ]*(?![\s*_]|[0-9/ ]+(?:[,;\n]|$))"
)
_NEXT_ITEM = re.compile(rf"[{pasted.BULLETS}]| [-–] \S")
# Other words for them, which are too common to count without a colon.
_ALSO = {
    Aspect.DARK_SECRET: ("Secret", "Secrets", "Hemlighet", "Geheimnis", "Düsteres Geheimnis"),
    Aspect.RELATIONSHIPS: ("Relations", "Relationship", "Relation", "Beziehung"),
    Aspect.MEMENTO: ("Minnesföremål", "Erinnerungsstück"),
}
_HEADINGS = {Word.TALENTS, Word.GEAR, Word.HEADING, Word.TRACK, Word.NOTE}


class Place(Enum):
    LINE = auto()  # It is the first word of its line.
    APART = auto()  # It follows a comma, a full stop or the like.
    WITHIN = auto()


@dataclass(frozen=True)
class Label:
    aspect: Aspect
    end: int
    # By a colon, or by standing alone on its line.
    marked: bool
    misspelt: bool = False


@dataclass(frozen=True)
class Spot:
    """The start of a word."""

    text: str
    at: int

    @property
    def line_start(self) -> int:
        return self.text.rfind("\n", 0, self.at) + 1

    @property
    def line_end(self) -> int:
        end = self.text.find("\n", self.at)
        return len(self.text) if end < 0 else end

    @property
    def place(self) -> Place:
        if self.at - self.line_start < 20 and _OPENS_A_LINE.fullmatch(
            self.text, self.line_start, self.at
        ):
            return Place.LINE
        is_apart = _SEPARATOR.search(self.text[max(self.at - 9, 0) : self.at])
        return Place.APART if is_apart else Place.WITHIN

    @property
    def is_capital(self) -> bool:
        return self.text[self.at].isupper()

    def label(self) -> Label | None:
        for name, end in self._phrases():
            marked = self._marked(end)
            loosely = found.end() if (found := _LOOSE_COLON.match(self.text, end)) else None
            if aspect := aspect_of(name):
                if aspect.starts_secret and not (marked := marked or loosely):
                    found = _ANY_MARK.match(self.text, end)
                    is_asked = found and "?" in found[0] and self.is_capital
                    if found and (is_asked or self.place is not Place.WITHIN):
                        return Label(aspect, found.end(), True, misspelt=True)
                return Label(aspect, marked or end, bool(marked))
            if not (marked or loosely) or not (self.is_capital or self.place is not Place.WITHIN):
                continue
            for aspect in Aspect:
                if not (ends := marked or (aspect.starts_secret and loosely)):
                    continue
                if names.find(name, _ALSO.get(aspect, ())):
                    return Label(aspect, ends, True, self.place is Place.WITHIN)
                # A misspelt secret must not become the end of a motivation.
                alike = [title for title in aspect.titles if abs(len(title) - len(name)) <= 3]
                is_misspelt = len(name) > 5 and not is_keyword(name) and names.misspelt(name, alike)
                is_a_kind = loosely and aspect in _KINDS_OF and _KINDS_OF[aspect].fullmatch(name)
                if is_misspelt or (is_a_kind and self.is_capital):
                    return Label(aspect, ends, True, misspelt=True)
        return None

    def heading(self) -> tuple[Word, int, bool] | None:
        """What it heads, where it ends, and whether it is marked as a heading."""
        for name, end in self._phrases():
            meant = Word.HEADING if pasted.is_column(name) else word(name)
            if meant and meant in _HEADINGS and (self.is_capital or self.place is not Place.WITHIN):
                if marked := self._marked(end) or (name.isupper() and end):
                    return meant, marked, True
                if (
                    self.is_capital
                    and self.place is not Place.WITHIN
                    and READER.kind_of(name) == "h"
                ):
                    return meant, end, False
        return None

    def values(self, counters: Collection[str]) -> int:
        """How many values start here, as far as two. A line of their names counts as two."""
        end = self._value(counters)
        if end is None:
            is_row = self.place is Place.LINE and any(
                typed.find(name, USES) and re.match(r"[*_]*(?:\t| ?\|)", self.text[end : end + 5])
                for name, end in self._phrases()
            )
            return 2 * is_row
        following = next(spots(self.text, end), None)
        if following and following._value(counters):
            return 2
        # Not `Force 9 winds`.
        return int(not re.match(r" *[a-zåäöü]", self.text[end : end + 9]))

    def is_bonus(self) -> bool:
        """Whether a value here has a sign, as in `Lockpicks: Stealth +2`."""
        return any(
            re.match(r":? ?[-+−][0-9]", self.text[end : end + 4]) for _, end in self._phrases()
        )

    def item(self) -> tuple[int, bool] | None:
        """The end of `Name (effects)`, and whether a description follows."""
        found = _ITEM.match(self.text, self.at)
        if found and EFFECT.search(found[1]) and self._is_one_name(found):
            return found.end(), bool(found[2]) and not _END_OF_LINE.match(self.text, found.end())
        return None

    def named(self) -> int | None:
        """Where the description starts, after `Name:` or `Name (anything):`."""
        found = _NAMED.match(self.text, self.at)
        if found and not is_label(found[1].strip("*_")) and self._is_one_name(found):
            return found.end()
        found = _ITEM.match(self.text, self.at)
        return found.end() if found and found[2] and self._is_one_name(found) else None

    def _is_one_name(self, found: re.Match[str]) -> bool:
        """Not `Rope Dark secret:`, which has lost a line break."""
        end = self.at + len(found[0].partition("(")[0])
        for each in takewhile(lambda it: it.at < end, spots(self.text, self.at)):
            label, heading = each.label(), each.heading()
            if each != self and ((label and label.marked) or (heading and heading[2])):
                return False
        return not (is_keyword(found[0]) or _NEXT_ITEM.search(self.text, self.at, end - 1))

    def _value(self, counters: Collection[str]) -> int | None:
        for name, end in self._phrases():
            number = _NUMBER.match(self.text, end)
            is_short = name.isupper() and typed.abbreviated(name, USES)
            is_known = typed.find(name, USES) or toughness_kinds(name) or names.find(name, counters)
            if number and (is_short or is_known):
                return number.end()
        return None

    def _phrases(self) -> Iterator[tuple[str, int]]:
        for pattern in _PHRASES:
            if found := pattern.match(self.text, self.at):
                yield _WHOSE.sub("", found[0]), found.end()

    def _marked(self, end: int) -> int | None:
        found = _COLON.match(self.text, end)
        found = found or (_END_OF_LINE.match(self.text, end) if self.place is Place.LINE else None)
        return found.end() if found else None


def spots(text: str, start: int = 0) -> Iterator[Spot]:
    return (Spot(text, found.start()) for found in re.compile(_WORD).finditer(text, start))

"""Named values as they are pasted from a document, a PDF, a spreadsheet or a chat.

The text is cut into tokens, each of a kind that is written as one character. The grammar is then
a few patterns over the string of those kinds: `Close Combat: 2 (Might)` is `ww:nb`.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from bot.reading.clutter import swept
from bot.text.typed import MAX_NAME, one_line, visible
from rules import names
from rules.errors import Refusal

ATTRIBUTES = (
    *("Attributes", "Attribute", "Characteristics", "Stats", "Statistics"),
    *("Attribut", "Egenskaper", "Grundegenskaper", "Grundegenskap"),
    *("Eigenschaften", "Grundwerte", "Spielwerte", "Merkmale"),
)
SKILLS = (
    *("Skills", "Skill", "Färdigheter", "Färdighet"),
    *("Fertigkeiten", "Fertigkeit", "Fähigkeiten"),
)
# Parts of a character that are text, for which a note is the place.
NOTES = (
    *("Notes", "Description", "Background", "Appearance", "Motivation", "Trauma", "Archetype"),
    *("Secret", "Dark secret", "Relationships", "Ritual", "Powers", "Magical powers"),
    *("Occupation", "Profession", "Yrke", "Beruf"),
    *("Anteckningar", "Beskrivning", "Bakgrund", "Utseende", "Drivkraft", "Arketyp"),
    *("Hemlighet", "Mörk hemlighet", "Relationer", "Krafter", "Magiska krafter"),
    *("Notizen", "Beschreibung", "Hintergrund", "Aussehen", "Archetyp"),
    *("Geheimnis", "Dunkles Geheimnis", "Beziehungen", "Kräfte", "Magische Kräfte"),
)
_COLUMNS = ("Name", "Namn", "Value", "Values", "Wert", "Werte", "Värde", "Värden", "Level", "Stufe")
NONE = ("None", "Nothing", "Inga", "Ingen", "Inget", "Keine", "Nichts")
_AND = {"and", "och", "und"}
# After a comma, these go on with a phrase, as in `Hart, aber fair`.
_GOES_ON = {
    *("but", "yet", "not", "never", "who", "men", "fast", "inte", "aldrig", "som"),
    *("aber", "doch", "sondern", "nicht", "nie", "der", "die", "das", "wenn"),
}
_COURTESY = re.compile(r"(?i)(?:(?:many|vielen|stort) )?(?:thanks?|thx|cheers|tack|danke?)\b")
BULLETS = "•·▪◦‣●○■□►▸☐❏❑◻✦◆◊\uf0a7\uf0b7"
TICKS = "✓✔☑☒"

_LETTER = r"[^\W\d_]"
_BRACKET = r"\((?:[^()]|\([^()]*\))*\)"
_NUMBER = r"(?:[-+]|[−+] ?|(?<!\w)–)?[0-9]{1,9}(?: ?/ ?[0-9]{1,9})?(?![0-9]|[.,][0-9])"
_LOOK_ALIKES = str.maketrans("[]\r\u2028\u2029‐‑", "()\n\n\n--")
# Odd spaces, a PDF's ligatures, and wide characters.
_COMPATIBLE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000\ufb00-\ufb06\uff01-\uff5e]+")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3}|`|\|\|)(?![\s*_])([^\n]{1,200}?)\1")
_QUOTED = re.compile(r'["“„”]([^"“„”]+)["“”]')
_TOKEN = re.compile(
    rf"""
      (?P<count>(?<![^\s,;:])(?:\(?[0-9]{{1,2}}\)|[0-9]{{1,2}}\.|[a-z]\))(?=[ \t]*[^\s0-9,;(]))
    | (?P<word>{_LETTER}+(?:[+#!?]+(?![0-9+]))?
        # Too many stars for emphasis, and digits in a name: K9 3, R2D2 3.
        | (?<={_LETTER})[0-9]*\*{{4,}}
        | (?<={_LETTER})[0-9]+(?:(?=[:=]|\ [0-9]+(?![0-9.)]))|(?={_LETTER}{{1,2}}(?!{_LETTER}))))
    | (?P<odd>[0-9]+{_LETTER}{{1,2}}(?!{_LETTER})[0-9]*)
    | (?P<number>(?-x:{_NUMBER}|\( ?{_NUMBER} ?\)))
    | (?P<bracket>{_BRACKET})
    | (?P<bad>\d+(?:[.,]\d+)*|[()])
    | (?P<colon>[:=])
    | (?P<separator>[\n\t,;|{TICKS}{BULLETS}])
    | (?P<mark>\S)
    """,
    re.VERBOSE,
)
_KINDS = {
    "word": "w",
    "odd": "x",  # 3D can start a name, but 2d6 is no value.
    "number": "n",
    "bracket": "b",
    "bad": "!",
    "colon": ":",
    "separator": ",",
    "mark": "-",
}
# Three more kinds are words: h is a heading, p a heading of prose, and c a column's title.
_NAME = r"[whpcx](?:-*[whpc])*"
_GAP = re.compile(r"[-,:]*")
_HEADING = re.compile(r"(?:[hc](?![-:,]*n)|p(?!n|w+[-:]*n))b?(?:-*:)?")
_LABEL = re.compile(rf"(?P<name>x?{_NAME}-*[nx]?b?)-*:(?![-:,]*n|-*b)")
_VALUE = re.compile(
    rf"(?P<name>{_NAME}?)(?:[-:]*(?P<before>b))?"
    r"(?:[-:,]*(?P<number>n)(?:-*(?P<after>b))?|-*(?=[hp]-*:|,|$)|(?(before)|(?!)))"
)
_PROSE = re.compile(r"-*(?P<text>[^,]+?)-*(?=[hp]-*:|,|$)")
_BARE_PROSE = re.compile(r"-*(?P<text>[^,]+?)-*(?=[hp]|,|$)")
# Between a name and its description, or between two names.
_JOINT = re.compile(r"[:=]| [-–—/] |, [A-ZÅÄÖÜ]|(?<!\w)[-+−][0-9]")
# As in `Weapons training manual`, and not in `Skills stealth 2` or `Talents and gear`.
_GOES_ON_AS_A_NAME = re.compile(
    rf"(?! (?:{'|'.join(_AND)}) )(?: [a-zåäö]+){{1,9}}(?= ?(?:[,;(\n]|$))"
)
_ENDS_IN_VALUE = re.compile(rf"{_NAME}b?[-:]*n(?:.*n)?b?")


@dataclass(frozen=True)
class PastedValue:
    """`Life 9/12` has two numbers, `Club (damage 1)` none. Prose is all name."""

    name: str
    numbers: tuple[int, ...] = ()
    bracket: str = ""
    heading: str | None = None  # As the reader's list spells it.
    typed: str = field(default="", compare=False)
    # Its name may be two that have run together, or hold a heading.
    unsure: bool = field(default=False, compare=False)


@dataclass(frozen=True)
class Group:
    """What follows a label that is no known heading, such as `Thug x3:`."""

    label: str
    entries: list[PastedValue]


@dataclass(frozen=True)
class PasteReader:
    """Headings are single words. Under one of `prose`, an entry may be any text."""

    unreadable: str  # The code of the refusal, which gets the place as `typed`.
    headings: tuple[str, ...] = (*ATTRIBUTES, *SKILLS)
    prose: tuple[str, ...] = ()
    singular: tuple[str, ...] = ()  # Those of `prose` that have one entry below them.

    def entries(self, text: str) -> list[PastedValue]:
        return [entry for group in self.groups(text) for entry in group.entries]

    def groups(self, text: str) -> list[Group]:
        """The first group has no label, unless the text starts with one."""
        found = [Group("", [])]
        for each in _Scan(self, _plain(text, self), flat="\n" not in text).read():
            if isinstance(each, str):
                found.append(Group(each, []))
            elif not names.find(each.typed, NONE):
                found[-1].entries.append(each)
        return [group for group in found if group.label or group.entries]

    def is_joined(self, name: str) -> bool:
        """Whether it looks like more than one name, as do `Feint: a trick` and `COMBAT Claws`."""
        name = re.sub(_BRACKET, "", name)
        words = re.findall(f"{_LETTER}+", name)
        heads = any(word[0].isupper() and self.kind_of(word) in "hpc" for word in words)
        shouts = any(len(word) > 3 and word.isupper() for word in words) and not name.isupper()
        return bool(_JOINT.search(name)) or (len(words) > 1 and heads) or shouts

    def kind_of(self, word: str) -> str:
        return self._kinds.get(names.fold(word), "w")

    @cached_property
    def _kinds(self) -> dict[str, str]:
        lists = {"c": _COLUMNS, "h": self.headings, "p": self.prose}
        return {
            spelling: kind
            for kind, known in lists.items()
            for name in known
            for spelling in names.spellings(name)
        }


def rows(text: str) -> list[str]:
    """The text cut at line breaks and semicolons, except in brackets."""
    found = re.findall(rf"(?:{_BRACKET}|[^;\n])+", text.translate(_LOOK_ALIKES))
    return [row.strip() for row in found if re.search(r"\w", row)]


def undecorated(row: str) -> str:
    """A line of prose without its bullet, its number in a list, or emphasis."""
    row = one_line(_unemphasised(re.sub(r"^\s*\* ", "", row), ""))
    return re.sub(rf"^(?:[-–—+>#]+ |[{TICKS}{BULLETS}] ?|\(?[0-9]{{1,2}}[.)] )+", "", row)


def after_title(text: str, character: str) -> str:
    """What follows the character's name, or their first name, if the text starts with that."""
    for name in character, character.partition(" ")[0]:
        title = re.match(rf"(?i)\W*{re.escape(name)}[*_]*(?:[\s,:]+|$)(?=\W*(\w?))", text)
        if name and title and not title[1].islower() and not title[1].isdigit():
            return text[title.end() :]
    return text


def capitals(name: str) -> int:
    """How many of its words could start a line."""
    return sum(word[0].isupper() for word in name.split())


def is_column(title: str) -> bool:
    """`Name` or `Value`, which say nothing of what stands below them."""
    return bool(names.find(title, _COLUMNS))


def abbreviated(typed: str, known: Iterable[str]) -> list[str]:
    """The names that `PHY` or `Konst.` may be short for. It takes three letters."""
    start = names.fold(typed.replace(".", ""))
    if len(start) < 3:
        return []
    return [name for name in known if any(s.startswith(start) for s in names.spellings(name))]


def _plain(text: str, reader: PasteReader) -> str:
    """Without markdown, and with each row of a table as an ordinary line."""
    text = _COMPATIBLE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    text = swept(visible(text.replace("\r\n", "\n")))
    text = re.sub(r"```(?:[a-z]+\n)?|\[[ xX]\]", " ", text).translate(_LOOK_ALIKES)
    text = re.sub(r"(?m)^#+ ([^\d\n:]+)$(?=\n)", r"\1:", _unemphasised(text, "\t"))
    text = re.sub(
        r"(?<=[a-zåäöüß]) ([A-ZÅÄÖÜ]{4,})\b",  # A heading in capitals starts a line.
        lambda found: f"\n{found[1]}" if reader.kind_of(found[1]) in "hp" else found[0],
        text,
    )
    text = re.sub(rf"([{BULLETS}])\t(?={_LETTER})", r"\1 ", text)
    cut = (re.split(r"[\t|]", row) for row in text.split("\n"))
    table = [[cell.strip() for cell in row if re.search(r"[\w()]", cell)] for row in cut]
    table, lines = [cells for cells in table if cells], []
    while table:
        cells = table.pop(0)
        if table and _shape(cells + table[0]) == "w" * len(cells) + "n" * len(cells):
            cells = [" ".join(pair) for pair in zip(cells, table.pop(0), strict=True)]
        lines.append(_line(cells, reader))
    return re.sub(" +", " ", "\n".join(lines))


def _unemphasised(text: str, boundary: str) -> str:
    # Where bold ends and a word follows, a line break was lost after a title.
    text = re.sub(rf"(?<={_LETTER})(\*\*|__) (?={_LETTER})", rf"\1{boundary or ' '}", text)
    for _ in range(2):  # Italics in bold.
        text = _EMPHASIS.sub(r"\2", text)
    return text


def _shape(cells: list[str]) -> str:
    return "".join(
        "n" if re.fullmatch(_NUMBER, cell) else "?" if re.search(r"[\d(:]", cell) else "w"
        for cell in cells
    )


def _line(cells: list[str], reader: PasteReader) -> str:
    kinds = [reader.kind_of(cell) for cell in cells]
    if set(kinds) <= set("hpc"):  # The titles of the columns.
        return "" if len(cells) > 1 and is_column(cells[0]) else cells[0]
    if kinds[0] == "w" and _shape(cells) in {"wnw", "wwn"}:
        number, other = sorted(cells[1:], key=lambda cell: _shape([cell]))
        return f"{cells[0]} {number} ({other})"
    return "\t".join(cells)


class _Scan:
    def __init__(self, reader: PasteReader, text: str, *, flat: bool = False) -> None:
        """A `flat` text has no line breaks, and so may have lost some."""
        self._reader, self._text, self._flat = reader, text, flat
        self._start = 0  # Of the entry that is being read, with its heading or label.
        self._tokens = list(_TOKEN.finditer(text))
        self._kinds = self._classified()
        self._heading: str | None = None
        self._prose = _PROSE
        self._had_bullet = False  # The entry before this one, below the same heading.
        self._first = False  # Nothing has been read since the heading.

    def read(self) -> Iterator[PastedValue | str]:
        """Entries, and the labels between them."""
        at = 0
        while (at := self._past_gap(at)) < len(self._kinds):
            found, at = self._next(at)
            yield from found
            if any(isinstance(each, PastedValue) for each in found):
                self._start = at

    def _next(self, at: int) -> tuple[list[PastedValue | str], int]:
        kinds, in_prose = self._kinds, self._heading in self._reader.prose
        after_colon = in_prose and self._first and "," not in kinds[at - 1]
        if (found := _HEADING.match(kinds, at)) and not (after_colon and ":" not in found[0]):
            self._enter(self._tokens[at][0], marked=kinds[at + 1 : at + 2] in {":", "-", ","})
            return [], found.end()
        joins = kinds[at + 1 : at + 2] in ({"p"} if in_prose else {"w", "h", "p"})
        if joins and self._tokens[at][0].lower() in _AND:
            return [], at + 1
        if in_prose and (found := self._phrase(at)):
            if after_colon or not _ENDS_IN_VALUE.fullmatch(found["text"]):
                self._first = False
                text = self._prose_at(found)
                unsure = self._is_unsure(text, found)
                return [PastedValue(text, (), "", self._heading, text, unsure)], found.end()
            self._heading = None
        if (found := _LABEL.match(kinds, at)) and not re.search("[hp]$", found["name"]):
            # `Trauma:` ends a list of gear, where `Melee:` only groups some of the skills.
            self._heading = self._heading if self._heading in (*ATTRIBUTES, *SKILLS) else None
            return [self._slice(found, "name")], found.end()
        if found := _VALUE.match(kinds, at):
            return [self._value(found)], found.end()
        if kinds[at] == "b":
            return list(_Scan(self._reader, self._tokens[at][0][1:-1]).read()), at + 1
        raise self._unreadable(at)

    def _phrase(self, at: int) -> re.Match[str] | None:
        """Prose up to a separator. A comma is part of it in quotes, or behind a bullet."""
        kinds = self._kinds
        whole = self._is_bulleted(at) or self._tokens[at - 1][0] in '"“„”'
        while (found := self._prose.match(kinds, at)) and (end := found.end()) < at + MAX_NAME:
            more = self._prose.match(kinds, end + 1)
            if not more or self._tokens[end][0] != "," or _HEADING.match(kinds, end + 1):
                break
            closed = self._tokens[end - 1][0] in '"“”)'
            goes_on = (whole and not closed) or self._tokens[end + 1][0] in _GOES_ON
            if not goes_on or _ENDS_IN_VALUE.fullmatch(more["text"]):
                break
            kinds = f"{kinds[:end]}-{kinds[end + 1 :]}"
        return found

    def _is_bulleted(self, at: int) -> bool:
        gap = range(len(self._kinds[:at].rstrip("-,:")), at)
        return any(self._kinds[n] != "-" and self._tokens[n][0] not in "\n\t,;|:=" for n in gap)

    def _enter(self, word: str, *, marked: bool) -> None:
        known = (*self._reader.prose, *self._reader.headings)
        self._heading = names.find(word, known) or self._heading
        self._prose, self._first = _PROSE if marked else _BARE_PROSE, True
        self._had_bullet = False

    def _value(self, found: re.Match[str]) -> PastedValue:
        name, bracket = self._slice(found, "name"), self._slice(found, "before")
        if after := self._slice(found, "after"):
            name, bracket = f"{name} {bracket}".strip(), after
        digits = re.sub("[ ()]", "", re.sub("[−–]", "-", self._slice(found, "number")))
        numbers = tuple(map(int, filter(None, digits.rstrip(".").split("/"))))
        typed, unsure = self._slice(found, 0), self._is_unsure(name, found)
        return PastedValue(name, numbers, bracket[1:-1].strip(), self._heading, typed, unsure)

    def _is_unsure(self, name: str, found: re.Match[str]) -> bool:
        """With no separator on either side, `Feint Parry` may as well be two lines as one.

        A line with no bullet among lines that have one may be a heading.
        """
        at, bullet = found.start(), self._is_bulleted(found.start())
        stands_out = self._had_bullet and not bullet and self._tokens[at - 1][0] == "\n"
        self._had_bullet = bullet
        around = self._kinds[self._start : found.end() + 1]
        loose = self._flat and found[0] != self._kinds and "," not in around
        loose &= self._heading not in self._reader.singular
        return (
            (stands_out and "n" not in found[0])
            or (loose and capitals(name) > 1)
            or bool(_COURTESY.match(name))
            or self._reader.is_joined(name)
        )

    def _past_gap(self, at: int) -> int:
        gap = _GAP.match(self._kinds, at)
        return gap.end() if gap else at

    def _slice(self, found: re.Match[str], group: str | int) -> str:
        start, end = found.span(group)
        if start == end:
            return ""
        return one_line(self._text[self._tokens[start].start() : self._tokens[end - 1].end()])

    def _prose_at(self, found: re.Match[str]) -> str:
        """With the marks that belong to it, such as an opening quote or a closing emoji."""
        first = self._tokens[found.start()].start()
        glued = re.search(r"[^\w\s:=,;|•·–—-]*$", self._text[max(first - 3, 0) : first])
        text = ((glued[0] if glued else "") + self._slice(found, 0)).rstrip(" -–—/}.")
        return quoted[1] if (quoted := _QUOTED.fullmatch(text)) else text

    def _unreadable(self, at: int) -> Refusal:
        """Names the place: from the name before it to the next separator."""
        before = re.search(rf"(?:{_NAME}[^,whpc]*)?$", self._kinds[max(at - 20, 0) : at])
        start = at - len(before[0] if before else "")
        end = (self._kinds + ",").index(",", at)
        place = self._text[self._tokens[start].start() : self._tokens[end - 1].end()]
        return Refusal(self._reader.unreadable, typed=one_line(place))

    def _classified(self) -> str:
        """Bullets and the numbers of a list become separators, also where line breaks were lost."""
        kinds: list[str] = []
        bullets, counted, opening = set[str](), 0, True
        for token in self._tokens:
            text, kind = token[0], _KINDS.get(token.lastgroup or "", "n")
            if token.lastgroup == "count":
                place = int(digits) if (digits := re.sub(r"\D", "", text)) else 0
                follows = counted > 0 and place == counted + 1
                starts = opening and (place == 1 or kinds[-1:] in ([], [","], ["n"], ["b"]))
                if starts or follows or not place:
                    kind, counted = ",", place
            elif kind == "w":
                kind = self._reader.kind_of(text)
                if (
                    kind == "h"
                    and text.istitle()
                    and _GOES_ON_AS_A_NAME.match(self._text, token.end())
                ):
                    kind = "w"
            elif kind == "-" and self._stands_alone(token):
                again = f" {text} " in self._text[token.end() : token.end() + 2 * MAX_NAME]
                if opening and (kinds[-1:] in ([], [","], [":"]) or (kinds[-1] == "p" and again)):
                    bullets.add(text)
                kind = "," if text in bullets else kind
            if kind == "," and text not in "\n\t,;|" and self._heads_a_list(kinds):
                kind = ":"
            kinds.append(kind)
            named = kind == ":" and kinds[-2:-1] == ["w"]
            opening = kind in ",hpnb:" and not named
        return "".join(kinds)

    def _heads_a_list(self, kinds: list[str]) -> bool:
        """Whether the word before a bullet is a heading of prose, though no line break shows it."""
        word = self._tokens[len(kinds) - 1][0]
        starts_a_line = word[0].isupper() or self._text[1:].islower()
        is_plural = not names.find(word, self._reader.singular)
        return kinds[-1:] == ["p"] and is_plural and starts_a_line

    def _stands_alone(self, token: re.Match[str]) -> bool:
        return not (self._text[token.start() - 1 : token.start()].strip() or token[0] == "&") and (
            self._text[token.end() : token.end() + 1].isspace()
        )

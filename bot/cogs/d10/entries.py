"""What pasted values mean in this game, where every sheet names its own attributes and skills."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise

from bot.cogs.d10 import traits
from bot.reading import pasted
from bot.reading.doubts import Doubts
from bot.reading.pasted import PastedValue
from bot.text.typed import clean_name
from rules import names
from rules.d10.limits import MAX_DICE, MAX_ENTRIES
from rules.d10.sheet import CONSTITUTION, Attribute, Sheet, Skill, Trait, find
from rules.errors import Refusal

_TITLES = ("Name", "Namn", "Character", "Charakter", "Rollperson")
_OTHER_PARTS = (
    *("Equipment", "Gear", "Inventory", "Weapons", "Ausrüstung", "Inventar", "Waffen"),
    *("Utrustning", "Vapen", *pasted.NOTES),
)
# Sheets give these names a number too, though they are seldom rolled.
_FIGURES = (
    *("Age", "Height", "Weight", "Money", "Gold", "Experience", "XP", "Boosts", "Level", "Armour"),
    *("Alter", "Größe", "Gewicht", "Geld", "Erfahrung", "EP", "Schübe", "Stufe", "Rüstung"),
    *("Ålder", "Längd", "Vikt", "Pengar", "Erfarenhet", "Nivå", "Rustning", "Armor"),
)
READER = pasted.PasteReader(
    "d10-unreadable", prose=(*traits.HEADINGS, *_TITLES), singular=traits.SINGULAR
)
_MOST = r"(?:max(?:imum|imal(?:es?|t)?)?|hogsta|total)"
_NOW = r"(?:current|now|aktuell(?:es?|t)?|nuvarande|nu)"
_LIFE = re.compile(
    rf"(?:{_MOST}|(?P<now>{_NOW}))?"
    r"(?:life(?:points?)?|liv(?:spoang)?|leben(?:spunkte|senergie)?|le?p|hp|h(?:it|ealth)points?"
    rf"|trefferpunkte|kroppspoang|kp|health|gesundheit|halsa)(?:{_MOST}|(?P<later>{_NOW})|hp|lp)?"
)
# Life in some games, and an attribute in others.
_HEALTH = ("Health", "Gesundheit", "Hälsa")
_OUT_OF = ("of", "out of", "von", "av")
_MOST_ENTRIES = 4 * MAX_ENTRIES
_LONGEST_INITIALS = 4
_FEW = 10
_A_SLIP = 0.85  # How alike two names must be for one to be a typo. Nahkampf and Fernkampf are not.
_LONGEST_NAME = 6  # In words, where a name has run into the text before it.
# In words. A longer first name is likelier a title and a name: `Ulf der Starke Nahkampf`.
_LONGEST_FIRST = 3
_LEAD = re.compile(
    r"(?P<indent>\s*)"
    r"(?:(?P<lesser>[◦○▪■\uf0a7]|(?:o|[a-z][.)])\s)|(?P<bullet>[•●\uf0b7]|[-–*+]\s))?"
)
_LOST_BREAK = re.compile(r"(?<=[0-9)]) (?=\s*[^\s0-9(/])")
_STEP = 2  # One space more is no indent.


@dataclass(frozen=True)
class LifePoints:
    """With a current life, a maximum of 0 leaves the sheet's as it is."""

    maximum: int
    current: int | None


Typed = Attribute | Skill | Trait | LifePoints


@dataclass(frozen=True)
class Paste:
    """The sheet that a text is for, and what its readers have had to guess."""

    sheet: Sheet
    character: str = ""
    doubts: Doubts = field(default_factory=Doubts)

    def is_title(self, text: str) -> bool:
        return not pasted.after_title(text, self.character)


def read(paste: Paste, text: str, heading: str | None = None, whole: str = "") -> list[Typed]:
    """The text stands under `heading`, unless it says otherwise. It may be some rows of `whole`."""
    groups = READER.groups(_untitled(paste, traits.plain(text)))
    entries = [entry for group in groups for entry in group.entries]
    if len(groups) + len(entries) > _MOST_ENTRIES:
        raise Refusal("too-many-names", limit=_MOST_ENTRIES)
    reading = _Reading(paste, entries, heading)
    reading.note_indents(whole or text)
    for group in groups:
        reading.add_group(group)
    listed = (each.name for each in reading.found if isinstance(each, Trait))
    paste.doubts.unsure += traits.signed(listed, text)
    return reading.found


def may_be_no_trait(name: str) -> bool:
    """Whether it holds a description, a second name or a heading."""
    first, last = name.partition(" ")[0], name.rpartition(" ")[2]
    is_heading = names.find(last, [*_OTHER_PARTS, *traits.HEADINGS]) and (
        last[0].isupper() or first.islower()
    )
    return bool(is_heading or "(" in name or name.isdigit() or READER.is_joined(name))


def _require_place(heading: str, typed: str) -> None:
    if any(names.find(part, _OTHER_PARTS) for part in (heading, heading.rpartition(" ")[2])):
        raise Refusal("paste-no-place", typed=typed)


def _untitled(paste: Paste, text: str) -> str:
    """Without the character's name at its start, where no line break sets that apart any more."""
    first = next(iter(READER.entries(text)), None)
    if not first or first.heading or not first.numbers or paste.sheet.can_roll(first.name):
        return text
    rest = pasted.after_title(first.name, paste.character)
    if len(rest.split()) > _LONGEST_FIRST and not first.bracket and "\n" not in text:
        raise Refusal("d10-title-or-name", typed=first.name)
    return text.replace(first.name, rest, 1) if rest else text


def is_life(name: str) -> re.Match[str] | None:
    return _LIFE.fullmatch(re.sub(r"\W", "", names.fold(name)))


class _Reading:
    def __init__(self, paste: Paste, entries: list[PastedValue], heading: str | None) -> None:
        self.found: list[Typed] = []
        sheet = paste.sheet
        self._paste, self._sheet, self._heading = paste, sheet, heading
        self._above_values = {e for e, below in pairwise(entries) if below.numbers or below.heading}
        # The names that a typo may stand for. A whole sheet has too many to compare.
        self._may_be_meant = [*CONSTITUTION, *sheet.rollable_names() * (len(entries) <= _FEW)]
        self._list: str | None = None  # The heading of the trait that was read last.
        self._indented: dict[str, str] = {}  # The attribute that each name stands below.
        # Each name that is sure to be an attribute, by its spellings.
        self._attributes: dict[str, str] = {}
        cited = [e.bracket for e in entries if e.numbers and not _has_initials(e)]
        for name in [*CONSTITUTION, *cited, *(each.name for each in sheet.attributes)]:
            self._attributes |= dict.fromkeys(names.spellings(name), name) if name else {}
        named = {*(entry.name for entry in entries), *(each.name for each in sheet.attributes)}
        self._initials = {
            names.fold(entry.bracket): entry.name
            for entry in reversed(entries)
            if _has_initials(entry) and not _may_name_another(entry, named)
        }

    def note_indents(self, text: str) -> None:
        """An indent that takes in life or a known attribute is only layout."""
        for above, below in branches(text, _values_in):
            if not any(self._is_attribute(each.name) or self._life(each) for each in below):
                self._indented |= {each.name: above.name for each in below if not self._life(above)}

    def add_group(self, group: pasted.Group) -> None:
        """A label may be an attribute with its skills after it, as the sheet shows them."""
        label, entries, owner = group.label, group.entries, None
        name, _, value = label.rpartition(" ")
        if name and re.fullmatch("[0-9]{1,9}", value):
            self._add(PastedValue(name, (int(value),), heading=pasted.ATTRIBUTES[0]), None)
            owner = name
        elif entries and self._sheet.can_roll(whole := f"{label}: {entries[0].name}"):
            entries = [replace(entries[0], name=whole), *entries[1:]]
        elif self._is_attribute(label):
            owner = label
        elif label:
            self._leave_out(label)
        for entry in entries:
            self._add(entry, owner)

    def _add(self, entry: PastedValue, owner: str | None) -> None:
        last = self.found[-1] if self.found else None
        if not entry.numbers:
            self._add_prose(entry)
        elif isinstance(last, LifePoints) and names.find(entry.name, _OUT_OF):
            self.found[-1] = LifePoints(entry.numbers[0], last.maximum)
        elif life := self._life(entry):
            self.found.append(life)
            if self._sheet.life.maximum and re.search(r"\+ ?[0-9]", entry.typed):
                self._paste.doubts.unsure.append(entry.typed)
        elif isinstance(last, Trait) and self._run_together(entry.typed):
            self._add_prose(PastedValue(entry.typed, heading=self._list))
        elif len(entry.numbers) > 1:
            raise Refusal("d10-unreadable", typed=entry.typed)
        else:
            values = list(self._values(entry, owner))
            if self._is_doubtful(entry, values[0]):
                self._paste.doubts.unsure.append(entry.typed)
            self.found += values

    def _is_doubtful(self, entry: PastedValue, value: Attribute | Skill) -> bool:
        name = value.name
        if self._sheet.can_roll(name):
            return bool(re.search(r"\+ ?[0-9]", entry.typed))  # It may be meant to add.
        if isinstance(value, Attribute) and self._is_attribute(name):
            return False
        in_a_list = self.found and isinstance(self.found[-1], Trait) and not entry.heading
        in_a_list = in_a_list and not entry.bracket and self._list not in traits.SINGULAR
        first, last = name.partition(" ")[0], name.rpartition(" ")[2]
        after_a_title = (
            name[0].isupper()
            and last != name
            and (is_life(last) or self._is_attribute(last) or names.find(first, _OTHER_PARTS))
        )
        slip = names.misspelt(name, self._may_be_meant, _A_SLIP)
        return bool(
            entry.unsure or in_a_list or after_a_title or slip or names.find(name, _FIGURES)
        )

    def _leave_out(self, title: str) -> None:
        _require_place(title, title)
        if not self._paste.is_title(title):
            self._paste.doubts.left_out.append(title)

    def _add_prose(self, entry: PastedValue) -> None:
        text, rest = self._run_together(entry.name) or (entry.name, "")
        if ":" in text or entry.heading not in READER.prose:
            _require_place(text.partition(":")[0], text)
        if entry.heading not in READER.prose:  # A title, or a name that lacks its number.
            lacks_number = (
                entry.bracket or entry not in self._above_values or self._is_attribute(text)
            )
            if not self._paste.is_title(text) and (lacks_number or self._sheet.can_roll(text)):
                raise Refusal("d10-unreadable", typed=entry.typed)
            self._leave_out(entry.name)
            return
        value = re.search(r"\S+ \S+ ([0-9]{1,2})(?: ?\([^-−–]+\)|$| \D+ [0-9])", text)
        if value and int(value[1]) <= MAX_DICE:
            raise Refusal("d10-run-together", typed=text)
        if entry.heading in _TITLES:
            self._leave_out(text)
        else:
            unsure = entry.unsure and (not rest or pasted.capitals(text) > 1)
            self._add_trait(entry.heading, text, unsure)
        for each in READER.entries(rest):
            self._add(each if each.numbers else replace(each, heading=entry.heading), None)

    def _add_trait(self, heading: str, text: str, unsure: bool) -> None:
        trait, last = traits.below(heading, text), self.found[-1] if self.found else None
        goes_on = isinstance(last, Trait) and last.name[0].isupper() and trait.name[0].islower()
        is_marked = (
            heading in traits.SINGULAR and "(" not in trait.name and not trait.name.isdigit()
        )
        if goes_on or unsure or (may_be_no_trait(trait.name) and not is_marked):
            self._paste.doubts.unsure.append(text)
        self.found.append(trait)
        self._list = heading

    def _run_together(self, text: str) -> tuple[str, str] | None:
        """Prose and what follows it, where a lost line break can be told: `Feint Life 12`."""
        if (mark := traits.MARK.search(text)) and text[mark.end() :].strip():
            return text[: mark.end()], text[mark.end() :]
        if not (value := re.search(r"\s[0-9]", text)):
            return None
        words = text[: value.start()].rstrip(" :=-–—.").split(" ")
        for place in range(max(len(words) - _LONGEST_NAME, 0), len(words)):
            name = " ".join(words[place:])
            if is_life(name) or self._is_attribute(name) or find(self._sheet.skills, name):
                before = " ".join(words[:place])
                return (before.rstrip(" -–—"), text[len(before) :]) if before else None
        return None

    def _life(self, entry: PastedValue) -> LifePoints | None:
        if not (found := is_life(entry.name + entry.bracket)):
            return None
        if len(entry.numbers) > 1:
            return LifePoints(entry.numbers[1], entry.numbers[0])
        if names.find(entry.name, _HEALTH) and self._is_rolled(entry.name):
            return None
        if found["now"] or found["later"]:
            return LifePoints(0, entry.numbers[0])
        return LifePoints(entry.numbers[0], None)

    def _values(self, entry: PastedValue, owner: str | None) -> Iterator[Attribute | Skill]:
        sheet, (value,) = self._sheet, entry.numbers
        name, bracket = clean_name(self._in_full(entry)), entry.bracket
        heading = entry.heading or self._heading
        if self._initials.get(names.fold(bracket)) == entry.name:
            yield Attribute(name, value)
        elif re.search(r"\s[0-9]", bracket) and not find(sheet.attributes, bracket):
            yield Attribute(name, value)  # With its skills in the bracket.
            yield from (_skill_of(name, each) for each in READER.entries(bracket))
        elif bracket and not sheet.can_roll(f"{name} ({bracket})"):
            yield Skill(name, value, clean_name(self._initials.get(names.fold(bracket), bracket)))
        else:
            yield self._lone(f"{name} ({bracket})" if bracket else name, value, heading, owner)

    def _lone(
        self, name: str, value: int, heading: str | None, owner: str | None
    ) -> Attribute | Skill:
        known = find(self._sheet.skills, name)
        is_attribute = self._is_attribute(name) or self._heading in pasted.ATTRIBUTES
        if known and (heading in pasted.SKILLS or name in self._indented or not is_attribute):
            return replace(known, value=value)
        if name in self._indented:
            return Skill(name, value, clean_name(self._indented[name]))
        if is_attribute:
            return Attribute(name, value)
        if owner:
            return Skill(name, value, clean_name(owner))
        if heading in pasted.SKILLS:
            raise Refusal("d10-skill-needs-attribute", skill=name)
        return Attribute(name, value)

    def _in_full(self, entry: PastedValue) -> str:
        """`KON 3` and `Konst. 3` are short for a name, where `Kon 3` and `KÖRPER 3` are names."""
        name, sheet = entry.name, self._sheet
        dotted = f"{name}." in entry.typed and f"{name}.." not in entry.typed
        short = dotted or (name.isupper() and len(name) <= _LONGEST_INITIALS)
        if not short or sheet.can_roll(name):
            return name
        meant = pasted.abbreviated(name, sheet.rollable_names())
        if len(meant) > 1:
            raise Refusal("d10-short-for-several", typed=name, names=meant[:5])
        if not meant and (meant := pasted.abbreviated(name, CONSTITUTION)):
            return next((each for each in CONSTITUTION if sheet.can_roll(each)), meant[0])
        return meant[0] if meant else name

    def _is_rolled(self, name: str) -> bool:
        return bool(self._heading) or self._is_attribute(name) or self._sheet.can_roll(name)

    def _is_attribute(self, name: str) -> bool:
        return names.fold(name) in self._attributes


def _values_in(row: str) -> list[PastedValue]:
    try:
        return [entry for entry in READER.entries(row) if entry.numbers]
    except Refusal:  # It makes sense only with the rows around it.
        return []


def _has_initials(entry: PastedValue) -> bool:
    """`Nahkampf (NK) 2`, and not `Stealth (DEX) 2`."""
    short = entry.bracket
    if not (short.isalpha() and short.isupper() and 1 < len(short) <= _LONGEST_INITIALS):
        return False
    letters = iter(names.fold(entry.name))
    return entry.name[0].upper() == short[0] and all(c in letters for c in names.fold(short))


def _may_name_another(entry: PastedValue, named: set[str]) -> bool:
    others = named - {entry.name}
    return bool(names.find(entry.bracket, others) or pasted.abbreviated(entry.bracket, others))


def _skill_of(attribute: str, entry: PastedValue) -> Skill:
    if len(entry.numbers) != 1 or entry.bracket:
        raise Refusal("d10-unreadable", typed=entry.typed)
    return Skill(clean_name(entry.name), entry.numbers[0], attribute)


def branches(
    text: str, values: Callable[[str], list[PastedValue]]
) -> list[tuple[PastedValue, list[PastedValue]]]:
    """Each value that is alone on its row, with those below it that are further in.

    `values` reads a row. A bullet counts as an indent, and a lesser bullet as two.
    """
    one_line = "\n" not in text.strip()
    cut = _LOST_BREAK.split(text) if one_line else text.split("\n")
    rows = [(_depth(row), row) for row in cut if row.strip()]
    if len({depth for depth, _ in rows}) < 2:
        return []
    found: list[tuple[PastedValue, list[PastedValue]]] = []
    top: int | None = None
    for depth, row in rows:
        read = values(row)
        if top is not None and depth >= top + _STEP:
            found[-1][1].extend(read)
        elif len(read) == 1 and not read[0].bracket:
            found.append((read[0], []))
            top = depth
        else:
            top = None
    # In `Wit 2 - Grit 3 - Luck 1` the dashes only stand between the values.
    return [] if one_line and len(found) < 2 and not rows[0][0] else found


def _depth(row: str) -> int:
    lead = _LEAD.match(row)
    assert lead
    steps = 2 if lead["lesser"] else 1 if lead["bullet"] else 0
    return len(lead["indent"].expandtabs(4)) + _STEP * steps

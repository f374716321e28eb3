"""A sheet as people type it: `Nahkampf 2, Einhänder 4 (Nahkampf), Leben 12, Stunt: Finte`."""

import re
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import replace
from enum import StrEnum

from bot.cogs.d10 import entries as reading
from bot.cogs.d10 import traits
from bot.cogs.d10.entries import LifePoints, Paste, Typed, may_be_no_trait
from bot.reading import pasted
from bot.text.typed import one_line
from rules import names
from rules.d10.limits import D10Number
from rules.d10.sheet import Attribute, Sheet, Skill, Trait, TraitKind, find
from rules.errors import Refusal

_HINDERS = " (-)"


class Box(StrEnum):
    """The fields of the form."""

    ATTRIBUTES = "attributes"
    SKILLS = "skills"
    LIFE = "life"
    STUNTS = "stunts"
    ASPECTS = "aspects"


def read_line(paste: Paste, text: str) -> list[Typed]:
    entries = reading.read(paste, text)
    if not entries:
        raise Refusal("d10-unreadable", typed=one_line(text))
    return entries


def write_form(sheet: Sheet) -> dict[Box, str]:
    """Only the maximum of life is shown, so that a form left open cannot take back a wound."""
    boxes = {box: "\n".join(rows) for box, rows in _rows(sheet).items()}
    return boxes | {Box.LIFE: str(sheet.life.maximum or "")}


def read_form(
    paste: Paste, fields: Mapping[str, str], whole: Mapping[str, str] | None = None
) -> list[Typed]:
    """`whole` is the form, if `fields` has only some of its rows."""
    entries: list[Typed] = []
    for box, known in _rows(paste.sheet).items():
        rows = fields.get(box, "").splitlines()
        # A row left as it was needs no reading, whatever its name is made of.
        entries += [known[row] for row in map(one_line, rows) if row in known]
        unknown = [row for row in rows if one_line(row) not in known]
        entries += _read_box(paste, box, unknown, (whole or fields).get(box, ""))
    if life := one_line(fields.get(Box.LIFE, "")):
        read = reading.read(paste, life if re.match(r"\W*[^\W\d]", life) else f"Life {life}")
        if not all(isinstance(entry, LifePoints) for entry in read):
            raise Refusal("d10-unreadable", typed=life)
        entries += read
    return entries


def altered(paste: Paste, shown: Mapping[str, str], fields: Mapping[str, str]) -> Sheet:
    """The sheet with what the user changed in a form, whatever else has changed since it opened."""
    sheet, new, deleted = paste.sheet, {}, {}
    for box in Box:
        before, after = (texts.get(box, "").splitlines() for texts in (shown, fields))
        old, kept = set(map(one_line, before)), set(map(one_line, after))
        new[box.value] = "\n".join(row for row in after if one_line(row) not in old)
        deleted[box] = old - kept
    entries = read_form(paste, new, fields)
    again = {(type(entry), entry.name) for entry in entries if not isinstance(entry, LifePoints)}
    gone = {
        entry
        for box, rows in _rows(sheet).items()
        for entry in rows.values()
        if (type(entry), entry.name) not in again and _is_among(entry, deleted[box])
    }
    left = replace(
        sheet,
        attributes=tuple(each for each in sheet.attributes if each not in gone),
        skills=tuple(each for each in sheet.skills if each not in gone),
        traits=tuple(each for each in sheet.traits if each not in gone),
    )
    sheet = entered(left, entries)
    tied = (replace(skill, attribute=sheet.attribute_of(skill).name) for skill in sheet.skills)
    return replace(sheet, skills=tuple(tied))


def fingerprint(sheet: Sheet) -> int:
    """Tells whether a form still shows the sheet's lists. It is never 0."""
    return 1 + zlib.crc32(repr([list(rows) for rows in _rows(sheet).values()]).encode())


def entered(sheet: Sheet, entries: list[Typed]) -> Sheet:
    """Attributes go first and life last, so that the order of typing does not matter."""
    _refuse_repeats(entries)
    for entry in sorted(entries, key=lambda entry: not isinstance(entry, Attribute)):
        match entry:
            case Attribute():
                sheet = sheet.with_attribute(entry)
            case Skill():
                sheet = sheet.with_skill(replace(entry, attribute=_in_full(sheet, entry.attribute)))
            case Trait():
                sheet = sheet.with_trait(entry)
    for name in {entry.name for entry in entries if isinstance(entry, Skill)}:
        sheet = sheet.without_namesake(name)
    lives = [entry for entry in entries if isinstance(entry, LifePoints)]
    for life in sorted(dict.fromkeys(lives), key=_is_only_current):
        maximum = sheet.life.maximum if _is_only_current(life) else life.maximum
        sheet = sheet.with_life(maximum, life.current)
    return sheet


def _rows(sheet: Sheet) -> dict[Box, dict[str, Attribute | Skill | Trait]]:
    def of_kind(kind: TraitKind) -> dict[str, Attribute | Skill | Trait]:
        return {t.name + _HINDERS * t.disadvantage: t for t in sheet.traits if t.kind is kind}

    return {
        Box.ATTRIBUTES: {f"{a.name} {a.value}": a for a in sheet.attributes},
        Box.SKILLS: {f"{s.name} {s.value} ({s.attribute})": s for s in sheet.skills},
        Box.STUNTS: of_kind(TraitKind.STUNT),
        Box.ASPECTS: of_kind(TraitKind.ASPECT),
    }


def _is_among(entry: Attribute | Skill | Trait, rows: set[str]) -> bool:
    """Whether one of the rows that the bot wrote into the form has the same name."""
    rest = (row.removeprefix(entry.name) for row in rows if row.startswith(entry.name))
    value = {Attribute: r" \d+", Skill: r" \d+ \(.+\)", Trait: r"(?: \(-\))?"}[type(entry)]
    return any(re.fullmatch(value, each) for each in rest)


def _read_box(paste: Paste, box: Box, rows: list[str], whole: str) -> list[Typed]:
    if box in {Box.STUNTS, Box.ASPECTS}:
        return list(_read_traits(paste, box.title(), rows))
    heading = pasted.SKILLS[0] if box is Box.SKILLS else pasted.ATTRIBUTES[0]
    return reading.read(paste, "".join(f"{row}\n" for row in rows), heading, whole)


def _read_traits(paste: Paste, heading: str, rows: list[str]) -> Iterator[Typed]:
    """One on each row, unless the row lists several after a heading."""
    for row in rows:
        above, text = traits.heading_of(row)
        if above and not text:
            heading = above
        elif above and above not in traits.SINGULAR:
            yield from reading.read(paste, f"{row}\n")
        elif not (paste.is_title(text) or names.find(text, pasted.NONE)):
            trait = traits.below(above or heading, text)
            if may_be_no_trait(trait.name) or re.search(r"\s[0-9]{1,2}(?: \(.+\))?$", text):
                paste.doubts.unsure.append(text)
            yield trait


def _in_full(sheet: Sheet, attribute: str) -> str:
    meant = pasted.abbreviated(attribute, (each.name for each in sheet.attributes))
    return meant[0] if len(meant) == 1 and not find(sheet.attributes, attribute) else attribute


def _is_only_current(life: LifePoints) -> bool:
    return not life.maximum and life.current is not None


def _refuse_repeats(entries: list[Typed]) -> None:
    seen: dict[tuple[type, str | bool], Typed] = {}
    for entry in entries:
        if isinstance(entry, LifePoints):
            if seen.setdefault((LifePoints, _is_only_current(entry)), entry) != entry:
                raise Refusal("d10-entered-twice", name=D10Number.LIFE)
        elif seen.setdefault((type(entry), names.identity(entry.name)), entry) != entry:
            raise Refusal("d10-entered-twice", name=entry.name)

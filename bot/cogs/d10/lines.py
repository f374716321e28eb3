"""A sheet as people type it: `Nahkampf 2, Einhänder 4 (Nahkampf), Leben 12, Stunt: Finte`."""

import re
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.play.typed import clean_name, one_line
from rules import names
from rules.d10.sheet import Attribute, Sheet, Skill, Trait, TraitKind, find
from rules.errors import Refusal

_LIFE = ("Life", "Liv", "Leben", "Lebenspunkte", "LP", "HP")
_HINDERS = " (-)"
_LONGEST_ENTRY = 200

# A comma between digits stays, so that 2,5 is refused instead of being read as 2.
_SEPARATOR = re.compile(r"[;\n]|(?<!\d),|,(?!\d)")
_BULLET = re.compile(r"^[-*•] ")
_NUMBER = r"[-−]?[0-9]{1,9}"
_VALUE = re.compile(
    rf"(?P<name>.*?[^\d\s:=.,/+−-]|.*?[^\s:=](?=[\s:=]))[\s:=]*\+?(?P<value>{_NUMBER})"
    r"(?: ?/ ?(?P<of>[0-9]{1,9}))?(?: ?\((?P<attribute>.+)\))?"
)
_BRACKETED = re.compile(r"(?P<name>.+?) ?\((?P<attribute>[^()]+)\)")
_POINTS = re.compile(rf"(?:(?P<current>{_NUMBER}) ?/ ?)?(?P<maximum>{_NUMBER})")
_TRAIT = re.compile(r"(?P<kind>stunt|aspe[ck]t) ?[:=] ?(?P<rest>.+)", re.IGNORECASE)
_HINDERING = re.compile(r" ?\((?:[-−–]|disadvantage|nachteil|nackdel)\)$", re.IGNORECASE)


class Box(StrEnum):
    """The fields of the form."""

    ATTRIBUTES = "attributes"
    SKILLS = "skills"
    LIFE = "life"
    STUNTS = "stunts"
    ASPECTS = "aspects"


@dataclass(frozen=True)
class LifePoints:
    maximum: int
    current: int | None


Typed = Attribute | Skill | Trait | LifePoints


def read_line(sheet: Sheet, text: str) -> list[Typed]:
    entries = [_entry(sheet, piece) for piece in _pieces(text)]
    if not entries:
        raise Refusal("d10-unreadable", typed=one_line(text))
    return entries


def write_form(sheet: Sheet) -> dict[Box, str]:
    """Only the maximum of life is shown, so that a form left open cannot take back a wound."""
    boxes = {box: "\n".join(rows) for box, rows in _rows(sheet).items()}
    return boxes | {Box.LIFE: str(sheet.life.maximum or "")}


def read_form(sheet: Sheet, fields: Mapping[str, str]) -> list[Typed]:
    entries: list[Typed] = []
    for box, known in _rows(sheet).items():
        for row in filter(None, map(one_line, fields.get(box, "").splitlines())):
            # A row left as it was needs no reading, whatever its name is made of.
            entries += [known[row]] if row in known else _form_row(sheet, box, row)
    if life := one_line(fields.get(Box.LIFE, "")):
        if not (points := _POINTS.fullmatch(life)):
            raise Refusal("d10-unreadable", typed=life)
        current = points["current"]
        entries.append(LifePoints(_int(points["maximum"]), _int(current) if current else None))
    return entries


def fingerprint(sheet: Sheet) -> int:
    """Tells whether a form still shows the sheet's lists. It is never 0."""
    return 1 + zlib.crc32(repr([list(rows) for rows in _rows(sheet).values()]).encode())


def entered(sheet: Sheet, entries: list[Typed]) -> Sheet:
    """Attributes go first, so that the order of typing does not matter."""
    _refuse_repeats(entries)
    for entry in sorted(entries, key=lambda entry: not isinstance(entry, Attribute)):
        match entry:
            case Attribute():
                sheet = sheet.with_attribute(entry)
            case Skill():
                sheet = sheet.with_skill(entry)
            case Trait():
                sheet = sheet.with_trait(entry)
            case LifePoints(maximum, current):
                sheet = sheet.with_life(maximum, current)
    return sheet


def emptied(sheet: Sheet) -> Sheet:
    """The sheet without the lists that the form shows."""
    return replace(sheet, attributes=(), skills=(), traits=())


def _rows(sheet: Sheet) -> dict[Box, dict[str, Typed]]:
    def traits(kind: TraitKind) -> dict[str, Typed]:
        return {t.name + _HINDERS * t.disadvantage: t for t in sheet.traits if t.kind is kind}

    return {
        Box.ATTRIBUTES: {f"{a.name} {a.value}": a for a in sheet.attributes},
        Box.SKILLS: {f"{s.name} {s.value} ({s.attribute})": s for s in sheet.skills},
        Box.STUNTS: traits(TraitKind.STUNT),
        Box.ASPECTS: traits(TraitKind.ASPECT),
    }


def _form_row(sheet: Sheet, box: Box, row: str) -> list[Typed]:
    if box in {Box.STUNTS, Box.ASPECTS}:
        kind = TraitKind.STUNT if box is Box.STUNTS else TraitKind.ASPECT
        return [_trait(kind, _BULLET.sub("", row))]
    return [_entry(sheet, piece, box) for piece in _pieces(row)]


def _pieces(text: str) -> Iterator[str]:
    return filter(None, (_BULLET.sub("", one_line(piece)) for piece in _SEPARATOR.split(text)))


def _entry(sheet: Sheet, piece: str, box: Box | None = None) -> Typed:
    if trait := _TRAIT.fullmatch(piece):
        stunt = trait["kind"].casefold() == TraitKind.STUNT
        return _trait(TraitKind.STUNT if stunt else TraitKind.ASPECT, trait["rest"])
    found = _VALUE.fullmatch(piece) if len(piece) <= _LONGEST_ENTRY else None
    # A number inside the name is a forgotten comma: `Nahkampf 2 Konstitution 3`.
    if not found or re.search(r"[\s:=]\d+\b", found["name"]):
        raise Refusal("d10-unreadable", typed=piece)
    name, value, attribute = found["name"], _int(found["value"]), found["attribute"]
    if not attribute and names.find(name, _LIFE):
        return LifePoints(_int(found["of"]), value) if found["of"] else LifePoints(value, None)
    if found["of"]:
        raise Refusal("d10-unreadable", typed=piece)
    if attribute:
        return Skill(clean_name(name), value, clean_name(attribute))
    return _without_attribute(sheet, name, value, box)


def _without_attribute(sheet: Sheet, name: str, value: int, box: Box | None) -> Attribute | Skill:
    if box is Box.ATTRIBUTES or (box is None and find(sheet.attributes, name)):
        return Attribute(clean_name(name), value)
    if known := find(sheet.skills, name):
        return replace(known, value=value)
    if skill := _BRACKETED.fullmatch(name):  # Einhänder (Nahkampf) 4
        return Skill(clean_name(skill["name"]), value, clean_name(skill["attribute"]))
    if box is Box.SKILLS:
        raise Refusal("d10-skill-needs-attribute", skill=name)
    return Attribute(clean_name(name), value)


def _trait(kind: TraitKind, text: str) -> Trait:
    name, hinders = _HINDERING.subn("", text)
    return Trait(clean_name(name), kind, bool(hinders))


def _refuse_repeats(entries: list[Typed]) -> None:
    seen: dict[tuple[type, str], Typed] = {}
    for entry in entries:
        name = _LIFE[0] if isinstance(entry, LifePoints) else entry.name
        if seen.setdefault((type(entry), names.identity(name)), entry) != entry:
            raise Refusal("d10-entered-twice", name=name)


def _int(text: str) -> int:
    return int(text.replace("−", "-"))

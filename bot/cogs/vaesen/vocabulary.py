"""The words in a paste that are the game's own, and so nobody's name."""

import re
from enum import Enum, auto

from bot.cogs.vaesen import typed
from bot.reading import pasted
from rules import names
from rules.vaesen.traits import USES, Kind


class Word(Enum):
    TOUGHNESS = auto()
    TRACK = auto()
    BONUS = auto()
    DAMAGE = auto()
    PROTECTION = auto()
    ARMOUR = auto()
    RANGE = auto()
    TALENTS = auto()
    GEAR = auto()
    HEADING = auto()  # It says nothing of what stands below it.
    NOTE = auto()


_TALENTS = ("Talents", "Talanger", "Talente")
_GEAR = (
    *("Equipment", "Gear", "Weapons", "Attacks", "Inventory", "Possessions"),
    *(
        "Utrustning",
        "Vapen",
        "Attacker",
        "Ägodelar",
        "Ausrüstung",
        "Waffen",
        "Angriffe",
        "Inventar",
    ),
)
# These are headings wherever they stand. The others are only as a label, or alone on a line.
READER = pasted.PasteReader(
    "values-unreadable", (*pasted.ATTRIBUTES, *pasted.SKILLS, *_TALENTS, *_GEAR)
)

SPELLINGS = {
    Word.TOUGHNESS: ("Toughness", "Tålighet", "Zähigkeit", "Widerstandskraft", "Belastbarkeit"),
    Word.TRACK: (
        *("Track", "Conditions", "Condition", "Spår", "Skadespår", "Tillstånd"),
        *("Leiste", "Zustände", "Zustand"),
    ),
    Word.BONUS: ("Bonus",),
    Word.DAMAGE: ("Damage", "Dmg", "Skada", "Schaden"),
    Word.PROTECTION: ("Protection", "Skydd", "Skyddsvärde", "Schutz"),
    Word.ARMOUR: ("Armour", "Armor", "Rustning", "Rüstung"),
    Word.RANGE: ("Range", "Räckvidd", "Reichweite"),
    Word.TALENTS: (*_TALENTS, "Talent", "Talang"),
    Word.GEAR: (
        *(*_GEAR, "Weapon", "Attack", "Items", "Memento", "Föremål", "Minnesföremål"),
        *("Waffe", "Angriff", "Attacke", "Gegenstände", "Startausrüstung"),
    ),
    Word.HEADING: (
        *(*pasted.ATTRIBUTES, *pasted.SKILLS, "Abilities", "Pools", "Combat", "Strid", "Kampf"),
    ),
    Word.NOTE: pasted.NOTES,
}
_INDEX = {
    spelling: word
    for word, known in SPELLINGS.items()
    for name in known
    for spelling in names.spellings(name)
}


def word(name: str | None) -> Word | None:
    return _INDEX.get(names.fold(name or ""))


def is_keyword(label: str) -> bool:
    """Whether the words before a colon are the game's."""
    name = re.split(r"[\d(,|•·]", label)[0].strip(" .=–—-")
    first, _, rest = name.partition(" ")
    if word(first) and (first.isupper() or READER.kind_of(first) == "h") and not word(name):
        name = re.sub(r"^\W+|\W+$", "", rest)  # The line break after a heading may have been lost.
    return bool(typed.find(name, USES) or word(name) or toughness_kinds(name))


def is_label(name: str) -> bool:
    """A keyword, or a short form of a skill or an attribute."""
    return is_keyword(name) or (name.isupper() and len(typed.abbreviated(name, USES)) == 1)


def opens_list(label: str) -> bool:
    """Whether it is a heading of names that need no number."""
    return word(label) in {Word.TALENTS, Word.GEAR, Word.TRACK}


def toughness_kinds(name: str) -> tuple[Kind, ...]:
    """Both for the word alone, and one for `Mental toughness` or `Mental`."""
    if kind := typed.find(name, Kind):
        return (kind,)
    parts = re.findall(r"\w+", name)
    rest = [part for part in parts if word(part) is not Word.TOUGHNESS]
    if len(parts) - len(rest) != 1 or len(rest) > 1:
        return ()
    # Swedish and German inflect the kind: fysisk tålighet, geistige Zähigkeit.
    return tuple(typed.abbreviated(rest[0][:4], Kind) if rest else Kind)

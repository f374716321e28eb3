"""The game's names as people type them, in any of the three languages."""

from collections.abc import Iterable, Mapping
from enum import Enum
from functools import cache
from typing import TypeVar

from bot.cogs.vaesen import wording
from bot.reading import pasted
from bot.text.typed import one_line, several
from bot.text.words import Language, Words, words_in
from rules import names
from rules.errors import Refusal
from rules.vaesen.conditions import Harm
from rules.vaesen.sheet import Item, Sheet
from rules.vaesen.traits import (
    ALL_TRAITS,
    ITEM_USES,
    Attribute,
    Condition,
    ItemUse,
    Kind,
    Power,
    Skill,
    Threat,
    Trait,
)

E = TypeVar("E", bound=Enum)

# Other words that groups have for them, such as a skill's verb.
_ALSO: Mapping[Enum, tuple[str, ...]] = {
    Kind.PHYSICAL: ("Fysisk", "Fysiska", "Körperliche", "Physisch"),
    Kind.MENTAL: ("Mentala", "Geistige"),
    Attribute.PHYSIQUE: ("Konstitution",),
    Skill.CLOSE_COMBAT: ("Melee", "Närstrid"),
    Skill.FORCE: ("Kraftakt",),
    Skill.MEDICINE: ("Medicin", "Sjukvård", "Heilkunde"),
    Skill.RANGED_COMBAT: ("Ranged", "Skjuta", "Avståndsstrid", "Distansstrid"),
    Skill.STEALTH: ("Sneak", "Smyga", "Schleichen"),
    Skill.INVESTIGATION: ("Investigate", "Undersöka", "Ermitteln", "Untersuchen", "Nachforschen"),
    Skill.LEARNING: ("Lärdom", "Gelehrsamkeit", "Wissen"),
    Skill.INSPIRATION: ("Inspire", "Inspirieren"),
    Skill.MANIPULATION: ("Manipulate", "Manipulieren"),
    Skill.OBSERVATION: ("Observe", "Observera", "Iakttagelse", "Beobachten"),
    Power.BODY_CONTROL: ("Körperkontrolle",),
    Power.MAGIC: ("Trolldom",),
    Threat.FEAR: ("Fear value", "Skräckvärde", "Furchtwert"),
}
# Body Control starts so, but whoever types no more may well mean Physique.
_BODY = ("Body", "Kropp", "Körper")


@cache
def _index(members: tuple[Enum, ...]) -> Mapping[str, Enum]:
    return {
        spelling: member
        for member in members
        for name in (*(words_in(each).name(member) for each in Language), *_ALSO.get(member, ()))
        for spelling in names.spellings(name)
    }


def find(text: str, members: Iterable[E]) -> E | None:
    among = tuple(members)
    found = _index(among).get(names.fold(text))
    return next((member for member in among if member is found), None)


def spellings(members: Iterable[Enum]) -> list[str]:
    return list(_index(tuple(members)))


def abbreviated(text: str, members: Iterable[E]) -> list[E]:
    """The one that the text names, or else all that it may be short for."""
    among = tuple(members)
    if found := find(text, among):
        return [found]
    index = _index(among)
    meant = {index[name] for name in pasted.abbreviated(text, index)}
    if pasted.abbreviated(text, _BODY):
        meant.add(Attribute.PHYSIQUE)
    return [member for member in among if member in meant]


def containing(words: Words, text: str, members: Iterable[E]) -> list[E]:
    """Those with the text in a name, the reader's own language first."""
    among, found = tuple(members), []
    for language in dict.fromkeys([words.language, *Language]):
        by_name = {words_in(language).name(member): member for member in among}
        found += [by_name[name] for name in names.containing(text, by_name)]
    return list(dict.fromkeys(found))


def nearest(
    words: Words, text: str, members: Iterable[Enum], others: Iterable[str] = ()
) -> str | None:
    """In the reader's language, or failing that a name in another that is a slip away."""
    among = tuple(members)
    own = [*map(words.name, among), *others]
    foreign = (words_in(each).name(member) for member in among for each in Language)
    return names.misspelt(text, own) or names.nearest(text, own) or names.misspelt(text, foreign)


def trait(words: Words, text: str) -> Trait:
    if found := find(text, ALL_TRAITS):
        return found
    raise Refusal(
        "vaesen-unknown-skill", typed=one_line(text), nearest=nearest(words, text, ALL_TRAITS)
    )


def uses(words: Words, text: str) -> tuple[ItemUse, ...]:
    found = (find(part, ITEM_USES) or trait(words, part) for part in several(text))
    return tuple(dict.fromkeys(found))


def condition(words: Words, text: str) -> Condition:
    if found := find(text, Condition):
        return found
    raise Refusal(
        "unknown-condition", typed=one_line(text), nearest=nearest(words, text, Condition)
    )


def broken_kinds(text: str) -> tuple[Kind, ...]:
    """The kinds of Broken that the text names: both, for the word alone."""

    def spells(kind: Kind, words: Words) -> bool:
        ways = [words.plain("vaesen-broken"), wording.harm(words, kind), words.name(kind)]
        return any(names.find(text, [way]) for way in ways)

    return tuple(kind for kind in Kind if any(spells(kind, words_in(each)) for each in Language))


def harms(words: Words, text: str) -> tuple[Harm, ...]:
    return broken_kinds(text) or (condition(words, text),)


def item(sheet: Sheet, text: str) -> Item:
    return sheet.item_named(one_line(text))

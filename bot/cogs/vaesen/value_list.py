"""Lines of values, as /vaesen set, /gm cast and their forms read them: all of a line, or none."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, TypeVar

from bot.cogs.vaesen import effects, tracks, typed
from bot.cogs.vaesen.labels import LABEL, is_signed
from bot.cogs.vaesen.part import VAESEN
from bot.cogs.vaesen.vocabulary import READER, Word, is_keyword, toughness_kinds, word
from bot.play.sheets import counters
from bot.reading import pasted
from bot.reading.doubts import Doubts
from bot.reading.pasted import PastedValue
from bot.text.typed import clean_name
from bot.text.words import Language, Words
from rules import names
from rules.counters import Counter
from rules.errors import Refusal
from rules.names import MAX_LISTED
from rules.vaesen.sheet import Item, ItemType
from rules.vaesen.stats import Stats
from rules.vaesen.traits import (
    CREATURE_TRAITS,
    USES,
    Attribute,
    Condition,
    Kind,
    Power,
    Skill,
    Threat,
    Trait,
    Use,
)
from storage.characters import Character

K = TypeVar("K")

NOBODY = Character(0, 0, "", npc=True, sheet={})

_LISTS = Word.TALENTS, Word.GEAR
_LONGEST_GEAR = 4  # In words. More is likelier a description.
_BEST_SKILL = 5


@dataclass(frozen=True)
class Line:
    stats: Stats = field(default_factory=Stats)
    counters: tuple[Counter, ...] = ()
    doubts: Doubts = field(default_factory=Doubts, compare=False)


def of_entries(words: Words, given: Sequence[PastedValue], character: Character = NOBODY) -> Line:
    """A name may also be one of the character's counters."""
    if len(given) > MAX_LISTED:
        raise Refusal("too-many-names", limit=MAX_LISTED)
    given = list(_untitled(given, character.name))
    reading = _Reading(words, character, given)
    for place, entry in enumerate(given):
        reading.add(entry, given[place + 1 :])
    return reading.line()


def _untitled(given: Sequence[PastedValue], name: str) -> Iterator[PastedValue]:
    """Without the character's own name, which may also have run into the first value."""
    for place, entry in enumerate(given):
        rest = pasted.after_title(entry.name, name)
        if place == 0 and rest and is_keyword(rest):
            yield replace(entry, name=rest)
        elif rest or entry.numbers or entry.bracket or word(entry.heading) in _LISTS:
            yield entry


def _unreadable(entry: PastedValue) -> Refusal:
    return Refusal("values-unreadable", typed=entry.typed)


def _put(found: dict[K, Any], key: K, value: object, name: object) -> None:
    if found.setdefault(key, value) != value:
        raise Refusal("values-twice", skill=name)


def _one_number(entry: PastedValue) -> int:
    if len(entry.numbers) != 1:
        raise _unreadable(entry)
    return entry.numbers[0]


def _pair(entry: PastedValue) -> tuple[int, int]:
    """`2/1`, or `2` for both."""
    if not entry.numbers:
        raise _unreadable(entry)
    return entry.numbers[0], entry.numbers[-1]


def _is_harm(name: str) -> bool:
    return bool(typed.find(name, Condition) or typed.broken_kinds(name))


def _is_kraft(entry: PastedValue) -> bool:
    """German for Force, and Swedish for Might."""
    return names.fold(entry.name) == "kraft"


class _Reading:
    def __init__(self, words: Words, character: Character, given: Sequence[PastedValue]) -> None:
        self._words, self._character, self._sheet = words, character, VAESEN.of(character)
        self._doubts = Doubts()
        self._values: dict[Trait, int] = {}
        self._toughness: dict[Kind, int] = {}
        self._items: dict[str, Item] = {}
        self._counters: dict[str, Counter] = {}
        self._of_a_creature: dict[str, Any] = {}
        self._is_creature = self._makes_a_creature(given)

    def line(self) -> Line:
        items = tuple(self._items.values())
        stats = Stats(self._values, self._toughness, items=items, **self._of_a_creature)
        return Line(stats, tuple(self._counters.values()), self._doubts)

    def add(self, entry: PastedValue, later: Sequence[PastedValue]) -> None:
        meant = word(entry.name)
        if entry.heading == LABEL:
            self._doubts.left_out.append(entry.name)
        elif kinds := toughness_kinds(f"{entry.name} {entry.bracket}"):
            amounts = _pair(entry) if len(kinds) > 1 else [_one_number(entry)]
            for kind, amount in zip(kinds, amounts, strict=True):
                _put(self._toughness, kind, amount, entry.name)
        elif meant is Word.TRACK and not entry.numbers:
            self._add_track(entry)
        elif meant in {Word.PROTECTION, Word.ARMOUR} and entry.numbers:
            armour = self._item(replace(entry, numbers=()))
            self._add_item(replace(armour, protection=_one_number(entry)))
        elif self._is_item(entry):
            self._add_item(self._item(entry))
            if _may_be_no_item(entry, later):
                self._doubts.unsure.append(entry.typed)
        elif counter := self._counter(entry):
            _put(self._counters, counter.title, counter, counter.title)
        else:
            self._add_value(entry)

    def _makes_a_creature(self, given: Sequence[PastedValue]) -> bool:
        named = {typed.find(entry.name, USES) for entry in given if not _is_kraft(entry)}
        if self._sheet.creature or named & {Power.MIGHT, Power.BODY_CONTROL}:
            return True
        kraft = next((entry for entry in given if _is_kraft(entry) and entry.numbers), None)
        tough = any(toughness_kinds(entry.name) for entry in given)
        of_a_person = tough or named - {None, Threat.FEAR, *CREATURE_TRAITS}
        if not kraft or of_a_person or self._sheet.has_values or not self._character.npc:
            return False
        spelt = {names.fold(entry.name) for entry in given}
        if Threat.FEAR in named or spelt & {"magi", "trolldom"}:
            return True
        is_force = self._words.language is Language.GERMAN and kraft.numbers[0] <= _BEST_SKILL
        if not is_force:
            self._doubts.unsure.append(kraft.typed)
        return not is_force

    def _add_track(self, entry: PastedValue) -> None:
        steps = tracks.steps(entry.bracket)
        usual = (_is_harm(step.name) for step in steps)
        if steps and not self._is_creature and all(usual):  # The boxes of a person's sheet.
            self._doubts.left_out += [step.name for step in steps]
        else:
            _put(self._of_a_creature, "track", steps, entry.name)
            self._doubts.unsure += tracks.unsure(entry.bracket)

    def _counter(self, entry: PastedValue) -> Counter | None:
        """`Ammunition 3/6` also sets its maximum."""
        if entry.bracket or not entry.numbers or typed.find(entry.name, USES):
            return None
        if not (counter := counters.recognised(self._character, entry.name)):
            return None
        self._note_a_sign(entry, counter.value)
        most = counter.up_to(entry.numbers[1]) if len(entry.numbers) > 1 else counter
        return most.at(entry.numbers[0])

    def _note_a_sign(self, entry: PastedValue, old: int) -> None:
        """`Experience +2` may be meant to add to what there is."""
        if old and is_signed(entry):
            self._doubts.unsure.append(entry.typed)

    def _add_value(self, entry: PastedValue) -> None:
        is_blank = not (entry.numbers or entry.bracket) and typed.abbreviated(entry.name, USES)
        if is_blank or word(entry.name) is Word.TOUGHNESS:
            raise _unreadable(entry)
        use = self._use(entry)
        if isinstance(use, Threat):
            _put(self._of_a_creature, "fear", _pair(entry), use)
        elif entry.numbers:
            _put(self._values, use, _one_number(entry), use)
            self._note_a_sign(entry, self._sheet.value(use))
        # An attribute may have its skills in brackets, and a skill its attribute.
        for inner in READER.entries(entry.bracket):
            if inner.numbers or not typed.abbreviated(inner.name, Attribute):
                self._add_value(inner)

    def _use(self, entry: PastedValue) -> Use:
        if self._is_creature and _is_kraft(entry):
            return Power.MIGHT
        match typed.abbreviated(entry.name, USES):
            case [only]:
                return only
            case []:
                own = (c.title for c in counters.COUNTERS.of(self._character) if not c.secret)
                nearest = typed.nearest(self._words, entry.name, USES, [*self._other_names, *own])
                if not nearest and {word(entry.heading), word(entry.name)} & {*_LISTS}:
                    raise Refusal("values-gear-count", typed=entry.typed)
                raise Refusal("values-unknown", typed=entry.name, nearest=nearest)
            case several:
                raise Refusal("values-ambiguous", typed=entry.name, skills=several)

    @cached_property
    def _other_names(self) -> list[str]:
        """What a line may give besides skills, in the reader's language."""
        plain = self._words.plain
        return [
            *plain("vaesen-values.words").split(", "),
            *(plain("vaesen-toughness", kind=kind, points="").strip() for kind in Kind),
            *map(plain, (counters.EXPERIENCE, counters.RESOURCES, counters.CAPITAL)),
        ]

    def _is_item(self, entry: PastedValue) -> bool:
        """A misspelt `Vigilanse 1 (Logic)` must not become gear, so a bonus needs its sign."""
        name, listed = entry.name, word(entry.heading) in _LISTS
        if entry.numbers:
            is_bonus = is_signed(entry) and (listed or entry.bracket)
            return bool(is_bonus) and not typed.abbreviated(name, USES)
        if entry.bracket:
            is_blank_skill = typed.find(name, Skill) and typed.abbreviated(entry.bracket, Attribute)
            return not (is_blank_skill or typed.find(name, Attribute))
        if listed:
            return True
        is_known = is_keyword(name) or typed.abbreviated(name, USES) or _is_harm(name)
        return not (is_known or names.misspelt(name, [*typed.spellings(USES), *self._other_names]))

    def _add_item(self, item: Item) -> None:
        _put(self._items, names.identity(item.name), item, item.name)

    def _item(self, entry: PastedValue) -> Item:
        heading = word(entry.heading)
        said = effects.read(self._words, entry.bracket, creature=self._is_creature)
        if entry.numbers:
            said.put(Word.BONUS, _one_number(entry))
        kind = ItemType.TALENT if heading is Word.TALENTS else ItemType.GEAR
        item = said.item(clean_name(entry.name), kind)
        if said.adds_damage and item.type is ItemType.GEAR and heading is not Word.GEAR:
            self._doubts.unsure.append(entry.typed)  # A weapon, or a talent that does not say so.
            return item if item.bonus else replace(item, type=ItemType.TALENT)
        return item


def _may_be_no_item(entry: PastedValue, later: Sequence[PastedValue]) -> bool:
    """Gear comes last. A name alone that stands above values or a list may be a title."""
    if entry.unsure or len(entry.name.split()) > _LONGEST_GEAR:
        return True
    if entry.bracket or entry.numbers:
        return False
    if word(entry.heading) in _LISTS:
        stands_out = entry.name.isupper() and not all(each.name.isupper() for each in later)
        return stands_out or is_keyword(entry.name)
    may_be_a_remark = " " not in entry.name or re.search("[!?]", entry.name)
    above_a_list = later and later[0].heading != entry.heading
    above_values = any(
        each.numbers and (each.name.isupper() or typed.find(each.name, USES)) for each in later
    )
    is_value = is_keyword(entry.name.partition(" ")[0])  # `Stealth two`
    return bool(may_be_a_remark or entry.name.isupper() or above_a_list or above_values or is_value)

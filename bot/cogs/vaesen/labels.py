"""What the words before a colon are in a paste: a heading, a value, a piece of gear or a name."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from bot.cogs.vaesen import tracks, typed
from bot.cogs.vaesen.vocabulary import READER, SPELLINGS, Word, is_keyword, opens_list, word
from bot.reading.pasted import Group, PastedValue
from rules.errors import Refusal
from rules.vaesen.traits import USES, Attribute, Power

SIGNED = r"[-+−–±] ?[0-9]{1,9}"
LABEL = ":"  # The heading of an entry that stands for a label with no meaning here.

_HEADINGS = {Word.TALENTS, Word.GEAR, Word.HEADING, Word.ARMOUR, Word.TOUGHNESS}
_OF_GEAR = {Word.BONUS, Word.DAMAGE, Word.PROTECTION, Word.ARMOUR, Word.RANGE}
_WHICH_GEAR = re.compile(
    r"(?i)\b(?:personal|starting|other|personlig|tillfällig|övrig|persönliche|sonstige|weitere) "
    rf"(?=(?:{'|'.join(SPELLINGS[Word.GEAR])})[*_]*(?::|$))",
    re.MULTILINE,
)


def entries(text: str) -> list[PastedValue]:
    """Those of one character."""
    found: list[PastedValue] = []
    for group in groups(text):
        label = [PastedValue(group.label, heading=LABEL)] if group.label else []
        found += as_gear(group) or [*label, *group.entries]
    return found


def groups(text: str) -> list[Group]:
    """Only a label that could be someone's name is kept as one. `Physique 3:` is a value."""
    found = [Group("", [])]
    for values, track in tracks.set_apart(plain_headings(text)):
        for group in READER.groups(values + "\n" * ("\n" in text)):
            if group.label and not is_keyword(group.label):
                found.append(Group(group.label, _below_headings(group.entries)))
            else:
                found[-1].entries.extend(
                    _below_headings([*READER.entries(group.label), *group.entries], group.label)
                )
        if track is not None:
            found[-1].entries.append(
                PastedValue(SPELLINGS[Word.TRACK][0], bracket=track, typed=track)
            )
    return found


def plain_headings(text: str) -> str:
    """With `Gear:` for `Personal gear:`."""
    return _WHICH_GEAR.sub("", text)


def as_gear(group: Group) -> list[PastedValue]:
    """`Scales: Protection 8` as `Scales (Protection 8)`, with what follows it. Empty for a name."""
    details = list(takewhile(_describes_gear, group.entries))
    rest, said = group.entries[len(details) :], {word(entry.name) for entry in details}
    if not group.label or not any(entry.numbers for entry in details):
        return []
    if Word.DAMAGE not in said and any(map(is_of_a_body, rest)):  # `Guard: Armour 2, Physique 3`
        return []
    bracket = ", ".join(entry.typed for entry in details)
    unsure = not said & {Word.DAMAGE, Word.PROTECTION} or READER.is_joined(group.label)
    return [PastedValue(group.label, (), bracket, None, f"{group.label}: {bracket}", unsure), *rest]


def is_of_a_body(entry: PastedValue) -> bool:
    """Whether an entry is a value that every NPC's own line has, and no list of skills or gear."""
    uses = typed.abbreviated(entry.name, (*Attribute, Power.MIGHT, Power.BODY_CONTROL))
    return bool(entry.numbers and (uses or entry.name.casefold() == "kraft"))


def is_signed(entry: PastedValue) -> bool:
    return bool(re.search(rf"(?<!\w){SIGNED}", entry.typed.replace(entry.bracket, "", 1)))


def _describes_gear(entry: PastedValue) -> bool:
    if entry.bracket or word(entry.name) in _OF_GEAR:
        return not entry.bracket
    if not entry.numbers:
        return bool(typed.find(entry.name, USES))
    return (
        is_signed(entry)
        and bool(typed.find(entry.name, USES))
        and not typed.find(entry.name, Attribute)
    )


def _below_headings(given: Sequence[PastedValue], label: str = "") -> list[PastedValue]:
    """Without the headings that the reader took for names, each entry knowing the one above it."""
    found: list[PastedValue] = []
    heading = None
    for place, entry in enumerate(given):
        meant, alone = word(entry.name), not (entry.numbers or entry.bracket)
        if meant is Word.NOTE and not entry.bracket and not opens_list(entry.heading or ""):
            raise Refusal("paste-no-place", typed=entry.name)
        if alone and (meant in _HEADINGS or (place == 0 and typed.find(label, Attribute))):
            heading = SPELLINGS[Word.GEAR][0] if meant is Word.ARMOUR else entry.name
        else:
            listed = word(heading) in {Word.TALENTS, Word.GEAR} and not entry.heading
            found.append(replace(entry, heading=heading) if listed else entry)
    return found

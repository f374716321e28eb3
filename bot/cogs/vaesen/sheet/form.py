"""The three forms of a sheet: who they are, their values, and their talents and gear."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from bot.cogs.vaesen import about, item_form, item_lines, labels, passages, wording
from bot.cogs.vaesen.item_form import Changes
from bot.cogs.vaesen.item_lines import ItemReader
from bot.cogs.vaesen.part import VAESEN
from bot.cogs.vaesen.passages import Paste
from bot.cogs.vaesen.sheet.model import Step, SubmitValues
from bot.reading import pasted
from bot.reading.doubts import Doubts
from bot.reading.pasted import PastedValue
from bot.text.markup import Markup
from bot.text.typed import one_line
from bot.text.words import Words
from bot.ui.message import Field, Form
from bot.ui.pages import paginate
from rules.names import identity
from rules.vaesen.sheet import ItemType, Sheet
from rules.vaesen.traits import (
    CREATURE_TRAITS,
    Attribute,
    Kind,
    Power,
    Trait,
)
from storage.characters import Character

_TRACK = "track"
_ROOM_FOR_ITEMS = 3000  # Of a field's 4,000 characters, so that more can be typed.


@dataclass
class Altered:
    """What was left as it was is not set again, since the sheet may have changed since."""

    paste: Paste = field(default_factory=Paste)
    # For the items whose lines were altered, by the identity of their names.
    edits: dict[str, Changes] = field(default_factory=dict)
    # The names of those whose lines were deleted.
    removed: list[str] = field(default_factory=list)


def form(words: Words, character: Character, control: SubmitValues) -> Form:
    if control.step is Step.ABOUT:
        return Form(words.plain("vaesen-about"), control, about.fields(words, character))
    if control.step is Step.ITEMS:
        lists = [_list(words, VAESEN.of(character), type) for type in ItemType]
        return Form(words.plain("sheet-tab-gear"), control, lists)
    return _values_form(words, character, control)


def altered(
    words: Words,
    character: Character,
    step: Step,
    submitted: Mapping[str, str],
    shown: Mapping[str, str],
) -> Altered:
    if step is Step.ABOUT:
        return Altered(about.altered(words, character, submitted, shown))
    found = Altered()
    for key, text in submitted.items():
        before = shown.get(key, "")
        if key in tuple(ItemType):
            _add_list(found, words, character, ItemType(key), text, before)
        elif key != _TRACK:
            paste, untouched = passages.read(words, f"{text}\n", character), labels.entries(before)
            paste.entries = [entry for entry in paste.entries if entry not in untouched]
            found.paste.add(paste)
        elif pasted.rows(text) != pasted.rows(before):
            found.paste.entries.append(PastedValue(_TRACK, bracket=text))
    return found


def _list(words: Words, sheet: Sheet, type: ItemType) -> Field:
    """Those that there is no room for are left out, and so stay as they are."""
    rows = (item_lines.written(words, item) for item in sheet.items if item.type is type)
    pages = paginate(map(Markup, rows), _ROOM_FOR_ITEMS)
    label, example = (words.plain(f"vaesen-lists.{type}{end}") for end in ("", "-help"))
    text = str(pages[0]) if pages else ""
    return Field(type.value, label, text, required=False, long=True, help=example)


def _add_list(
    found: Altered, words: Words, character: Character, type: ItemType, text: str, before: str
) -> None:
    old_rows, new_rows = ([*map(one_line, each.splitlines())] for each in (before, text))
    touched = "\n".join(
        row for row in text.splitlines() if not row or one_line(row) not in old_rows
    )
    paste = passages.read(words, touched, character, type)
    about.doubt_overwriting(paste, character)
    typed = {identity(item.name): item for item in paste.items}
    reader = ItemReader(words, [item.name for item in VAESEN.of(character).items], Doubts())
    for old in (item for row in old_rows if row not in new_rows for item in reader.read(row, type)):
        if new := typed.get(identity(old.name)):
            found.edits[identity(old.name)] = item_form.differences(old, new)
        else:
            found.removed.append(old.name)
    found.paste.add(paste)


def _values_form(words: Words, character: Character, control: SubmitValues) -> Form:
    sheet = VAESEN.of(character)
    if creature := sheet.creature:
        pools = [*_rows(words, sheet, CREATURE_TRAITS), wording.fear(words, *creature.fear)]
        steps = [wording.track([step]) for step in creature.track]
        fields = [_field(words, "pools", pools), _field(words, _TRACK, steps)]
        return Form(words.plain("vaesen-values.creature"), control, fields)
    fields = [_group(words, sheet, attribute) for attribute in Attribute]
    if not character.npc:
        return Form(words.plain("vaesen-form"), control, [*fields, _field(words, "more", [])])
    rows = [
        words.plain("vaesen-toughness", kind=kind, points=sheet.toughness[kind].max)
        for kind in Kind
        if kind in sheet.toughness
    ]
    rows += _rows(words, sheet, [Power.MAGIC] if sheet.magic else [])
    return Form(words.plain("vaesen-form"), control, [*fields, _field(words, "npc", rows)])


def _rows(words: Words, sheet: Sheet, traits: Sequence[Trait]) -> list[str]:
    return [wording.values(words, {trait: sheet.value(trait)}) for trait in traits]


def _group(words: Words, sheet: Sheet, attribute: Attribute) -> Field:
    text = "\n".join(_rows(words, sheet, (attribute, *attribute.skills)))
    label = words.plain("vaesen-form.group", attribute=attribute)
    return Field(attribute.value, label, text, required=False, long=True)


def _field(words: Words, key: str, rows: Sequence[str]) -> Field:
    label, hint = (words.plain(f"vaesen-values.{key}{end}") for end in ("", "-hint"))
    return Field(key, label, "\n".join(rows), hint, required=False, long=True)

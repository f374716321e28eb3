"""The form in which values are edited."""

from collections.abc import Mapping, Sequence

from bot.cogs.vaesen import labels, wording
from bot.cogs.vaesen.part import VAESEN
from bot.cogs.vaesen.sheet.model import SubmitValues
from bot.reading import pasted
from bot.reading.pasted import PastedValue
from bot.text.words import Words
from bot.ui.message import Field, Form
from rules.vaesen.sheet import Sheet
from rules.vaesen.traits import (
    CREATURE_TRAITS,
    Attribute,
    Kind,
    Power,
    Trait,
)
from storage.characters import Character

_TRACK = "track"


def form(words: Words, character: Character) -> Form:
    sheet, control = VAESEN.of(character), SubmitValues(character.id)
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


def altered(submitted: Mapping[str, str], shown: Mapping[str, str]) -> list[PastedValue]:
    """A value that was left as it was is not set again, since the sheet may have changed since."""
    found = []
    for key, text in submitted.items():
        before = shown.get(key, "")
        if key != _TRACK:
            untouched = labels.entries(before)
            found += [entry for entry in labels.entries(f"{text}\n") if entry not in untouched]
        elif pasted.rows(text) != pasted.rows(before):
            found.append(PastedValue(_TRACK, bracket=text))
    return found


def _rows(words: Words, sheet: Sheet, traits: Sequence[Trait]) -> list[str]:
    return [wording.values(words, {trait: sheet.value(trait)}) for trait in traits]


def _group(words: Words, sheet: Sheet, attribute: Attribute) -> Field:
    text = "\n".join(_rows(words, sheet, (attribute, *attribute.skills)))
    label = words.plain("vaesen-form.group", attribute=attribute)
    return Field(attribute.value, label, text, limit=1000, required=False, long=True)


def _field(words: Words, key: str, rows: Sequence[str]) -> Field:
    label, hint = (words.plain(f"vaesen-values.{key}{end}") for end in ("", "-hint"))
    return Field(key, label, "\n".join(rows), hint, limit=2500, required=False, long=True)

"""The fields of one talent or piece of gear, and their answers, whoever it belongs to."""

from collections.abc import Mapping
from dataclasses import fields as attributes
from dataclasses import replace
from typing import Any

from bot.cogs.vaesen import effects
from bot.play.core.forms import Answers
from bot.text.typed import MAX_NAME, clean_name, one_line
from bot.text.words import Words
from bot.ui.message import Choice, Field, Pick
from rules.vaesen.sheet import MAX_DESCRIPTION, Item, ItemType

REMOVED = "removed"
_COUNTS = {"usual": None, "always": True, "named": False}

# New values for an item's fields, by their names.
Changes = Mapping[str, Any]


def fields(words: Words, item: Item | None = None, *, talent: bool = False) -> list[Field | Pick]:
    """Four of a form's five: the name, the effects, when they count, and the description."""

    def text(key: str) -> str:
        return words.plain(f"vaesen-item-form.{key}")

    shown = item or Item("", bonus=0)
    counts = [Choice(text(key), key, chosen=it is shown.always) for key, it in _COUNTS.items()]
    does = effects.written(words, shown)
    examples = text("talent-help" if talent else "effects-help")
    return [
        Field("name", text("name"), shown.name, limit=MAX_NAME),
        Field("effects", text("effects"), does, None, 1000, False, help=examples),
        Pick("counts", text("counts"), counts),
        Field(
            "description",
            text("description"),
            shown.description,
            None,
            MAX_DESCRIPTION,
            False,
            True,
        ),
    ]


def sort_field(words: Words, item: Item | None) -> Pick:
    """Whether it is a talent or gear, or for one that exists, to be removed."""
    chosen = item.type if item else ItemType.GEAR
    sorts = [Choice(words.name(each), each.value, chosen=each is chosen) for each in ItemType]
    sorts += [Choice(words.plain("vaesen-item-form.removed"), REMOVED)] if item else []
    return Pick("sort", words.plain("vaesen-item-form.sort"), sorts)


def is_removed(answers: Answers) -> bool:
    return REMOVED in answers.get("sort", ())


def read(words: Words, answers: Answers, type: ItemType = ItemType.GEAR) -> Item:
    """The whole item. `type` counts where the form has no field for it."""
    text = _texts(answers)
    sort = next((each for each in ItemType if each == text.get("sort")), type)
    name, description = clean_name(text.get("name", "")), described(text.get("description", ""))
    item = effects.read(words, text.get("effects", "")).entered(name, sort, description)
    if item.always is None:
        item = replace(item, always=_COUNTS.get(text.get("counts", "")))
    return item


def altered(
    words: Words, answers: Answers, shown: Answers, type: ItemType = ItemType.GEAR
) -> Changes:
    """What differs from what the form showed, since the item may have changed meanwhile."""
    new = read(words, {**shown, **answers}, type)
    return differences(read(words, shown, type), new) if shown else vars(new)


def differences(old: Item, new: Item) -> Changes:
    keys = (each.name for each in attributes(Item))
    return {key: getattr(new, key) for key in keys if getattr(new, key) != getattr(old, key)}


def new_item(name: str, changes: Changes) -> Item:
    """With no bonus given it adds a die, but only if its skills have no other purpose."""
    item = replace(Item(name, bonus=0), **changes)
    other_purpose = item.protection or item.ignores or (item.damage and not item.is_weapon)
    adds_a_die = "bonus" not in changes and item.skills and not other_purpose
    return replace(item, bonus=1) if adds_a_die else item


def described(text: str) -> str:
    """A description keeps its lines, but no empty ones."""
    return "\n".join(filter(None, map(one_line, text.splitlines())))


def _texts(answers: Answers) -> dict[str, str]:
    return {key: "".join(given[:1]) for key, given in answers.items()}

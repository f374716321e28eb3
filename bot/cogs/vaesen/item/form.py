"""The form for a talent or a piece of gear, and what its answers come to."""

import re

from bot.cogs.vaesen.item.actions import Changes
from bot.cogs.vaesen.item.model import ItemSort, SubmitItem, key_of
from bot.cogs.vaesen.part import VAESEN
from bot.play.forms import Answers
from bot.play.sheet import Character
from bot.play.typed import MAX_NAME, clean_name, one_line
from bot.text.words import Words
from bot.ui.message import Choice, Field, Form, Pick
from rules.errors import Refusal
from rules.vaesen.sheet import Item
from rules.vaesen.traits import CREATURE_TRAITS, TRAITS, USES, Threat


def form(words: Words, character: Character, item: Item | None) -> Form:
    shown = item or Item("")
    sorts = [
        Choice(words.name(sort), sort.value, chosen=sort is ItemSort.of(shown))
        for sort in ItemSort
        if item or sort is not ItemSort.REMOVED
    ]
    offered = CREATURE_TRAITS if VAESEN.of(character).creature else (*TRAITS, *Threat)
    skills = [
        Choice(words.name(use), use.value, chosen=use in shown.skills)
        for use in dict.fromkeys([*offered, *shown.skills])
    ]
    strength = str(shown.damage or shown.protection or "")
    return Form(
        words.plain("vaesen-item-form"),
        SubmitItem(character.id, key_of(item) if item else None),
        [
            Field("name", words.plain("vaesen-item-form.name"), shown.name, limit=MAX_NAME),
            Pick("sort", words.plain("vaesen-item-form.sort"), sorts),
            Pick(
                "skills",
                words.plain("vaesen-item-form.skills"),
                skills,
                words.plain("vaesen-item-form.skills-hint"),
                least=0,
                most=len(skills),
            ),
            _number_field(words, "bonus", str(item.bonus) if item else ""),
            _number_field(words, "strength", strength),
        ],
    )


def changes(answers: Answers, shown: Answers) -> Changes | None:
    """Those that differ from what the form showed, or None if the item is to be removed."""
    altered = {key for key in answers if set(answers[key]) - {""} != set(shown.get(key, ())) - {""}}
    text = {key: "".join(given[:1]) for key, given in {**shown, **answers}.items()}
    sort = next((sort for sort in ItemSort if sort == text.get("sort")), ItemSort.GEAR)
    if sort is ItemSort.REMOVED:
        return None
    damage, protection = _strength(sort, _number(text.get("strength", "")), altered)
    skills = tuple(use for use in USES if use in answers.get("skills", ()))
    return Changes(
        clean_name(text["name"]) if "name" in altered else None,
        sort.type if "sort" in altered else None,
        _number(text["bonus"]) if "bonus" in altered else None,
        skills if "skills" in altered else None,
        damage,
        protection,
    )


def _strength(sort: ItemSort, number: int, altered: set[str]) -> tuple[int | None, int | None]:
    """Damage and protection. One field holds whichever the sort calls for."""
    if not altered & {"sort", "strength"}:
        return None, None
    other = 0 if "sort" in altered else None
    if sort is ItemSort.TALENT:
        return number, 0
    if sort is ItemSort.GEAR:
        if number and "strength" in altered:
            raise Refusal("item-needs-sort")
        return 0, 0
    if not number:
        raise Refusal("item-needs-strength")
    return (number, other) if sort is ItemSort.WEAPON else (other, number)


def _number_field(words: Words, key: str, value: str) -> Field:
    label, hint = (words.plain(f"vaesen-item-form.{key}{end}") for end in ("", "-hint"))
    return Field(key, label, value, hint, limit=10, required=False)


def _number(text: str) -> int:
    plain = re.sub("[−–]", "-", "".join(text.split()))
    if not re.fullmatch(r"(?:[-+]?[0-9]{1,9})?", plain):
        raise Refusal("item-not-a-number", typed=one_line(text))
    return int(plain or 0)

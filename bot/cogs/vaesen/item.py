"""Talents and gear."""

import re
import zlib
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated

from discord.ext import commands

from bot.cogs.vaesen import typed, wording
from bot.cogs.vaesen.options import ItemName, TraitNames
from bot.cogs.vaesen.part import VAESEN
from bot.play.core.events import Event
from bot.play.core.forms import Answers
from bot.play.core.table import Table
from bot.play.sheets import characters, reports
from bot.play.sheets.reports import Report
from bot.play.sheets.sheet import Standing
from bot.text.markup import Markup, lines
from bot.text.typed import MAX_NAME, clean_name, one_line
from bot.text.words import Words
from bot.ui.controls import Control
from bot.ui.message import Block, Button, Buttons, Choice, Field, Form, Pick, Style
from bot.ui.notices import notice
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.options import OwnCharacter
from bot.wire.preparing import preparing
from bot.wire.request import Request
from rules import names
from rules.errors import Refusal
from rules.names import identity
from rules.personal import Personal
from rules.secrecy import Seen
from rules.vaesen.sheet import Item, ItemType
from rules.vaesen.traits import CREATURE_TRAITS, TRAITS, USES, Threat, Use
from storage.characters import Character

handlers = Handlers()


class ItemSort(StrEnum):
    """What the form asks that an item is."""

    TALENT = "talent"
    GEAR = "gear"
    WEAPON = "weapon"
    ARMOUR = "armour"
    REMOVED = "removed"

    @classmethod
    def of(cls, item: Item) -> "ItemSort":
        return cls.WEAPON if item.is_weapon else cls.ARMOUR if item.protection else cls(item.type)

    @property
    def type(self) -> ItemType:
        return ItemType.TALENT if self is ItemSort.TALENT else ItemType.GEAR


def key_of(item: Item) -> int:
    """What a control names it by, since a control holds no typed text."""
    return zlib.crc32(identity(item.name).encode())


class EditItem(Control, tag="v-item-edit"):
    character: int
    key: int | None = None  # None adds one.


class SubmitItem(Control, tag="v-item-set"):
    character: int
    key: int | None = None


class ItemSet(Event, tag="vaesen.item"):
    item: Annotated[Item, Personal.FROM_SHEET]
    removed: bool = False
    old_item: Annotated[Item, Personal.FROM_SHEET] | None = None

    prepares = True

    def tell(self, words: Words, character: str | None) -> Markup:
        item = wording.item(words, self.item)
        before = wording.item(words, self.old_item) if self.old_item else None
        return lines(
            words("log-vaesen-item", character=character, item=item, removed=self.removed),
            before and words("vaesen-before", what=before),
        )


@handlers.cog
class Items(commands.GroupCog, group_name="vaesen"):
    @command()
    async def item(
        self,
        request: Request,
        name: ItemName,
        bonus: int | None = None,
        skills: TraitNames | None = None,
        kind: ItemType | None = None,
        remove: bool = False,
        character: OwnCharacter | None = None,
        damage: int | None = None,
        protection: int | None = None,
    ) -> None:
        if remove:
            edit = preparing(request, remove_named, character, name)
        else:
            uses = None if skills is None else typed.uses(request.words, skills)
            changes = Changes(None, kind, bonus, uses, damage, protection)
            edit = preparing(request, set_named, character, name, changes)
        async with edit as change:
            await request.whisper(reports.render, change.fullest)


@handlers.control
async def edit_item(request: Request, control: EditItem) -> None:
    character, item = await request.look(find, control.character, control.key)
    await request.ask(form, character, item)


@handlers.control
async def submit_item(request: Request, control: SubmitItem) -> None:
    shown = request.opened.shown if request.opened else {}
    if control.key is None:  # What a new item's form starts with counts too.
        changes = changes_in({**shown, **request.answers}, {})
    else:
        changes = changes_in(request.answers, shown)
    async with preparing(request, submit, control.character, control.key, changes) as change:
        if change:
            await request.whisper(reports.render, change.fullest)
        else:
            await request.whisper(notice, "vaesen-unchanged")


@dataclass(frozen=True)
class Changes:
    """What is None stays as it was."""

    name: str | None = None
    type: ItemType | None = None
    bonus: int | None = None
    skills: tuple[Use, ...] | None = None
    damage: int | None = None
    protection: int | None = None

    def to(self, item: Item) -> Item:
        return replace(item, **{key: new for key, new in vars(self).items() if new is not None})

    def new(self, name: str) -> Item:
        """With no bonus given it adds a die, but only if its skills have no other purpose."""
        other_purpose = self.protection or (self.damage and self.type is ItemType.TALENT)
        return self.to(Item(name, bonus=1 if self.skills and not other_purpose else 0))


def set_named(table: Table, who: str | None, name: str, changes: Changes) -> Seen[Report]:
    character, name = characters.acting(table, who), clean_name(name)
    sheet = VAESEN.of(character)
    old = sheet.item(names.find(name, (item.name for item in sheet.items)) or name)
    return _save(table, character, old, changes.to(old) if old else changes.new(name))


def remove_named(table: Table, who: str | None, name: str) -> Seen[Report]:
    character = characters.acting(table, who)
    return _remove(table, character, typed.item(VAESEN.of(character), name))


def find(table: Table, character_id: int, key: int | None) -> tuple[Character, Item | None]:
    character = characters.acting(table, character_id)
    item = next((item for item in VAESEN.of(character).items if key_of(item) == key), None)
    if key is not None and item is None:
        raise Refusal("item-gone", name=character.name)
    return character, item


def submit(
    table: Table, character_id: int, key: int | None, changes: Changes | None
) -> Seen[Report] | None:
    """With no changes to make, the item is removed. None if it is as it was."""
    character, old = find(table, character_id, key)
    if changes is None:
        return _remove(table, character, old) if old else None
    item = changes.to(old) if old else changes.new(clean_name(changes.name or ""))
    if VAESEN.of(character).item(item.name) not in {None, old}:
        raise Refusal("item-name-taken", name=character.name, item=item.name)
    return None if item == old else _save(table, character, old, item)


def _save(table: Table, character: Character, old: Item | None, item: Item) -> Seen[Report]:
    sheet = VAESEN.of(character)
    if old and old.name != item.name:
        sheet = sheet.without_item(old)
    event = ItemSet(item, old_item=None if old == item else old)
    return reports.edit(table, character, VAESEN.put(character, sheet.with_item(item)), event)


def _remove(table: Table, character: Character, item: Item) -> Seen[Report]:
    after = VAESEN.put(character, VAESEN.of(character).without_item(item))
    return reports.edit(table, character, after, ItemSet(item, removed=True))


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


def changes_in(answers: Answers, shown: Answers) -> Changes | None:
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


def render_entries(words: Words, standing: Standing, controlled: bool) -> list[list[Block]]:
    def entry(item: Item) -> list[Block]:
        text = wording.item(words, item)
        edit = EditItem(standing.character.id, key_of(item))
        button = Button(words.plain("vaesen-gear.edit", name=item.name), edit)
        return [text, Buttons([button])] if controlled else [text]

    return [entry(item) for item in VAESEN.of(standing.character).items]


def render_controls(words: Words, standing: Standing) -> list[Block]:
    add = Button(words.plain("vaesen-gear.add"), EditItem(standing.character.id), Style.PRIMARY)
    return [Buttons([add])]

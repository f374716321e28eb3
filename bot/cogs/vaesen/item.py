"""Talents and gear."""

from dataclasses import replace
from typing import Annotated

from discord.ext import commands

from bot.cogs.vaesen import effects, item_form, typed, wording
from bot.cogs.vaesen.headquarters import actions as upgrades
from bot.cogs.vaesen.headquarters.handlers import answer
from bot.cogs.vaesen.item_form import Changes, new_item
from bot.cogs.vaesen.options import IgnoredNames, ItemName, TraitNames
from bot.cogs.vaesen.part import VAESEN
from bot.play.core.events import Event
from bot.play.core.table import Table
from bot.play.sheets import characters, reports
from bot.play.sheets.reports import Report
from bot.play.sheets.sheet import Standing
from bot.reading.pasted import NONE
from bot.text.markup import Markup, lines, quote, shorten, small
from bot.text.typed import clean_name, one_line
from bot.text.words import Words
from bot.ui.controls import Control
from bot.ui.message import Block, Button, Buttons, Form
from bot.ui.notices import notice
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.options import OwnCharacter
from bot.wire.preparing import preparing
from bot.wire.request import Request
from rules import names
from rules.errors import Refusal
from rules.personal import Personal
from rules.secrecy import Seen
from rules.vaesen.sheet import Item, ItemType
from storage.characters import Character

handlers = Handlers()
_GLIMPSE = 100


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
        old, description = self.old_item, self.item.description
        before = wording.item(words, old) if old else None
        is_news = not self.removed and description != (old.description if old else "")
        return lines(
            words("log-vaesen-item", character=character, item=item, removed=self.removed),
            small(shorten(one_line(description), _GLIMPSE)) if is_news and description else None,
            words("vaesen-before", what=before) if before and before != item else None,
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
        description: str | None = None,
        always: bool | None = None,
        ignores: IgnoredNames | None = None,
        table: bool = False,
        cost: int | None = None,
    ) -> None:
        if table and character:
            raise Refusal("kept-by-both")
        if cost is not None and not table:
            raise Refusal("cost-without-table", item=one_line(name))
        given = {
            "type": kind,
            "bonus": bonus,
            "skills": None if skills is None else typed.uses(request.words, _unless_none(skills)),
            "damage": damage,
            "protection": protection,
            "description": description and item_form.described(_unless_none(description)),
            "always": always,
            "ignores": ignores and effects.ignored(request.words, _unless_none(ignores)),
        }
        changes = {key: value for key, value in given.items() if value is not None}
        if table:
            wanted = None if remove else changes
            await answer(request, await request.change(upgrades.set_named, name, wanted, cost))
            return
        if remove:
            edit = preparing(request, remove_named, character, name)
        else:
            edit = preparing(request, set_named, character, name, changes)
        async with edit as change:
            await request.whisper(reports.render, change.fullest)


def _unless_none(text: str) -> str:
    """An option cannot be sent empty, so `-` or `none` empties it."""
    return "" if text.strip() == "-" or names.find(text, NONE) else text


@handlers.control
async def edit_item(request: Request, control: EditItem) -> None:
    character, item = await request.look(find, control.character, control.key)
    await request.ask(form, character, item)


@handlers.control
async def submit_item(request: Request, control: SubmitItem) -> None:
    shown = request.opened.shown if request.opened else {}
    changes: Changes | None = None
    if control.key is None:
        changes = vars(item_form.read(request.words, {**shown, **request.answers}))
    elif not item_form.is_removed(request.answers):
        changes = item_form.altered(request.words, request.answers, shown)
    async with preparing(request, submit, control.character, control.key, changes) as change:
        if change:
            await request.whisper(reports.render, change.fullest)
        else:
            await request.whisper(notice, "vaesen-unchanged")


def set_named(table: Table, who: str | None, name: str, changes: Changes) -> Seen[Report]:
    character, name = characters.acting(table, who), clean_name(name)
    sheet = VAESEN.of(character)
    old = sheet.item(names.find(name, (item.name for item in sheet.items)) or name)
    return _save(table, character, old, replace(old, **changes) if old else new_item(name, changes))


def remove_named(table: Table, who: str | None, name: str) -> Seen[Report]:
    character = characters.acting(table, who)
    return _remove(table, character, typed.item(VAESEN.of(character), name))


def find(table: Table, character_id: int, key: int | None) -> tuple[Character, Item | None]:
    character = characters.acting(table, character_id)
    item = next((item for item in VAESEN.of(character).items if item.key == key), None)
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
    item = replace(old or Item(""), **changes)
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
    name, *others = item_form.fields(words, item)
    return Form(
        words.plain("vaesen-item-form"),
        SubmitItem(character.id, item.key if item else None),
        [name, item_form.sort_field(words, item), *others],
    )


def render_entries(words: Words, standing: Standing, controlled: bool) -> list[list[Block]]:
    def entry(item: Item) -> list[Block]:
        text = lines(wording.item(words, item), item.description and quote(item.description))
        edit = EditItem(standing.character.id, item.key)
        button = Button(words.plain("vaesen-gear.edit", name=item.name), edit)
        return [text, Buttons([button])] if controlled else [text]

    return [entry(item) for item in VAESEN.of(standing.character).items]

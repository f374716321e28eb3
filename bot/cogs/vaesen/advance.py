"""Advance: spending experience on a skill or a talent."""

import zlib
from dataclasses import dataclass
from typing import Annotated

from bot.cogs.vaesen import item_form, wording
from bot.cogs.vaesen.part import VAESEN
from bot.play.core.events import Event
from bot.play.core.table import Table
from bot.play.sheets import characters, counters, other_games, reports
from bot.play.sheets.characters import SheetControl
from bot.play.sheets.counters import COUNTERS, EXPERIENCE
from bot.play.sheets.reports import Report
from bot.play.sheets.sheet import Standing
from bot.text.markup import Markup, bold
from bot.text.words import Words
from bot.ui.controls import Control
from bot.ui.message import Button, Buttons, Choice, Form, Menu, Message, Style
from bot.wire.feature import Handlers
from bot.wire.preparing import preparing
from bot.wire.request import Request
from rules.errors import Refusal
from rules.personal import Personal
from rules.vaesen import advances
from rules.vaesen.sheet import MAX_VALUE, Item, ItemType, Sheet
from rules.vaesen.traits import Skill
from storage.characters import Character

handlers = Handlers()


class OfferAdvance(SheetControl, tag="v-advance"):
    pass


class RaiseSkill(Control, tag="v-advance-skill"):
    character: int
    # Of the skills when it was offered, so that a choice sent twice is paid once.
    stamp: int


class NameTalent(Control, tag="v-advance-talent"):
    """Opens the form."""

    character: int


class AddTalent(Control, tag="v-advance-add"):
    character: int


class Advanced(Event, tag="vaesen.advance"):
    """It has a skill with its new value, or an item."""

    cost: int
    skill: Skill | None = None
    value: int = 0
    item: Annotated[Item, Personal.FROM_SHEET] | None = None

    prepares = True

    def tell(self, words: Words, character: str | None) -> Markup:
        if self.item:
            what = wording.item(words, self.item)
        else:
            what = bold(wording.values(words, {self.skill: self.value} if self.skill else {}))
        return words("log-vaesen-advance", character=character, cost=self.cost, what=what)


@dataclass(frozen=True)
class OfferView:
    character: Character
    experience: int


@handlers.control
async def offer_advance(request: Request, control: OfferAdvance) -> None:
    await request.whisper(render_offer, await request.look(offer, control.character))


@handlers.control
async def raise_skill(request: Request, control: RaiseSkill) -> None:
    async with preparing(
        request, advance, control.character, request.chosen(Skill), control.stamp
    ) as report:
        await request.privately(reports.render, report)


@handlers.control
async def name_talent(request: Request, control: NameTalent) -> None:
    await request.look(offer, control.character)
    await request.ask(render_form, control)


@handlers.control
async def add_talent(request: Request, control: AddTalent) -> None:
    talent = item_form.read(request.words, request.answers, ItemType.TALENT)
    async with preparing(request, advance, control.character, talent) as report:
        await request.privately(reports.render, report)


def offer(table: Table, character_id: int, stamp: int | None = None) -> OfferView:
    character = characters.acting(table, character_id)
    other_games.require(table, VAESEN.key, character)
    sheet, experience = VAESEN.of(character), counters.experience(table, character)
    if sheet.creature:
        raise Refusal("advance-creature", name=character.name)
    if stamp not in {None, _stamp(sheet)}:
        raise Refusal("advance-moved-on")
    advances.pay(experience)
    return OfferView(character, experience.value)


def advance(
    table: Table, character_id: int, gain: Skill | Item, stamp: int | None = None
) -> Report:
    before = offer(table, character_id, stamp).character
    if isinstance(gain, Skill):
        sheet = advances.raise_skill(VAESEN.of(before), gain)
        event = Advanced(advances.COST, gain, sheet.value(gain))
    else:
        sheet = advances.add_talent(VAESEN.of(before), gain)
        event = Advanced(advances.COST, item=sheet.item(gain.name))
    paid = COUNTERS.put(before, advances.pay(counters.experience(table, before)))
    return reports.edit(table, before, VAESEN.put(paid, sheet), event).fullest


def _stamp(sheet: Sheet) -> int:
    return zlib.crc32(bytes(map(sheet.value, Skill)))


def render_buttons(words: Words, standing: Standing) -> list[Button]:
    character, label = standing.character, words.plain("vaesen-advance.button")
    experience = counters.find(character, words.plain(EXPERIENCE))
    if not experience or experience.value < advances.COST or VAESEN.of(character).creature:
        return []
    return [Button(label, OfferAdvance(character.id), Style.SUCCESS)]


def render_offer(words: Words, view: OfferView) -> Message:
    character, sheet = view.character, VAESEN.of(view.character)
    skills = [
        Choice(f"{words.name(skill)} {value} → {value + 1}", skill.value)
        for skill in Skill
        if (value := sheet.value(skill)) < MAX_VALUE
    ]
    cost = advances.COST
    return Message(
        [
            words("vaesen-advance", name=character.name, experience=view.experience, cost=cost),
            Menu(
                words.plain("vaesen-advance.skill"), RaiseSkill(character.id, _stamp(sheet)), skills
            ),
            Buttons([Button(words.plain("vaesen-advance.talent"), NameTalent(character.id))]),
        ]
    )


def render_form(words: Words, tap: NameTalent) -> Form:
    title = words.plain("vaesen-advance.talent")
    return Form(title, AddTalent(tap.character), item_form.fields(words, talent=True))

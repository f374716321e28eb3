"""The sheet's page of talents and gear."""

from dataclasses import replace

from bot.cogs.vaesen import wording
from bot.cogs.vaesen.item.model import EditItem, ItemSet, key_of
from bot.cogs.vaesen.part import VAESEN
from bot.play import reports
from bot.play.reports import Report
from bot.play.sheet import Standing
from bot.text.markup import Markup, lines, small
from bot.text.words import Words
from bot.ui.message import Block, Button, Buttons, Message, Style
from rules.vaesen.sheet import Item


def entries(words: Words, standing: Standing, controlled: bool) -> list[list[Block]]:
    def entry(item: Item) -> list[Block]:
        text = lines(wording.item(words, item), unused(words, item))
        edit = EditItem(standing.character.id, key_of(item))
        button = Button(words.plain("vaesen-gear.edit", name=item.name), edit)
        return [text, Buttons([button])] if controlled else [text]

    return [entry(item) for item in VAESEN.of(standing.character).items]


def controls(words: Words, standing: Standing) -> list[Block]:
    add = Button(words.plain("vaesen-gear.add"), EditItem(standing.character.id), Style.PRIMARY)
    return [Buttons([add])]


def changed(words: Words, report: Report) -> Message:
    message, event = reports.render(words, report), report.event
    warning = (
        unused(words, event.item) if isinstance(event, ItemSet) and not event.removed else None
    )
    return replace(message, blocks=[*message.blocks, warning])


def unused(words: Words, item: Item) -> Markup | None:
    """Says so, if a roll by a tap will never ask about its bonus."""
    silent = item.bonus and not (item.skills or item.is_weapon or item.hinders)
    return small(words("vaesen-gear.no-skills", name=item.name)) if silent else None

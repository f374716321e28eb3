"""The sheet's page of talents and gear."""

from bot.cogs.vaesen import wording
from bot.cogs.vaesen.item.model import EditItem, key_of
from bot.cogs.vaesen.part import VAESEN
from bot.play.sheet import Standing
from bot.text.words import Words
from bot.ui.message import Block, Button, Buttons, Style
from rules.vaesen.sheet import Item


def entries(words: Words, standing: Standing, controlled: bool) -> list[list[Block]]:
    def entry(item: Item) -> list[Block]:
        text = wording.item(words, item)
        edit = EditItem(standing.character.id, key_of(item))
        button = Button(words.plain("vaesen-gear.edit", name=item.name), edit)
        return [text, Buttons([button])] if controlled else [text]

    return [entry(item) for item in VAESEN.of(standing.character).items]


def controls(words: Words, standing: Standing) -> list[Block]:
    add = Button(words.plain("vaesen-gear.add"), EditItem(standing.character.id), Style.PRIMARY)
    return [Buttons([add])]

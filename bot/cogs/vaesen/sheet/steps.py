"""The three forms that make a character are led through in one private message."""

from bot.cogs.vaesen import about
from bot.cogs.vaesen.part import VAESEN
from bot.cogs.vaesen.sheet.model import Filled, FillIn, Step
from bot.cogs.vaesen.sheet.render import render_sums
from bot.play.sheets.notes import Aspect
from bot.text.markup import heading, lines, small
from bot.text.words import Words
from bot.ui.message import Accent, Button, Buttons, Message, Style
from rules.vaesen.sheet import ItemType
from storage.characters import Character


def following(character: Character, done: Step | None = None) -> Step:
    """The next form that has nothing in it yet, since one paste may have filled several."""
    sheet = VAESEN.of(character)
    is_filled = {
        Step.ABOUT: any(about.text(character, aspect) for aspect in Aspect),
        Step.VALUES: sheet.has_values,
        Step.ITEMS: any(item.type is ItemType.TALENT for item in sheet.items),
    }
    order: list[Step] = [*Step]
    later = order[order.index(done) + 1 :] if done else order
    return next(step for step in later if not is_filled.get(step))


def render_step(words: Words, filled: Filled, step: Step) -> Message:
    character = filled.character
    sheet = Button(words.plain("sheet-open"), FillIn(character.id, Step.SHEET))
    onward = Button(
        words.plain("vaesen-next", step=step.value), FillIn(character.id, step), Style.PRIMARY
    )
    sums = render_sums(words, VAESEN.of(character))
    return Message(
        [
            lines(heading(character.name), filled.tell(words), sums and small(sums)),
            Buttons([sheet] if step is Step.SHEET else [onward, sheet]),
        ],
        Accent.MOSS,
    )

"""Memento, on the sheet."""

from dataclasses import dataclass

from bot.cogs.vaesen import about, events, store
from bot.cogs.vaesen.part import VAESEN
from bot.play.core.table import Table
from bot.play.sheets import characters, reports
from bot.play.sheets.characters import LiveSheet, SheetControl
from bot.play.sheets.notes import Aspect
from bot.play.sheets.reports import Report
from bot.play.sheets.sheet import Standing
from bot.text.markup import bold, lines
from bot.text.words import Words
from bot.ui.controls import Control
from bot.ui.message import Button, Choice, Menu, Message
from bot.wire.feature import Handlers
from bot.wire.request import Request
from rules.errors import Refusal
from rules.secrecy import Seen
from rules.vaesen import memento
from rules.vaesen.traits import Condition

handlers = Handlers()


class UseMemento(SheetControl, tag="v-memento"):
    pass


class ChooseHealed(Control, tag="v-memento-heal"):
    character: int


@dataclass(frozen=True)
class ChoiceView:
    character_id: int
    name: str
    conditions: tuple[Condition, ...]


@handlers.control
async def use_memento(request: Request, control: UseMemento) -> None:
    result = await request.change(use, control.character, None)
    if isinstance(result, ChoiceView):
        await request.whisper(render_choice, result)
    else:
        await request.redraw_as(LiveSheet(control.character))
        await request.show(reports.render, result)


@handlers.control
async def choose_healed(request: Request, control: ChooseHealed) -> None:
    chosen = [each for each in Condition if each in request.values]
    result = await request.change(use, control.character, chosen)
    assert isinstance(result, Seen)
    await request.close_question()
    await request.show(reports.render, result)


def use(
    table: Table, character_id: int, chosen: list[Condition] | None
) -> Seen[Report] | ChoiceView:
    """With none chosen it heals all conditions, or asks if there are too many for that."""
    character = characters.acting(table, character_id)
    if not about.text(character, Aspect.MEMENTO):
        raise Refusal("memento-missing", name=character.name)
    scene = store.load(table, acting=[character])
    ticked = memento.healable(scene, character.id)
    if chosen is None and len(ticked) > memento.MOST_HEALED:
        return ChoiceView(character.id, character.name, ticked)
    after = memento.use(scene, character.id, ticked if chosen is None else chosen)
    used = store.save(table, scene, after).happened[0].what
    return characters.seen(table, character, Report(character.name, events.of(used)))


def render_buttons(words: Words, standing: Standing) -> list[Button]:
    character = standing.character
    if not about.text(character, Aspect.MEMENTO):
        return []
    label, used = words.plain("vaesen-memento.button"), VAESEN.of(character).memento_used
    return [Button(label, UseMemento(character.id), disabled=used)]


def render_choice(words: Words, view: ChoiceView) -> Message:
    choices = [Choice(words.name(each), each.value) for each in view.conditions]
    label, control = words.plain("vaesen-memento.menu"), ChooseHealed(view.character_id)
    return Message(
        [
            lines(bold(view.name), words("vaesen-memento")),
            Menu(label, control, choices, most=memento.MOST_HEALED),
        ]
    )

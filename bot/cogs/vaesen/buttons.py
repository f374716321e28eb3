"""What Vaesen's buttons, menus and forms do."""

from collections.abc import Iterable
from enum import StrEnum
from typing import TypeVar

from bot.cogs.sheets.buttons import redraw_sheet
from bot.cogs.vaesen import answers, controls, typed
from bot.cogs.vaesen.actions import conditions, deciding, editing, pushing, rolling, showing
from bot.cogs.vaesen.records import Plan
from bot.cogs.vaesen.render import sheet
from bot.wire.request import Request
from bot.wire.routes import Routes
from rules.errors import Refusal
from rules.vaesen.traits import TRAITS, Condition

E = TypeVar("E", bound=StrEnum)

routes = Routes[Request]()


def _chosen(request: Request, members: Iterable[E]) -> E:
    for member in members:
        if request.values == [member.value]:
            return member
    raise Refusal("stale-control")


@routes.on(controls.Push)
async def push(request: Request, control: controls.Push) -> None:
    await answers.redraw(request, await request.change(pushing.push, control.roll, control.harm))


@routes.on(controls.DeclareAdvantage)
async def declare_advantage(request: Request, control: controls.DeclareAdvantage) -> None:
    outcome = await request.change(pushing.declare_advantage, control.roll, control.declared)
    await answers.redraw(request, outcome)


@routes.on(controls.Stand)
async def stand(request: Request, control: controls.Stand) -> None:
    await answers.redraw(request, await request.change(deciding.stand, control.roll))


@routes.on(controls.Pay)
async def pay(request: Request, control: controls.Pay) -> None:
    outcome = await request.change(deciding.pay, control.roll, control.debt, control.harm)
    await answers.redraw(request, outcome)


@routes.on(controls.TakeOut)
async def take_out(request: Request, control: controls.TakeOut) -> None:
    await answers.redraw(
        request, await request.change(deciding.take_out, control.roll, control.out)
    )


@routes.on(controls.HealWithExtra)
async def heal_with_extra(request: Request, control: controls.HealWithExtra) -> None:
    condition = _chosen(request, Condition)
    await answers.redraw(
        request, await request.change(deciding.heal_with_extra, control.roll, condition)
    )


@routes.on(controls.ViewRoll)
async def view_roll(request: Request, control: controls.ViewRoll) -> None:
    await request.whisper(answers.shown, await request.look(showing.view, control.roll))


@routes.on(controls.ShowRoll)
async def show_roll(request: Request, control: controls.ShowRoll) -> None:
    await answers.repeat(request, await request.look(showing.again, control.roll))


@routes.on(controls.RollFromSheet)
async def roll_from_sheet(request: Request, control: controls.RollFromSheet) -> None:
    character = await request.look(editing.own, control.character)
    outcome = await request.change(
        rolling.roll_skill, character.name, Plan(_chosen(request, TRAITS))
    )
    # Redrawing clears the menu, which Discord would not send again for the same choice.
    await redraw_sheet(request, control.character)
    await answers.announce(request, outcome)


@routes.on(controls.SetCondition)
async def set_condition(request: Request, control: controls.SetCondition) -> None:
    change = await request.change(
        conditions.set_from_sheet, control.character, control.condition, control.ticked
    )
    await redraw_sheet(request, control.character)
    if change:
        await answers.report(request, change)


@routes.on(controls.EditValues)
async def edit_values(request: Request, control: controls.EditValues) -> None:
    character = await request.look(editing.own, control.character)
    await request.ask(lambda words: sheet.values_form(words, character))


@routes.on(controls.SubmitValues)
async def submit_values(request: Request, control: controls.SubmitValues) -> None:
    values = typed.values(request.words, "\n".join(request.fields.values()))
    change = await request.change(editing.submit_values, control.character, values)
    await redraw_sheet(request, control.character)
    if change:
        await answers.report(request, change)

"""What Vaesen's buttons, menus and forms do."""

import contextlib
import re
from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import Concatenate, ParamSpec, TypeVar

from bot.cogs.sheets.buttons import redraw_sheet
from bot.cogs.vaesen import answers, controls, typed
from bot.cogs.vaesen.actions import (
    access,
    calls,
    conditions,
    contests,
    deciding,
    drafts,
    editing,
    injuries,
    pushing,
    showing,
)
from bot.cogs.vaesen.render import asking, sheet, tables
from bot.cogs.vaesen.views import DraftView, Outcome
from bot.play.table import Table
from bot.ui.notices import notice
from bot.wire.request import Request
from bot.wire.routes import Routes
from rules.errors import Refusal
from rules.vaesen.traits import TRAITS, Condition

E = TypeVar("E", bound=StrEnum)
P = ParamSpec("P")

routes = Routes[Request]()


def _chosen(request: Request, members: Iterable[E]) -> E:
    for member in members:
        if request.values == [member.value]:
            return member
    raise Refusal("stale-control")


def _chosen_id(request: Request) -> int:
    match request.values:
        case [value] if re.fullmatch(r"[0-9]{1,18}", value):
            return int(value)
    raise Refusal("stale-control")


async def _decide(
    request: Request,
    action: Callable[Concatenate[Table, int, P], Outcome],
    roll_id: int,
    /,
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    """A command or another message may have moved the roll on, and then this one catches up."""
    try:
        outcome = await request.change(action, roll_id, *args, **kwargs)
    except Refusal:
        with contextlib.suppress(Refusal):
            now = await request.look(showing.again, roll_id)
            await request.refresh(answers.shown, now.public)
        raise
    await answers.redraw(request, outcome)


@routes.on(controls.Push)
async def push(request: Request, control: controls.Push) -> None:
    await _decide(request, pushing.push, control.roll, control.harm)


@routes.on(controls.DeclareAdvantage)
async def declare_advantage(request: Request, control: controls.DeclareAdvantage) -> None:
    await _decide(request, pushing.declare_advantage, control.roll, control.declared)


@routes.on(controls.Stand)
async def stand(request: Request, control: controls.Stand) -> None:
    await _decide(request, deciding.stand, control.roll)


@routes.on(controls.Pay)
async def pay(request: Request, control: controls.Pay) -> None:
    await _decide(request, deciding.pay, control.roll, control.debt, control.harm)


@routes.on(controls.TakeOut)
async def take_out(request: Request, control: controls.TakeOut) -> None:
    await _decide(request, deciding.take_out, control.roll, control.out)


@routes.on(controls.HealWithExtra)
async def heal_with_extra(request: Request, control: controls.HealWithExtra) -> None:
    await _decide(request, deciding.heal_with_extra, control.roll, _chosen(request, Condition))


@routes.on(controls.GiveSuccess)
async def give_success(request: Request, control: controls.GiveSuccess) -> None:
    if not request.values:
        await answers.redraw(request, await request.look(deciding.look_for_receivers, control.roll))
        return
    given, received = await request.change(
        deciding.give_success, control.roll, control.spent, _chosen_id(request)
    )
    await answers.redraw(request, given)
    await answers.announce(request, received)


@routes.on(controls.ViewRoll)
async def view_roll(request: Request, control: controls.ViewRoll) -> None:
    await request.whisper(answers.shown, await request.look(showing.view, control.roll))


@routes.on(controls.ShowRoll)
async def show_roll(request: Request, control: controls.ShowRoll) -> None:
    await answers.repeat(request, await request.look(showing.again, control.roll))


@routes.on(controls.RollFromSheet)
async def roll_from_sheet(request: Request, control: controls.RollFromSheet) -> None:
    begun = await request.change(drafts.from_sheet, control.character, _chosen(request, TRAITS))
    # Redrawing clears the menu, which Discord would not send again for the same choice.
    await redraw_sheet(request, control.character)
    if isinstance(begun, DraftView):
        await request.whisper(asking.draft, begun)
    else:
        await answers.announce(request, begun)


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
    character = await request.look(access.own_character, control.character)
    await request.ask(lambda words: sheet.values_form(words, character))


@routes.on(controls.SubmitValues)
async def submit_values(request: Request, control: controls.SubmitValues) -> None:
    values = typed.values(request.words, "\n".join(request.fields.values()))
    change = await request.change(editing.submit_values, control.character, values)
    await redraw_sheet(request, control.character)
    if change:
        await answers.report(request, change)


@routes.on(controls.ChooseItems)
async def choose_items(request: Request, control: controls.ChooseItems) -> None:
    await request.redraw(
        asking.draft, await request.change(drafts.choose, control.draft, request.values)
    )


@routes.on(controls.RollDraft)
async def roll_draft(request: Request, control: controls.RollDraft) -> None:
    outcome = await request.change(drafts.roll, control.draft, control.advantage)
    await request.redraw(notice, "vaesen-draft.rolled")
    await answers.announce(request, outcome)


@routes.on(controls.AnswerCall)
async def answer_call(request: Request, control: controls.AnswerCall) -> None:
    begun = await request.change(drafts.from_call, control.call, control.advantage)
    if isinstance(begun, DraftView):
        await request.whisper(asking.draft, begun)
    else:
        await request.redraw(asking.call, await request.look(calls.show, control.call))
        await answers.announce(request, begun)


@routes.on(controls.Help)
async def offer_help(request: Request, control: controls.Help) -> None:
    await request.redraw(asking.call, await request.change(calls.offer_help, control.call))


@routes.on(controls.RefuseHelper)
async def refuse_helper(request: Request, control: controls.RefuseHelper) -> None:
    call = await request.change(calls.refuse_helper, control.call, _chosen_id(request))
    await request.redraw(asking.call, call)


@routes.on(controls.CloseCall)
async def close_call(request: Request, control: controls.CloseCall) -> None:
    await request.redraw(asking.call, await request.change(calls.close, control.call))


@routes.on(controls.AnswerChallenge)
async def answer_challenge(request: Request, control: controls.AnswerChallenge) -> None:
    begun = await request.change(drafts.from_challenge, control.contest, control.advantage)
    if isinstance(begun, DraftView):
        await request.whisper(asking.draft, begun)
    else:
        await answers.redraw(request, begun)


@routes.on(controls.ChooseAnswer)
async def choose_answer(request: Request, control: controls.ChooseAnswer) -> None:
    trait = _chosen(request, TRAITS)
    await answers.redraw(
        request, await request.change(contests.choose_answer, control.contest, trait)
    )


@routes.on(controls.CancelChallenge)
async def cancel_challenge(request: Request, control: controls.CancelChallenge) -> None:
    await answers.redraw(request, await request.change(contests.cancel, control.contest))


@routes.on(controls.UseStandIns)
async def use_stand_ins(request: Request, control: controls.UseStandIns) -> None:
    await request.redraw(tables.in_use, await request.change(injuries.use_stand_ins))

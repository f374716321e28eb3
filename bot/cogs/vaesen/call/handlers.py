"""/gm call and /gm fear, and the controls on a call."""

from discord.ext import commands

from bot.cogs.vaesen import answers, typed
from bot.cogs.vaesen.call.actions import (
    announce,
    answer,
    answer_for,
    close,
    frighten,
    offer_help,
    refuse_helper,
    show,
    show_open,
)
from bot.cogs.vaesen.call.model import (
    AnswerCall,
    AnswerFor,
    CallView,
    CloseCall,
    Help,
    LiveCall,
    OpenForGm,
    RefuseHelper,
    WhomView,
)
from bot.cogs.vaesen.call.render import render_call, render_for_gm, render_whom
from bot.cogs.vaesen.options import CharacterNames, TraitName
from bot.cogs.vaesen.roll.model import DraftView
from bot.play.core.table import Table
from bot.play.live import Viewer
from bot.reading import deadlines
from bot.text.typed import clean_note
from bot.ui.message import (
    Message,
)
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.options import TimeLimit
from bot.wire.posting import require_posting
from bot.wire.request import Request
from rules.vaesen.attempt import Difficulty, Risk
from rules.vaesen.plan import Plan

handlers = Handlers()


@handlers.cog
class Calls(commands.GroupCog, group_name="gm"):
    @command()
    async def call(
        self,
        request: Request,
        skill: TraitName,
        difficulty: Difficulty = Difficulty.NORMAL,
        risk: Risk = Risk.NONE,
        stakes: str | None = None,
        together: bool = False,
        bonus: int = 0,
        who: CharacterNames | None = None,
        deadline: TimeLimit | None = None,
    ) -> None:
        trait = typed.trait(request.words, skill)
        plan = Plan(trait, bonus=bonus, difficulty=difficulty, risk=risk, note=clean_note(stakes))
        minutes = deadlines.minutes_in(deadline) if deadline else None
        if deadline:
            await require_posting(request)
        view = await request.change(announce, plan, together, who, minutes)
        await request.announce(render_call, view)

    @command()
    async def fear(
        self,
        request: Request,
        value: int,
        who: CharacterNames | None = None,
        companions: int | None = None,
    ) -> None:
        view = await request.change(frighten, value, who, companions)
        await request.announce(render_call, view)


@handlers.control
async def answer_call(request: Request, control: AnswerCall) -> None:
    begun = await request.change(answer, control)
    if isinstance(begun, WhomView):
        await request.whisper(render_whom, begun)
        return
    if not isinstance(begun, DraftView):
        await request.redraw_as(LiveCall(control.call))
    await answers.new_roll(request, begun)


@handlers.control
async def on_answer_for(request: Request, control: AnswerFor) -> None:
    begun = await request.change(answer_for, control)
    await request.close_question()
    await answers.new_roll(request, begun)


@handlers.control
async def on_offer_help(request: Request, control: Help) -> None:
    await request.redraw(render_call, await request.change(offer_help, control.call))


@handlers.control
async def on_refuse_helper(request: Request, control: RefuseHelper) -> None:
    call = await request.change(refuse_helper, control.call, request.chosen_id())
    await _answer_gm(request, call)


@handlers.control
async def close_call(request: Request, control: CloseCall) -> None:
    await _answer_gm(request, await request.change(close, control.call))


@handlers.control
async def open_for_gm(request: Request, control: OpenForGm) -> None:
    await request.look(Table.require_gm)
    await request.whisper(render_for_gm, await request.look(show_open, control.call))


async def _answer_gm(request: Request, view: CallView) -> None:
    """After a tap behind the GM's button, the outbox redraws the call."""
    await (request.dismiss() if request.on_private_message else request.redraw(render_call, view))


@handlers.live
def draw_call(viewer: Viewer, live: LiveCall) -> Message:
    return render_call(viewer.words, show(viewer.table, live.call))

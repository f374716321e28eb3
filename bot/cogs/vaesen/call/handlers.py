"""/gm call and /gm fear, and the controls on a call."""

from discord.ext import commands

from bot.cogs.vaesen import answers, typed
from bot.cogs.vaesen.call import actions, render
from bot.cogs.vaesen.call.model import (
    AnswerCall,
    AnswerFor,
    CloseCall,
    Help,
    LiveCall,
    RefuseHelper,
    WhomView,
)
from bot.cogs.vaesen.draft.model import DraftView
from bot.cogs.vaesen.options import CharacterNames, TraitName
from bot.play import deadlines
from bot.play.live import Viewer
from bot.play.typed import clean_note
from bot.ui.message import Message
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
        view = await request.change(actions.announce, plan, together, who, minutes)
        await request.announce(render.call, view)

    @command()
    async def fear(
        self,
        request: Request,
        value: int,
        who: CharacterNames | None = None,
        companions: int | None = None,
    ) -> None:
        view = await request.change(actions.frighten, value, who, companions)
        await request.announce(render.call, view)


@handlers.control(AnswerCall)
async def answer_call(request: Request, control: AnswerCall) -> None:
    begun = await request.change(actions.answer, control)
    if isinstance(begun, WhomView):
        await request.whisper(render.whom, begun)
        return
    if not isinstance(begun, DraftView):
        await request.redraw_as(LiveCall(control.call))
    await answers.new_roll(request, begun)


@handlers.control(AnswerFor)
async def answer_for(request: Request, control: AnswerFor) -> None:
    begun = await request.change(actions.answer_for, control)
    await request.close_question()
    await answers.new_roll(request, begun)


@handlers.control(Help)
async def offer_help(request: Request, control: Help) -> None:
    await request.redraw(render.call, await request.change(actions.offer_help, control.call))


@handlers.control(RefuseHelper)
async def refuse_helper(request: Request, control: RefuseHelper) -> None:
    call = await request.change(actions.refuse_helper, control.call, request.chosen_id())
    await request.redraw(render.call, call)


@handlers.control(CloseCall)
async def close_call(request: Request, control: CloseCall) -> None:
    await request.redraw(render.call, await request.change(actions.close, control.call))


@handlers.live(LiveCall)
def draw_call(viewer: Viewer, live: LiveCall) -> Message:
    return render.call(viewer.words, actions.show(viewer.table, live.call))

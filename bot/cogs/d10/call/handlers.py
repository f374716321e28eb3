"""/d10 call, its controls, and its deadline."""

from discord.ext import commands

from bot.cogs.d10 import options
from bot.cogs.d10.call import actions, render
from bot.cogs.d10.call.model import (
    AnswerCall,
    AnswerFor,
    Candidates,
    CloseCall,
    LiveCall,
    PlanReply,
    SubmitReply,
)
from bot.cogs.d10.roll import form
from bot.cogs.d10.roll import render as roll_render
from bot.cogs.d10.roll.form import Plan
from bot.play.live import Viewer
from bot.ui.message import Message
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.options import TimeLimit
from bot.wire.posting import require_posting
from bot.wire.request import Request
from rules.d10.checks import Circumstances

handlers = Handlers()


@handlers.cog
class D10Calls(commands.GroupCog, group_name="d10"):
    @command()
    async def call(
        self,
        request: Request,
        skill: options.CalledName,
        target: int | None = None,
        who: options.CharacterNames | None = None,
        deadline: TimeLimit | None = None,
        advantages: int = 0,
        disadvantage: bool = False,
        note: str | None = None,
    ) -> None:
        given = Circumstances(target, advantages, disadvantage)
        if deadline:
            await require_posting(request)
        view = await request.change(actions.announce, skill, given, note, who, deadline)
        await request.announce(render.called, view)


@handlers.control(AnswerCall)
async def answer_call(request: Request, control: AnswerCall) -> None:
    roller = await request.look(actions.roller, control.call)
    if isinstance(roller, Candidates):
        await request.whisper(render.whom, roller, control.choose)
    elif control.choose:
        await plan_reply(request, PlanReply(control.call, roller))
    else:
        await _reply(request, control.call, roller, None)


@handlers.control(AnswerFor)
async def answer_for(request: Request, control: AnswerFor) -> None:
    if control.choose:
        await plan_reply(request, PlanReply(control.call, request.chosen_id()))
    else:
        await _reply(request, control.call, request.chosen_id(), None)


@handlers.control(PlanReply)
async def plan_reply(request: Request, control: PlanReply) -> None:
    asked = await request.look(actions.plan_reply, control.call, control.character)
    await request.ask(lambda words: form.form(words, asked))


@handlers.control(SubmitReply)
async def submit_reply(request: Request, control: SubmitReply) -> None:
    await _reply(request, control.call, control.character, form.plan(request.answers))


@handlers.control(CloseCall)
async def close_call(request: Request, control: CloseCall) -> None:
    await request.redraw(render.call, await request.change(actions.close, control.call))


@handlers.live(LiveCall)
def draw_call(viewer: Viewer, live: LiveCall) -> Message:
    return render.call(viewer.words, actions.show(viewer.table, live.call))


async def _reply(request: Request, call_id: int, character_id: int, plan: Plan | None) -> None:
    rolled = await request.change(actions.reply, call_id, character_id, plan)
    if request.on_private_message:
        await request.close_question()
    else:
        await request.redraw_as(LiveCall(call_id))
    await request.show(roll_render.roll, rolled)

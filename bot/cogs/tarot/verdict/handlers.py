"""The commands, buttons and forms with which an actor gets out of a conflict."""

from functools import partial

from discord.ext import commands

from bot.cogs.tarot.conflict.handlers import announce
from bot.cogs.tarot.conflict.model import Accept, Leave, LiveVerdict, Raise
from bot.cogs.tarot.options import ActorName
from bot.cogs.tarot.verdict import actions, model, render
from bot.cogs.tarot.views import News
from bot.play.live import Viewer
from bot.ui.controls import Question
from bot.ui.message import Message
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.job import Job
from bot.wire.request import Request

handlers = Handlers()


@handlers.cog
class Verdicts(commands.GroupCog, group_name="conflict"):
    @command()
    async def concede(self, request: Request, but: str, character: ActorName | None = None) -> None:
        await _answer(request, await request.change(actions.typed, character, but, raises=False))

    @command("raise")
    async def raise_stakes(
        self,
        request: Request,
        intent: str,
        character: ActorName | None = None,
        lethal: bool = False,
    ) -> None:
        done = await request.change(actions.typed, character, intent, raises=True, lethal=lethal)
        await _answer(request, done)

    @command()
    async def leave(self, request: Request, character: ActorName | None = None) -> None:
        await announce(request, await request.change(actions.leave, character))


async def _answer(request: Request, done: News | Question) -> None:
    if isinstance(done, Question):
        raise done
    await announce(request, done)


@handlers.control
async def confirm(request: Request, control: model.ConfirmProposal) -> None:
    news = await request.change(actions.confirm, control.proposal)
    await request.close_question()
    await announce(request, news)


@handlers.control
async def leave(request: Request, control: Leave) -> None:
    if control.actor is None:
        done = await request.change(actions.leave_board, control.conflict)
    else:
        done = await request.change(actions.leave, (control.conflict, control.actor))
        await request.close_question()
    if isinstance(done, model.Candidates):
        each = partial(Leave, control.table_id, control.conflict)
        await request.whisper(render.which_actor, done, each)
    else:
        await announce(request, done)


@handlers.control
async def concede(request: Request, control: model.Concede) -> None:
    name = await request.look(actions.may_concede, control.conflict, control.actor)
    submit = model.SubmitConcede(control.table_id, control.conflict, control.actor)
    await request.ask(render.concede, submit, name)


@handlers.control
async def submit_concede(request: Request, control: model.SubmitConcede) -> None:
    who, but = (control.conflict, control.actor), request.fields.get("but", "")
    await announce(request, await request.change(actions.concede, who, but))


@handlers.control
async def accept(request: Request, control: Accept) -> None:
    await announce(request, await request.change(actions.accept, control.conflict))


@handlers.control
async def raise_stakes(request: Request, control: Raise) -> None:
    found = await request.look(actions.raisers, control)
    if len(found.names) > 1:
        each = partial(Raise, control.table_id, control.conflict)
        await request.whisper(render.which_actor, found, each)
    else:
        [(actor_id, name)] = found.names.items()
        submit = model.SubmitRaise(control.table_id, control.conflict, actor_id)
        await request.ask(render.raise_stakes, submit, name)


@handlers.control
async def submit_raise(request: Request, control: model.SubmitRaise) -> None:
    who, intent = (control.conflict, control.actor), request.fields.get("intent", "")
    lethal = bool(request.fields.get("lethal"))
    await announce(request, await request.change(actions.raise_stakes, who, intent, lethal))


@handlers.post
async def send_verdict(job: Job, post: model.Verdict) -> None:
    await job.send(render.verdict, post.board)


@handlers.live
def draw_verdict(viewer: Viewer, live: LiveVerdict) -> Message | None:
    view = actions.verdict(viewer.table, live.conflict)
    return render.verdict(viewer.words, view) if view else None

"""/conflict force, deadlines, reveals and narrating them."""

from discord.ext import commands

from bot.cogs.tarot.conflict import render as conflict_render
from bot.cogs.tarot.conflict.handlers import announce
from bot.cogs.tarot.conflict.model import Force, Resume
from bot.cogs.tarot.round import actions, model, render
from bot.play.live import Viewer
from bot.ui.message import GONE, Message
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.job import Job
from bot.wire.request import Request

handlers = Handlers()


@handlers.cog
class Rounds(commands.GroupCog, group_name="conflict"):
    @command()
    async def force(self, request: Request) -> None:
        await announce(request, await request.change(actions.force))


@handlers.control
async def confirm_force(request: Request, control: Force) -> None:
    news = await request.change(actions.confirm_force, control)
    await request.close_question()
    await announce(request, news)


@handlers.control
async def narrate(request: Request, control: model.Narrate) -> None:
    name, text = await request.look(actions.narration_so_far, control.conflict, control.round)
    submit = model.SubmitNarration(control.table_id, control.conflict, control.round)
    await request.ask(conflict_render.narration_form, submit, name, text)


@handlers.control
async def submit_narration(request: Request, control: model.SubmitNarration) -> None:
    text = request.fields.get("text", "")
    await request.change(actions.narrate, control.conflict, control.round, text)
    await request.redraw_as(model.LiveReveal(control.conflict, control.round))


@handlers.control
async def resume(request: Request, control: Resume) -> None:
    news = await request.change(actions.resume, control.conflict, control.round)
    await announce(request, news)


@handlers.post
async def send_reveal(job: Job, post: model.Reveal) -> None:
    await job.send(render.reveal, post.view)


@handlers.post
async def send_tests(job: Job, post: model.ShowTests) -> None:
    if view := await job.look(actions.tests, post.conflict, post.round):
        await job.send(render.tests, view)


@handlers.post
async def send_pause(job: Job, post: model.Paused) -> None:
    await job.send(conflict_render.paused, post.board)


@handlers.post
async def remind(job: Job, post: model.Remind) -> None:
    if view := await job.look(actions.reminder, post.conflict, post.due_at):
        await job.send(conflict_render.reminder, view)


@handlers.live
def draw_reveal(viewer: Viewer, live: model.LiveReveal) -> Message | None:
    view = actions.reveal(viewer.table, live.conflict, live.round)
    return render.reveal(viewer.words, view) if view else None


@handlers.live
def draw_tests(viewer: Viewer, live: model.LiveTests) -> Message:
    if view := actions.tests(viewer.table, live.conflict, live.round):
        return render.tests(viewer.words, view)
    return GONE


@handlers.live
def draw_reminder(viewer: Viewer, live: model.LiveReminder) -> Message:
    if view := actions.reminder(viewer.table, live.conflict, live.due_at):
        return conflict_render.reminder(viewer.words, view)
    return GONE


@handlers.live
def draw_pause(viewer: Viewer, live: model.LivePause) -> Message:
    if view := actions.pause(viewer.table, live.conflict, live.round):
        return conflict_render.paused(viewer.words, view)
    return GONE

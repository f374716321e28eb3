"""/facedown, its buttons, and its posts."""

import discord
from discord.ext import commands

from bot.cogs.facedown import actions, model, render
from bot.cogs.facedown.actions import channel_gone, user_forgotten
from bot.cogs.facedown.players import mentioned, require_members, with_names
from bot.play.live import Viewer
from bot.reading import deadlines
from bot.text.typed import clean_note, one_line
from bot.ui.message import GONE, Message
from bot.wire.commands import command
from bot.wire.feature import Feature, Handlers
from bot.wire.job import Job
from bot.wire.options import TimeLimit
from bot.wire.posting import require_posting
from bot.wire.request import Request
from rules import facedown

handlers = Handlers()


@handlers.cog
class Questions(commands.Cog):
    @command("facedown")
    async def ask(
        self,
        request: Request,
        question: str,
        choices: str = "",
        picks: int = 1,
        players: str = "",
        deadline: TimeLimit | None = None,
    ) -> None:
        user_ids, asker = mentioned(players), request.interaction.user
        assert isinstance(asker, discord.Member)
        question = clean_note(await with_names(asker, clean_note(model.plain_text(question))))
        terms = facedown.terms(question, one_line(choices), picks, user_ids)
        minutes = deadlines.minutes_in(deadline) if deadline else None
        await require_posting(request)
        await require_members(asker.guild, user_ids)
        await request.announce(render.question, await request.change(actions.ask, terms, minutes))


@handlers.control
async def choose(request: Request, control: model.Choose) -> None:
    await request.ask(render.form, await request.look(actions.choose, control.poll))


@handlers.control
async def choosing(request: Request, control: model.Choosing) -> None:
    given = [request.fields.get(f"pick-{n + 1}", "") for n in range(facedown.MAX_PICKS)]
    view = await request.change(actions.answer, control.poll, given)
    if not view.question.revealed:
        await request.privately(render.own_answer, view)
    else:  # It was the last answer, and the reveal repeats it.
        await request.redraw(render.own_answer, view)


@handlers.control
async def reveal_now(request: Request, control: model.RevealNow) -> None:
    await require_posting(request)
    await request.redraw(render.question, await request.change(actions.reveal_now, control.poll))


@handlers.control
async def call_off(request: Request, control: model.CallOff) -> None:
    await request.change(actions.call_off, control.poll)
    await request.dismiss()


@handlers.control
async def turn_page(request: Request, control: model.TurnPage) -> None:
    view = await request.look(actions.reread, control.poll)
    await request.redraw(render.reveal, view, control.page)


@handlers.control
async def another_round(request: Request, control: model.AnotherRound) -> None:
    await require_posting(request)
    await request.change(actions.another_round, control.poll)
    await request.redraw_as(model.LiveReveal(control.poll, control.page))


@handlers.post
async def send_question(job: Job, post: model.SendQuestion) -> None:
    if (view := await job.look(actions.question, post.poll)) and not view.revealed:
        await job.send(render.question, view)


@handlers.post
async def send_reminder(job: Job, post: model.SendReminder) -> None:
    if (view := await job.look(actions.question, post.poll)) and view.awaited and not view.revealed:
        await job.send(render.reminder, view)


@handlers.post
async def send_reveal(job: Job, post: model.SendReveal) -> None:
    if view := await job.look(actions.revealed, post.poll):
        await job.send(render.reveal, view)


@handlers.live
def draw_question(viewer: Viewer, live: model.LiveQuestion) -> Message:
    view = actions.question(viewer.table, live.poll)
    return render.question(viewer.words, view) if view else GONE


@handlers.live
def draw_reminder(viewer: Viewer, live: model.LiveReminder) -> Message:
    view = actions.question(viewer.table, live.poll)
    return render.reminder(viewer.words, view) if view else GONE


@handlers.live
def draw_reveal(viewer: Viewer, live: model.LiveReveal) -> Message | None:
    view = actions.revealed(viewer.table, live.poll)
    return render.reveal(viewer.words, view, live.page) if view else None


@handlers.live
def draw_own_answer(viewer: Viewer, live: model.LiveOwnAnswer) -> Message:
    view = actions.own_answer(viewer.table, live.poll)
    return render.own_answer(viewer.words, view) if view else GONE


FACEDOWN = Feature.of(handlers, on_channel_deleted=channel_gone, on_user_forgotten=user_forgotten)

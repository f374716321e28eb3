"""/facedown, its buttons, and its posts."""

import discord
from discord.ext import commands

from bot.cogs.facedown import actions, render, wording
from bot.cogs.facedown.model import (
    AnotherRound,
    CallOff,
    Choose,
    Choosing,
    LiveOwnAnswer,
    LiveQuestion,
    LiveReminder,
    LiveReveal,
    RevealNow,
    SendQuestion,
    SendReminder,
    SendReveal,
    TurnPage,
)
from bot.cogs.facedown.players import mentioned, require_members, with_names
from bot.play import deadlines
from bot.play.live import Viewer
from bot.play.typed import clean_note, one_line
from bot.ui.message import Message
from bot.ui.notices import notice
from bot.wire.commands import command
from bot.wire.feature import Handlers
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
        question = clean_note(await with_names(asker, clean_note(wording.plain(question))))
        terms = facedown.terms(question, one_line(choices), picks, user_ids)
        minutes = deadlines.minutes_in(deadline) if deadline else None
        await require_posting(request)
        await require_members(asker.guild, user_ids)
        await request.announce(render.question, await request.change(actions.ask, terms, minutes))


@handlers.control(Choose)
async def choose(request: Request, control: Choose) -> None:
    view = await request.look(actions.choose, control.poll)
    await request.ask(lambda words: render.form(words, view))


@handlers.control(Choosing)
async def choosing(request: Request, control: Choosing) -> None:
    given = [request.fields.get(f"pick-{n + 1}", "") for n in range(facedown.MAX_PICKS)]
    view = await request.change(actions.answer, control.poll, given)
    await request.privately(render.own_answer, view)


@handlers.control(RevealNow)
async def reveal_now(request: Request, control: RevealNow) -> None:
    await require_posting(request)
    await request.redraw(render.question, await request.change(actions.reveal_now, control.poll))


@handlers.control(CallOff)
async def call_off(request: Request, control: CallOff) -> None:
    await request.change(actions.call_off, control.poll)
    await request.privately(notice, "facedown-gone")


@handlers.control(TurnPage)
async def turn_page(request: Request, control: TurnPage) -> None:
    view = await request.look(actions.reread, control.poll)
    await request.redraw(render.reveal, view, control.page)


@handlers.control(AnotherRound)
async def another_round(request: Request, control: AnotherRound) -> None:
    await require_posting(request)
    await request.change(actions.another_round, control.poll)
    await request.redraw_as(LiveReveal(control.poll, control.page))


@handlers.post(SendQuestion)
async def send_question(job: Job, post: SendQuestion) -> None:
    if view := await job.look(actions.question, post.poll):
        await job.send(render.question, view)


@handlers.post(SendReminder)
async def send_reminder(job: Job, post: SendReminder) -> None:
    if (view := await job.look(actions.question, post.poll)) and view.awaited and not view.revealed:
        await job.send(render.reminder, view)


@handlers.post(SendReveal)
async def send_reveal(job: Job, post: SendReveal) -> None:
    if view := await job.look(actions.revealed, post.poll):
        await job.send(render.reveal, view)


@handlers.live(LiveQuestion)
def draw_question(viewer: Viewer, live: LiveQuestion) -> Message:
    view = actions.question(viewer.table, live.poll)
    return render.question(viewer.words, view) if view else render.gone(viewer.words)


@handlers.live(LiveReminder)
def draw_reminder(viewer: Viewer, live: LiveReminder) -> Message:
    view = actions.question(viewer.table, live.poll)
    return render.reminder(viewer.words, view) if view else render.gone(viewer.words)


@handlers.live(LiveReveal)
def draw_reveal(viewer: Viewer, live: LiveReveal) -> Message:
    view = actions.revealed(viewer.table, live.poll)
    return render.reveal(viewer.words, view, live.page) if view else render.gone(viewer.words)


@handlers.live(LiveOwnAnswer)
def draw_own_answer(viewer: Viewer, live: LiveOwnAnswer) -> Message:
    view = actions.own_answer(viewer.table, live.poll)
    return render.own_answer(viewer.words, view) if view else render.gone(viewer.words)

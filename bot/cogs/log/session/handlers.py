"""/session."""

from discord.ext import commands

from bot.cogs.log import reports
from bot.cogs.log.session import actions, render
from bot.play import live
from bot.ui.notices import notice
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.job import Job
from bot.wire.request import Request

handlers = Handlers()


@handlers.cog
class Session(commands.GroupCog, group_name="session"):
    @command()
    async def start(self, request: Request) -> None:
        took_over = await request.change(actions.start, request.client.sections)
        await request.announce(notice, "session-started", took_over=took_over)

    @command()
    async def end(self, request: Request) -> None:
        session = await request.change(actions.end, request.client.sections)
        await request.announce(render.recap, await reports.recap(request, session))


@handlers.post(live.SessionLapses)
async def session_lapses(job: Job, post: live.SessionLapses) -> None:
    await job.note(live.let_sessions_lapse)

"""/session."""

from discord.ext import commands

from bot.cogs.log import reports
from bot.cogs.log.session import actions, render
from bot.ui.notices import notice
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.request import Request

handlers = Handlers()


@handlers.cog
class Session(commands.GroupCog, group_name="session"):
    @command()
    async def start(self, request: Request) -> None:
        settled = await request.change(actions.start)
        if settled:
            await request.announce(render.settled, settled)
        await request.announce(notice, "session-started", took_over=settled is not None)

    @command()
    async def end(self, request: Request) -> None:
        session, settled = await request.change(actions.end)
        if settled:
            await request.announce(render.settled, settled)
        await request.announce(render.recap, await reports.recap(request, session))

"""/session, /log and /stats."""

from discord.ext import commands

from bot.cogs.log.actions import sessions
from bot.ui.notices import notice
from bot.wire.commands import command
from bot.wire.request import Request


class Session(commands.GroupCog, group_name="session"):
    @command()
    async def start(self, request: Request) -> None:
        took_over = await request.change(sessions.start)
        await request.post(notice, "session-started", took_over=took_over)

    @command()
    async def end(self, request: Request) -> None:
        await request.change(sessions.end)
        await request.post(notice, "log-session-end")

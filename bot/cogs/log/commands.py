"""/session, /log and /stats."""

from typing import Annotated

from discord.ext import commands

from bot.cogs.log import guild, reports
from bot.cogs.log.actions import reading, sessions
from bot.cogs.log.render import pages, recap, stats
from bot.cogs.log.views import LogFormat
from bot.cogs.sheets.options import AnyCharacter
from bot.ui.notices import notice
from bot.wire.commands import Suggested, command
from bot.wire.request import Request

SessionNumber = Annotated[str, Suggested(sessions.suggest)]


class Session(commands.GroupCog, group_name="session"):
    @command()
    async def start(self, request: Request) -> None:
        took_over = await request.change(sessions.start)
        await request.post(notice, "session-started", took_over=took_over)

    @command()
    async def end(self, request: Request) -> None:
        session = await request.change(sessions.end)
        await request.post(recap.recap, await reports.recap(request, session))


class Log(commands.GroupCog, group_name="log"):
    @command()
    async def show(
        self,
        request: Request,
        character: AnyCharacter | None = None,
        session: SessionNumber | None = None,
    ) -> None:
        readable = guild.readable_channels(request.interaction) if character else []
        view = await request.look(reading.first_page, character, session, readable)
        await request.whisper(pages.page, view)

    @command()
    async def export(
        self,
        request: Request,
        format: LogFormat = LogFormat.MARKDOWN,
        session: SessionNumber | None = None,
    ) -> None:
        await request.whisper(pages.exported, await reports.export(request, session, format))


class Stats(commands.Cog):
    @command()
    async def stats(self, request: Request, session: SessionNumber | None = None) -> None:
        await request.post(stats.stats, await reports.throws(request, session))

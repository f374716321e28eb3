"""/gm injuries."""

import discord
from discord.ext import commands

from bot.cogs.vaesen import injury_file
from bot.cogs.vaesen.injury import actions, render
from bot.cogs.vaesen.injury.model import UseStandIns
from bot.play.core.table import Table
from bot.wire import uploads
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.request import Request
from rules.vaesen.traits import Kind

handlers = Handlers()


@handlers.cog
class Injuries(commands.GroupCog, group_name="gm"):
    @command("injuries")
    async def load_injuries(
        self, request: Request, file: discord.Attachment, kind: Kind | None = None
    ) -> None:
        await request.look(Table.require_gm)
        reading = await uploads.read(request, file, injury_file.read, kind, file.filename)
        tables = await request.change(actions.load, reading.tables)
        await request.whisper(render.loaded, tables, reading)


@handlers.control
async def use_stand_ins(request: Request, control: UseStandIns) -> None:
    await request.redraw(render.in_use, await request.change(actions.use_stand_ins))

"""/sheet move."""

from typing import Annotated

from discord.ext import commands

from bot.cogs.table.move import actions, render
from bot.wire.commands import Suggested, command
from bot.wire.feature import Handlers
from bot.wire.options import OwnCharacter
from bot.wire.request import Request

handlers = Handlers()

Destination = Annotated[str, Suggested(actions.suggest)]


@handlers.cog
class Move(commands.GroupCog, group_name="sheet"):
    @command()
    async def move(self, request: Request, character: OwnCharacter, table: Destination) -> None:
        seen = await request.change(actions.move, character, table)
        await request.show(render.moved, seen)

"""/privacy. It works in a DM too, for someone who has left a server."""

from discord import app_commands
from discord.ext import commands

from bot.cogs.privacy import answers, render
from bot.wire.commands import command
from bot.wire.request import Request


@app_commands.allowed_contexts(guilds=True, dms=True, private_channels=False)
class Privacy(commands.GroupCog, group_name="privacy"):
    @command()
    async def show(self, request: Request) -> None:
        request.incognito = True
        await request.whisper(render.policy, await answers.held(request))

    @command()
    async def export(self, request: Request) -> None:
        request.incognito = True
        await answers.export(request)

    @command()
    async def forget(self, request: Request) -> None:
        request.incognito = True
        await answers.ask(request, request.whisper)

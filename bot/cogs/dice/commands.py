"""/dice and /macro."""

from discord import app_commands
from discord.ext import commands

from bot.cogs.dice import actions, render
from bot.cogs.dice.answers import announce
from bot.cogs.dice.options import MacroName
from bot.cogs.dice.views import RollView
from bot.cogs.sheets.options import OwnCharacter
from bot.ui.notices import notice
from bot.wire.commands import command
from bot.wire.request import Request
from rules.notation import rolling


class Dice(commands.Cog):
    @app_commands.allowed_contexts(guilds=True, dms=True, private_channels=False)
    @command()
    async def dice(
        self,
        request: Request,
        expression: str,
        character: OwnCharacter | None = None,
        private: bool = False,
    ) -> None:
        if request.asker.in_dm and not character:
            # There is no table here, so there are no house rules and no log.
            result = rolling.roll(expression, request.client.tables.random)
            await request.whisper(render.rolled, RollView(result, request.asker.user_id))
        else:
            view = await request.change(actions.roll, expression, character, private)
            await announce(request, view, private=private)


class Macro(commands.GroupCog, group_name="macro"):
    @command()
    async def save(
        self, request: Request, name: str, expression: str, character: OwnCharacter | None = None
    ) -> None:
        owner, name, before = await request.change(actions.save, name, expression, character)
        await request.about(owner)(render.saved, owner, name, before)

    @command()
    async def run(
        self,
        request: Request,
        name: MacroName,
        character: OwnCharacter | None = None,
        private: bool = False,
    ) -> None:
        view = await request.change(actions.run, name, character, private)
        await announce(request, view, private=private)

    @command()
    async def delete(
        self, request: Request, name: MacroName, character: OwnCharacter | None = None
    ) -> None:
        owner, name = await request.change(actions.delete, name, character)
        await request.about(owner)(notice, "log-macro-delete", character=owner.name, name=name)

"""/undo and /redo."""

from typing import Annotated

from discord.ext import commands

from bot.cogs.undo import actions, lookup, render, tools
from bot.cogs.undo.model import UndoChange, UndoView, WhichView
from bot.wire.commands import Suggested, command
from bot.wire.feature import Feature, Handlers
from bot.wire.preparing import preparing
from bot.wire.request import Request
from rules.secrecy import Seen

handlers = Handlers()
LivingOrDeleted = Annotated[str, Suggested(lookup.suggest)]


@handlers.cog
class Undoing(commands.Cog):
    @command()
    async def undo(
        self, request: Request, character: LivingOrDeleted | None = None, table: bool = False
    ) -> None:
        async with preparing(request, actions.undo, character, table) as view:
            await _answer(request, view)

    @command()
    async def redo(
        self, request: Request, character: LivingOrDeleted | None = None, table: bool = False
    ) -> None:
        async with preparing(request, actions.redo, character, table) as view:
            await request.show(render.toggled, view)


@handlers.control
async def undo_change(request: Request, control: UndoChange) -> None:
    async with preparing(request, actions.undo_chosen, control) as view:
        await request.close_question()
        await request.show(render.toggled, view)


@handlers.control
async def ask_undo(request: Request, control: tools.AskUndo) -> None:
    async with preparing(request, tools.ask, control.character) as view:
        await _answer(request, view)


async def _answer(request: Request, view: Seen[UndoView] | WhichView) -> None:
    if isinstance(view, WhichView):
        await request.whisper(render.which, view)
    else:
        await request.show(render.toggled, view)


UNDO = Feature.of(handlers, tools=tools.TOOLS)

"""/dice, /macro, and the menu of macros on a sheet."""

from typing import Annotated, Any

from discord.ext import commands

from bot.cogs.dice import actions, part, render, tools
from bot.cogs.dice.model import RollView, RunMacro
from bot.cogs.dice.part import MACROS
from bot.play.core.table import Table
from bot.play.sheets import characters, reports
from bot.play.sheets.characters import LiveSheet
from bot.play.sheets.sections import Section
from bot.text.words import Words
from bot.ui.message import Choice
from bot.wire.commands import Suggested, anywhere, command
from bot.wire.feature import Feature, Handlers
from bot.wire.options import OwnCharacter
from bot.wire.request import Request
from rules import names
from rules.errors import Refusal
from rules.notation import rolling

handlers = Handlers()


@handlers.cog
class Dice(commands.Cog):
    @anywhere
    @command()
    async def dice(
        self,
        request: Request,
        expression: str,
        character: OwnCharacter | None = None,
        private: bool = False,
    ) -> None:
        if request.asker.in_dm:
            if character:
                raise Refusal("dice-no-characters")
            # There is no table here, so there are no house rules and no log.
            result = rolling.roll(expression, request.client.tables.random)
            answer = request.whisper if private else request.announce
            await answer(render.rolled, RollView(result, request.asker.user_id))
        else:
            view = await request.change(actions.roll, expression, character, private)
            await request.show(render.rolled, view)


def _macros(table: Table, words: Words, typed: str, others: dict[str, Any]) -> list[Choice]:
    macros = MACROS.of(characters.acting(table, others.get("character")))
    found = names.containing(typed, macros.names)
    return [Choice(f"{name} · {macros.rolls[name]}", name) for name in found]


MacroName = Annotated[str, Suggested(_macros)]


@handlers.cog
class Macro(commands.GroupCog, group_name="macro"):
    @command()
    async def save(
        self, request: Request, name: str, expression: str, character: OwnCharacter | None = None
    ) -> None:
        saved = await request.change(actions.save, name, expression, character)
        await request.whisper(render.saved, saved)

    @command()
    async def run(
        self,
        request: Request,
        name: MacroName,
        character: OwnCharacter | None = None,
        private: bool = False,
    ) -> None:
        view = await request.change(actions.run, name, character, private)
        await request.show(render.rolled, view)

    @command()
    async def delete(
        self, request: Request, name: MacroName, character: OwnCharacter | None = None
    ) -> None:
        deleted = await request.change(actions.delete, name, character)
        await request.whisper(reports.render, deleted.fullest)


@handlers.control
async def run_macro(request: Request, control: RunMacro) -> None:
    if len(request.values) != 1:
        raise Refusal("stale-control")
    view = await request.change(actions.run, request.values[0], control.character, private=False)
    # Redrawing clears the menu, so that the same macro can be picked again.
    await request.redraw_as(LiveSheet(control.character))
    await request.show(render.rolled, view)


DICE = Feature.of(
    handlers,
    tools=tools.TOOLS,
    section=Section(
        MACROS.key,
        summary=render.summary,
        controls=render.controls,
        details=render.details,
        export=part.export,
        restore=part.restore,
    ),
)

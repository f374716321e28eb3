"""/tarot test and oppose, and the menu of skills on a sheet."""

from discord.ext import commands

from bot.cogs.tarot.options import AnySkill, OpponentSkill
from bot.cogs.tarot.quick_test import actions, render
from bot.cogs.tarot.quick_test.model import TestFromSheet
from bot.play.characters import LiveSheet
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.options import KnownCharacter, OwnCharacter
from bot.wire.request import Request

handlers = Handlers()


@handlers.cog
class QuickTests(commands.GroupCog, group_name="tarot"):
    @command()
    async def test(
        self,
        request: Request,
        skill: AnySkill | None = None,
        difficulty: int | None = None,
        character: OwnCharacter | None = None,
        note: str | None = None,
    ) -> None:
        tested = await request.change(actions.test, character, skill, difficulty, note)
        await request.show(render.tested, tested)

    @command()
    async def oppose(
        self,
        request: Request,
        opponent: KnownCharacter,
        skill: AnySkill | None = None,
        against: OpponentSkill | None = None,
        character: OwnCharacter | None = None,
        note: str | None = None,
    ) -> None:
        event = await request.change(actions.oppose, character, skill, opponent, against, note)
        await request.show(render.opposed, event)


@handlers.control(TestFromSheet)
async def test_from_sheet(request: Request, control: TestFromSheet) -> None:
    chosen = request.values
    tested = await request.change(actions.test_from_sheet, control.character, chosen)
    # Redrawing clears the menu, so that the same skill can be picked again.
    await request.redraw_as(LiveSheet(control.character))
    await request.show(render.tested, tested)

"""/d10 roll and pool, and the menus of skills."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from discord.ext import commands

from bot.cogs.d10 import options
from bot.cogs.d10.part import PART
from bot.cogs.d10.roll import actions, render
from bot.cogs.d10.roll.actions import Said
from bot.cogs.d10.roll.model import RollNamed
from bot.cogs.d10.sheet.model import RollSkill
from bot.play.sheets import other_games
from bot.play.sheets.characters import Who
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.options import OwnCharacter
from bot.wire.request import Request
from rules.d10.checks import Circumstances
from rules.errors import Refusal

handlers = Handlers()


@handlers.cog
class D10Rolls(commands.GroupCog, group_name="d10"):
    @command()
    async def roll(
        self,
        request: Request,
        skill: options.RollableName,
        target: int | None = None,
        advantages: int = 0,
        disadvantage: bool = False,
        boost: bool = False,
        character: OwnCharacter | None = None,
        using: options.TraitNames | None = None,
        waive: options.StatusNames | None = None,
        second_boost: bool = False,
        note: str | None = None,
    ) -> None:
        given = Circumstances(target, advantages, disadvantage, boost + second_boost)
        said = Said(using, waive, note)
        async with or_another_game(request, character, skill):
            rolled = await request.change(actions.roll_skill, character, skill, given, said)
        await request.show(render.roll, rolled)

    @command()
    async def pool(
        self,
        request: Request,
        dice: int,
        keep: int,
        target: int | None = None,
        advantages: int = 0,
        disadvantage: bool = False,
        note: str | None = None,
    ) -> None:
        given = Circumstances(target, advantages, disadvantage)
        rolled = await request.change(actions.roll_pool, dice, keep, given, note)
        await request.show(render.roll, rolled)


@handlers.control
async def roll_skill(request: Request, control: RollSkill) -> None:
    if len(request.values) != 1 or not request.on_private_message:
        raise Refusal("stale-control")
    given = Circumstances(boosts=int(control.boost))
    rolled = await request.change(
        actions.roll_skill, control.character, request.values[0], given, Said()
    )
    # Redrawing clears the menu, so that the same skill can be picked again.
    await request.redraw_as(control.shown_on)
    await request.show(render.roll, rolled)


@handlers.control
async def roll_named(request: Request, control: RollNamed) -> None:
    rolled = await request.change(actions.roll_named, control)
    await request.close_question()
    await request.show(render.roll, rolled)


@asynccontextmanager
async def or_another_game(request: Request, who: Who, typed: str) -> AsyncIterator[None]:
    """If this game does not know the name and another does, the refusal offers that roll."""
    try:
        yield
    except Refusal as refused:
        unknown = refused.code in {"d10-unknown", "d10-no-skills"}
        if unknown and refused.details["typed"] == typed:
            await request.look(other_games.offer_roll, PART.key, who, typed)
        raise

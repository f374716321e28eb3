"""/vaesen set, and the controls on a sheet."""

import asyncio

from discord.ext import commands

from bot.cogs.vaesen import answers, draft, passages
from bot.cogs.vaesen.sheet.actions import restore, set_track, set_values, submit
from bot.cogs.vaesen.sheet.form import altered, form
from bot.cogs.vaesen.sheet.model import (
    EditValues,
    FillIn,
    Restore,
    RollFromSheet,
    Step,
    SubmitValues,
)
from bot.cogs.vaesen.sheet.render import render_filled
from bot.cogs.vaesen.sheet.steps import following, render_step
from bot.play.sheets import characters, reports
from bot.play.sheets.characters import LiveSheet
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.options import OwnCharacter
from bot.wire.preparing import preparing
from bot.wire.request import Request
from rules.vaesen.traits import (
    ALL_TRAITS,
)

handlers = Handlers()


@handlers.cog
class VaesenSheets(commands.GroupCog, group_name="vaesen"):
    @command("set")
    async def set_values(
        self, request: Request, values: str, character: OwnCharacter | None = None
    ) -> None:
        whose = await request.look(characters.acting, character)
        paste = await asyncio.to_thread(passages.read_some, request.words, values, whose)
        async with preparing(request, set_values, whose.id, paste) as filled:
            await request.whisper(render_filled, filled)

    @command()
    async def track(
        self, request: Request, steps: str, character: OwnCharacter | None = None
    ) -> None:
        async with preparing(request, set_track, character, steps) as filled:
            await request.whisper(render_filled, filled)


@handlers.control
async def roll_from_sheet(request: Request, control: RollFromSheet) -> None:
    begun = await request.change(draft.from_sheet, control.character, request.chosen(ALL_TRAITS))
    # Redrawing clears the menu, which Discord would not send again for the same choice.
    await request.redraw_as(LiveSheet(control.character))
    await answers.new_roll(request, begun)


@handlers.control
async def edit_values(request: Request, control: EditValues) -> None:
    await fill_in(request, FillIn(control.character, Step.VALUES, leads_on=False))


@handlers.control
async def fill_in(request: Request, control: FillIn) -> None:
    character = await request.look(characters.acting, control.character)
    if control.step is Step.SHEET:
        await request.redraw_as(LiveSheet(character.id), exactly=True)
        return
    step = control.step or following(character)
    step = Step.ABOUT if step is Step.SHEET else step
    await request.ask(form, character, SubmitValues(character.id, step, control.leads_on))


@handlers.control
async def on_submit(request: Request, control: SubmitValues) -> None:
    character = await request.look(characters.acting, control.character)
    fields = request.fields, request.fields_shown or {}
    given = await asyncio.to_thread(altered, request.words, character, control.step, *fields)
    async with preparing(request, submit, character.id, given) as filled:
        step = following(filled.character, control.step)
        if not control.leads_on:
            await request.redraw_as(LiveSheet(character.id))
            # The tab shows what its own form has changed.
            if filled.values or (control.step is not Step.ABOUT and not filled.is_empty):
                await request.whisper(render_filled, filled)
        elif step is Step.SHEET and not request.on_public_message:
            await request.redraw_as(LiveSheet(character.id), exactly=True)
        else:
            await request.privately(render_step, filled, step)


@handlers.control
async def on_restore(request: Request, control: Restore) -> None:
    change = await request.change(restore, control.character, control.kind, control.lost)
    await request.redraw_as(LiveSheet(control.character))
    if change:
        await request.show(reports.render, change)

"""/vaesen set, and the controls on a sheet."""

from discord.ext import commands

from bot.cogs.vaesen import answers, draft, value_list
from bot.cogs.vaesen.sheet.actions import restore, set_track, set_values, submit_values
from bot.cogs.vaesen.sheet.form import altered, form
from bot.cogs.vaesen.sheet.model import EditValues, Restore, RollFromSheet, SubmitValues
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
        entries = value_list.some_entries(values)
        async with preparing(request, set_values, character, entries) as change:
            await request.whisper(reports.render, change.fullest)

    @command()
    async def track(
        self, request: Request, steps: str, character: OwnCharacter | None = None
    ) -> None:
        async with preparing(request, set_track, character, steps) as change:
            await request.whisper(reports.render, change.fullest)


@handlers.control
async def roll_from_sheet(request: Request, control: RollFromSheet) -> None:
    begun = await request.change(draft.from_sheet, control.character, request.chosen(ALL_TRAITS))
    # Redrawing clears the menu, which Discord would not send again for the same choice.
    await request.redraw_as(LiveSheet(control.character))
    await answers.new_roll(request, begun)


@handlers.control
async def edit_values(request: Request, control: EditValues) -> None:
    await request.ask(form, await request.look(characters.acting, control.character))


@handlers.control
async def on_submit_values(request: Request, control: SubmitValues) -> None:
    entries = altered(request.fields, request.fields_shown or {})
    async with preparing(request, submit_values, control.character, entries) as change:
        await request.redraw_as(LiveSheet(control.character))
        if change:
            await request.whisper(reports.render, change.fullest)


@handlers.control
async def on_restore(request: Request, control: Restore) -> None:
    change = await request.change(restore, control.character, control.kind, control.lost)
    await request.redraw_as(LiveSheet(control.character))
    if change:
        await request.show(reports.render, change)

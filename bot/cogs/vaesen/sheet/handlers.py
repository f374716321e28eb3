"""/vaesen set and track, and the controls on a sheet."""

from discord.ext import commands

from bot.cogs.vaesen import answers, lines
from bot.cogs.vaesen.draft import actions as draft_actions
from bot.cogs.vaesen.sheet import actions, form
from bot.cogs.vaesen.sheet.model import EditValues, Restore, RollFromSheet, SubmitValues
from bot.play import characters, reports
from bot.play.characters import LiveSheet
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.options import OwnCharacter
from bot.wire.request import Request
from rules.vaesen.traits import ALL_TRAITS

handlers = Handlers()


@handlers.cog
class VaesenSheets(commands.GroupCog, group_name="vaesen"):
    @command("set")
    async def set_values(
        self, request: Request, values: str, character: OwnCharacter | None = None
    ) -> None:
        change = await request.change(actions.set_values, character, lines.some_entries(values))
        await request.show(reports.render, change)

    @command()
    async def track(
        self, request: Request, steps: str, character: OwnCharacter | None = None
    ) -> None:
        change = await request.change(actions.set_track, character, steps)
        await request.show(reports.render, change)


@handlers.control(RollFromSheet)
async def roll_from_sheet(request: Request, control: RollFromSheet) -> None:
    begun = await request.change(
        draft_actions.from_sheet, control.character, request.chosen(ALL_TRAITS)
    )
    # Redrawing clears the menu, which Discord would not send again for the same choice.
    await request.redraw_as(LiveSheet(control.character))
    await answers.new_roll(request, begun)


@handlers.control(EditValues)
async def edit_values(request: Request, control: EditValues) -> None:
    character = await request.look(characters.acting, control.character)
    await request.ask(lambda words: form.form(words, character))


@handlers.control(SubmitValues)
async def submit_values(request: Request, control: SubmitValues) -> None:
    entries = form.altered(request.fields, request.fields_shown or {})
    change = await request.change(actions.submit_values, control.character, entries)
    await request.redraw_as(LiveSheet(control.character))
    if change:
        await request.show(reports.render, change)


@handlers.control(Restore)
async def restore(request: Request, control: Restore) -> None:
    change = await request.change(actions.restore, control.character, control.kind, control.lost)
    await request.redraw_as(LiveSheet(control.character))
    if change:
        await request.show(reports.render, change)

"""The commands and the form that fill in a sheet."""

from discord.ext import commands

from bot.cogs.d10 import options
from bot.cogs.d10.sheet import actions, render
from bot.cogs.d10.sheet.model import EditSheet, ListSkills, LiveSkills, SubmitSheet
from bot.play.live import Viewer
from bot.play.sheets.characters import LiveSheet
from bot.ui.message import Message
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.options import OwnCharacter
from bot.wire.preparing import preparing
from bot.wire.request import Request
from rules.d10.sheet import TraitKind

handlers = Handlers()


@handlers.cog
class D10Sheet(commands.GroupCog, group_name="d10"):
    @command("set")
    async def enter(
        self, request: Request, values: str | None = None, character: OwnCharacter | None = None
    ) -> None:
        if values is None:
            await request.ask(render.form, await request.look(actions.view, character))
        else:
            async with preparing(request, actions.enter_line, character, values) as changed:
                await request.whisper(render.entered, changed.fullest)

    @command()
    async def attribute(
        self,
        request: Request,
        name: options.NewAttributeName,
        value: int,
        character: OwnCharacter | None = None,
    ) -> None:
        async with preparing(request, actions.set_attribute, character, name, value) as changed:
            await request.whisper(render.changed, changed.fullest)

    @command()
    async def skill(
        self,
        request: Request,
        name: options.SkillName,
        value: int,
        attribute: options.AttributeName,
        character: OwnCharacter | None = None,
    ) -> None:
        async with preparing(
            request, actions.set_skill, character, name, value, attribute
        ) as changed:
            await request.whisper(render.changed, changed.fullest)

    @command()
    async def stunt(
        self,
        request: Request,
        name: options.TraitName,
        disadvantage: bool = False,
        character: OwnCharacter | None = None,
    ) -> None:
        kind = TraitKind.STUNT
        async with preparing(
            request, actions.set_trait, character, name, kind, disadvantage
        ) as changed:
            await request.whisper(render.changed, changed.fullest)

    @command()
    async def aspect(
        self,
        request: Request,
        name: options.TraitName,
        disadvantage: bool = False,
        character: OwnCharacter | None = None,
    ) -> None:
        kind = TraitKind.ASPECT
        async with preparing(
            request, actions.set_trait, character, name, kind, disadvantage
        ) as changed:
            await request.whisper(render.changed, changed.fullest)

    @command()
    async def status(
        self,
        request: Request,
        name: options.StatusName,
        fits: options.RollableNames | None = None,
        remove: bool = False,
        character: OwnCharacter | None = None,
    ) -> None:
        if remove:
            changed = await request.change(actions.remove_status, character, name)
        else:
            changed = await request.change(actions.set_status, character, name, fits)
        await request.show(render.changed, changed)

    @command()
    async def remove(
        self, request: Request, name: options.AnyName, character: OwnCharacter | None = None
    ) -> None:
        async with preparing(request, actions.remove, character, name) as changed:
            await request.whisper(render.changed, changed.fullest)


@handlers.control
async def list_skills(request: Request, control: ListSkills) -> None:
    await request.whisper(render.skill_list, await request.look(actions.view, control.character))


@handlers.control
async def edit_sheet(request: Request, control: EditSheet) -> None:
    await request.ask(render.form, await request.look(actions.view, control.character))


@handlers.control
async def submit_sheet(request: Request, control: SubmitSheet) -> None:
    form = control.character, control.shown, request.fields, request.fields_shown
    async with preparing(request, actions.enter_form, *form) as changed:
        if request.on_private_message:
            await request.redraw_as(LiveSheet(control.character))
        await request.whisper(render.entered, changed.fullest)


@handlers.live
def draw_skills(viewer: Viewer, live: LiveSkills) -> Message:
    return render.skill_list(viewer.words, actions.view(viewer.table, live.character))

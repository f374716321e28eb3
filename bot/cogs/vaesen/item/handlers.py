"""/vaesen item, and the form that does the same from the sheet."""

from discord.ext import commands

from bot.cogs.vaesen import typed
from bot.cogs.vaesen.item import actions, form
from bot.cogs.vaesen.item.actions import Changes
from bot.cogs.vaesen.item.model import EditItem, SubmitItem
from bot.cogs.vaesen.options import ItemName, TraitNames
from bot.play import reports
from bot.ui.notices import notice
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.options import OwnCharacter
from bot.wire.request import Request
from rules.vaesen.sheet import ItemType

handlers = Handlers()


@handlers.cog
class Items(commands.GroupCog, group_name="vaesen"):
    @command()
    async def item(
        self,
        request: Request,
        name: ItemName,
        bonus: int | None = None,
        skills: TraitNames | None = None,
        kind: ItemType | None = None,
        remove: bool = False,
        character: OwnCharacter | None = None,
        damage: int | None = None,
        protection: int | None = None,
    ) -> None:
        if remove:
            change = await request.change(actions.remove_named, character, name)
        else:
            uses = None if skills is None else typed.uses(request.words, skills)
            changes = Changes(None, kind, bonus, uses, damage, protection)
            change = await request.change(actions.set_named, character, name, changes)
        await request.show(reports.render, change)


@handlers.control(EditItem)
async def edit_item(request: Request, control: EditItem) -> None:
    character, item = await request.look(actions.find, control.character, control.key)
    await request.ask(lambda words: form.form(words, character, item))


@handlers.control(SubmitItem)
async def submit_item(request: Request, control: SubmitItem) -> None:
    shown = request.opened.shown if request.opened else {}
    if control.key is None:  # What a new item's form starts with counts too.
        changes = form.changes({**shown, **request.answers}, {})
    else:
        changes = form.changes(request.answers, shown)
    if change := await request.change(actions.submit, control.character, control.key, changes):
        await request.show(reports.render, change)
    else:
        await request.whisper(notice, "vaesen-unchanged")

"""/sheet, and the buttons on sheets and lists."""

import discord
from discord.ext import commands

from bot.cogs.sheets.sheet import actions, model, pages, render
from bot.play import preparation
from bot.play.live import Viewer
from bot.play.roster import TellMadeWay
from bot.play.sheets import characters, reports
from bot.play.sheets.characters import LiveSheet, NewCharacter, OpenSheet
from bot.ui.message import Message
from bot.ui.notices import notice
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.job import Job
from bot.wire.options import AnyCharacter, OwnCharacter
from bot.wire.request import Request
from rules.errors import Refusal
from storage.characters import ERASED

handlers = Handlers()


@handlers.cog
class Sheet(commands.GroupCog, group_name="sheet"):
    @command()
    async def create(
        self,
        request: Request,
        name: str,
        npc: bool = False,
        count: int = 1,
        like: OwnCharacter | None = None,
    ) -> None:
        made = await request.change(actions.create, name, npc, count, like)
        await request.show(render.created, made)

    @command()
    async def show(self, request: Request, character: AnyCharacter | None = None) -> None:
        view = await request.look(actions.show, character)
        await request.whisper(pages.sheet, view)

    @command()
    async def use(self, request: Request, character: OwnCharacter, here: bool = False) -> None:
        chosen = await request.change(actions.use, character, here)
        await request.whisper(notice, "sheet-used", name=chosen.name, here=here)

    @command("list")
    async def listing(self, request: Request) -> None:
        await request.whisper(render.listing, await request.look(actions.listing, 0))

    @command()
    async def rename(
        self, request: Request, name: str, character: OwnCharacter | None = None
    ) -> None:
        await request.show(reports.render, await request.change(actions.rename, name, character))

    @command()
    async def give(
        self, request: Request, user: discord.Member, character: OwnCharacter | None = None
    ) -> None:
        if user.bot:
            raise Refusal("bots-do-not-play")
        given = await request.change(actions.give, user.id, character)
        await request.announce(reports.render, given)

    @command()
    async def delete(self, request: Request, character: OwnCharacter | None = None) -> None:
        deleted = await request.change(actions.delete, character)
        await request.show(render.deleted, deleted)


@handlers.live
def draw_sheet(viewer: Viewer, live: LiveSheet) -> Message:
    load = actions.show if viewer.private else actions.public_view
    view = load(viewer.table, live.character)
    return pages.sheet(viewer.words, view, live.page, live.tab)


@handlers.live
def draw_deletion(viewer: Viewer, live: model.LiveDeletion) -> Message:
    """It offers /undo only for as long as that can bring them back."""
    character = characters.find(viewer.table, live.character)
    if character is None:
        return notice(viewer.words, "error-character-gone")
    if character.deleted_at is None or character.sheet == ERASED:
        return notice(viewer.words, "log-sheet-delete", character=character.name)
    return render.deleted(viewer.words, model.Named(character.id, character.name, character.npc))


@handlers.control
async def new_character(request: Request, control: NewCharacter) -> None:
    await request.ask(render.name_form)


@handlers.control
async def name_character(request: Request, control: model.NameCharacter) -> None:
    name = request.fields.get("name", "")
    character = await request.change(actions.create, name)
    await request.close_question()
    await request.show(render.created, character)


@handlers.control
async def open_sheet(request: Request, control: OpenSheet) -> None:
    view = await request.look(actions.show, control.character)
    await request.whisper(pages.sheet, view)


@handlers.control
async def turn_sheet(request: Request, control: model.TurnSheet) -> None:
    await request.redraw_as(LiveSheet(control.character, control.page, control.tab), exactly=True)


@handlers.control
async def share_sheet(request: Request, control: model.ShareSheet) -> None:
    view = await request.look(actions.public_view, control.character)
    await request.announce(pages.sheet, view)


@handlers.control
async def give_sheet(request: Request, control: model.GiveSheet) -> None:
    given = await request.change(actions.give_confirmed, control)
    await request.close_question()
    await request.announce(reports.render, given)


@handlers.control
async def turn_list(request: Request, control: model.TurnList) -> None:
    await request.redraw(render.listing, await request.look(actions.listing, control.page))


@handlers.post
async def tell_made_way(job: Job, post: TellMadeWay) -> None:
    await job.dm(notice, "log-sheet-make-way", old_name=post.old_name, character=post.name)


@handlers.post
async def tell_numbers(job: Job, post: preparation.News) -> None:
    await job.send(preparation.render, post)

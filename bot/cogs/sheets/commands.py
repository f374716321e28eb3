"""/sheet and /party."""

import asyncio

import discord
from discord.ext import commands

from bot.cogs.sheets import actions, buttons, files, importing, render
from bot.cogs.sheets.options import AnyCharacter, OwnCharacter
from bot.cogs.sheets.views import ClashView
from bot.text.markup import mention
from bot.ui.notices import notice
from bot.wire.commands import command
from bot.wire.request import Request
from bot.wire.uploads import read_text
from rules.errors import Refusal


class Sheet(commands.GroupCog, group_name="sheet"):
    @command()
    async def create(self, request: Request, name: str, npc: bool = False) -> None:
        character = await request.change(actions.create, name, npc)
        await request.about(character)(render.created, character)

    @command()
    async def show(self, request: Request, character: AnyCharacter | None = None) -> None:
        view = await request.look(actions.show, character)
        await request.whisper(render.sheet, request.client.sections, view)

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
        old, new = await request.change(actions.rename, name, character)
        await request.about(new)(notice, "log-sheet-rename", character=new.name, old_name=old.name)

    @command()
    async def give(
        self, request: Request, user: discord.Member, character: OwnCharacter | None = None
    ) -> None:
        if user.bot:
            raise Refusal("bots-do-not-play")
        given = await request.change(actions.give, user.id, character)
        await request.post(notice, "log-sheet-give", character=given.name, owner=mention(user.id))

    @command()
    async def delete(self, request: Request, character: OwnCharacter | None = None) -> None:
        deleted = await request.change(actions.delete, request.client.sections, character)
        await request.about(deleted)(notice, "sheet-deleted", name=deleted.name)

    @command()
    async def export(self, request: Request, character: OwnCharacter | None = None) -> None:
        document = await request.look(actions.export, request.client.sections, character)
        await request.whisper(render.exported, document)

    @command("import")
    async def upload(
        self,
        request: Request,
        file: discord.Attachment,
        name: str | None = None,
        npc: bool | None = None,
    ) -> None:
        upload = await asyncio.to_thread(files.parse, await read_text(file), request.words)
        view = await request.change(importing.begin, request.client.sections, upload, name, npc)
        if isinstance(view, ClashView):
            await request.whisper(render.name_clash, view)
        else:
            await buttons.report_import(request, request.whisper, view)


class Party(commands.Cog):
    @command()
    async def party(self, request: Request, npcs: bool = False) -> None:
        view = await request.look(actions.party, 0, npcs)
        answer = request.whisper if npcs else request.post
        await answer(render.party, request.client.sections, view)

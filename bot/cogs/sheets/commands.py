"""/sheet and /party."""

import discord
from discord.ext import commands

from bot.cogs.sheets import actions, render
from bot.cogs.sheets.options import AnyCharacter, OwnCharacter
from bot.text.markup import mention
from bot.ui.notices import notice
from bot.wire.commands import command
from bot.wire.request import Request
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


class Party(commands.Cog):
    @command()
    async def party(self, request: Request, npcs: bool = False) -> None:
        view = await request.look(actions.party, 0, npcs)
        answer = request.whisper if npcs else request.post
        await answer(render.party, request.client.sections, view)

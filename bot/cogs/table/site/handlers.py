"""/table open, close and list."""

from typing import Annotated

from discord.ext import commands

from bot.cogs.table.site import actions, render
from bot.cogs.table.site.model import BringTable, Channels, CloseTable, OpenedView, TurnTables
from bot.ui.notices import notice
from bot.wire.commands import Suggested, command
from bot.wire.feature import Handlers
from bot.wire.request import Request

handlers = Handlers()

TableName = Annotated[str, Suggested(actions.suggest_closed)]


@handlers.cog
class Sites(commands.GroupCog, group_name="table"):
    @command()
    async def open(self, request: Request, name: TableName) -> None:
        # Discord gives no server an interaction's id, so a table can have it.
        new_id = request.interaction.id
        view = await request.change(actions.open_table, name, new_id, _channels(request))
        await _announce(request, view)

    @command()
    async def close(self, request: Request) -> None:
        await request.look(actions.close, _channels(request))

    @command("list")
    async def listing(self, request: Request) -> None:
        await request.whisper(render.listing, await request.look(actions.listing, 0))


@handlers.control(BringTable)
async def bring(request: Request, control: BringTable) -> None:
    view = await request.change(actions.bring, control, _channels(request))
    await request.close_question()
    await _announce(request, view)


@handlers.control(CloseTable)
async def close(request: Request, control: CloseTable) -> None:
    name = await request.change(actions.close, _channels(request), control.table)
    await request.close_question()
    await request.announce(notice, "table-closed", name=name)


@handlers.control(TurnTables)
async def turn(request: Request, control: TurnTables) -> None:
    await request.privately(render.listing, await request.look(actions.listing, control.page))


async def _announce(request: Request, view: OpenedView) -> None:
    await request.look(lambda table: None)  # The channel now leads to the table and its language.
    await request.announce(render.opened, view)


def _channels(request: Request) -> Channels:
    guild, asker = request.interaction.guild, request.asker
    channels, threads = (guild.channels, guild.threads) if guild else ((), ())
    category = {each.id for each in channels if each.category_id == asker.category_id}
    own = {asker.place.home_id, asker.place.channel_id}
    own |= {thread.id for thread in threads if thread.parent_id in own}
    here = own | category | {thread.id for thread in threads if thread.parent_id in category}
    return Channels(own, here, here | {each.id for each in (*channels, *threads)}, category)

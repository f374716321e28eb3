"""/counter, and the buttons on counters."""

from typing import Annotated

from discord.ext import commands

from bot.cogs.counters import actions, render
from bot.cogs.counters.model import (
    Count,
    EditCounter,
    LiveCounter,
    LiveCounters,
    SaveCounter,
    TurnCounters,
)
from bot.play.counters import COUNTERS
from bot.play.keeping import TableCounters
from bot.play.live import Viewer
from bot.ui.message import Message
from bot.wire import tapped
from bot.wire.commands import Suggested, command
from bot.wire.feature import Handlers
from bot.wire.options import OwnCharacter
from bot.wire.request import Request

handlers = Handlers()

Name = Annotated[str, Suggested(COUNTERS.suggest)]


@handlers.cog
class Counters(commands.GroupCog, group_name="counter"):
    @command("set")
    async def set_value(
        self,
        request: Request,
        name: Name,
        value: int,
        maximum: int | None = None,
        character: OwnCharacter | None = None,
        table: bool | None = None,
        secret: bool | None = None,
    ) -> None:
        seen, new = await request.change(
            actions.set_value, name, value, maximum, character, table, secret
        )
        await request.show(render.counter if new else render.changed, seen)

    @command()
    async def add(
        self,
        request: Request,
        name: Name,
        amount: int,
        character: OwnCharacter | None = None,
        table: bool | None = None,
    ) -> None:
        seen = await request.change(actions.add, name, amount, character, table)
        await request.show(render.changed, seen)

    @command()
    async def delete(
        self,
        request: Request,
        name: Name,
        character: OwnCharacter | None = None,
        table: bool | None = None,
    ) -> None:
        seen = await request.change(actions.delete, name, character, table)
        await request.show(render.deleted, seen)


@handlers.live(LiveCounter)
def draw_counter(viewer: Viewer, live: LiveCounter) -> Message:
    return render.counter(viewer.words, COUNTERS.by_key(viewer.table, live.character, live.key))


@handlers.live(LiveCounters)
def draw_counters(viewer: Viewer, live: LiveCounters) -> Message:
    return render.listing(viewer.words, actions.listing(viewer.table, live.page))


@handlers.control(Count)
async def count(request: Request, control: Count) -> None:
    seen = await request.change(actions.step, control.character, control.key, control.up)
    shown, live = request.interaction.message, LiveCounter(control.character, control.key)
    if shown and (seen.public or request.on_private_message):
        await request.redraw_as(live.in_place_of(tapped.subject(shown) or live))
    else:
        await request.show(render.changed, seen)


@handlers.control(EditCounter)
async def edit(request: Request, control: EditCounter) -> None:
    kept = await request.look(actions.draft, control.character, control.key)
    await request.ask(lambda words: render.form(words, kept, control.key))


@handlers.control(SaveCounter)
async def save(request: Request, control: SaveCounter) -> None:
    shown = request.fields_shown or {}
    seen, new = await request.change(actions.submit, control, request.fields, shown)
    await request.show(render.counter if new else render.changed, seen)


@handlers.control(TableCounters)
async def show_tables(request: Request, control: TableCounters) -> None:
    await request.whisper(render.listing, await request.look(actions.listing, 0))


@handlers.control(TurnCounters)
async def turn(request: Request, control: TurnCounters) -> None:
    await request.privately(render.listing, await request.look(actions.listing, control.page))

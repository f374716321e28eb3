"""/vaesen recover and /gm rest."""

from dataclasses import replace

from discord.ext import commands

from bot.cogs.vaesen import answers
from bot.cogs.vaesen.recovery import actions, render
from bot.cogs.vaesen.recovery.model import LiveRecovery, PickRecovery, ShowRecovery
from bot.play.live import Viewer
from bot.ui.message import Message
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.options import OwnCharacter
from bot.wire.request import Request
from rules.vaesen.recovery import MAX_AT_STAKE
from rules.vaesen.traits import Kind

handlers = Handlers()


@handlers.cog
class Recovery(commands.GroupCog, group_name="vaesen"):
    @command()
    async def recover(
        self, request: Request, kind: Kind, character: OwnCharacter | None = None
    ) -> None:
        await request.show(render.recovery, await request.change(actions.recover, character, kind))


@handlers.cog
class Rest(commands.GroupCog, group_name="gm"):
    @command()
    async def rest(self, request: Request, conditions: int | None = None) -> None:
        await request.announce(render.rested, await request.change(actions.rest, conditions))


@handlers.control(PickRecovery)
async def pick(request: Request, control: PickRecovery) -> None:
    chosen = sum(1 << place for place in range(MAX_AT_STAKE) if str(place) in request.values)
    done = await request.change(actions.pick, replace(control, places=control.places or chosen))
    if done.stand_in:
        await answers.stood_in(request, done.stand_in)
    else:
        await request.update(render.recovery, done.result)


@handlers.control(ShowRecovery)
async def show(request: Request, control: ShowRecovery) -> None:
    await request.show(render.recovery, await request.look(actions.again, control.recovery))


@handlers.live(LiveRecovery)
def draw(viewer: Viewer, live: LiveRecovery) -> Message | None:
    seen = actions.show(viewer.table, live.recovery)
    view = seen.public or seen.private
    return render.recovery(viewer.words, view) if view else None

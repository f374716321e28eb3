"""/gm harm, and the controls on harm."""

from discord.ext import commands

from bot.cogs.vaesen import answers
from bot.cogs.vaesen.hurt import actions, render
from bot.cogs.vaesen.hurt.model import ChooseHarm, DealHarm, LiveHurt, PlaceHarm, ShowHurt, Spare
from bot.cogs.vaesen.roll.model import LiveRoll
from bot.play.live import Viewer
from bot.ui.message import Message
from bot.ui.notices import notice
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.options import OwnCharacter
from bot.wire.request import Request
from rules.errors import Refusal
from rules.vaesen.traits import Kind

handlers = Handlers()


@handlers.cog
class Hurts(commands.GroupCog, group_name="gm"):
    @command()
    async def harm(
        self, request: Request, character: OwnCharacter, amount: int, kind: Kind = Kind.PHYSICAL
    ) -> None:
        await request.show(render.hurt, await request.change(actions.deal, character, kind, amount))


@handlers.control(ChooseHarm)
async def choose_harm(request: Request, control: ChooseHarm) -> None:
    if (chosen := control.amounts().get("".join(request.values))) is None:
        raise Refusal("stale-control")
    await request.show(render.hurt, await request.change(actions.deal, control.character, *chosen))


@handlers.control(DealHarm)
async def deal_harm(request: Request, control: DealHarm) -> None:
    dealt = await request.change(actions.deal, control.character, Kind.PHYSICAL, control.amount)
    await request.close_question()
    await request.show(render.hurt, dealt)


@handlers.control(PlaceHarm)
async def place_harm(request: Request, control: PlaceHarm) -> None:
    if stand_in := (await request.change(actions.place, control)).stand_in:
        await answers.stood_in(request, stand_in)
    else:
        await _redraw(request, control)


@handlers.control(Spare)
async def spare(request: Request, control: Spare) -> None:
    await request.change(actions.spare, control)
    await _redraw(request, control)


@handlers.control(ShowHurt)
async def show_hurt(request: Request, control: ShowHurt) -> None:
    await request.show(render.hurt, await request.look(actions.again, control.hurt))


@handlers.live(LiveHurt)
def draw_hurt(viewer: Viewer, live: LiveHurt) -> Message:
    seen = actions.find(viewer.table, live.hurt)
    if seen and (view := seen.private or seen.public):
        return render.hurt(viewer.words, view)
    return notice(viewer.words, "vaesen-erased")


async def _redraw(request: Request, control: PlaceHarm | Spare) -> None:
    await request.redraw_as(LiveRoll(control.roll) if control.roll else LiveHurt(control.hurt))

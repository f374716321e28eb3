"""The commands and buttons that change life."""

from discord.ext import commands

from bot.cogs.d10.life import actions, render
from bot.cogs.d10.life.model import AdjustLife, LiveLife, PassMinute, Stabilise, TakeDamage
from bot.play.live import Viewer
from bot.ui.message import Message
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.options import OwnCharacter
from bot.wire.request import Request
from rules.d10.life import REST_HOURS, LifeState
from rules.secrecy import Seen

handlers = Handlers()


@handlers.cog
class D10Life(commands.GroupCog, group_name="d10"):
    @command()
    async def life(
        self,
        request: Request,
        maximum: int,
        current: int | None = None,
        character: OwnCharacter | None = None,
    ) -> None:
        view = await request.change(actions.set_life, character, maximum, current)
        await request.show(render.life, view)

    @command()
    async def damage(
        self, request: Request, amount: int, character: OwnCharacter | None = None
    ) -> None:
        await request.show(render.life, await request.change(actions.damage, character, amount))

    @command()
    async def heal(
        self, request: Request, amount: int, character: OwnCharacter | None = None
    ) -> None:
        await request.show(render.life, await request.change(actions.heal, character, amount))

    @command()
    async def fall(
        self, request: Request, metres: int, character: OwnCharacter | None = None
    ) -> None:
        await request.show(render.life, await request.change(actions.fall, character, metres))

    @command()
    async def time(
        self, request: Request, minutes: int, character: OwnCharacter | None = None
    ) -> None:
        each = await request.change(actions.pass_time, character, minutes)
        public = [seen.public for seen in each if seen.public]
        private = [seen.private for seen in each if seen.private]
        await request.show(render.time_passed, Seen(public or None, private or None))

    @command()
    async def stabilise(self, request: Request, character: OwnCharacter | None = None) -> None:
        await request.show(render.life, await request.change(actions.stabilise, character))

    @command()
    async def rest(
        self,
        request: Request,
        hours: int = REST_HOURS,
        doctor: float = 1.0,
        character: OwnCharacter | None = None,
    ) -> None:
        await request.show(
            render.life, await request.change(actions.rest, character, hours, doctor)
        )

    @command()
    async def state(
        self, request: Request, state: LifeState, character: OwnCharacter | None = None
    ) -> None:
        await request.show(render.life, await request.change(actions.set_state, character, state))


@handlers.control(Stabilise)
async def stabilise(request: Request, control: Stabilise) -> None:
    await request.show(render.life, await request.change(actions.stabilise, control.character))


@handlers.control(TakeDamage)
async def take_damage(request: Request, control: TakeDamage) -> None:
    view = await request.change(actions.take_damage, control)
    await request.close_question()
    await request.show(render.life, view)


@handlers.control(PassMinute)
async def pass_minute(request: Request, control: PassMinute) -> None:
    view = await request.change(actions.pass_minute, control.character, control.life)
    await request.show(render.life, view)


@handlers.control(AdjustLife)
async def adjust_life(request: Request, control: AdjustLife) -> None:
    action = actions.heal if control.heal else actions.damage
    view = await request.change(action, control.character, request.chosen_id())
    await request.show(render.life, view)


@handlers.live(LiveLife)
def draw_life(viewer: Viewer, live: LiveLife) -> Message:
    return render.time_passed(viewer.words, actions.retell(viewer.table, live))

"""/pool and its Push. It belongs to no game, so a table that has left Vaesen out has it too."""

from discord.ext import commands

from bot.cogs.vaesen import answers, proxy
from bot.cogs.vaesen.pool import actions, render
from bot.cogs.vaesen.pool.model import LivePool, PoolView, PushPool, PushUnkept
from bot.cogs.vaesen.roll.actions import roll_pool
from bot.play.live import Viewer
from bot.ui.message import Message
from bot.ui.notices import notice
from bot.wire import tapped
from bot.wire.commands import anywhere, command
from bot.wire.feature import Feature, Handlers
from bot.wire.request import Request
from rules import year_zero
from rules.errors import Refusal
from rules.vaesen.attempt import Difficulty

handlers = Handlers()


@handlers.cog
class Pools(commands.Cog):
    @anywhere
    @command()
    async def pool(
        self,
        request: Request,
        dice: int,
        base: int = 0,
        gear: int = 0,
        stress: int | None = None,
        difficulty: Difficulty = Difficulty.NORMAL,
    ) -> None:
        counts, needed = year_zero.Counts(dice, base, gear, stress), difficulty.successes
        if request.asker.in_dm:
            user_id = request.asker.user_id
            rolled = year_zero.roll(request.client.tables.random, counts, needed)
            push = None if rolled.obstacle else PushUnkept.of(user_id, rolled)
            await request.announce(render.pool, PoolView(rolled, user_id, push))
        elif base or gear or stress is not None:
            await request.announce(render.pool, await request.change(actions.roll, counts, needed))
        else:
            await answers.new_roll(request, await request.change(roll_pool, dice, difficulty))


@handlers.control
async def push(request: Request, control: PushPool) -> None:
    done = await request.change(actions.push, control)
    if done.stand_in:
        await proxy.stood_in(request, done.stand_in)
    else:
        await request.redraw(render.pool, done.result)


@handlers.control
async def push_unkept(request: Request, control: PushUnkept) -> None:
    shown, client = request.interaction.message, request.client
    if control.user != request.asker.user_id:
        raise Refusal("not-your-pool")
    # Discord sends the message as it is now, and a pushed one has lost its button.
    if shown is None or control.custom_id not in tapped.custom_ids(shown):
        raise Refusal("push-twice")
    rolled = client.admission.once(
        shown.id, lambda: year_zero.push(client.tables.random, control.unpack())
    )
    await request.redraw(render.pool, PoolView(rolled, control.user))


@handlers.live
def draw_pool(viewer: Viewer, live: LivePool) -> Message:
    view = actions.find(viewer.table, live.pool)
    return render.pool(viewer.words, view) if view else notice(viewer.words, "vaesen-erased")


POOL = Feature.of(handlers)

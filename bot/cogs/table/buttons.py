"""What the button on the list of GMs does."""

from bot.cogs.table import actions, render
from bot.cogs.table.controls import ResetGms
from bot.wire.request import Request
from bot.wire.routes import Routes

routes = Routes[Request]()


@routes.on(ResetGms)
async def reset_gms(request: Request, control: ResetGms) -> None:
    await request.redraw(render.gms, await request.change(actions.reset_gms))

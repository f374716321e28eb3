"""What the menu of macros does."""

from bot.cogs.dice import actions, controls
from bot.cogs.dice.answers import announce
from bot.cogs.sheets.buttons import redraw_sheet
from bot.wire.request import Request
from bot.wire.routes import Routes
from rules.errors import Refusal

routes = Routes[Request]()


@routes.on(controls.RunMacro)
async def run_macro(request: Request, control: controls.RunMacro) -> None:
    if len(request.values) != 1:
        raise Refusal("stale-control")
    view = await request.change(actions.run_from_sheet, control.character, request.values[0])
    # Redrawing clears the menu, so that the same macro can be picked again.
    await redraw_sheet(request, control.character)
    await announce(request, view)

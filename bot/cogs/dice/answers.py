"""Who is shown a roll."""

from bot.cogs.dice import render
from bot.cogs.dice.views import RollView
from bot.wire.request import Request


async def announce(request: Request, view: RollView, *, private: bool = False) -> None:
    if not private:
        await request.post(render.rolled_for_npc if view.npc else render.rolled, view)
    if private or view.npc:
        await request.whisper(render.rolled, view)

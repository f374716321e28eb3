"""Who is told what, for commands and buttons alike. An NPC's numbers go to the GM alone."""

from collections.abc import Sequence

from bot.cogs.d10.render import rolls, sheets, wounds
from bot.cogs.d10.views import Changed, LifeView, Rolled
from bot.wire.request import Request


async def rolled(request: Request, result: Rolled) -> None:
    await request.post(rolls.roll, result.public, result.id)
    if result.for_gm:
        await request.whisper(rolls.terms, result.for_gm)


async def changed(request: Request, change: Changed) -> None:
    await request.about(change.character)(sheets.changed, change)


async def life(request: Request, view: LifeView) -> None:
    await request.about(view.character)(wounds.life, view)


async def time_passed(request: Request, views: Sequence[LifeView]) -> None:
    for npc, answer in ((False, request.post), (True, request.whisper)):
        if group := [view for view in views if view.character.npc == npc]:
            await answer(wounds.time_passed, group)

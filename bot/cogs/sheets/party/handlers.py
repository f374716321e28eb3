"""/party, and the controls of the live party and the GM's roster."""

from discord.ext import commands

from bot.cogs.sheets.party import actions, render
from bot.cogs.sheets.party.model import (
    LiveParty,
    OpenMine,
    PartyView,
    PickMine,
    PickNpc,
    TurnParty,
    WhoView,
)
from bot.cogs.sheets.sheet import actions as sheet_actions
from bot.cogs.sheets.sheet import pages
from bot.cogs.sheets.sheet.model import ROLL
from bot.play.live import Viewer
from bot.ui.message import Message
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.posting import require_posting
from bot.wire.request import Request

handlers = Handlers()


@handlers.cog
class Party(commands.Cog):
    @command()
    async def party(self, request: Request, npcs: bool = False, live: bool = False) -> None:
        if live and not npcs:
            await require_posting(request)
        view = await request.look(actions.party, 0, npcs, live)
        answer = request.whisper if npcs else request.announce
        await answer(render.party, view)


@handlers.live(LiveParty)
def draw_party(viewer: Viewer, live: LiveParty) -> Message:
    view = actions.party(viewer.table, live.page, live.npcs, live=True)
    return render.party(viewer.words, view)


@handlers.control(TurnParty)
async def turn_party(request: Request, control: TurnParty) -> None:
    npcs = control.npcs and request.on_private_message
    view = await request.look(actions.party, control.page, npcs, control.live)
    await request.redraw(render.party, view)


@handlers.control(OpenMine)
async def open_mine(request: Request, control: OpenMine) -> None:
    match await request.look(actions.mine):
        case WhoView() as view:
            await request.whisper(render.who, view, control.roll)
        case PartyView() as roster:
            await request.whisper(render.party, roster)
        case sheet:
            await request.whisper(pages.sheet, sheet, tab=ROLL if control.roll else None)


@handlers.control(PickMine)
async def pick_mine(request: Request, control: PickMine) -> None:
    view = await request.change(actions.choose, request.chosen_id())
    await request.privately(pages.sheet, view, tab=ROLL if control.roll else None)


@handlers.control(PickNpc)
async def pick_npc(request: Request, control: PickNpc) -> None:
    view = await request.look(sheet_actions.show, request.chosen_id())
    await request.privately(pages.sheet, view, tab=ROLL)

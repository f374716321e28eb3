"""The menu and the buttons of a draft."""

from bot.cogs.vaesen import answers
from bot.cogs.vaesen.draft import actions, render
from bot.cogs.vaesen.draft.model import ChooseItems, LiveDraft, RollDraft
from bot.cogs.vaesen.views import AttackView
from bot.play.live import Viewer
from bot.ui.message import Message
from bot.wire.feature import Handlers
from bot.wire.request import Request

handlers = Handlers()


@handlers.control(ChooseItems)
async def choose_items(request: Request, control: ChooseItems) -> None:
    await request.redraw(
        render.draft, await request.change(actions.choose, control.draft, request.values)
    )


@handlers.control(RollDraft)
async def roll_draft(request: Request, control: RollDraft) -> None:
    seen = await request.change(actions.roll, control.draft, control.advantage)
    await request.redraw(render.rolled)
    if not isinstance(seen.public, AttackView):  # A reaction goes on the attack's own message.
        await answers.new_roll(request, seen)


@handlers.live(LiveDraft)
def draw_draft(viewer: Viewer, live: LiveDraft) -> Message:
    view = actions.show(viewer.table, live.draft)
    return render.draft(viewer.words, view) if view else render.rolled(viewer.words)

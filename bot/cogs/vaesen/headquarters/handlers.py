"""The controls of the headquarters. Its command is /vaesen item."""

from bot.cogs.vaesen import item_form
from bot.cogs.vaesen.headquarters import actions, model, portable, render, store
from bot.play.core.events import Event
from bot.play.live import Viewer
from bot.play.sheets import keeping
from bot.play.sheets.sections import Shared
from bot.text.typed import whole_number
from bot.ui.message import Message
from bot.ui.notices import notice
from bot.wire.feature import Handlers
from bot.wire.request import Request
from rules.vaesen.sheet import ItemType

handlers = Handlers()
SHARED = Shared(store.load, render.on_panel, portable.read_file, portable.restore)


async def answer(request: Request, event: Event | None) -> None:
    """Points and upgrades are everyone's, so the table hears of them."""
    if event is None:
        await request.whisper(notice, "vaesen-unchanged")
    else:
        await (request.whisper if event.prepares else request.announce)(render.told, event)


@handlers.control
async def open_headquarters(request: Request, control: model.OpenHeadquarters) -> None:
    await request.whisper(render.headquarters, await request.look(actions.show))


@handlers.control
async def turn(request: Request, control: model.TurnHeadquarters) -> None:
    await request.privately(render.headquarters, await request.look(actions.show), control.page)


@handlers.control
async def export(request: Request, control: model.ExportHeadquarters) -> None:
    await request.whisper(portable.render_file, (await request.look(actions.show)).headquarters)


@handlers.control
async def edit(request: Request, control: model.EditHeadquarters) -> None:
    await request.ask(render.form, await request.look(actions.show))


@handlers.control
async def save(request: Request, control: model.SaveHeadquarters) -> None:
    altered = keeping.altered(request.fields, request.fields_shown or {})
    event = await request.change(actions.describe, altered)
    await request.privately(render.headquarters, await request.look(actions.show))
    if event and not event.prepares:
        await answer(request, event)


@handlers.control
async def edit_upgrade(request: Request, control: model.EditUpgrade) -> None:
    await request.ask(render.upgrade_form, await request.look(actions.find, control.key))


@handlers.control
async def save_upgrade(request: Request, control: model.SaveUpgrade) -> None:
    shown = request.opened.shown if request.opened and control.key is not None else {}
    changes = item_form.altered(request.words, request.answers, shown, ItemType.TALENT)
    typed = request.fields.get("cost")
    cost = (
        None if typed is None or [typed] == [*shown.get("cost", ())] else whole_number(typed) or 0
    )
    await answer(request, await request.change(actions.submit, control.key, changes, cost))


@handlers.control
async def remove_upgrade(request: Request, control: model.RemoveUpgrade) -> None:
    event = await request.change(actions.remove, request.chosen_id())
    await turn(request, model.TurnHeadquarters(control.page))
    await answer(request, event)


@handlers.live
def draw(viewer: Viewer, live: model.LiveHeadquarters) -> Message:
    return render.headquarters(viewer.words, actions.show(viewer.table), live.page)

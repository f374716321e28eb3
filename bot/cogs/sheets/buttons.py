"""What the buttons on sheets and lists do."""

from bot.cogs.sheets import actions, controls, importing, render
from bot.cogs.sheets.views import ImportView
from bot.play.characters import NewCharacter
from bot.ui.notices import notice
from bot.wire.request import Answering, Request
from bot.wire.routes import Routes

routes = Routes[Request]()


async def redraw_sheet(request: Request, character_id: int, page: int = 0) -> None:
    """Bring the sheet that a control is on up to date. Games use it for their own controls."""
    action = actions.show_by_id if request.on_private_message else actions.public_view
    view = await request.look(action, character_id)
    await request.redraw(render.sheet, request.client.sections, view, page)


async def report_import(request: Request, answer: Answering, view: ImportView) -> None:
    """The particulars go to the importer, and like any change to a sheet it is announced."""
    character = view.standing.character
    await answer(render.imported, request.client.sections, view)
    if not character.npc:
        await request.post(
            notice, "log-sheet-import", character=character.name, replaced=view.replaced
        )


@routes.on(NewCharacter)
async def new_character(request: Request, control: NewCharacter) -> None:
    await request.ask(render.name_form)


@routes.on(controls.NameCharacter)
async def name_character(request: Request, control: controls.NameCharacter) -> None:
    character = await request.change(actions.create, request.fields.get("name", ""))
    await request.post(render.created, character)


@routes.on(controls.OpenSheet)
async def open_sheet(request: Request, control: controls.OpenSheet) -> None:
    view = await request.look(actions.show_by_id, control.character)
    await request.whisper(render.sheet, request.client.sections, view)


@routes.on(controls.TurnSheet)
async def turn_sheet(request: Request, control: controls.TurnSheet) -> None:
    await redraw_sheet(request, control.character, control.page)


@routes.on(controls.ShareSheet)
async def share_sheet(request: Request, control: controls.ShareSheet) -> None:
    view = await request.look(actions.public_view, control.character)
    await request.post(render.sheet, request.client.sections, view)


@routes.on(controls.TurnList)
async def turn_list(request: Request, control: controls.TurnList) -> None:
    await request.redraw(render.listing, await request.look(actions.listing, control.page))


@routes.on(controls.TurnParty)
async def turn_party(request: Request, control: controls.TurnParty) -> None:
    npcs = control.npcs and request.on_private_message
    view = await request.look(actions.party, control.page, npcs)
    await request.redraw(render.party, request.client.sections, view)


@routes.on(controls.AnswerImport)
async def answer_import(request: Request, control: controls.AnswerImport) -> None:
    sections = request.client.sections
    if view := await request.change(importing.answer, sections, control.pending, control.answer):
        await report_import(request, request.privately, view)
    else:
        await request.privately(notice, "import-cancelled")

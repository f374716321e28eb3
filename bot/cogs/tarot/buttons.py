"""What the buttons, menus and forms of the tarot game do."""

from functools import partial

from bot.cogs.sheets.buttons import redraw_sheet
from bot.cogs.tarot import controls
from bot.cogs.tarot.actions import gathering, picking, quick_tests, refereeing, stakes
from bot.cogs.tarot.render import board, forms, picker
from bot.cogs.tarot.render import quick_tests as render_tests
from bot.cogs.tarot.views import Candidates, LockedView, News
from bot.wire.request import Request
from bot.wire.routes import Routes

routes = Routes[Request]()


async def announce(request: Request, news: News) -> None:
    await (request.whisper if news.posted else request.post)(board.news, news)


async def show_test(request: Request, tested: quick_tests.Tested) -> None:
    public, private = tested
    await request.post(render_tests.tested, public)
    if private:
        await request.whisper(render_tests.for_the_gm, private)


@routes.on(controls.TestFromSheet)
async def test_from_sheet(request: Request, control: controls.TestFromSheet) -> None:
    sections, chosen = request.client.sections, request.values
    tested = await request.change(quick_tests.test_from_sheet, sections, control.character, chosen)
    # Redrawing clears the menu, so that the same skill can be picked again.
    await redraw_sheet(request, control.character)
    await show_test(request, tested)


@routes.on(controls.Join)
async def join(request: Request, control: controls.Join) -> None:
    view = await request.look(gathering.join_form, control.conflict)
    submit = controls.SubmitJoin(control.server, control.conflict)
    await request.ask(lambda words: forms.join(words, submit, view))


@routes.on(controls.SubmitJoin)
async def submit_join(request: Request, control: controls.SubmitJoin) -> None:
    typed, sections = request.fields, request.client.sections
    entry = gathering.Entry(
        typed.get("intent", ""), typed.get("character"), typed.get("skill"), typed.get("side")
    )
    await announce(request, await request.change(gathering.join, sections, control.conflict, entry))


@routes.on(controls.Begin)
async def begin(request: Request, control: controls.Begin) -> None:
    sections = request.client.sections
    await announce(request, await request.change(gathering.begin, sections, control.conflict))


@routes.on(controls.Cancel)
async def cancel(request: Request, control: controls.Cancel) -> None:
    await announce(request, await request.change(gathering.cancel, control.conflict))


@routes.on(controls.Resume)
async def resume(request: Request, control: controls.Resume) -> None:
    news = await request.change(refereeing.resume, control.conflict, control.round)
    await announce(request, news)


@routes.on(controls.Leave)
async def leave(request: Request, control: controls.Leave) -> None:
    if control.actor is None:
        done = await request.change(stakes.leave_board, control.conflict)
    else:
        done = await request.change(stakes.leave, (control.conflict, control.actor))
    if isinstance(done, Candidates):
        each = partial(controls.Leave, control.server, control.conflict)
        await request.whisper(board.which_actor, done, each)
    else:
        await announce(request, done)


@routes.on(controls.MyHand)
async def my_hand(request: Request, control: controls.MyHand) -> None:
    await request.whisper(picker.hand, await request.look(picking.hand, control.channel))


@routes.on(controls.SwitchActor)
async def switch_actor(request: Request, control: controls.SwitchActor) -> None:
    view = await request.look(picking.switch, control.conflict, request.values)
    await request.privately(picker.hand, view)


@routes.on(controls.PickManeuver)
async def pick_maneuver(request: Request, control: controls.PickManeuver) -> None:
    await request.privately(picker.hand, await request.change(picking.pick_maneuver, control))


@routes.on(controls.Pick)
async def pick(request: Request, control: controls.Pick) -> None:
    view = await request.change(picking.pick, control, request.values)
    await request.privately(picker.hand, view)


@routes.on(controls.LockIn)
async def lock_in(request: Request, control: controls.LockIn) -> None:
    view, up_to_date = await request.change(picking.lock_in, control)
    if isinstance(view, LockedView):
        await request.privately(picker.locked, view)
    else:
        await request.privately(picker.hand, view, outdated=not up_to_date)


@routes.on(controls.Concede)
async def concede(request: Request, control: controls.Concede) -> None:
    name = await request.look(stakes.may_concede, control.conflict, control.actor)
    submit = controls.SubmitConcede(control.server, control.conflict, control.actor)
    await request.ask(lambda words: forms.concede(words, submit, name))


@routes.on(controls.SubmitConcede)
async def submit_concede(request: Request, control: controls.SubmitConcede) -> None:
    who, but = (control.conflict, control.actor), request.fields.get("but", "")
    await announce(request, await request.change(stakes.concede, who, but))


@routes.on(controls.Accept)
async def accept(request: Request, control: controls.Accept) -> None:
    await announce(request, await request.change(stakes.accept, control.conflict))


@routes.on(controls.Raise)
async def raise_stakes(request: Request, control: controls.Raise) -> None:
    found = await request.look(stakes.raisers, control.conflict, control.actor)
    if len(found.names) > 1:
        each = partial(controls.Raise, control.server, control.conflict)
        await request.whisper(board.which_actor, found, each)
    else:
        [(actor_id, name)] = found.names.items()
        submit = controls.SubmitRaise(control.server, control.conflict, actor_id)
        await request.ask(lambda words: forms.raise_stakes(words, submit, name))


@routes.on(controls.SubmitRaise)
async def submit_raise(request: Request, control: controls.SubmitRaise) -> None:
    who, intent = (control.conflict, control.actor), request.fields.get("intent", "")
    await announce(request, await request.change(stakes.raise_stakes, who, intent))

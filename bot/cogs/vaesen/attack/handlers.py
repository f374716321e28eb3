"""The controls on an attack and its picker. `/roll at` makes one by command."""

from bot.cogs.vaesen import answers, proxy
from bot.cogs.vaesen.attack import actions, aiming, model, render
from bot.cogs.vaesen.proxy import Tapped
from bot.cogs.vaesen.roll import render as renders
from bot.cogs.vaesen.roll.model import DraftView
from bot.play.live import Viewer
from bot.ui.message import GONE, Message
from bot.wire.feature import Handlers
from bot.wire.request import Request
from rules.errors import Refusal
from rules.vaesen.combat import BlowEffect

handlers = Handlers()


@handlers.control
async def take_aim(request: Request, control: model.TakeAim) -> None:
    await request.whisper(render.aim, await request.change(aiming.begin, control.character))


@handlers.control
async def choose_weapon(request: Request, control: model.ChooseWeapon) -> None:
    await request.privately(
        render.aim, await request.change(aiming.choose_weapon, control.aim, request.values)
    )


@handlers.control
async def choose_aids(request: Request, control: model.ChooseAids) -> None:
    view = await request.change(aiming.choose_aids, control.aim, request.values)
    await request.privately(render.aim, view)


@handlers.control
async def choose_target(request: Request, control: model.ChooseTarget) -> None:
    target = control.target or request.chosen_id()
    seen = await request.change(actions.attack_aimed, control.aim, target)
    await request.close_question()
    await answers.new_roll(request, seen)


@handlers.control
async def react(request: Request, control: model.React) -> None:
    done = await request.change(actions.react, control)
    if not isinstance(done.result, DraftView):
        await answers.decided(request, Tapped(done.result, done.stand_in))
    elif done.stand_in:
        await request.privately(renders.draft, done.result)
        await request.announce(proxy.told, done.stand_in)
    else:
        await request.whisper(renders.draft, done.result)


@handlers.control
async def take_it(request: Request, control: model.TakeIt) -> None:
    await answers.decided(request, await request.change(actions.take_it, control))


@handlers.control
async def choose_effects(request: Request, control: model.ChooseEffects) -> None:
    try:
        effects = tuple(BlowEffect(value.partition(" ")[0]) for value in request.values)
    except ValueError:
        raise Refusal("stale-control") from None
    seen = await request.change(actions.choose_effects, control.roll, effects)
    await request.update(answers.shown, seen)


@handlers.control
async def strike(request: Request, control: model.Strike) -> None:
    await answers.decided(request, await request.change(actions.strike, control))


@handlers.live
def draw_aim(viewer: Viewer, live: model.LiveAim) -> Message:
    try:
        return render.aim(viewer.words, aiming.show(viewer.table, live.aim))
    except Refusal:  # The attack has been made, here or by another route, or no longer can be.
        return GONE

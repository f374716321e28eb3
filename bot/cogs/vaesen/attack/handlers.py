"""The controls on an attack and its picker. `/roll at` makes one by command."""

from bot.cogs.vaesen import answers, proxy
from bot.cogs.vaesen.attack import actions, aiming, render
from bot.cogs.vaesen.attack.model import (
    ChooseAids,
    ChooseEffects,
    ChooseTarget,
    ChooseWeapon,
    React,
    Strike,
    TakeAim,
    TakeIt,
)
from bot.cogs.vaesen.proxy import Tapped
from bot.cogs.vaesen.roll import render as renders
from bot.cogs.vaesen.roll.model import DraftView
from bot.wire.feature import Handlers
from bot.wire.request import Request
from rules.errors import Refusal
from rules.vaesen.combat import BlowEffect

handlers = Handlers()


@handlers.control(TakeAim)
async def take_aim(request: Request, control: TakeAim) -> None:
    await request.whisper(render.aim, await request.change(aiming.begin, control.character))


@handlers.control(ChooseWeapon)
async def choose_weapon(request: Request, control: ChooseWeapon) -> None:
    await request.privately(
        render.aim, await request.change(aiming.choose_weapon, control.aim, request.values)
    )


@handlers.control(ChooseAids)
async def choose_aids(request: Request, control: ChooseAids) -> None:
    view = await request.change(aiming.choose_aids, control.aim, request.values)
    await request.privately(render.aim, view)


@handlers.control(ChooseTarget)
async def choose_target(request: Request, control: ChooseTarget) -> None:
    target = control.target or request.chosen_id()
    seen = await request.change(actions.attack_aimed, control.aim, target)
    await request.privately(renders.rolled)
    await answers.new_roll(request, seen)


@handlers.control(React)
async def react(request: Request, control: React) -> None:
    done = await request.change(actions.react, control)
    if not isinstance(done.result, DraftView):
        await answers.decided(request, Tapped(done.result, done.stand_in))
    elif done.stand_in:
        await request.privately(renders.draft, done.result)
        await request.announce(proxy.told, done.stand_in)
    else:
        await request.whisper(renders.draft, done.result)


@handlers.control(TakeIt)
async def take_it(request: Request, control: TakeIt) -> None:
    await answers.decided(request, await request.change(actions.take_it, control))


@handlers.control(ChooseEffects)
async def choose_effects(request: Request, control: ChooseEffects) -> None:
    try:
        effects = tuple(BlowEffect(value.partition(" ")[0]) for value in request.values)
    except ValueError:
        raise Refusal("stale-control") from None
    seen = await request.change(actions.choose_effects, control.roll, effects)
    await request.update(answers.shown, seen)


@handlers.control(Strike)
async def strike(request: Request, control: Strike) -> None:
    await answers.decided(request, await request.change(actions.strike, control))

"""What the d10 game's buttons, menus and form do."""

from bot.cogs.d10 import answers, controls
from bot.cogs.d10.actions import boosting, editing, loading, rolling, wounds
from bot.cogs.d10.actions.rolling import Said
from bot.cogs.d10.render import rolls, sheets
from bot.cogs.sheets.buttons import redraw_sheet
from bot.wire.request import Request
from bot.wire.routes import Routes
from rules.d10.checks import Circumstances
from rules.errors import Refusal

routes = Routes[Request]()


@routes.on(controls.RollSkill)
async def roll_skill(request: Request, control: controls.RollSkill) -> None:
    if len(request.values) != 1 or not request.on_private_message:
        raise Refusal("stale-control")
    given = Circumstances(boosts=int(control.boost))
    rolled = await request.change(
        rolling.roll_skill, control.character, request.values[0], given, Said()
    )
    # Redrawing clears the menu, so that the same skill can be picked again.
    if control.part is None:
        await redraw_sheet(request, control.character)
    else:
        await request.redraw(sheets.skill_list, await request.look(loading.view, control.character))
    await answers.rolled(request, rolled)


@routes.on(controls.ListSkills)
async def list_skills(request: Request, control: controls.ListSkills) -> None:
    await request.whisper(sheets.skill_list, await request.look(loading.view, control.character))


@routes.on(controls.EditSheet)
async def edit_sheet(request: Request, control: controls.EditSheet) -> None:
    view = await request.look(loading.view, control.character)
    await request.ask(lambda words: sheets.form(words, view))


@routes.on(controls.SubmitSheet)
async def submit_sheet(request: Request, control: controls.SubmitSheet) -> None:
    changed = await request.change(
        editing.enter_form, control.character, control.shown, request.fields
    )
    if request.on_private_message:
        await redraw_sheet(request, control.character)
    await request.about(changed.character)(sheets.entered, changed)


@routes.on(controls.RewardRoll)
async def reward_roll(request: Request, control: controls.RewardRoll) -> None:
    rolled, changed = await request.change(boosting.reward, control.roll)
    await request.redraw(rolls.roll, rolled.public, rolled.id)
    await answers.changed(request, changed)


@routes.on(controls.Stabilise)
async def stabilise(request: Request, control: controls.Stabilise) -> None:
    await answers.life(request, await request.change(wounds.stabilise, control.character))


@routes.on(controls.PassMinute)
async def pass_minute(request: Request, control: controls.PassMinute) -> None:
    view = await request.change(wounds.pass_minute, control.character, control.life)
    await answers.life(request, view)

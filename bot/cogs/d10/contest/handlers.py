"""/d10 attack and oppose, and the controls of a contest."""

from discord.ext import commands

from bot.cogs.d10 import options
from bot.cogs.d10.contest import actions, model, render, store
from bot.cogs.d10.life import render_life
from bot.cogs.d10.roll import form
from bot.cogs.d10.roll import render as roll_render
from bot.cogs.d10.roll.actions import Said, roll_skill
from bot.cogs.d10.roll.form import Plan
from bot.cogs.d10.roll.handlers import or_another_game
from bot.play.core.confirmations import NeedsConfirmation
from bot.play.live import Viewer
from bot.ui.message import Message
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.options import KnownCharacter, OwnCharacter
from bot.wire.request import Request
from rules.d10.checks import Circumstances

handlers = Handlers()


@handlers.cog
class D10Contests(commands.GroupCog, group_name="d10"):
    @command()
    async def attack(
        self,
        request: Request,
        skill: options.RollableName,
        second: bool = False,
        target: int | None = None,
        advantages: int = 0,
        disadvantage: bool = False,
        boost: bool = False,
        character: OwnCharacter | None = None,
        using: options.TraitNames | None = None,
        waive: options.StatusNames | None = None,
        second_boost: bool = False,
        note: str | None = None,
        at: KnownCharacter | None = None,
    ) -> None:
        boosts, said = boost + second_boost, Said(using, waive, note)
        given = Circumstances(target, advantages, disadvantage, boosts, second_attack=second)
        async with or_another_game(request, character, skill):
            if at:
                plan = Plan(skill, given, said)
                await _begin(request, await request.change(actions.attack, character, at, plan))
            else:
                rolled = await request.change(roll_skill, character, skill, given, said)
                await request.show(roll_render.roll, rolled)

    @command()
    async def oppose(
        self,
        request: Request,
        skill: options.RollableName,
        opponent: KnownCharacter,
        against: options.CalledName | None = None,
        advantages: int = 0,
        disadvantage: bool = False,
        boost: bool = False,
        character: OwnCharacter | None = None,
        using: options.TraitNames | None = None,
        waive: options.StatusNames | None = None,
        second_boost: bool = False,
        note: str | None = None,
    ) -> None:
        given = Circumstances(None, advantages, disadvantage, boost + second_boost)
        plan = Plan(skill, given, Said(using, waive, note))
        async with or_another_game(request, character, skill):
            step = await request.change(actions.oppose, character, opponent, against, plan)
        await _begin(request, step)


@handlers.control
async def plan_attack(request: Request, control: model.PlanAttack) -> None:
    await request.ask(form.form, await request.look(actions.plan_attack, control.character))


@handlers.control
async def submit_attack(request: Request, control: model.SubmitAttack) -> None:
    at, plan = request.fields.get("at", ""), form.plan(request.answers)
    await _begin(request, await request.change(actions.attack, control.character, at, plan))


@handlers.control
async def plan_answer(request: Request, control: model.Answer) -> None:
    await request.ask(form.form, await request.look(actions.plan_answer, control.contest))


@handlers.control
async def submit_answer(request: Request, control: model.SubmitAnswer) -> None:
    step = await request.change(actions.answer, control.contest, form.plan(request.answers))
    await _follow(request, control.contest)
    if step.private:
        await request.whisper(roll_render.roll, step.private)


@handlers.control
async def defend(request: Request, control: model.Defend) -> None:
    await request.change(actions.answer, control.contest, None)
    await _follow(request, control.contest)


@handlers.control
async def give_up(request: Request, control: model.GiveUp) -> None:
    await request.change(actions.give_up, control.contest, confirmed=False)
    await _follow(request, control.contest)


@handlers.control
async def give_up_for(request: Request, control: model.ConfirmGiveUp) -> None:
    step = await request.change(actions.give_up, control.contest, confirmed=True)
    await _follow(request, control.contest)
    if step.stand_in:
        await request.announce(render.gave_up_for, step)


@handlers.control
async def plan_damage(request: Request, control: model.EnterDamage) -> None:
    await request.ask(render.damage_form, await request.look(actions.plan_damage, control.contest))


@handlers.control
async def strike(request: Request, control: model.SubmitDamage) -> None:
    await _strike(request, control.contest, control.hit, request.fields.get("damage", ""))


@handlers.control
async def repeat_damage(request: Request, control: model.RepeatDamage) -> None:
    await _strike(request, control.contest, control.hit, None)


@handlers.live
def draw_contest(viewer: Viewer, live: model.LiveContest) -> Message:
    return render.contests(viewer.words, store.show(viewer.table, live.contest))


async def _begin(request: Request, step: model.Step) -> None:
    await request.announce_as(model.LiveContest(step.view.id))
    if step.private:
        await request.whisper(roll_render.roll, step.private)


async def _follow(request: Request, contest_id: int) -> None:
    """A private message is only closed. The outbox then edits the contest's own message."""
    if request.on_private_message:
        await request.close_question()
    else:
        await request.redraw_as(model.LiveContest(contest_id))


async def _strike(request: Request, contest_id: int, hit: int, typed: str | None) -> None:
    life = await request.change(actions.strike, contest_id, hit, typed)
    if isinstance(life, NeedsConfirmation):
        raise life
    await _follow(request, contest_id)
    if life:
        await request.whisper(render_life, life)

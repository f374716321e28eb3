"""/roll and /push, and the buttons on a roll."""

from dataclasses import replace

from discord.ext import commands

from bot.cogs.vaesen import answers, draft, typed
from bot.cogs.vaesen.attack import actions as attack_actions
from bot.cogs.vaesen.options import ConditionName, ItemNames, RollName
from bot.cogs.vaesen.pool import actions as pools
from bot.cogs.vaesen.pool import render as pool_render
from bot.cogs.vaesen.roll import actions, model, render
from bot.play.live import Viewer
from bot.text.typed import clean_note
from bot.ui.message import GONE, Message
from bot.ui.notices import notice
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.options import KnownCharacter, OwnCharacter
from bot.wire.request import Request
from rules.errors import Refusal
from rules.vaesen.attempt import Difficulty, Risk
from rules.vaesen.plan import Plan, Visibility
from rules.vaesen.traits import Condition

handlers = Handlers()


@handlers.cog
class Rolls(commands.Cog):
    @command()
    async def roll(
        self,
        request: Request,
        skill: RollName,
        character: OwnCharacter | None = None,
        bonus: int = 0,
        item: ItemNames | None = None,
        helpers: int = 0,
        advantage: bool = False,
        difficulty: Difficulty = Difficulty.NORMAL,
        risk: Risk = Risk.NONE,
        visibility: Visibility = Visibility.PUBLIC,
        note: str | None = None,
        at: KnownCharacter | None = None,
    ) -> None:
        plan = Plan(
            typed.trait(request.words, skill) if at else None,
            items=(item,) if item else (),
            bonus=bonus,
            helpers=helpers,
            advantage=advantage,
            difficulty=difficulty,
            risk=risk,
            visibility=visibility,
            note=clean_note(note),
        )
        if at:
            seen = await request.change(attack_actions.attack_named, character, at, plan)
        else:
            seen = await request.change(actions.roll_named, character, skill, plan)
        await answers.new_roll(request, seen)

    @command()
    async def push(
        self,
        request: Request,
        condition: ConditionName | None = None,
        character: OwnCharacter | None = None,
        advantage: bool | None = None,
    ) -> None:
        named = typed.harms(request.words, condition) if condition else ()
        if not character and (pool := await request.look(pools.latest)):
            view = await request.change(pools.push_latest, pool, bool(named), advantage)
            await request.announce(pool_render.pool, view)
        else:
            seen = await request.change(actions.push_latest, character, named, advantage)
            await answers.known_roll(request, seen)


@handlers.control
async def roll_trait(request: Request, control: model.RollTrait) -> None:
    begun = await request.change(draft.from_sheet, control.character, control.trait)
    await request.close_question()
    await answers.new_roll(request, begun)


@handlers.control
async def push(request: Request, control: model.Push) -> None:
    done = await request.change(actions.push, control)
    if control.more and done.stand_in is None:
        await request.dismiss()
    else:
        await answers.decided(request, done)


@handlers.control
async def choose_push(request: Request, control: model.ChoosePush) -> None:
    if (chosen := control.pushes().get("".join(request.values))) is None:
        raise Refusal("stale-control")
    await push(request, chosen)


@handlers.control
async def declare_advantage(request: Request, control: model.DeclareAdvantage) -> None:
    await answers.decided(request, await request.change(actions.declare_advantage, control))


@handlers.control
async def add_item(request: Request, control: model.AddItem) -> None:
    tap = replace(control, key=request.chosen_id()) if control.key is None else control
    await answers.decided(request, await request.change(actions.add_item, tap))


@handlers.control
async def stand(request: Request, control: model.Stand) -> None:
    await answers.decided(request, await request.change(actions.stand, control))


@handlers.control
async def pay(request: Request, control: model.Pay) -> None:
    await answers.decided(request, await request.change(actions.pay, control))


@handlers.control
async def take_out(request: Request, control: model.TakeOut) -> None:
    seen = await request.change(actions.take_out, control.roll, control.out)
    await (request.dismiss() if control.more else request.update(answers.shown, seen))


@handlers.control
async def heal_with_extra(request: Request, control: model.HealWithExtra) -> None:
    seen = await request.change(actions.heal_with_extra, control.roll, request.chosen(Condition))
    await (request.dismiss() if control.more else request.update(answers.shown, seen))


@handlers.control
async def give_success(request: Request, control: model.GiveSuccess) -> None:
    if not request.values and control.to is None:
        await request.update(
            answers.shown, await request.look(actions.look_for_receivers, control.roll)
        )
        return
    to = control.to or request.chosen_id()
    given, received = await request.change(actions.give_success, control, to)
    await answers.decided(request, given)
    await answers.new_roll(request, received)


@handlers.control
async def view_roll(request: Request, control: model.ViewRoll) -> None:
    await request.whisper(answers.shown, await request.look(actions.view, control.roll))


@handlers.control
async def more(request: Request, control: model.More) -> None:
    view, gm = await request.look(actions.more, control.roll)
    if render.more(request.words, view, gm) is GONE:
        raise Refusal("vaesen-choices-changed", roll=control.roll) if gm else Refusal("gm-only")
    await request.whisper(render.more, view, gm)


@handlers.control
async def show_roll(request: Request, control: model.ShowRoll) -> None:
    await answers.known_roll(request, await request.look(actions.again, control.roll))


@handlers.live
def draw_roll(viewer: Viewer, live: model.LiveRoll) -> Message:
    if seen := actions.find(viewer.table, live.roll):
        return answers.shown(viewer.words, seen.fullest)
    return notice(viewer.words, "vaesen-erased")


@handlers.live
def draw_attack(viewer: Viewer, live: model.LiveAttack) -> Message | None:
    return draw_roll(viewer, model.LiveRoll(live.roll))


@handlers.live
def draw_more(viewer: Viewer, live: model.LiveMore) -> Message:
    return render.more(viewer.words, *actions.more(viewer.table, live.roll))

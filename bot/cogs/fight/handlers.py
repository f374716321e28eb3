"""/fight, and the board's buttons."""

import contextlib
from typing import Annotated

from discord.ext import commands

from bot.cogs.fight import actions, attacks, board, entrants, menus, model, render, store, turns
from bot.cogs.fight.actions import channel_gone
from bot.play.live import Viewer
from bot.play.waiting.fights import Begin
from bot.ui.message import GONE, Message
from bot.wire.commands import Suggested, command
from bot.wire.feature import Feature, Handlers
from bot.wire.request import Request
from rules.errors import Refusal

handlers = Handlers()
Entrants = Annotated[str, Suggested(entrants.suggest)]


@handlers.cog
class Fights(commands.GroupCog, group_name="fight"):
    @command()
    async def start(self, request: Request, npcs: Entrants | None = None) -> None:
        await request.change(actions.start, npcs or "")

    @command()
    async def show(self, request: Request) -> None:
        await show(request, model.Show())

    @command()
    async def end(self, request: Request) -> None:
        await request.announce(render.ended, *await request.change(actions.end, None))


@handlers.control
async def begin(request: Request, control: Begin) -> None:
    if offered := await request.look(actions.plan_start):
        await request.ask(menus.start_form, *offered)
    else:
        await show(request, model.Show())


@handlers.control
async def starting(request: Request, control: model.Starting) -> None:
    picked = [*request.answers.get("picked", ()), *request.answers.get("party", ())]
    await request.change(actions.start, request.fields.get("names", ""), picked)


@handlers.control
async def show(request: Request, control: model.Show) -> None:
    scene = await request.look(store.load, None)
    await request.announce_as(model.LiveFight(scene.id), pinging=False)


@handlers.control
async def end_turn(request: Request, control: model.Next) -> None:
    change = await request.change(turns.end_turn, control.fight, control.turn)
    await _answer(request, change)


@handlers.control
async def resume(request: Request, control: model.Resume) -> None:
    await request.change(turns.resume, control.fight)


@handlers.control
async def attack_target(request: Request, control: model.Target) -> None:
    made = await request.change(attacks.at_target, control)
    if isinstance(made, model.AttackAsked):
        await request.ask(menus.attack_form, made)
        return
    for each in made:
        await request.announce_as(each)


@handlers.control
async def attack(request: Request, control: model.Attack) -> None:
    match await request.look(attacks.attackers, control.fight):
        case model.AttackAsked() as asked:
            await request.ask(menus.attack_form, asked)
        case _, [only]:
            await request.client.controls.handle(request, only.control)
        case turn, found:
            await request.whisper(menus.attackers, model.LiveAttackers(control.fight, turn), found)


@handlers.control
async def attacking(request: Request, control: model.Attacking) -> None:
    for each in await request.change(attacks.as_answered, control, request.answers):
        await request.announce_as(each)


@handlers.control
async def more(request: Request, control: model.More) -> None:
    view = await request.look(lambda table: board.more(table, store.load(table, control.fight)))
    await request.whisper(menus.more, view)


@handlers.control
async def instruct(request: Request, control: model.Instruct) -> None:
    await request.ask(menus.tactics_form, await request.look(attacks.plan_tactics, control.fight))


@handlers.control
async def instructing(request: Request, control: model.Instructing) -> None:
    await request.change(attacks.instruct, control.fight, request.answers)
    view = await request.look(lambda table: board.more(table, store.load(table, control.fight)))
    await request.privately(menus.more, view)


@handlers.control
async def view_news(request: Request, control: model.ViewNews) -> None:
    await request.whisper(render.told, await request.look(turns.npc_alarms, control.fight))


@handlers.control
async def join(request: Request, control: model.Join) -> None:
    who = await request.look(actions.joiner, control.fight)
    if isinstance(who, model.NamesView):
        await request.privately(menus.names, who)
    else:
        await _answer(request, await request.change(actions.join, control.fight, who))


@handlers.control
async def joining(request: Request, control: model.Joining) -> None:
    await _answer(request, await request.change(actions.join, control.fight, request.chosen_id()))


@handlers.control
async def add(request: Request, control: model.Add) -> None:
    offered = await request.look(actions.addable, control.fight)
    await request.ask(menus.add_form, control.fight, offered)


@handlers.control
async def adding(request: Request, control: model.Adding) -> None:
    typed, picked = request.fields.get("names", ""), request.answers.get("picked", ())
    await _answer(request, await request.change(actions.add, control.fight, typed, picked))


@handlers.control
async def flee(request: Request, control: model.Flee) -> None:
    await request.privately(menus.names, await request.look(actions.who_may_flee, control.fight))


@handlers.control
async def fleeing(request: Request, control: model.Fleeing) -> None:
    who = request.chosen_id()
    await _answer(request, await request.change(actions.flee, control.fight, who))


@handlers.control
async def swap(request: Request, control: model.Swap) -> None:
    choice = await request.look(actions.who_may_swap, control.fight, None)
    await request.privately(menus.names, choice)


@handlers.control
async def swapping(request: Request, control: model.Swapping) -> None:
    who = request.chosen_id()
    if control.first is None:
        choice = await request.look(actions.who_may_swap, control.fight, who)
        await request.privately(menus.names, choice)
    else:
        change = await request.change(actions.swap, control.fight, control.first, who)
        await _answer(request, change)


@handlers.control
async def end(request: Request, control: model.End) -> None:
    ended = await request.change(actions.end, control.fight)
    await request.close_question()
    await request.announce(render.ended, *ended)


@handlers.live
def draw_board(viewer: Viewer, live: model.LiveFight) -> Message:
    scene = store.find(viewer.table, live.fight)
    return render.board(viewer.words, board.view(viewer.table, scene)) if scene else GONE


@handlers.live
def draw_more(viewer: Viewer, live: model.LiveMore) -> Message:
    scene = store.find(viewer.table, live.fight)
    return menus.more(viewer.words, board.more(viewer.table, scene)) if scene else GONE


@handlers.live
def draw_attackers(viewer: Viewer, live: model.LiveAttackers) -> Message:
    with contextlib.suppress(Refusal):
        match attacks.attackers(viewer.table, live.fight):
            case live.turn, [_, _, *_] as found:
                return menus.attackers(viewer.words, live, found)
    return GONE


@handlers.live
def draw_news(viewer: Viewer, live: model.News) -> Message:
    if (scene := store.find(viewer.table, live.fight)) is None:
        return GONE
    told = turns.alarms(viewer.table, scene, [*live.characters])
    secrets = any(each.npc for who, each in scene.cast.items() if who in live.characters)
    view = model.ViewNews(scene.id) if secrets else None
    return render.news(viewer.words, told, view, scene.gm_id)


async def _answer(request: Request, change: model.Change) -> None:
    """A new turn's board follows by itself. Other changes redraw the board in place."""
    if change.told or change.moved_on:
        await request.close_question()
    elif request.on_public_message:
        await request.redraw_as(model.LiveFight(change.fight))
    else:
        await request.dismiss()
    if change.told:
        await request.announce(render.told, change.told)


FIGHT = Feature.of(handlers, on_channel_deleted=channel_gone)

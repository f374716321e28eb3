"""/fight, and the board's buttons."""

import contextlib
from dataclasses import replace
from typing import Annotated

from discord.ext import commands

from bot.cogs.fight import actions, entrants, model, render
from bot.cogs.fight.actions import channel_gone
from bot.play.live import Viewer
from bot.ui import notices
from bot.ui.message import Message
from bot.wire.commands import Suggested, command
from bot.wire.feature import Feature, Handlers
from bot.wire.request import Request
from storage.errors import StorageError

handlers = Handlers()
Entrants = Annotated[str, Suggested(entrants.suggest)]


@handlers.cog
class Fights(commands.GroupCog, group_name="fight"):
    @command()
    async def start(self, request: Request, npcs: Entrants | None = None) -> None:
        board = await request.change(actions.start, npcs or "")
        await _send_board(request, board)

    @command()
    async def show(self, request: Request) -> None:
        await show(request, model.Show())

    @command()
    async def end(self, request: Request) -> None:
        await request.announce(render.ended, *await request.change(actions.end, None))


@handlers.control
async def show(request: Request, control: model.Show) -> None:
    board = await request.look(actions.show)
    await _send_board(request, board, summons=False)


@handlers.control
async def end_turn(request: Request, control: model.Next) -> None:
    change = await request.change(actions.end_turn, control.fight, control.turn)
    await _answer(request, change)


@handlers.control
async def attack(request: Request, control: model.Attack) -> None:
    found = await request.look(actions.attackers, control.fight)
    if len(found) == 1:
        await request.client.controls.handle(request, found[0].control)
    else:
        await request.whisper(render.attackers, found)


@handlers.control
async def join(request: Request, control: model.Join) -> None:
    who = await request.look(actions.joiner, control.fight)
    if isinstance(who, model.NamesView):
        await request.whisper(render.names, who)
    else:
        await _join(request, control.fight, who)


@handlers.control
async def joining(request: Request, control: model.Joining) -> None:
    await _join(request, control.fight, request.chosen_id())


@handlers.control
async def add(request: Request, control: model.Add) -> None:
    offered = await request.look(actions.addable, control.fight)
    await request.ask(render.add_form, control.fight, offered)


@handlers.control
async def adding(request: Request, control: model.Adding) -> None:
    typed, picked = request.fields.get("names", ""), request.answers.get("picked", ())
    await _answer(request, await request.change(actions.add, control.fight, typed, picked))


@handlers.control
async def flee(request: Request, control: model.Flee) -> None:
    await request.whisper(render.names, await request.look(actions.who_may_flee, control.fight))


@handlers.control
async def fleeing(request: Request, control: model.Fleeing) -> None:
    who = request.chosen_id()
    await _answer(request, await request.change(actions.flee, control.fight, who))


@handlers.control
async def swap(request: Request, control: model.Swap) -> None:
    choice = await request.look(actions.who_may_swap, control.fight, None)
    await request.whisper(render.names, choice)


@handlers.control
async def swapping(request: Request, control: model.Swapping) -> None:
    who = request.chosen_id()
    if control.first is None:
        choice = await request.look(actions.who_may_swap, control.fight, who)
        await request.privately(render.names, choice)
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
    match view := actions.draw(viewer.table, live):
        case None:
            return render.over(viewer.words)
        case model.FoldedView():
            return render.folded(viewer.words, view)
    return render.board(viewer.words, view)


async def _join(request: Request, fight_id: int, character_id: int) -> None:
    change = await request.change(actions.join, fight_id, character_id)
    # Others are still joining, so the board stays where it is.
    await _answer(request, replace(change, moved_on=False))
    for actor in change.board.actors if change.moved_on else ():
        await request.announce(notices.ping, actor.user_id, "fight-your-turn", {"name": actor.name})


async def _answer(request: Request, change: model.Change) -> None:
    """A new turn brings the board to the foot of the channel. Other changes redraw it in place."""
    is_news = change.told or (change.has_secrets and not change.secrets)
    if request.on_private_message:
        await request.close_question()
    elif not is_news and not change.moved_on:
        shown = request.interaction.message or request.interaction
        await request.redraw_as(model.LiveFight(change.board.id, shown.id))
    if is_news:
        await request.announce(render.news, change)
    if change.moved_on:
        await _send_board(request, change.board)
    if change.secrets:
        await request.whisper(render.secrets, change)


async def _send_board(request: Request, board: model.BoardView, *, summons: bool = True) -> None:
    sent = request.interaction.id
    board = replace(board, live=replace(board.live, sent=sent))
    await request.announce(render.board, board, request.asker.user_id if summons else None)
    # If this fails the older board stays open too, and is still redrawn.
    with contextlib.suppress(StorageError):
        await request.note(actions.note_sent, board.id, sent)


FIGHT = Feature.of(handlers, on_channel_deleted=channel_gone)

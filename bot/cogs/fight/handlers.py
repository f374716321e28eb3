"""/fight, and the board's buttons."""

import contextlib
from dataclasses import replace
from typing import Annotated

from discord.ext import commands

from bot.cogs.fight import actions, entrants, render
from bot.cogs.fight.model import (
    Add,
    Adding,
    Attack,
    BoardView,
    Change,
    End,
    Flee,
    Fleeing,
    FoldedView,
    Join,
    Joining,
    LiveFight,
    NamesView,
    Next,
    Show,
    Swap,
    Swapping,
)
from bot.play.live import Viewer
from bot.ui import notices
from bot.ui.message import Message
from bot.ui.notices import notice
from bot.wire.commands import Suggested, command
from bot.wire.feature import Handlers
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
        await show(request, Show())

    @command()
    async def end(self, request: Request) -> None:
        await request.announce(render.ended, *await request.change(actions.end, None))


@handlers.control(Show)
async def show(request: Request, control: Show) -> None:
    board = await request.look(actions.show)
    await _send_board(request, board, summons=False)


@handlers.control(Next)
async def end_turn(request: Request, control: Next) -> None:
    change = await request.change(actions.end_turn, control.fight, control.turn)
    await _answer(request, change)


@handlers.control(Attack)
async def attack(request: Request, control: Attack) -> None:
    found = await request.look(actions.attackers, control.fight)
    if len(found) == 1:
        await request.client.controls.handle(request, found[0].control)
    else:
        await request.whisper(render.attackers, found)


@handlers.control(Join)
async def join(request: Request, control: Join) -> None:
    who = await request.look(actions.joiner, control.fight)
    if isinstance(who, NamesView):
        await request.whisper(render.names, who)
    else:
        await _join(request, control.fight, who)


@handlers.control(Joining)
async def joining(request: Request, control: Joining) -> None:
    await _join(request, control.fight, request.chosen_id())


@handlers.control(Add)
async def add(request: Request, control: Add) -> None:
    offered = await request.look(actions.addable, control.fight)
    await request.ask(lambda words: render.add_form(words, control.fight, offered))


@handlers.control(Adding)
async def adding(request: Request, control: Adding) -> None:
    typed, picked = request.fields.get("names", ""), request.answers.get("picked", ())
    await _answer(request, await request.change(actions.add, control.fight, typed, picked))


@handlers.control(Flee)
async def flee(request: Request, control: Flee) -> None:
    await request.whisper(render.names, await request.look(actions.who_may_flee, control.fight))


@handlers.control(Fleeing)
async def fleeing(request: Request, control: Fleeing) -> None:
    who = request.chosen_id()
    await _answer(request, await request.change(actions.flee, control.fight, who))


@handlers.control(Swap)
async def swap(request: Request, control: Swap) -> None:
    choice = await request.look(actions.who_may_swap, control.fight, None)
    await request.whisper(render.names, choice)


@handlers.control(Swapping)
async def swapping(request: Request, control: Swapping) -> None:
    who = request.chosen_id()
    if control.first is None:
        choice = await request.look(actions.who_may_swap, control.fight, who)
        await request.privately(render.names, choice)
    else:
        change = await request.change(actions.swap, control.fight, control.first, who)
        await _answer(request, change)


@handlers.control(End)
async def end(request: Request, control: End) -> None:
    ended = await request.change(actions.end, control.fight)
    await request.close_question()
    await request.announce(render.ended, *ended)


@handlers.live(LiveFight)
def draw_board(viewer: Viewer, live: LiveFight) -> Message:
    match view := actions.draw(viewer.table, live):
        case None:
            return render.over(viewer.words)
        case FoldedView():
            return render.folded(viewer.words, view)
    return render.board(viewer.words, view)


async def _join(request: Request, fight_id: int, character_id: int) -> None:
    change = await request.change(actions.join, fight_id, character_id)
    # Others are still joining, so the board stays where it is.
    await _answer(request, replace(change, moved_on=False))
    for actor in change.board.actors if change.moved_on else ():
        await request.announce(notices.ping, actor.user_id, "fight-your-turn", {"name": actor.name})


async def _answer(request: Request, change: Change) -> None:
    """A new turn brings the board to the foot of the channel. Other changes redraw it in place."""
    is_news = change.told or (change.has_secrets and not change.secrets)
    if request.on_private_message:
        await request.redraw(notice, "done")
    elif not is_news and not change.moved_on:
        shown = request.interaction.message or request.interaction
        await request.redraw_as(LiveFight(change.board.id, shown.id))
    if is_news:
        await request.announce(render.news, change)
    if change.moved_on:
        await _send_board(request, change.board)
    if change.secrets:
        await request.whisper(render.secrets, change)


async def _send_board(request: Request, board: BoardView, *, summons: bool = True) -> None:
    sent = request.interaction.id
    board = replace(board, live=replace(board.live, sent=sent))
    await request.announce(render.board, board, request.asker.user_id if summons else None)
    with contextlib.suppress(StorageError):  # The older board then stays, and is as true.
        await request.note(actions.note_sent, board.id, sent)

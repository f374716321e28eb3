"""Sending a conflict's posts, and learning from Discord's errors what has gone missing."""

import discord

from bot.cogs.tarot import posts
from bot.cogs.tarot.actions import refereeing, upkeep
from bot.cogs.tarot.render import board, picker, reveal
from bot.wire.caller import P, Renderer
from bot.wire.courier import Courier
from bot.wire.routes import Routes

routes = Routes[Courier]()

_UNKNOWN_CHANNEL = 10003
_UNKNOWN_SERVER = 10004
_UNKNOWN_MEMBER = 10007
_UNKNOWN_MESSAGE = 10008
_UNKNOWN_USER = 10013
_THREAD_ARCHIVED = 50083
_CANNOT_DM = {50007, 50278}


@routes.on(posts.RefreshBoard)
async def refresh_board(courier: Courier, post: posts.RefreshBoard) -> None:
    if (found := await courier.look(upkeep.board, post.conflict)) is None:
        return
    view, message_id = found
    if message_id is not None:
        try:
            await courier.edit(message_id, board.board, view)
            return
        except discord.HTTPException as error:
            if error.code not in {_UNKNOWN_CHANNEL, _UNKNOWN_MESSAGE, _THREAD_ARCHIVED}:
                raise
    # A new message also wakes an archived thread.
    if not view.ended and (message_id := await _send(courier, board.board, view)):
        await courier.change(upkeep.board_posted, post.conflict, message_id)


@routes.on(posts.Reveal)
async def send_reveal(courier: Courier, post: posts.Reveal) -> None:
    await _send(courier, reveal.reveal, post.view)


@routes.on(posts.Verdict)
async def send_verdict(courier: Courier, post: posts.Verdict) -> None:
    await _send(courier, board.verdict, post.board)


@routes.on(posts.Announce)
async def send_news(courier: Courier, post: posts.Announce) -> None:
    await _send(courier, board.news, post.news)


@routes.on(posts.Paused)
async def send_pause(courier: Courier, post: posts.Paused) -> None:
    await _send(courier, board.paused, post.board)


@routes.on(posts.Remind)
async def remind(courier: Courier, post: posts.Remind) -> None:
    if view := await courier.look(refereeing.reminder, post.conflict, post.due_at):
        await _send(courier, board.reminder, view)


@routes.on(posts.SendHand)
async def send_hand(courier: Courier, post: posts.SendHand) -> None:
    user_id = courier.lane.id
    view = await courier.look(upkeep.hand, post.conflict, post.round, user_id)
    if view is None or not await _is_still_here(courier, user_id):
        return
    closed = False
    try:
        await courier.send(picker.hand, view)
    except discord.Forbidden as error:
        if error.code not in _CANNOT_DM:
            raise
        closed = True
    if closed != any(actor.dms_closed for actor in view.board.actors if actor.user_id == user_id):
        await courier.change(upkeep.note_dms, post.conflict, user_id, closed)


@routes.on(posts.HalfTime)
async def half_time(courier: Courier, post: posts.HalfTime) -> None:
    await courier.change(refereeing.half_time, post.conflict, post.due_at)


@routes.on(posts.Deadline)
async def deadline(courier: Courier, post: posts.Deadline) -> None:
    await courier.change(refereeing.expire, post.conflict, post.due_at)


@routes.on(posts.Sweep)
async def sweep(courier: Courier, post: posts.Sweep) -> None:
    await courier.change(upkeep.sweep, post.conflict)


async def _send(
    courier: Courier, render: Renderer[P], /, *args: P.args, **kwargs: P.kwargs
) -> int | None:
    """Send to the conflict's channel. Returns no id if the channel has been deleted."""
    try:
        return await courier.send(render, *args, **kwargs)
    except discord.HTTPException as error:
        if error.code == _UNKNOWN_CHANNEL:
            await courier.change(upkeep.channel_gone, courier.lane.id)
            return None
        if error.code != _THREAD_ARCHIVED:
            raise
    # If a moderator locked the thread this is forbidden, and the post waits as for any permission.
    await courier.client.http.edit_channel(courier.lane.id, archived=False)
    return await courier.send(render, *args, **kwargs)


async def _is_still_here(courier: Courier, user_id: int) -> bool:
    """No event tells of someone who left, and DMs still reach them through another server."""
    try:
        await courier.client.http.get_member(courier.server_id, user_id)
    except discord.NotFound as error:
        if error.code == _UNKNOWN_SERVER:
            await courier.change(upkeep.server_gone)
        elif error.code in {_UNKNOWN_MEMBER, _UNKNOWN_USER}:
            await courier.change(upkeep.member_gone, user_id)
        else:
            return True
        return False
    return True

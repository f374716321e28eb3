"""The one path that every command, control and suggestion takes, and that every error ends in."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable

import discord
from discord import ui

from bot.play import live
from bot.wire import channel_access, dialogs
from bot.wire.base import BaseClient
from bot.wire.caller import NO_SERVER
from bot.wire.failures import ALREADY_ANSWERED, BLOCKED_BY_AUTOMOD, EXPIRED, UNREACHABLE, will_pass
from bot.wire.request import Request, Unheard
from rules.errors import Refusal
from storage.errors import AlreadyDone, StorageError, Unconfirmed

log = logging.getLogger(__name__)
# Posts go out after the answer, or after this long if the answer hangs.
POSTS_WAIT_SECONDS = 4
# The interaction or its token has expired, or it has been answered already.
_TOO_LATE = {10015, 50027, EXPIRED, ALREADY_ANSWERED}


async def serve(
    interaction: discord.Interaction[BaseClient], handle: Callable[[Request], Awaitable[None]]
) -> None:
    admission = interaction.client.admission
    if not admission.is_repeat(interaction.id):
        with admission.visit():
            await _serve(Request(interaction), handle)


async def _serve(request: Request, handle: Callable[[Request], Awaitable[None]]) -> None:
    client, interaction = request.client, request.interaction
    try:
        client.admission.count(request.server_id, interaction.user.id, discord.utils.utcnow())
        async with client.admission.limiter.turn(if_crowded=request.responder.defer):
            await _take_turn(request, handle)
    except Refusal as turned_away:
        await _refuse(request, turned_away)
    finally:
        await request.responder.settle()
    log.debug("Interaction %d is served; it changed something: %s", interaction.id, request.changed)


async def _take_turn(request: Request, handle: Callable[[Request], Awaitable[None]]) -> None:
    client = request.client
    if not client.admission.is_open:
        raise Refusal("restarting")
    loop = asyncio.get_running_loop()
    timeout = loop.call_later(POSTS_WAIT_SECONDS, lambda: client.delivery.wake(request.lanes))
    try:
        await _answer(request, handle)
        await _clear_menu(request)
    finally:
        # Posts follow the answer, and are sent even if the answer could not be.
        timeout.cancel()
        client.delivery.wake(request.lanes)
        client.publisher.check_soon()
    await request.responder.settle()
    if client.admission.is_open and not request.changed and not request.incognito:
        with contextlib.suppress(StorageError):
            await client.tables.note_language(request.server_id, request.asker)


async def _answer(request: Request, handle: Callable[[Request], Awaitable[None]]) -> None:
    interaction = request.interaction
    try:
        request.checks_message = True
        await handle(request)
        await request.send_follow_ups()
    except AlreadyDone:
        log.info("Interaction %d came twice, and took effect once", interaction.id)
    except Unheard:
        log.warning("Interaction %d can no longer be answered, and changed nothing", interaction.id)
    except Exception as error:
        request.checks_message &= isinstance(error, Refusal)
        if isinstance(error, Unconfirmed):
            # The change may have been stored, and then its posts must be sent.
            request.client.delivery.catch_up()
        await _refuse(request, as_refusal(error, interaction, changed=request.changed))


def as_refusal(
    error: Exception, interaction: discord.Interaction, *, changed: bool = False
) -> Refusal:
    """What to tell the user. Anything but a refusal is logged for the host."""
    if isinstance(error, Refusal):
        return error
    if isinstance(error, StorageError):
        log.warning("Interaction %d: %s", interaction.id, error)
        code = "unconfirmed" if isinstance(error, Unconfirmed) else "storage"
    elif isinstance(error, discord.HTTPException) and error.code == BLOCKED_BY_AUTOMOD:
        code = "automod"  # A server checks the answers of a command that a user has installed.
    elif is_out_of_reach(error):
        log.warning("Interaction %d: Discord did not take the answer: %s", interaction.id, error)
        code = "unexpected"
    else:
        log.error("Interaction %d failed", interaction.id, exc_info=error)
        code = "unexpected"
    return Refusal("saved-but-not-shown" if changed else code)


def is_out_of_reach(error: Exception) -> bool:
    return will_pass(error) or (
        isinstance(error, discord.HTTPException) and error.code in _TOO_LATE
    )


async def _refuse(request: Request, refused: Refusal) -> None:
    try:
        message = await dialogs.refusal(request, refused)
        await request.whisper(lambda words: message)
    except (discord.HTTPException, Refusal, *UNREACHABLE) as error:
        log.warning("Interaction %d went unanswered: %s", request.interaction.id, error)


async def _clear_menu(request: Request) -> None:
    """After a choice that was refused, or was answered with another message or a form."""
    interaction, shown = request.interaction, request.interaction.message
    is_choice = "values" in (interaction.data or {})
    if shown is None or not is_choice or request.responder.has_edited:
        return
    with contextlib.suppress(StorageError, Refusal, discord.HTTPException, *UNREACHABLE):
        # The outbox repaints it if it can, since sending back the tapped copy could undo a newer
        # edit.
        sees = channel_access.sees_channel(interaction)
        if request.server_id != NO_SERVER and await request.look(live.is_followed, shown.id, sees):
            await request.note(live.repaint, shown.id)
            return
        view = ui.LayoutView.from_message(shown, timeout=None)
        view.stop()
        if shown.flags.ephemeral or not sees:
            await interaction.followup.edit_message(shown.id, view=view)
        else:
            await shown.edit(view=view)

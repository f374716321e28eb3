"""Clearing a menu, whose choice cannot be made again until its message has been edited."""

import contextlib

import discord
from discord import ui

from bot.play import live
from bot.wire import channel_access
from bot.wire.caller import NO_SERVER
from bot.wire.failures import UNREACHABLE
from bot.wire.request import Request
from rules.errors import Refusal
from storage.errors import StorageError


async def clear(request: Request) -> None:
    """After a choice that was refused, or was answered with another message or a form."""
    interaction, shown = request.interaction, request.interaction.message
    is_choice = "values" in (interaction.data or {})
    if shown is None or not is_choice or request.responder.has_edited:
        return
    with contextlib.suppress(StorageError, Refusal, discord.HTTPException, *UNREACHABLE):
        # Sending back what it showed at the tap could undo an edit by the outbox.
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

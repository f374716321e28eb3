"""Answering an interaction within Discord's three seconds, however long the work takes."""

import asyncio
import logging

import discord

from bot.text.words import Words
from bot.ui.message import Form
from bot.ui.notices import notice
from bot.wire.layout import Layout, lay_out, modal
from rules.errors import Refusal

log = logging.getLogger(__name__)

# Half of the three seconds: the rest is for the way here and the way back.
DEFER_AFTER_SECONDS = 1.5


class Responder:
    def __init__(self, interaction: discord.Interaction, words: Words) -> None:
        self._interaction = interaction
        self._words = words
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER_SECONDS, self._defer)
        self._deferring: asyncio.Task[None] | None = None
        self._thinking = False
        # The id of the last public message sent, for a feature that will edit it later.
        self.posted_id: int | None = None

    async def send(self, layout: Layout, *, private: bool) -> None:
        interaction = self._interaction
        if not await self.settle():
            first = await interaction.response.send_message(**layout.to_send(), ephemeral=private)
            self.posted_id = self.posted_id if private else first.message_id
            return
        if self._thinking:
            self._thinking = False
            if private:
                await interaction.edit_original_response(**layout.to_edit())
                return
            # The first follow-up would take the private placeholder's place, and stay private.
            done = await lay_out(notice(self._words, "done"), pictures=False)
            await interaction.edit_original_response(**done.to_edit())
        later = await interaction.followup.send(**layout.to_send(), ephemeral=private, wait=True)
        self.posted_id = self.posted_id if private else later.id

    async def edit(self, layout: Layout) -> None:
        """Replace the message that the control is on."""
        if await self.settle():
            await self._interaction.edit_original_response(**layout.to_edit())
        else:
            await self._interaction.response.edit_message(**layout.to_edit())

    async def open(self, form: Form) -> None:
        if await self.settle():
            raise Refusal("too-slow")  # A form can only be the first answer.
        await self._interaction.response.send_modal(modal(form))

    async def settle(self) -> bool:
        """Stop the clock, and tell whether Discord has had a first answer."""
        self._timer.cancel()
        if self._deferring:
            await self._deferring
        return self._interaction.response.is_done()

    def _defer(self) -> None:
        self._deferring = asyncio.create_task(self._acknowledge())

    async def _acknowledge(self) -> None:
        # Private, since nobody knows yet whether the answer is a refusal or a secret.
        thinking = self._interaction.message is None
        try:
            await self._interaction.response.defer(ephemeral=True, thinking=thinking)
        except (discord.HTTPException, OSError) as error:
            log.warning("Could not defer interaction %d: %s", self._interaction.id, error)
        else:
            self._thinking = thinking

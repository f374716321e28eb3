"""Answering an interaction within Discord's three seconds, however long the work takes."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

import discord

from bot.text.words import Words
from bot.ui.message import Form
from bot.ui.notices import notice
from bot.wire import channel_access
from bot.wire.base import BaseClient
from bot.wire.failures import ALREADY_ANSWERED, EXPIRED, UNKNOWN_MESSAGE, UNREACHABLE
from bot.wire.layout import Layout, lay_out, modal
from rules.errors import Refusal

log = logging.getLogger(__name__)

# Half of the three seconds: the rest is for the way here and the way back.
DEFER_AFTER_SECONDS = 1.5
# A request that arrives late still gets this share of that time, to answer without deferring.
_LEAST_SHARE = 0.1
# Uploading more than this could outlast the three seconds.
QUICK_UPLOAD_BYTES = 256 * 2**10

Receipt = discord.InteractionCallbackResponse[Any]
FirstAnswer = Callable[[], Awaitable[Receipt | None]]


@dataclass(frozen=True)
class Placed:
    """Where an answer went. `original` is the interaction's own message, and not a follow-up."""

    message_id: int
    original: bool = False
    # False if the interaction had expired, and the answer went as a plain message.
    by_token: bool = True


class Responder:
    def __init__(self, interaction: discord.Interaction[BaseClient], words: Words) -> None:
        self._interaction = interaction
        self._words = words
        now = time.monotonic()
        late = interaction.client.lateness.seconds(
            interaction.created_at, discord.utils.utcnow(), now
        )
        wait = max(DEFER_AFTER_SECONDS - late, DEFER_AFTER_SECONDS * _LEAST_SHARE)
        self._due = time.perf_counter() + DEFER_AFTER_SECONDS - late
        self._timer = asyncio.get_running_loop().call_later(wait, self.defer)
        self._deferring: asyncio.Task[None] | None = None
        self._answered = False
        self._receipt: Receipt | None = None
        self._thinking = False
        # The id of the last public message sent, for a feature that will edit it later.
        self.posted_id: int | None = None
        self.has_edited = False

    @property
    def is_overdue(self) -> bool:
        """Whether it is too late to count on Discord taking a first answer."""
        return not self._answered and (
            self._deferring is not None or time.perf_counter() >= self._due
        )

    def defer(self) -> None:
        self._timer.cancel()
        if self._deferring is None and not self._answered:
            self._deferring = asyncio.create_task(self._acknowledge())

    async def secure(self) -> bool:
        """Defer now, and tell whether the asker can still be answered."""
        self.defer()
        return await self.settle()

    async def send(self, layout: Layout, *, private: bool) -> Placed | None:
        """None if Discord has the answer, but did not say where."""
        self._make_time_for(layout)
        try:
            placed = await self._send(layout, private=private)
        except discord.NotFound as error:
            if private or error.code != EXPIRED:
                raise
            sent = await self._in_channel(error, lambda to: to.send(**layout.to_send()))
            placed = Placed(sent.id, by_token=False)
        if not private:
            self.posted_id = placed.message_id if placed else None
        return placed

    async def edit(self, layout: Layout) -> Placed:
        """Replace the message that the control is on."""
        interaction, message = self._interaction, self._interaction.message
        assert message is not None
        self._make_time_for(layout)
        self.has_edited = True
        try:
            if not await self._if_first(
                lambda: interaction.response.edit_message(**layout.to_edit())
            ):
                await interaction.edit_original_response(**layout.to_edit())
        except discord.NotFound as error:
            if error.code == UNKNOWN_MESSAGE and message.flags.ephemeral:
                # An earlier tap has deleted it.
                return await self.send(layout, private=True) or Placed(message.id)
            if error.code == UNKNOWN_MESSAGE:
                # It was sent again further down just as it was tapped. The outbox edits that one.
                await self._if_first(interaction.response.defer)
                return Placed(message.id)
            if message.flags.ephemeral or error.code != EXPIRED:
                raise
            await self._in_channel(
                error, lambda to: to.get_partial_message(message.id).edit(**layout.to_edit())
            )
            return Placed(message.id, by_token=False)
        return Placed(message.id, original=True)

    async def delete(self) -> None:
        """Delete the message that the control is on. It must be the first answer."""
        self.has_edited = True
        await self._if_first(self._interaction.response.defer)
        try:
            await self._interaction.delete_original_response()
        except (discord.HTTPException, *UNREACHABLE) as error:
            log.info("Interaction %d left its message undeleted: %s", self._interaction.id, error)

    async def amend(self, placed: Placed, layout: Layout) -> None:
        """Replace an answer that has been sent."""
        interaction, content = self._interaction, layout.to_edit()
        if placed.original:
            await interaction.edit_original_response(**content)
        elif placed.by_token:
            await interaction.followup.edit_message(placed.message_id, **content)
        else:
            channel = interaction.client.get_partial_messageable(interaction.channel_id or 0)
            await channel.get_partial_message(placed.message_id).edit(**content)

    async def open(self, form: Form, custom_id: str | None = None) -> None:
        await self.settle()
        if self._deferring or self._answered:
            raise Refusal("too-slow")  # A form can only be the first answer.
        await self._first(lambda: self._interaction.response.send_modal(modal(form, custom_id)))

    async def settle(self) -> bool:
        """Stop the clock, and tell whether Discord has had a first answer."""
        self._timer.cancel()
        if self._deferring:
            await self._deferring
        return self._answered

    def _make_time_for(self, layout: Layout) -> None:
        if layout.download_bytes > (limit := self._interaction.filesize_limit):
            raise Refusal("too-large-to-send", limit=limit // 2**20)
        if layout.download_bytes > QUICK_UPLOAD_BYTES:
            self.defer()

    async def _send(self, layout: Layout, *, private: bool) -> Placed | None:
        response = self._interaction.response
        if not await self._if_first(
            lambda: response.send_message(**layout.to_send(), ephemeral=private)
        ):
            return await self._follow_up(layout, private=private)
        self._thinking = False
        message_id = await self._original_id()
        return Placed(message_id, original=True) if message_id else None

    async def _follow_up(self, layout: Layout, *, private: bool) -> Placed:
        interaction = self._interaction
        if self._thinking:
            if private:
                edited = await interaction.edit_original_response(**layout.to_edit())
                self._thinking = False
                return Placed(edited.id, original=True)
            # Discord makes the first follow-up to a private deferral private, so use that one up.
            done = await lay_out(notice(self._words, "done"), pictures=False)
            await interaction.edit_original_response(**done.to_edit())
            self._thinking = False
        sent = await interaction.followup.send(**layout.to_send(), ephemeral=private, wait=True)
        return Placed(sent.id)

    async def _if_first(self, answer: FirstAnswer) -> bool:
        """Give an answer unless there has been one, and tell whether it is the one Discord has."""
        if await self.settle():
            return False
        await self._first(answer)
        # With no receipt, Discord had an answer: ours, or a deferral that had seemed to fail.
        return self._receipt is not None or self._deferring is None

    async def _first(self, answer: FirstAnswer) -> None:
        """Discord takes only one first answer, so trying again is safe."""
        try:
            try:
                self._receipt = await answer()
            except UNREACHABLE:
                self._receipt = await answer()
        except discord.HTTPException as error:
            if error.code != ALREADY_ANSWERED:
                raise
        self._answered = True

    async def _original_id(self) -> int | None:
        """A receipt need not name its message, nor carry it."""
        if receipt := self._receipt:
            if isinstance(receipt.resource, discord.InteractionMessage):
                return receipt.resource.id
            if receipt.message_id:
                return receipt.message_id
        with contextlib.suppress(discord.HTTPException, *UNREACHABLE):
            return (await self._interaction.original_response()).id
        return None

    async def _in_channel(
        self,
        expired: discord.NotFound,
        show: Callable[[discord.PartialMessageable], Awaitable[discord.Message]],
    ) -> discord.Message:
        """The interaction has expired, but what was meant for all can go as a plain message."""
        interaction = self._interaction
        if not channel_access.sees_channel(interaction):
            raise expired
        log.warning("Interaction %d expired, so its answer goes to the channel", interaction.id)
        try:
            return await show(
                interaction.client.get_partial_messageable(interaction.channel_id or 0)
            )
        except (discord.Forbidden, discord.NotFound):
            raise expired from None

    async def _acknowledge(self) -> None:
        # Private, since nobody knows yet whether the answer is a refusal or a secret.
        async def defer() -> Receipt | None:
            return await self._interaction.response.defer(ephemeral=True, thinking=self._thinking)

        self._thinking = self._interaction.message is None
        try:
            async with self._interaction.client.admission.limiter.ahead_of_all():
                try:
                    await self._first(defer)
                except UNREACHABLE:
                    # Without it no change is made, so it is worth more tries.
                    await self._first(defer)
        except (discord.HTTPException, *UNREACHABLE) as error:
            log.warning("Could not defer interaction %d: %s", self._interaction.id, error)

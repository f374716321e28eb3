"""What a post's handler is given: actions at its table, and a way to its destination."""

import logging
from collections.abc import Awaitable, Callable
from enum import Enum, auto

import discord

from bot.play.core.asker import Asker
from bot.play.core.posts import Lane, Way
from bot.play.live import Address, Recipient
from bot.text.words import Language, Words, words_in
from bot.ui.message import Message
from bot.wire import adapter, channel_access
from bot.wire.base import BaseClient
from bot.wire.caller import Caller, P, Renderer, T
from bot.wire.failures import (
    THREAD_ARCHIVED,
    UNKNOWN_CHANNEL,
    UNKNOWN_SERVER,
    may_be_a_picture,
    will_pass,
)
from bot.wire.layout import Layout, lay_out, notification_layout
from storage import users
from storage.posts import Pending

log = logging.getLogger(__name__)

_MISSING_PERMISSIONS = 50013
_NO_SUCH_MEMBER = {10007, 10013}
_OUR_MISTAKE = 50035


class Reach(Enum):
    """What became of a DM."""

    SENT = auto()
    CLOSED = auto()
    GONE = auto()  # The user has left the server, or the bot has.


class Job(Caller):
    """What a post's handler is given. It lets Discord's errors through to `Delivery`."""

    def __init__(self, client: BaseClient, pending: Pending) -> None:
        super().__init__(client.tables, pending.table_id, Asker(), once=None)
        self.client = client
        self.lane = Lane.parse(pending.lane)
        self._nonce = pending.nonce

    async def send(self, render: Renderer[P], /, *args: P.args, **kwargs: P.kwargs) -> int:
        """Send the post's one message, and return its id. Discord drops a prompt repeat."""
        channel, words = await self._channel(), await self._words()
        message = render(words, *args, **kwargs)
        if text := notification_layout(message):
            # If the edit fails, the post is tried again, and its nonce leads to the same message.
            sent = await self._send(channel, text)
            await self.replace(Address(sent.id, channel.id, Recipient()), message)
        else:
            sent = await self._transmit(message, lambda layout: self._send(channel, layout))
        if message.live:
            # The message may be known already, since Discord gives a repeated send the first one's
            # id.
            address = Address(sent.id, channel.id, self._reader(words))
            await self._remember(address, self._drawn(message), new=False)
        return sent.id

    async def dm(self, render: Renderer[P], /, *args: P.args, **kwargs: P.kwargs) -> Reach:
        """Send to the lane's user, if they are still on the server."""
        if not await self._is_member():
            return Reach.GONE
        try:
            await self.send(render, *args, **kwargs)
        except discord.HTTPException as error:
            if will_pass(error):
                raise
            level = logging.ERROR if error.code == _OUR_MISTAKE else logging.INFO
            log.log(level, "User %d cannot be sent a DM: %s", self.lane.id, error)
            return Reach.CLOSED
        return Reach.SENT

    async def edit(
        self, message_id: int, render: Renderer[P], /, *args: P.args, **kwargs: P.kwargs
    ) -> None:
        channel, words = await self._channel(), await self._words()
        message = render(words, *args, **kwargs)
        address = Address(message_id, channel.id, self._reader(words))
        await self.replace(address, message)
        await self._remember(address, self._drawn(message), new=False)

    async def replace(self, address: Address, message: Message) -> None:
        async def edit(layout: Layout) -> None:
            if address.token:
                await adapter.edit_by_token(self.client, address, **layout.to_edit())
            else:
                channel = self.client.get_partial_messageable(address.channel_id)
                await channel.get_partial_message(address.message_id).edit(**layout.to_edit())

        await self._transmit(message, edit)

    async def _send(self, channel: discord.abc.Messageable, layout: Layout) -> discord.Message:
        try:
            return await channel.send(**layout.to_send(), nonce=self._nonce)
        except discord.HTTPException as error:
            if error.code == UNKNOWN_CHANNEL and self.lane.way is Way.CHANNEL:
                for action in self.client.clean_ups.channel:
                    await self.change(action, self.lane.id)
            if error.code != THREAD_ARCHIVED:
                raise
        # If a moderator locked the thread this is forbidden, and the post waits for a permission.
        await adapter.reopen_thread(self.client, self.lane.id)
        return await channel.send(**layout.to_send(), nonce=self._nonce)

    async def _is_member(self) -> bool:
        """No event tells of someone who left, and DMs still reach them through another server."""
        await self.house()  # A post names its table, and any action tells which server that is on.
        try:
            await adapter.require_member(self.client, self.server_id, self.lane.id)
        except discord.NotFound as error:
            if error.code == UNKNOWN_SERVER:
                for server_lost in self.client.clean_ups.server:
                    await self.change(server_lost)
                return False
            if error.code in _NO_SUCH_MEMBER:
                for member_lost in self.client.clean_ups.member:
                    await self.change(member_lost, self.lane.id)
                return False
        return True

    def _reader(self, words: Words) -> Recipient:
        if self.lane.way is Way.USER:
            return Recipient(Asker(self.lane.id, words.language, in_dm=True))
        return Recipient()

    async def _transmit(self, message: Message, call: Callable[[Layout], Awaitable[T]]) -> T:
        wanted = message.has_pictures and (await self.house()).pictures
        may_attach = wanted and self._may_attach()
        pictures = may_attach is not False
        emojis = await self._emojis(message, self.client.faces.known)
        try:
            return await call(await lay_out(message, pictures=pictures, emojis=emojis))
        except discord.HTTPException as error:
            may_lack_permission = pictures and not may_attach and error.code == _MISSING_PERMISSIONS
            if not (pictures or emojis) or not (may_lack_permission or may_be_a_picture(error)):
                raise
        return await call(await lay_out(message, pictures=False))

    def _may_attach(self) -> bool | None:
        """None where only trying can tell, as for a server on another process's shard."""
        channel = channel_access.cached(self.client, self.server_id, self.lane.id)
        if isinstance(channel, discord.Thread) and channel.parent is None:
            return None
        if channel and channel.guild.me:
            return channel.permissions_for(channel.guild.me).attach_files
        return None

    async def _channel(self) -> discord.DMChannel | discord.PartialMessageable:
        if self.lane.way is Way.USER:
            return await self.client.create_dm(discord.Object(self.lane.id))
        return self.client.get_partial_messageable(self.lane.id)

    async def _words(self) -> Words:
        if self.lane.way is Way.USER:
            seen = await self.look(lambda table: users.language(table.db, self.lane.id))
            if seen:
                return words_in(Language.of(seen))
        return words_in((await self.house()).language)

"""What a post's handler is given: actions at its table, and a way to its destination."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

import discord

from bot.play.asker import Asker
from bot.play.posts import Lane, Way
from bot.text.words import Language, Words, words_in
from bot.ui.message import Message
from bot.wire.caller import Caller, P, Renderer
from bot.wire.layout import Layout, lay_out
from storage import users
from storage.posts import Pending

if TYPE_CHECKING:
    from bot.wire.client import Client

_MISSING_PERMISSIONS = 50013


class Courier(Caller):
    """Discord's errors come out as they are. Those that a handler lets go are `Delivery`'s."""

    def __init__(self, client: "Client", pending: Pending) -> None:
        super().__init__(client.tables, pending.server_id, Asker(), once=None)
        self.client = client
        self.lane = Lane.parse(pending.lane)
        self._nonce = pending.nonce

    async def send(self, render: Renderer[P], /, *args: P.args, **kwargs: P.kwargs) -> int:
        """Send the post's one message, and return its id. Discord drops a prompt repeat."""
        channel = await self._channel()
        return await self._transmit(
            render(await self._words(), *args, **kwargs),
            lambda layout: channel.send(**layout.to_send(), nonce=self._nonce),
        )

    async def edit(
        self, message_id: int, render: Renderer[P], /, *args: P.args, **kwargs: P.kwargs
    ) -> None:
        old = (await self._channel()).get_partial_message(message_id)
        await self._transmit(
            render(await self._words(), *args, **kwargs),
            lambda layout: old.edit(**layout.to_edit()),
        )

    async def _transmit(
        self, message: Message, call: Callable[[Layout], Awaitable[discord.Message]]
    ) -> int:
        may_attach = self._may_attach()
        pictures = (
            message.has_pictures and may_attach is not False and (await self.house()).pictures
        )
        try:
            return (await call(await lay_out(message, pictures=pictures))).id
        except discord.Forbidden as error:
            if not pictures or may_attach or error.code != _MISSING_PERMISSIONS:
                raise
        return (await call(await lay_out(message, pictures=False))).id

    def _may_attach(self) -> bool | None:
        """None where only trying can tell, as for a server on another process's shard."""
        channel = self.client.get_channel(self.lane.id) if self.lane.way is Way.CHANNEL else None
        if isinstance(channel, discord.Thread):
            channel = channel.parent
        if isinstance(channel, discord.abc.GuildChannel) and channel.guild.me:
            return channel.permissions_for(channel.guild.me).attach_files
        return None

    async def _channel(self) -> discord.DMChannel | discord.PartialMessageable:
        if self.lane.way is Way.USER:
            return await self.client.create_dm(discord.Object(self.lane.id))
        return self.client.get_partial_messageable(self.lane.id, guild_id=self.server_id)

    async def _words(self) -> Words:
        if self.lane.way is Way.USER:
            seen = await self.look(lambda table: users.language(table.db, self.lane.id))
            if seen:
                return words_in(Language.of(seen))
        return words_in((await self.house()).language)

"""One command, click or form on its way through: actions first, then the answer."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Protocol

import discord

from bot.play.asker import NOWHERE, Asker, Place
from bot.play.sheet import Character
from bot.play.typed import visible
from bot.text.words import Language, Words, words_in
from bot.ui.controls import Control
from bot.ui.message import Form, Message
from bot.wire.caller import NO_SERVER, Caller, P, Renderer
from bot.wire.layout import Layout, lay_out
from bot.wire.responder import Responder
from rules.errors import Refusal

if TYPE_CHECKING:
    from bot.wire.client import Client


class Answering(Protocol):
    def __call__(
        self, render: Renderer[P], /, *args: P.args, **kwargs: P.kwargs
    ) -> Awaitable[None]: ...


def asker_of(interaction: "discord.Interaction[Client]") -> Asker:
    user, language = interaction.user, Language.of(interaction.locale.value)
    if interaction.guild_id is None or not isinstance(user, discord.Member):
        return Asker(user.id, language, NOWHERE, in_dm=True)
    channel, channel_id = interaction.channel, interaction.channel_id or 0
    place = Place(channel_id, channel_id)
    if isinstance(channel, discord.Thread):
        place = Place(channel_id, channel.parent_id, channel.is_private())
    # `user.roles` is filtered through the cache, which is empty just after a start.
    role_ids = frozenset([*user._roles, interaction.guild_id])
    permissions = interaction.permissions
    manages = permissions.manage_guild or permissions.administrator
    return Asker(user.id, language, place, role_ids, manages)


class Request(Caller):
    """Each way of answering takes a renderer, so that it is the one to choose the language."""

    def __init__(self, interaction: "discord.Interaction[Client]") -> None:
        self.interaction = interaction
        self.client = interaction.client
        server_id = interaction.guild_id or NO_SERVER
        super().__init__(self.client.tables, server_id, asker_of(interaction), interaction.id)
        self.words = words_in(self.asker.language)
        self.responder = Responder(interaction, self.words)
        # Set by a handler that must not leave even the asker's language behind.
        self.incognito = False

    def at_server(self, server_id: int) -> None:
        """Name the server that a control is about, since a DM has none of its own."""
        if self.interaction.guild_id not in {None, server_id}:
            raise Refusal("stale-control")
        self.server_id = server_id

    @property
    def values(self) -> list[str]:
        """What was chosen in a menu. Like a control's id, it proves nothing."""
        data: Any = self.interaction.data
        return [visible(value) for value in data.get("values", [])]

    @property
    def fields(self) -> dict[str, str]:
        """What was typed into a form, by each field's key."""
        data: Any = self.interaction.data
        return {key: visible(value) for key, value in _inputs(data.get("components", []))}

    @property
    def on_private_message(self) -> bool:
        message = self.interaction.message
        return self.asker.in_dm or (message is not None and message.flags.ephemeral)

    async def post(self, render: Renderer[P], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Answer for everyone to see, in the table's language."""
        message = render(await self._table_words(), *args, **kwargs)
        await self.responder.send(await self._lay_out(message), private=False)

    async def whisper(self, render: Renderer[P], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Answer the asker alone, in their language."""
        message = render(self.words, *args, **kwargs)
        await self.responder.send(await self._lay_out(message), private=True)

    async def redraw(self, render: Renderer[P], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Replace the message that the control is on. It must be the first answer."""
        if self.interaction.message is None:  # A form that a command opened is on no message.
            await self.whisper(render, *args, **kwargs)
            return
        words = self.words if self.on_private_message else await self._table_words()
        await self.responder.edit(await self._lay_out(render(words, *args, **kwargs)))

    async def refresh(self, render: Renderer[P], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Redraw a public message that shows the control but no longer should. It is no answer."""
        data: Any = self.interaction.data
        shown, used = self.interaction.message, data["custom_id"]
        if shown and not self.on_private_message and used in _custom_ids(shown.components):
            message = render(await self._table_words(), *args, **kwargs)
            if not message.offers(Control.parse(used)):
                await self.responder.edit_aside(shown.id, await self._lay_out(message))

    @property
    def privately(self) -> Answering:
        """The way to answer a control with a secret: in place, unless others see its message."""
        return self.redraw if self.on_private_message else self.whisper

    def about(self, character: Character) -> Answering:
        """The way to answer with a character's numbers: an NPC's are private."""
        return self.whisper if character.npc else self.post

    async def ask(self, form: Callable[[Words], Form]) -> None:
        await self.responder.open(form(self.words))

    async def _table_words(self) -> Words:
        return words_in((await self.house()).language)

    async def _lay_out(self, message: Message) -> Layout:
        pictures = (
            message.has_pictures
            and (self.asker.in_dm or self.interaction.app_permissions.attach_files)
            and (await self.house()).pictures
        )
        return await lay_out(message, pictures=pictures)


def _custom_ids(components: Sequence[object]) -> Iterator[str | None]:
    for component in components:
        yield getattr(component, "custom_id", None)
        yield from _custom_ids(getattr(component, "children", ()))


def _inputs(components: list[dict[str, Any]]) -> Iterator[tuple[str, str]]:
    for component in components:
        if "value" in component:
            yield component["custom_id"], component["value"] or ""
        elif "component" in component:
            yield from _inputs([component["component"]])
        else:
            yield from _inputs(component.get("components", []))

"""Everything that reaches into simcord's internals, which is why simcord is pinned."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from datetime import datetime
from typing import Any
from unittest import mock

import simcord
from simcord import actors, interactions
from simcord.backend import serializers
from simcord.backend.cdn import CDN_BASE
from simcord.backend.models import Message
from simcord.enums import InteractionType
from simcord.preview import Preview, _component_projection

from bot.pictures import faces

Actor = simcord.MemberActor | simcord.UserHandle

_HOUR = 3600


def hurry(env: simcord.Env) -> None:
    """simcord waits 50 ms after every step, to see whether the bot has more to do."""
    settle = env._settle_internal

    async def settle_quickly(**options: Any) -> None:
        await settle(**{**options, "idle": 0.001})

    env._settle_internal = settle_quickly  # type: ignore[method-assign]


def pace(env: simcord.Env) -> None:
    """simcord has one timeout for any span of time, though the bot has chores all through it."""
    advance = env.advance_time

    async def advance_by_hours(seconds: float) -> None:
        hours, rest = divmod(seconds, _HOUR)
        for span in [_HOUR] * int(hours) + [rest]:
            await advance(span)

    env.advance_time = advance_by_hours  # type: ignore[method-assign]


@contextlib.asynccontextmanager
async def all_at_once(env: simcord.Env) -> AsyncIterator[None]:
    """Steps inside do not wait for the bot, so they race each other."""
    settle = env._settle_internal

    async def carry_on(**options: Any) -> None:
        pass

    env._settle_internal = carry_on  # type: ignore[method-assign]
    try:
        yield
    finally:
        env._settle_internal = settle  # type: ignore[method-assign]
    await env.settle()


@contextlib.contextmanager
def speaking(locales: dict[int, str]) -> Iterator[None]:
    """Give users the locales in a dict, which may change. simcord's are all en-US."""
    original = interactions.base_payload

    def localised(*args: Any, **options: Any) -> Any:
        record, payload = original(*args, **options)
        return record, payload | {"locale": locales.get(options["user_id"], "en-US")}

    interactions.base_payload = localised
    try:
        yield
    finally:
        interactions.base_payload = original


def as_the_bot(env: simcord.Env) -> contextlib.AbstractContextManager[None]:
    """Work started inside follows the simulated clock, and is waited for like the bot's own."""
    return env._bot_scope()


def messages(env: simcord.Env, channel_id: int) -> list[Message]:
    """A channel's messages as they stand, the private ones included."""
    return sorted(env.backend.messages.get(channel_id, {}).values(), key=lambda m: m.id)


def channel_of(result: simcord.InteractionResult) -> int:
    return result._interaction.channel_id


def stored(message: simcord.ResponseMessage) -> Message:
    return message._message


def attached(env: simcord.Env, message: Message) -> dict[str, bytes]:
    return {
        file["filename"]: env.backend.cdn.get(file["url"]) or b"" for file in message.attachments
    }


async def use_control(
    actor: Actor, message: Message, custom_id: str, values: list[str] | None
) -> simcord.InteractionResult:
    """Use a control whether or not the message still has it, as a slow client can."""
    # Discord sends the message as it is now, whatever the client still shows.
    message = actor._env.backend.messages.get(message.channel_id, {}).get(message.id, message)
    data: dict[str, Any] = {"custom_id": custom_id, "component_type": 2}
    if values is not None:
        data |= {"component_type": 3, "values": values}
    return await actors._component_interaction(actor, message, data)


async def submit_form(
    actor: Actor,
    channel: simcord.ChannelHandle,
    custom_id: str,
    fields: dict[str, str],
    message: Message | None = None,
) -> simcord.InteractionResult:
    """Submit a form that was never opened, as if from a command or from a message's button."""
    boxes = [{"type": 4, "custom_id": key, "value": value} for key, value in fields.items()]
    data = {"custom_id": custom_id, "components": [{"type": 18, "component": box} for box in boxes]}
    return await actors._dispatch_actor_interaction(
        actor,
        InteractionType.MODAL_SUBMIT,
        channel,
        data,
        extra={"message": dict(serializers.message_payload(actor._env.backend, message))}
        if message
        else None,
        source_message_id=message.id if message else None,
    )


def unread_errors(env: simcord.Env) -> tuple[BaseException, ...]:
    """What the bot has raised since `env.errors` was last read."""
    return env.errors_since(env._errors_acknowledged)


def unanswered(env: simcord.Env) -> list[int]:
    return [i.id for i in env.backend.interactions.values() if not i.responded or i.loading]


def dress(env: simcord.Env, name: str, now: datetime) -> None:
    """Name the bot and set the clock, which otherwise are TestBot and New Year 2026."""
    env.backend.bot_user.name = name
    env.backend.clock._epoch = now


async def open_preview(
    env: simcord.Env, channel: simcord.ChannelHandle, viewers: list[Actor]
) -> Preview:
    """simcord allows one preview, of one channel. We need one more for each DM."""
    env._preview = None
    # simcord keeps an emoji's name, and not its image.
    assets = {
        f"{CDN_BASE}/emojis/{id}.png": (f"{id}.png", faces.draw(faces.key_of(emoji.name)).png)
        for id, emoji in env.backend.application_emojis.items()
    }
    return await env.preview(channel, viewers=viewers, layout="channel", assets=assets).__aenter__()


class Previews:
    """Browser previews that take turns, and that each show what happened in the others."""

    def __init__(self, env: simcord.Env) -> None:
        self._env = env
        self._open: list[Preview] = []
        self._turn = asyncio.Lock()
        self._urls: dict[str, str] = {}
        # What to do each time the clock has moved.
        self.chores: list[Callable[[], Awaitable[None]]] = []

    async def open(self, channel: simcord.ChannelHandle, viewers: list[Actor]) -> Preview:
        preview = await open_preview(self._env, channel, viewers)
        act = preview._action

        async def act_in_turn(*args: Any, **options: Any) -> Any:
            async with self._in_turn(up_to_date=preview):
                return await act(*args, **options)

        preview._action = act_in_turn  # type: ignore[method-assign]
        self._open.append(preview)
        if channel.guild:
            self._urls[f"https://discord.com/channels/{channel.guild.id}/{channel.id}"] = (
                preview.url
            )
        return preview

    def linked(self) -> contextlib.AbstractContextManager[object]:
        """A link to a channel leads to its preview, and not out to Discord."""
        checked = _component_projection._safe_link
        return mock.patch.object(
            _component_projection, "_safe_link", lambda url: checked(self._urls.get(url, url))
        )

    async def pass_time(self, seconds: float) -> None:
        """simcord's clock moves only when told to, and deadlines need it to."""
        async with self._in_turn(up_to_date=None):
            await self._env.advance_time(seconds)
            for chore in self.chores:
                await chore()

    @contextlib.asynccontextmanager
    async def _in_turn(self, up_to_date: Preview | None) -> AsyncIterator[None]:
        async with self._turn:
            before = len(self._env.backend.transcript)
            yield
            # A needless refresh would make simcord reject a click that is on its way.
            if len(self._env.backend.transcript) > before:
                for preview in self._open:
                    if preview is not up_to_date and not preview._closed:
                        await preview.refresh()

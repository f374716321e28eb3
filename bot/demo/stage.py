"""A simulated server with people in it, who use the bot as they would on Discord."""

import contextlib
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any

import discord
import simcord

from bot.demo import simulation
from bot.demo.seen import Answer, SeenMessage
from bot.registry import FEATURES
from bot.wire.client import Client
from rules.dice import Randomness
from storage.database import connect

NEW_YEAR = datetime(2026, 1, 1, tzinfo=UTC)


class Stage:
    """One server with one channel to begin with. Open it with `open_stage`."""

    def __init__(self, database_url: str, random: Randomness, now: datetime, emojis: bool) -> None:
        self._database_url = database_url
        self._random = random
        self.has_emojis = emojis
        self.locales: dict[int, str] = {}
        self.client = self._new_client()
        # simcord really waits for timers within this time, so it is below delivery's first retry.
        self.env = simcord.Env(self.client, settle_timeout=9)
        simulation.hurry(self.env)
        simulation.pace(self.env)
        simulation.dress(self.env, "Facedown", now)

    async def start(self) -> None:
        await self.env.start()
        self.server = self.env.create_guild("The Society")
        self.channel = self.server.create_text_channel("table")
        await self.env.settle()

    async def restart(self) -> None:
        """A new bot, which shares only the database with the old one."""
        old, self.client = self.client, self._new_client()
        await self.env.restart_bot(self.client)
        await old.tables.database.close()

    def person(self, name: str, *, manager: bool = False, locale: str = "en-US") -> "Person":
        """A new member. Until the table names a GM, a manager is one."""
        user = self.env.create_user(name)
        self.locales[user.id] = locale
        return self.join(user, self.channel, manager=manager)

    def join(
        self, user: simcord.UserHandle, channel: simcord.ChannelHandle, *, manager: bool = False
    ) -> "Person":
        server = channel.guild
        assert server is not None
        manages = discord.Permissions(manage_guild=True)
        roles = [server.create_role("Managers", permissions=manages)] if manager else []
        return Person(self, user, server.add_member(user, roles=roles), channel)

    def messages(self, channel: simcord.ChannelHandle | None = None) -> list[SeenMessage]:
        """What everyone in a channel sees, oldest first."""
        stored = simulation.messages(self.env, (channel or self.channel).id)
        return [SeenMessage(self.env, message) for message in stored if not message.is_ephemeral]

    def all_at_once(self) -> contextlib.AbstractAsyncContextManager[None]:
        return simulation.all_at_once(self.env)

    def _new_client(self) -> Client:
        client = Client(FEATURES, connect(self._database_url), self._random, shard_count=1)
        client.redraw_delay = 0  # Every step waits for the bot, so no burst can come.
        client.has_emojis = self.has_emojis
        return client


@contextlib.asynccontextmanager
async def open_stage(
    database_url: str, random: Randomness, now: datetime = NEW_YEAR, *, emojis: bool = False
) -> AsyncIterator[Stage]:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    stage = Stage(database_url, random, now, emojis)
    with simulation.speaking(stage.locales):
        try:
            await stage.start()
            yield stage
        finally:
            await stage.env.shutdown()
            await stage.client.tables.database.close()


@dataclass(frozen=True)
class Person:
    stage: Stage
    user: simcord.UserHandle
    member: simcord.MemberActor
    channel: simcord.ChannelHandle

    @property
    def id(self) -> int:
        return self.user.id

    @property
    def dms(self) -> list[SeenMessage]:
        return self.stage.messages(self.user.dm_channel)

    def at(self, channel: simcord.ChannelHandle) -> "Person":
        """The same person in another channel or thread of the server."""
        return replace(self, channel=channel)

    async def run(self, command: str, /, **options: Any) -> Answer:
        return self._answer(await self.member.slash(self.channel, command, **options))

    async def run_in_dm(self, command: str, /, **options: Any) -> Answer:
        return self._answer(await self.user.slash(command, **options))

    async def suggestions(
        self, command: str, option: str, typed: str = "", /, **others: Any
    ) -> list[str]:
        choices = await self.member.autocomplete(self.channel, command, option, typed, **others)
        return [choice["name"] for choice in choices]

    async def tap(self, seen: SeenMessage, label: str) -> Answer:
        if label not in seen.buttons:
            raise LookupError(f"no button {label!r} on:\n{seen!r}")
        return await self.use(seen, seen.buttons[label]["custom_id"])

    async def pick(self, seen: SeenMessage, placeholder: str, *labels: str) -> Answer:
        menu, choices = seen.menus[placeholder], seen.choices(placeholder)
        if not menu["min_values"] <= len(labels) <= menu["max_values"]:
            raise LookupError(f"{placeholder!r} does not take {len(labels)} choices")
        return await self.use(seen, menu["custom_id"], [choices[label] for label in labels])

    async def use(
        self, seen: SeenMessage, custom_id: str, values: Sequence[str] | None = None
    ) -> Answer:
        """Send any control id from a message, as an old or an altered client might."""
        if not seen.message.visible_to(self.id):
            raise LookupError("that message is someone else's")
        chosen = None if values is None else list(values)
        actor = self._actor_in(seen.message.channel_id)
        return self._answer(await simulation.use_control(actor, seen.message, custom_id, chosen))

    async def submit(self, opened: Answer, **fields: str | list[str]) -> Answer:
        """Fill in the form that a step opened. A required pick that is not given stays as it is."""
        fields = opened.preselected | fields
        actor = self._actor_in(simulation.channel_of(opened.result))
        return self._answer(await actor.submit_modal(opened.result, fields))

    def _actor_in(self, channel_id: int) -> simulation.Actor:
        return self.user if channel_id == self.user.dm_channel.id else self.member

    def _answer(self, result: simcord.InteractionResult) -> Answer:
        return Answer(self.stage.env, result)

"""Declaring slash commands. Their names and descriptions are in the catalogues."""

import functools
import typing
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

import discord
from discord import app_commands

from bot.documents import load
from bot.play.core.table import Table
from bot.play.sheets.sections import Section
from bot.text.markup import shorten, size
from bot.text.typed import visible
from bot.text.words import Words, words_in
from bot.ui.message import MAX_CHOICES, MAX_VALUE, Choice
from bot.wire import adapter
from bot.wire.base import BaseClient
from bot.wire.channel_access import readable_channels
from bot.wire.request import Request, asker_of, server_of
from bot.wire.serving import as_refusal, serve

Command = app_commands.Command[Any, ..., None]
Handler = Callable[..., Awaitable[None]]
# Given what has been typed so far, and the command's other options by name.
Suggest = Callable[[Table, Words, str, dict[str, Any]], Sequence[Choice]]
T = TypeVar("T")


def anywhere(top: T) -> T:
    """Let a user install a command or a group. Away from a table its asker is `in_dm`."""
    top = app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)(top)
    return app_commands.allowed_installs(guilds=True, users=True)(top)


def command(name: str | None = None) -> Callable[[Handler], Command]:
    """Make a cog's method a slash command. It gets a `Request` in the interaction's place."""

    def declare(handler: Handler) -> Command:
        @functools.wraps(handler)
        async def callback(
            cog: Any, interaction: discord.Interaction[BaseClient], **given: Any
        ) -> None:
            options = {key: visible(v) if type(v) is str else v for key, v in given.items()}
            await serve(interaction, functools.partial(_run, handler, cog, options))

        async def rerun(cog: Any, request: Request, stored: Mapping[str, Any]) -> None:
            hints = typing.get_type_hints(handler)
            options = {
                key: adapter.attachment(request.client, value)
                if isinstance(value, dict)
                else load(hints[key], value)
                for key, value in stored.items()
            }
            await handler(cog, request, **options)

        extras = {"rerun": rerun}
        return app_commands.command(name=name or handler.__name__, extras=extras)(callback)

    return declare


async def _run(handler: Handler, cog: Any, options: dict[str, Any], request: Request) -> None:
    assert request.interaction.command is not None
    request.command = request.interaction.command.qualified_name
    request.options = {key: await _meant(request, given) for key, given in options.items()}
    await handler(cog, request, **request.options)


async def _meant(request: Request, given: Any) -> Any:
    """Discord's apps sometimes send a suggestion's label, and not the value behind it.

    Any other label can be typed as it is, so only one with a remark after it is looked up.
    """
    has_remark = type(given) is str and (" (" in given or " · " in given)
    if has_remark and (option := request.interaction.extras.get(Suggested, {}).get(given)):
        for typed in dict.fromkeys([given, given.rpartition(" (")[0], given.partition(" · ")[0]]):
            for choice in await option.autocomplete(request.interaction, typed):
                if visible(choice.name).strip() == given.strip():
                    return choice.value
    return given


class Listed(app_commands.Transformer[BaseClient]):
    """A text option whose choices the games give. Each is named by the message `<key>-<choice>`."""

    def __init__(self, key: str, choices: Callable[[Sequence[Section]], Sequence[str]]) -> None:
        self.key, self.listed = key, choices

    async def transform(self, interaction: discord.Interaction[BaseClient], value: str, /) -> str:
        return value


class Suggested(app_commands.Transformer[BaseClient]):
    """A text option that autocompletes: `Annotated[str, Suggested(action)]`."""

    def __init__(self, suggest: Suggest) -> None:
        self._suggest = suggest

    async def transform(self, interaction: discord.Interaction[BaseClient], value: str, /) -> str:
        interaction.extras.setdefault(Suggested, {})[visible(str(value))] = self
        return value

    async def autocomplete(
        self, interaction: discord.Interaction[BaseClient], value: float | str, /
    ) -> list[app_commands.Choice[Any]]:
        is_typing = interaction.type is discord.InteractionType.autocomplete
        if is_typing and interaction.client.admission.limiter.is_crowded:
            return []  # It cannot be deferred, and would only be late.
        if len(str(value)) > 2 * MAX_VALUE:
            return []  # Nothing that completes it could be sent.
        asker, typed = asker_of(interaction), visible(str(value))
        words = words_in(asker.language)
        others = {k: visible(v) if type(v) is str else v for k, v in interaction.namespace}
        readable = partial(readable_channels, interaction)
        try:
            done = await interaction.client.tables.look(
                server_of(interaction),
                asker,
                lambda table: self._suggest(
                    replace(table, readable=readable), words, typed, others
                ),
            )
        except Exception as error:
            as_refusal(error, interaction)  # A list cannot show it; the command itself will.
            return []
        return [
            app_commands.Choice(name=shorten(choice.label, 100), value=choice.value)
            for choice in done.result
            if size(choice.value) <= MAX_VALUE
        ][:MAX_CHOICES]

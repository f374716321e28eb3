"""The command tree, as Discord is told of it in each language.

`/sheet create` is the message `cmd-sheet-create`: its value is the name, and `.about` the
description. Its option `npc` is named by `option-npc`, and described by the command's `.npc` or
else by `option-npc.about`. An enum's choices carry the members' own names.
"""

import typing
from collections.abc import Iterator
from enum import Enum
from typing import TYPE_CHECKING, Any

import discord
from discord import app_commands

from bot.text.words import Language, key_of, words_in
from bot.wire.request import Request
from bot.wire.serving import serve
from rules.errors import Refusal

if TYPE_CHECKING:
    from bot.wire.client import Client

Payload = dict[str, Any]
Node = app_commands.Command[Any, ..., Any] | app_commands.Group

DISCORD_LOCALES = {Language.SWEDISH: "sv-SE", Language.GERMAN: "de"}


class Tree(app_commands.CommandTree["Client"]):
    def definition(self) -> list[Payload]:
        commands = self.get_commands(type=discord.AppCommandType.chat_input)
        return [_translated(command, command.to_dict(self)) for command in commands]

    async def publish(self) -> None:
        """Overwriting an unchanged command does not count toward Discord's daily limit."""
        assert self.client.application_id is not None
        definition: Any = self.definition()
        await self.client.http.bulk_upsert_global_commands(self.client.application_id, definition)

    async def on_error(
        self, interaction: "discord.Interaction[Client]", error: app_commands.AppCommandError, /
    ) -> None:
        """What fails before a command is reached: a client's out-of-date copy of the tree."""

        async def refuse(request: Request) -> None:
            raise Refusal("stale-command")

        if interaction.type is discord.InteractionType.autocomplete:
            await interaction.response.autocomplete([])
        else:
            await serve(interaction, refuse)


def _translated(node: Node, payload: Payload) -> Payload:
    key = "cmd-" + node.qualified_name.replace(" ", "-")
    if isinstance(node, app_commands.Group):
        pairs = zip(node.commands, payload["options"], strict=True)
        options = [_translated(child, child_payload) for child, child_payload in pairs]
    else:
        hints = typing.get_type_hints(node.callback)
        kinds = {option.display_name: hints[option.name] for option in node.parameters}
        options = [_option(key, option, kinds[option["name"]]) for option in payload["options"]]
    return payload | _name(key) | _text("description", f"{key}.about") | {"options": options}


def _option(command_key: str, payload: Payload, hint: Any) -> Payload:
    key, about = f"option-{payload['name']}", f"{command_key}.{payload['name']}"
    if not words_in(Language.ENGLISH).has(about):
        about = f"{key}.about"
    payload = payload | _name(key) | _text("description", about)
    for kind in _enums(hint):
        payload["choices"] = [
            _text("name", key_of(kind, member.value)) | {"value": member.value} for member in kind
        ]
    return payload


def _enums(hint: Any) -> Iterator[type[Enum]]:
    for kind in (hint, *typing.get_args(hint)):
        if isinstance(kind, type) and issubclass(kind, Enum):
            yield kind


def _name(key: str) -> Payload:
    # The English name is the one in the code, which is the one that interactions carry.
    return {"name_localizations": _text("name", key)["name_localizations"]}


def _text(field: str, key: str) -> Payload:
    translations = {
        locale: words_in(language).plain(key) for language, locale in DISCORD_LOCALES.items()
    }
    return {field: words_in(Language.ENGLISH).plain(key), f"{field}_localizations": translations}

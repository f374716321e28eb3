"""The command tree, as Discord is told of it in each language.

`/sheet create` is the message `cmd-sheet-create`: its value is the name, and `.about` the
description. Its option `npc` is named by `option-npc`, and described by the command's `.npc` or
else by `option-npc.about`. An enum's choices carry the members' own names.
"""

import contextlib
import logging
import typing
from collections.abc import Collection, Iterator, Sequence
from enum import Enum
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.play.sheets.sections import Section
from bot.text.markup import Markup
from bot.text.words import Language, key_of, words_in
from bot.wire.base import BaseClient
from bot.wire.commands import Listed
from bot.wire.failures import UNREACHABLE
from bot.wire.request import Request
from bot.wire.serving import is_out_of_reach, serve
from rules.errors import Refusal

Payload = dict[str, Any]
Node = app_commands.Command[Any, ..., Any] | app_commands.Group

DISCORD_LOCALES = {Language.SWEDISH: "sv-SE", Language.GERMAN: "de"}
_SUBCOMMAND = discord.AppCommandOptionType.subcommand.value
_LANGUAGES = {discord.Locale(locale): language for language, locale in DISCORD_LOCALES.items()}


def _is_ours_to_mend(record: logging.LogRecord) -> bool:
    """Filters out discord.py's traceback for every list of suggestions that comes too late."""
    error = record.exc_info and record.exc_info[1]
    return not (isinstance(error, Exception) and is_out_of_reach(error))


logging.getLogger("discord.app_commands.tree").addFilter(_is_ours_to_mend)


class Catalogues(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if locale not in _LANGUAGES:
            return None
        key: str
        match context.location:
            case Location.command_name | Location.group_name:
                key = _key(context.data)
            case Location.command_description | Location.group_description:
                key = f"{_key(context.data)}.about"
            case Location.parameter_name:
                key = f"option-{string.message}"
            case _:
                key = string.extras["key"]
        return words_in(_LANGUAGES[locale]).plain(key)


class Tree(app_commands.CommandTree[BaseClient]):
    def __init__(self, client: BaseClient) -> None:
        super().__init__(client)
        # The game of each command that has one, by its whole name.
        self.games: dict[str, str] = {}
        # Discord takes a command for users only if the application has User Install switched on.
        self.user_installs = False

    @property
    def _leaving(self) -> dict[str, str]:
        """The commands that go with their game. One that users install needs no table, so stays."""
        tops = self.get_commands(type=discord.AppCommandType.chat_input)
        installed = (top for top in tops if top.allowed_installs and top.allowed_installs.user)
        staying = {name for top in installed for name in _names(top) if self.user_installs}
        return {name: game for name, game in self.games.items() if name not in staying}

    def describe(self) -> None:
        """Give every command its English texts. `payloads` adds the other languages."""
        for node in self.walk_commands():
            node.description = _english(f"{_key(node)}.about")
            if isinstance(node, app_commands.Command):
                _describe_options(node, self.client.sections)

    async def payloads(self, left_out: Collection[str] = ()) -> list[Payload]:
        """What Discord is sent, without the commands of some games."""
        payloads, games = [], self._leaving
        for top in self.get_commands(type=discord.AppCommandType.chat_input):
            if kept := [name for name in _names(top) if games.get(name) not in left_out]:
                payload = await top.get_translated_payload(self, Catalogues())
                if isinstance(top, app_commands.Group):
                    options = [o for o in payload["options"] if f"{top.name} {o['name']}" in kept]
                    payload = payload | {"options": options}
                payloads.append(payload if self.user_installs else _for_servers(payload))
        return payloads

    def count_only_in(self, games: Collection[str]) -> int:
        """How many top-level commands have nothing that is not of these games."""
        tops = self.get_commands(type=discord.AppCommandType.chat_input)
        leaving = self._leaving
        return sum(all(leaving.get(name) in games for name in _names(top)) for top in tops)

    def games_in(self, listed: Sequence[Payload]) -> set[str]:
        ids = _ids(listed)
        return {game for name, game in self._leaving.items() if name in ids}

    def learn_mentions(self, listed: Sequence[Payload]) -> None:
        ids = _ids(listed)
        self.client.mentions = {language: self._mentions(language, ids) for language in Language}

    def _mentions(self, language: Language, ids: dict[str, str]) -> dict[str, Markup]:
        """Discord takes a mention only by its English name, so another language's stays too."""
        mentions = {}
        for node in self.walk_commands():
            path = [each for each in (node.parent, node) if each]
            if isinstance(node, app_commands.Command) and node.qualified_name in ids:
                name = " ".join(words_in(language).plain(_key(each)) for each in path)
                mention = f"</{node.qualified_name}:{ids[node.qualified_name]}>"
                both = mention if name == node.qualified_name else f"`/{name}` ({mention})"
                mentions[f"/{name}"] = Markup(both)
        return mentions

    async def on_error(
        self, interaction: discord.Interaction[BaseClient], error: app_commands.AppCommandError, /
    ) -> None:
        """What fails before a command is reached: a client's out-of-date copy of the tree."""

        async def refuse(request: Request) -> None:
            raise Refusal("stale-command")

        if interaction.type is discord.InteractionType.autocomplete:
            with contextlib.suppress(discord.HTTPException, *UNREACHABLE):
                await interaction.response.autocomplete([])
        else:
            await serve(interaction, refuse)


def _for_servers(payload: Payload) -> Payload:
    elsewhere = app_commands.AppCommandContext.PRIVATE_CHANNEL
    return payload | {
        "integration_types": [app_commands.AppInstallationType.GUILD],
        "contexts": [each for each in payload["contexts"] if each != elsewhere],
    }


def _names(top: Node) -> Iterator[str]:
    for command in top.commands if isinstance(top, app_commands.Group) else [top]:
        yield command.qualified_name


def _ids(listed: Sequence[Payload]) -> dict[str, str]:
    """The id of each command in Discord's list, by its whole name. Subcommands share one."""
    ids: dict[str, str] = {}
    for top in listed:
        below = [o["name"] for o in top.get("options", ()) if o["type"] == _SUBCOMMAND]
        for name in [f"{top['name']} {each}" for each in below] or [top["name"]]:
            ids[name] = top["id"]
    return ids


def _choices(hint: Any, sections: Sequence[Section]) -> dict[Any, str]:
    """An option's fixed values, each with the key of its name."""
    for kind in (hint, *typing.get_args(hint)):
        if isinstance(kind, Listed):
            return {value: f"{kind.key}-{value}" for value in kind.listed(sections)}
        if isinstance(kind, type) and issubclass(kind, Enum):
            return {member.value: key_of(kind, member.value) for member in kind}
    return {}


def _describe_options(
    command: app_commands.Command[Any, ..., Any], sections: Sequence[Section]
) -> None:
    hints = typing.get_type_hints(command.callback, include_extras=True)
    descriptions = {}
    for option in command.parameters:
        key = f"{_key(command)}.{option.display_name}"
        if not words_in(Language.ENGLISH).has(key):
            key = f"option-{option.display_name}.about"
        descriptions[option.name] = _translatable(key)
        if keys := _choices(hints[option.name], sections):
            choices = [app_commands.Choice(name=_translatable(k), value=v) for v, k in keys.items()]
            app_commands.choices(**{option.name: choices})(command)
    app_commands.describe(**descriptions)(command)


def _key(node: Node | app_commands.ContextMenu) -> str:
    return "cmd-" + node.qualified_name.replace(" ", "-")


def _translatable(key: str) -> app_commands.locale_str:
    return app_commands.locale_str(_english(key), key=key)


def _english(key: str) -> str:
    return words_in(Language.ENGLISH).plain(key)

"""What requests and posts need of the client. It stands below them, and `Client` above."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Protocol

import discord
from discord import app_commands
from discord.ext import commands

from bot.play.core.posts import Lane
from bot.play.core.table import Table
from bot.play.live import Address, Drawn, Redrawer
from bot.play.sheets.sections import Section
from bot.play.transactions import Tables
from bot.text.words import Language
from bot.ui.live import Live
from bot.ui.notices import Commands
from bot.wire.admission import Admission
from bot.wire.emojis import ApplicationEmojis
from bot.wire.lateness import Lateness
from bot.wire.routes import Routes
from bot.wire.tokens import Tokens
from rules.errors import Refusal

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)


class Outbox(Protocol):
    def wake(self, lanes: Iterable[Lane]) -> None: ...

    def follow(self, table_id: int, address: Address, drawn: Drawn) -> None: ...

    def catch_up(self) -> None: ...

    @property
    def shut_channels(self) -> list[int]: ...

    def resume(self, channel_id: int, *, posts_too: bool) -> None: ...


class CommandList(Protocol):
    def check_soon(self) -> None: ...


@dataclass(frozen=True)
class CleanUps:
    """Every feature's actions for when something that play depends on is gone."""

    channel: Sequence[Callable[[Table, int], None]]
    member: Sequence[Callable[[Table, int], None]]
    server: Sequence[Callable[[Table], None]]
    forgotten_user: Sequence[Callable[[Table, int], None]]
    message: Mapping[type[Live], Callable[[Table, Any], None]]


class BaseClient(commands.AutoShardedBot):
    tables: Tables
    sections: list[Section]
    controls: Routes[Any]
    redrawer: Redrawer
    clean_ups: CleanUps
    admission: Admission
    lateness: Lateness
    delivery: Outbox
    tokens: Tokens
    publisher: CommandList
    faces: ApplicationEmojis
    # Known once the commands have been published.
    mentions: Mapping[Language, Commands] = MappingProxyType({})
    # How long a stale message waits for more changes, so that a burst of them is one edit.
    redraw_delay = 0.25

    async def run_command(self, request: Any, name: str, options: Mapping[str, Any]) -> None:
        """Run a command again, from its stored options."""
        for command in self.tree.walk_commands():
            if command.qualified_name == name and isinstance(command, app_commands.Command):
                await command.extras["rerun"](command.binding, request, options)
                return
        raise Refusal("stale-control")

"""What a folder under bot/cogs gives the bot."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from discord.ext import commands

from bot.play.sections import Section
from bot.play.table import Table
from bot.wire.courier import Courier
from bot.wire.request import Request
from bot.wire.routes import Routes

if TYPE_CHECKING:
    from bot.wire.client import Client


@dataclass(frozen=True)
class Feature:
    cogs: Sequence[type[commands.Cog]]
    controls: Routes[Request] = field(default_factory=Routes)
    posts: Routes[Courier] = field(default_factory=Routes)
    section: Section | None = None
    # An action for when a channel or thread is deleted. It is missed while the bot is offline.
    on_channel_deleted: Callable[[Table, int], None] | None = None
    # An action for before a user is erased, to release whatever would wait for them.
    on_user_forgotten: Callable[[Table, int], None] | None = None
    # Cogs that listen to the gateway, and so have no request to reach the client through.
    listeners: Sequence[Callable[["Client"], commands.Cog]] = ()

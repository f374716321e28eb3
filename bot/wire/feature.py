"""What a folder under bot/cogs gives the bot."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from discord.ext import commands

from bot.play.sections import Section
from bot.wire.courier import Courier
from bot.wire.request import Request
from bot.wire.routes import Routes


@dataclass(frozen=True)
class Feature:
    cogs: Sequence[type[commands.Cog]]
    controls: Routes[Request] = field(default_factory=Routes)
    posts: Routes[Courier] = field(default_factory=Routes)
    section: Section | None = None

"""What a folder under bot/cogs gives the bot."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from discord.ext import commands

from bot.play.core.table import Table
from bot.play.live import L, LiveRenderer
from bot.play.sheets.sections import Section
from bot.play.tools import Tools
from bot.play.waiting.waits import Kind
from bot.ui.live import Live
from bot.wire.job import Job
from bot.wire.request import Request
from bot.wire.routes import Routes, handled_by

C = TypeVar("C", bound=type[commands.Cog])


class Handlers:
    """The decorators that declare a module's commands, controls, posts and live messages."""

    def __init__(self) -> None:
        self.cogs: list[type[commands.Cog]] = []
        self.controls = Routes[Request]()
        self.posts = Routes[Job]()
        self.live_renderers: dict[type[Live], LiveRenderer[Any]] = {}
        self.control = self.controls.on
        self.post = self.posts.on

    def cog(self, kind: C) -> C:
        """Group cogs with the same `group_name` make one command between them."""
        self.cogs.append(kind)
        return kind

    def live(self, renderer: LiveRenderer[L]) -> LiveRenderer[L]:
        self.live_renderers[handled_by(renderer)] = renderer
        return renderer


@dataclass(frozen=True)
class Feature:
    cogs: Sequence[type[commands.Cog]]
    controls: Routes[Request] = field(default_factory=Routes)
    posts: Routes[Job] = field(default_factory=Routes)
    section: Section | None = None
    tools: Tools = field(default_factory=Tools)
    # The kinds of wait that are declared in a module which nothing else imports.
    waits: Sequence[Kind] = ()
    # An action for when a channel or thread is deleted. It is missed while the bot is offline.
    on_channel_deleted: Callable[[Table, int], None] | None = None
    # An action for before a user is erased, to release whatever would wait for them.
    on_user_forgotten: Callable[[Table, int], None] | None = None
    # Cogs that listen to the gateway, and so have no request to reach the client through.
    listeners: Sequence[Callable[[Any], commands.Cog]] = ()
    # Actions for when a DM finds that its user has left the server, or that the bot has.
    on_member_left: Callable[[Table, int], None] | None = None
    on_server_left: Callable[[Table], None] | None = None
    live_renderers: Mapping[type[Live], LiveRenderer[Any]] = field(default_factory=dict)
    # Actions for when a live message has been deleted, or can no longer be edited.
    on_message_lost: Mapping[type[Live], Callable[[Table, Any], None]] = field(default_factory=dict)

    @classmethod
    def of(cls, *parts: Handlers, **more: Any) -> "Feature":
        """`more` are the fields that handlers do not give."""
        return cls(
            [cog for part in parts for cog in part.cogs],
            Routes(*(part.controls for part in parts)),
            Routes(*(part.posts for part in parts)),
            live_renderers={
                kind: draw for part in parts for kind, draw in part.live_renderers.items()
            },
            **more,
        )

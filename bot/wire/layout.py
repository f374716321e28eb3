"""Our messages and forms as what discord.py sends."""

import asyncio
import io
import logging
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import discord
from discord import ui

from bot.text.markup import Markup, shorten, size
from bot.ui.message import (
    MAX_TEXT,
    Block,
    Download,
    Form,
    Message,
    Picture,
)
from bot.wire import components
from bot.wire.components import Component

log = logging.getLogger(__name__)


class _Laid(ui.LayoutView):
    """What discord.py asks of a view, for components that are JSON already."""

    def __init__(self, container: Component) -> None:
        super().__init__(timeout=None)
        self._container = container
        self.stop()  # Clicks are routed by their ids, so discord.py has no view to keep.

    def to_components(self) -> list[Component]:
        return [self._container]

    def has_components_v2(self) -> bool:
        return True


@dataclass(frozen=True)
class Layout:
    view: ui.LayoutView
    files: list[discord.File]
    mentions: discord.AllowedMentions

    def to_send(self) -> dict[str, Any]:
        files = {"files": self._rewound()} if self.files else {}
        return {"view": self.view, "allowed_mentions": self.mentions, **files}

    def to_edit(self) -> dict[str, Any]:
        return {
            "view": self.view,
            "allowed_mentions": self.mentions,
            "attachments": self._rewound(),
        }

    def _rewound(self) -> list[discord.File]:
        # An attempt that failed has read the files to their ends.
        for file in self.files:
            file.reset()
        return self.files


async def lay_out(message: Message, *, pictures: bool) -> Layout:
    parts: list[Component] = []
    files: list[discord.File] = []
    for block in _within_size(message):
        if isinstance(block, Picture):
            if pictures and (png := await _draw(block)):
                files.append(discord.File(io.BytesIO(png), f"picture-{len(files)}.png"))
                parts.append(components.picture(files[-1].filename, block.alt()))
        elif isinstance(block, Download):
            files.append(discord.File(io.BytesIO(block.content), block.filename))
            parts.append(components.download(block.filename))
        else:
            parts.extend(components.of_block(block))
    pings = [discord.Object(user_id) for user_id in dict.fromkeys(message.pings) if user_id]
    mentions = discord.AllowedMentions(
        everyone=False, roles=False, users=pings or False, replied_user=False
    )
    return Layout(_Laid(components.container(parts, message.accent)), files, mentions)


def modal(form: Form) -> ui.Modal:
    dialog = ui.Modal(title=shorten(form.title, 45), custom_id=form.control.custom_id, timeout=None)
    for field in form.fields:
        box: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id=field.key,
            default=field.value or None,
            placeholder=field.hint and shorten(field.hint, 100),
            max_length=field.limit,
            required=field.required,
            style=discord.TextStyle.long if field.long else discord.TextStyle.short,
        )
        dialog.add_item(ui.Label(text=shorten(field.label, 45), component=box))
    dialog.stop()
    return dialog


async def _draw(picture: Picture) -> bytes | None:
    try:
        return await asyncio.to_thread(picture.draw)
    except Exception:
        log.exception("A picture could not be drawn, so its message goes without it")
        return None


def _within_size(message: Message) -> Iterator[Block]:
    """The blocks that are not empty. Overflow is a renderer's bug, but must not cost the answer."""
    room = MAX_TEXT
    for block in filter(None, message.blocks):
        if not isinstance(block, Markup):
            yield block
            continue
        if size(block) > room:
            log.error("A message was %d characters too long, and was cut", size(block) - room)
        if room > 0:
            yield Markup(shorten(block, room))
        room -= size(block)

"""Reading the message that a tap came from, as Discord has it."""

import contextlib
from collections.abc import Iterable, Iterator
from typing import Any

import discord

from bot.text.faces import as_digits, as_keys
from bot.ui.controls import Control
from bot.ui.live import Live
from bot.ui.message import Download, Message, Picture
from bot.wire.layout import items_of
from rules.errors import Refusal


def subject(tapped: discord.Message) -> Live | None:
    """What its controls say that it shows."""
    for custom_id in custom_ids(tapped):
        with contextlib.suppress(Refusal):
            if live := Control.parse(custom_id).shown_on:
                return live
    return None


def custom_ids(tapped: discord.Message) -> list[str]:
    return [
        found for part in _parts(tapped.components) if (found := getattr(part, "custom_id", ""))
    ]


def shows(tapped: discord.Message, message: Message) -> bool:
    """With its dice as emojis or as digits."""
    blocks = (b for b in message.blocks if b and not isinstance(b, Picture | Download))
    meant = _outline(item for block in blocks for item in items_of(block))
    shown = _outline(tapped.components)
    return shown == [*map(as_digits, meant)] or [*map(as_keys, shown)] == [*map(as_keys, meant)]


def _outline(components: Iterable[Any]) -> list[str]:
    """Its texts, controls and choices, which Discord hands back as they were sent."""
    found = []
    for part in _parts(components):
        found += [getattr(part, name, None) or "" for name in ("content", "custom_id")]
        found += [option.value for option in getattr(part, "options", ())]
    return [text.strip() for text in found if text]


def _parts(components: Iterable[Any]) -> Iterator[Any]:
    for component in components:
        yield component
        yield from _parts(getattr(component, "children", ()))

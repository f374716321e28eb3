"""Choices and answers as they were typed, with their line breaks and a server's own emoji."""

import re
from collections.abc import Sequence

from bot.text.markup import Markup, bold, join, lines, quote, shorten, size

# Discord puts this code in an option where its user picked an emoji of a server.
_EMOJI = re.compile(r"(<a?:\w{2,32}:[0-9]{1,20}>)", re.ASCII)


def plain(text: str) -> str:
    """For a menu or a notification, which can show such an emoji only by its name."""
    return _EMOJI.sub(lambda code: f":{code[0].split(':')[1]}:", text)


def shown(text: str, limit: int) -> Markup:
    parts = _EMOJI.split(text if size(text) <= limit else shorten(plain(text), limit))
    return join("", (Markup(part) if n % 2 else part for n, part in enumerate(parts)))


def answered(lead: Markup, picked: Sequence[str], limit: int) -> Markup:
    """After its lead, or quoted below it if it has several lines."""
    picks = [shown(text, limit) for text in picked]
    if any("\n" in pick for pick in picks):
        return lines(lead, *map(quote, picks))
    return join(" ", [lead, join(" → ", map(bold, picks))])

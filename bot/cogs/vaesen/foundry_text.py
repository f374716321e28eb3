"""Foundry's rich text as plain text."""

import re
from html import unescape

import nh3

_BLOCKS = {"p", "div", "section", "br", "li", "tr", "h1", "h2", "h3", "h4", "h5", "h6"}
# It leaves only these tags, each well formed and with no attributes.
_TIDY = nh3.Cleaner(tags={*_BLOCKS, "td", "th"}, attributes={"*": set()})
_TAG = re.compile(r"</?(\w+)>")
_LINK = re.compile(r"(?:@\w{1,20}\[[^\[\]]*\]|\[\[[^\[\]]*\]\])\{([^{}]*)\}")
_INLINE_ROLL = re.compile(r"\[\[(?:/\w+ )?([^\[\]]*)\]\]")
_SECRET = re.compile(r"""<section\b[^<>]*\bclass=["']?secret(?! revealed)""")


def has_secret(html: object) -> bool:
    """Foundry shows such a block only to an actor's owner and the GM."""
    return isinstance(html, str) and bool(_SECRET.search(html))


def plain(html: str) -> str:
    tidy = _TIDY.clean(html.encode(errors="replace").decode())  # JSON may hold half an emoji.
    text = unescape(_TAG.sub(lambda tag: "\n" if tag[1] in _BLOCKS else " ", tidy))
    text = _INLINE_ROLL.sub(r"\1", _LINK.sub(r"\1", text))
    return "\n".join(filter(None, (" ".join(row.split()) for row in text.split("\n"))))

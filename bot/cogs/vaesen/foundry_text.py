"""Foundry's rich text as plain text."""

import re
from html import unescape

_BLOCKS = {"p", "div", "section", "br", "li", "tr", "h1", "h2", "h3", "h4", "h5", "h6"}
_TAG = re.compile(r"</?(\w+)>")
_LINK = re.compile(r"(?:@\w{1,20}\[[^\[\]]*\]|\[\[[^\[\]]*\]\])\{([^{}]*)\}")
_INLINE_ROLL = re.compile(r"\[\[(?:/\w+ )?([^\[\]]*)\]\]")
_SECRET = re.compile(r"""<section\b[^<>]*\bclass=["']?secret(?! revealed)""")


def has_secret(html: object) -> bool:
    """Foundry shows such a block only to an actor's owner and the GM."""
    return isinstance(html, str) and bool(_SECRET.search(html))


def plain(html: str) -> str:
    import nh3  # Here, so that only the process that reads a file loads it.

    whole = html.encode(errors="replace").decode()  # JSON may hold half an emoji.
    # It leaves only these tags, each well formed and with no attributes.
    tidy = nh3.clean(whole, tags={*_BLOCKS, "td", "th"}, attributes={"*": set()})
    text = unescape(_TAG.sub(lambda tag: "\n" if tag[1] in _BLOCKS else " ", tidy))
    text = _INLINE_ROLL.sub(r"\1", _LINK.sub(r"\1", text))
    return "\n".join(filter(None, (" ".join(row.split()) for row in text.split("\n"))))

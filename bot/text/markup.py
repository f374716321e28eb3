"""Discord markdown. Any string that is not `Markup` is someone's text, and is shown as typed."""

import re
from collections.abc import Iterable
from datetime import datetime

_SPECIAL = re.compile(
    r"""[\\*_~|`\[\]<]          # formatting, masked links, mentions
      | :(?=//)                 # bare links
      | ^[^\S\n]*[\#>+-]        # headings, quotes, lists
      | ^[^\S\n]*\d+\.(?=\s)    # numbered lists
    """,
    re.VERBOSE | re.MULTILINE,
)


class Markup(str):
    """Text that is ready to send: ours, with whatever people typed already escaped."""

    __slots__ = ()


def escape(text: str) -> Markup:
    if isinstance(text, Markup):
        return text
    return Markup(_SPECIAL.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", text))


def join(separator: str, parts: Iterable[str | None]) -> Markup:
    """The parts that are not empty, each escaped unless it is markup."""
    return Markup(separator.join([escape(part) for part in parts if part]))


def lines(*parts: str | None) -> Markup:
    return join("\n", parts)


def bold(text: str) -> Markup:
    return Markup(f"**{escape(text)}**")


def italic(text: str) -> Markup:
    return Markup(f"*{escape(text)}*")


def struck(text: str) -> Markup:
    return Markup(f"~~{escape(text)}~~")


def heading(text: str) -> Markup:
    return Markup(f"### {escape(text)}")


def title(text: str) -> Markup:
    return Markup(f"## {escape(text)}")


def small(text: str) -> Markup:
    return Markup(f"-# {escape(text)}")


def quote(text: str) -> Markup:
    return Markup("\n".join(f"> {line}" for line in escape(text).split("\n")))


def mention(user_id: int) -> Markup:
    return Markup(f"<@{user_id}>")


def role_mention(role_id: int) -> Markup:
    return Markup(f"<@&{role_id}>")


def channel_mention(channel_id: int) -> Markup:
    return Markup(f"<#{channel_id}>")


def moment(at: datetime, style: str = "R") -> Markup:
    """A time in each reader's own zone: R is "in 5 minutes", t a clock time, f a date and time."""
    return Markup(f"<t:{int(at.timestamp())}:{style}>")


def size(text: str) -> int:
    """Length by the stricter way of counting it, in which most emoji are two."""
    return len(text.encode("utf-16-le", "replace")) // 2


def shorten(text: str, limit: int) -> str:
    """Plain text cut to a size. Shorten first and escape after, or an escape may be cut in two."""
    if size(text) <= limit:
        return text
    return text.encode("utf-16-le", "replace")[: 2 * limit - 2].decode("utf-16-le", "ignore") + "…"

"""The controls of /privacy, each of which acts on whoever uses it, and its view."""

from dataclasses import dataclass

from bot.ui.controls import Control

EVERYWHERE = 0

DAYS_KEPT = 30


class Export(Control, tag="privacy-export"):
    pass


class AskToForget(Control, tag="privacy-ask"):
    """A button, or a menu whose value is a server's id or `EVERYWHERE`."""


class Forget(Control, tag="privacy-forget"):
    """`asked` is when, in Unix time: a slip on an old message must not erase newer play."""

    user: int
    server: int
    asked: int


class Keep(Control, tag="privacy-keep"):
    pass


@dataclass(frozen=True)
class Holding:
    """A server has no name if the bot has left it, or it is on another process's shard."""

    server_id: int
    server_name: str | None
    characters: tuple[str, ...]
    entries: int
    named_gm: bool

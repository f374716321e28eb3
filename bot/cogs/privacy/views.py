"""What a user is told of their own data."""

from dataclasses import dataclass

DAYS_KEPT = 30


@dataclass(frozen=True)
class Holding:
    """A server has no name if the bot has left it, or it is on another process's shard."""

    server_id: int
    server_name: str | None
    characters: tuple[str, ...]
    entries: int
    named_gm: bool

"""Messages and timers that an action leaves behind for delivery."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from bot.documents import Tagged


class Post(Tagged):
    """A frozen dataclass that is handled at least once after its transaction commits."""


@dataclass(frozen=True)
class Ping:
    """Tells a user that the table now waits for them, unless the answer has pinged them anyway."""

    user_id: int
    key: str
    facts: Mapping[str, object]


class Way(StrEnum):
    CHANNEL = "channel"
    USER = "user"
    TIMER = "timer"
    EDITS = "edits"


@dataclass(frozen=True)
class Lane:
    """Where posts go. Each lane is worked in order, and none waits for another."""

    way: Way
    id: int
    name: str = ""

    @classmethod
    def channel(cls, channel_id: int) -> "Lane":
        return cls(Way.CHANNEL, channel_id)

    @classmethod
    def user(cls, user_id: int) -> "Lane":
        return cls(Way.USER, user_id)

    @classmethod
    def edits(cls, table_id: int, channel_id: int) -> "Lane":
        """It holds no posts: a message that is marked as stale is the work to be done."""
        return cls(Way.EDITS, channel_id, str(table_id))

    @classmethod
    def timer(cls, name: str, id: int) -> "Lane":
        return cls(Way.TIMER, id, name)

    @classmethod
    def parse(cls, key: str) -> "Lane":
        way, id, name = key.split(":")
        return cls(Way(way), int(id), name)

    @property
    def key(self) -> str:
        return f"{self.way}:{self.id}:{self.name}"

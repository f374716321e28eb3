"""Messages and timers that an action leaves behind for delivery."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from bot.documents import Tagged
from bot.ui.live import Live


class Post(Tagged):
    """A frozen dataclass that is handled at least once after its transaction commits."""


@dataclass(frozen=True)
class FollowUp:
    """A new public message that a change calls for, drawn once the change is stored.

    It follows the answer if the asker is in its channel, and otherwise goes through the outbox.
    """

    live: Live
    channel_id: int
    # Set if it is sent only to ping this user, and so is needless if the answer has pinged them.
    user_id: int | None = None


class Announce(Post, tag="announce"):
    """A follow-up in the outbox."""

    # A `Live`, by its tag and its fields.
    live_tag: str
    subject: dict[str, Any]
    only_to_ping: bool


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

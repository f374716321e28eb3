"""What the log says of game sessions."""

from dataclasses import dataclass

from bot.play.events import Event


@dataclass(frozen=True)
class SessionStarted(Event, tag="session.start"):
    pass


@dataclass(frozen=True)
class SessionEnded(Event, tag="session.end"):
    pass

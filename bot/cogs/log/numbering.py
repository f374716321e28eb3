"""A game session belongs to a channel and its threads, where it is known by its number."""

import re
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any

from bot.play.core.table import Table
from bot.text.markup import Markup, moment, small
from bot.text.words import Words
from bot.ui.message import MAX_CHOICES, Choice
from bot.wire.commands import Suggested
from rules.errors import Refusal
from storage import sessions

# Years of daily play.
MOST_LISTED = 2000


@dataclass(frozen=True)
class SessionView:
    id: int
    number: int  # From 1, in its channel.
    started_at: datetime
    ended_at: datetime | None  # None while it is running.
    begun: bool = True

    def choice(self, words: Words) -> Choice:
        title = words.plain("session-title", number=str(self.number))
        return Choice(f"{title} · {self.started_at:%Y-%m-%d}", str(self.number))


def latest(table: Table, limit: int = MOST_LISTED, skip: int = 0) -> list[SessionView]:
    """Newest first."""
    count, running = session_count(table), table.running_sessions()
    found = sessions.in_channel(table.db, table.id, table.session_home, limit, skip)
    return [
        SessionView(
            id=session.id,
            number=count - skip - place,
            started_at=session.started_at,
            begun=session.begun,
            ended_at=None if session.id in running else session.ended_at or session.last_played_at,
        )
        for place, session in enumerate(found)
    ]


def chosen(table: Table, typed: int | str | None) -> SessionView | None:
    """The one with a number, or else the latest if there has been any."""
    if typed is None:
        return next(iter(latest(table, 1)), None)
    count, number = session_count(table), re.match(r"\D*?(?<!-)([0-9]{1,9})\b", str(typed))
    if number is None or not 1 <= int(number[1]) <= count:
        raise Refusal("unknown-session", typed=str(typed), count=count)
    return latest(table, 1, skip=count - int(number[1]))[0]


def suggest(table: Table, words: Words, typed: str, others: dict[str, Any]) -> list[Choice]:
    found = latest(table, MOST_LISTED if typed else MAX_CHOICES)
    choices = (session.choice(words) for session in found)
    matching = [choice for choice in choices if typed.casefold() in choice.label.casefold()]
    return sorted(matching, key=lambda choice: choice.value != typed)


def session_count(table: Table) -> int:
    return sessions.count(table.db, table.id, table.session_home)


SessionNumber = Annotated[str, Suggested(suggest)]


def gaps(words: Words, has_gaps: bool) -> Markup | None:
    return small(words("log-gaps")) if has_gaps else None


def when(words: Words, session: SessionView) -> Markup:
    if not session.begun:
        return words("session-when.prepared")
    start = moment(session.started_at, "f")
    if session.ended_at is None:
        return words("session-when.running", start=start)
    minutes = int((session.ended_at - session.started_at).total_seconds()) // 60
    return words("session-when", start=start, hours=minutes // 60, minutes=minutes % 60)

"""A game session belongs to a channel and its threads, where it is known by its number."""

import re
from typing import Any

from bot.cogs.log.session.model import SessionEnded, SessionStarted, SessionView
from bot.play import characters, endings
from bot.play.confirmations import confirm
from bot.play.reports import Report
from bot.play.table import Table
from bot.play.waits import Ending, Scope
from bot.text.words import Words
from bot.ui.message import MAX_CHOICES, Choice
from rules.errors import Refusal
from storage import characters as stored
from storage import sessions

# Years of daily play.
MOST_LISTED = 2000
_MOST_NAMED = 12


def start(
    table: Table,
) -> list[Report] | None:
    """If it ends one that a GM had started and never ended, it returns what that settled."""
    table.require_gm()
    running, settled = table.running_session(), None
    if running and not running.automatic:
        losers = _holding_boosts(table, running.id)
        number = str(_count(table))
        confirm(table, "session-running", number=number, names=losers, count=len(losers))
        settled = _settle(table)
    table.start_session(automatic=False)
    table.log(SessionStarted())
    return settled


def end(
    table: Table,
) -> tuple[SessionView, list[Report]]:
    """One that has lapsed can still be ended, for its recap the morning after."""
    table.require_gm()
    last = sessions.in_channel(table.db, table.id, table.session_home, 1)
    if not last or last[0].ended_at or not last[0].begun:
        raise Refusal("session-not-running")
    running = table.running_session()
    if running and (losers := _holding_boosts(table, running.id)):
        confirm(table, "session-boosts", number=str(_count(table)), names=losers)
    settled = _settle(table)
    if running:
        table.log(SessionEnded())
    table.end_session()
    return latest(table, 1)[0], settled


def _settle(table: Table) -> list[Report]:
    return endings.end(
        table, Ending.SESSION, Scope(home_id=None if table.site else table.place.home_id)
    )


def latest(table: Table, limit: int = MOST_LISTED, skip: int = 0) -> list[SessionView]:
    """Newest first."""
    count, running = _count(table), table.running_sessions()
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
    count, number = _count(table), re.match(r"\D*?(?<!-)([0-9]{1,9})\b", str(typed))
    if number is None or not 1 <= int(number[1]) <= count:
        raise Refusal("unknown-session", typed=str(typed), count=count)
    return latest(table, 1, skip=count - int(number[1]))[0]


def suggest(table: Table, words: Words, typed: str, others: dict[str, Any]) -> list[Choice]:
    found = latest(table, MOST_LISTED if typed else MAX_CHOICES)
    choices = (session.choice(words) for session in found)
    matching = [choice for choice in choices if typed.casefold() in choice.label.casefold()]
    return sorted(matching, key=lambda choice: choice.value != typed)


def _holding_boosts(table: Table, session_id: int) -> list[str]:
    party = (each.id for each in stored.listings(table.db, table.id) if not each.npc)
    names = [
        each.name
        for each in characters.several(table, party).values()
        if any(section.unspent(each, session_id) for section in table.played)
    ]
    return names if len(names) <= _MOST_NAMED else [*names[:_MOST_NAMED], "…"]


def _count(table: Table) -> int:
    return sessions.count(table.db, table.id, table.session_home)

"""A game session belongs to a channel and its threads."""

from bot.cogs.log.events import SessionEnded, SessionStarted
from bot.play.table import Table
from rules.errors import Refusal
from storage import sessions
from storage.sessions import Session


def start(table: Table) -> bool:
    """Tells whether it took over from one that a GM had started and never ended."""
    table.require_gm()
    running = table.running_session()
    table.start_session(automatic=False)
    table.log(SessionStarted())
    return running is not None and not running.automatic


def end(table: Table) -> Session:
    """One that has lapsed can still be ended, for its recap the morning after."""
    table.require_gm()
    latest = _latest(table)
    if latest is None or latest.ended_at:
        raise Refusal("session-not-running")
    if table.running_session():
        table.log(SessionEnded())
    table.end_session()
    return _latest(table) or latest


def _latest(table: Table) -> Session | None:
    return next(iter(sessions.in_channel(table.db, table.id, table.place.home_id, 1)), None)

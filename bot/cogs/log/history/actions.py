"""Pages and batches of the log. Each is one short read, however long the log is."""

from bot.cogs.log.history.model import ON_A_PAGE, PageView, TurnLog
from bot.cogs.log.session import actions as session_actions
from bot.play import characters, history
from bot.play.history import Channels, LoggedEvent, Stretch
from bot.play.table import Table
from bot.ui.message import MAX_CHOICES
from storage import log

# A few milliseconds of reading, which is all that anyone else has to wait.
IN_A_BATCH = 250


def first_page(
    table: Table, character: str | None, session: str | None, channels: Channels
) -> PageView:
    character_id = characters.named(table, character).id if character else None
    chosen = session_actions.chosen(table, session) if session else None
    return page(table, TurnLog(chosen.number if chosen else None, character_id), channels)


def page(table: Table, turn: TurnLog, channels: Channels) -> PageView:
    """A game session's entries or a character's, from every channel that the asker can read."""
    whole_life = turn.character is not None and turn.session is None
    session = None if whole_life else session_actions.chosen(table, turn.session)
    found = Stretch([], has_gaps=False)
    if session or whole_life:
        span = log.Span(
            session.id if session else None, turn.character, before=turn.before, after=turn.after
        )
        readable = history.own_filter(table, channels.readable)
        found = history.read(table, readable, channels.viewed, span, ON_A_PAGE + 1)
    return PageView(
        session=session,
        character_id=turn.character,
        happenings=[LoggedEvent.of(row) for row in found.rows[:ON_A_PAGE]],
        forwards=turn.after is not None,
        more=len(found.rows) > ON_A_PAGE,
        turned=turn.before is not None or turn.after is not None,
        sessions=session_actions.latest(table, MAX_CHOICES) if turn.character is None else (),
        has_gaps=found.has_gaps,
    )


def batch(table: Table, span: log.Span, channels: Channels, public: bool) -> Stretch:
    """Newest first: what everyone here may see, or else the asker, in the channels they read."""
    readable = (history.public_filter if public else history.own_filter)(table, channels.readable)
    return history.read(table, readable, channels.viewed, span, IN_A_BATCH)

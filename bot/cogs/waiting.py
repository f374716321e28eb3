"""The messages about any game's waits: a ping, a reminder, and that time has run out."""

from bot.play.core.table import Table
from bot.play.live import Viewer
from bot.play.sheets import aliases, characters
from bot.play.waiting import endings, timers, waits
from bot.text.markup import join, lines, mention, moment, small
from bot.ui.message import GONE, Message
from bot.wire.feature import Feature, Handlers
from storage.waits import Scope

handlers = Handlers()
_MOST_LINES = 12


@handlers.live
def draw_ping(viewer: Viewer, live: waits.Ping) -> Message:
    table, words, key = viewer.table, viewer.words, f"wait-{live.step}.ping"
    for wait in waits.listed(table, Scope(channel_id=table.place.channel_id)):
        if (wait.row.record_id, wait.row.step) == (live.record, live.step) and wait.user_id:
            facts = {"name": wait.name, "opponent": wait.opponent}
            told = join(": ", [mention(wait.user_id), words(key, **facts)])
            notification = words.plain(key, **facts)
            return Message([told], pings=[wait.user_id], live=live, notification=notification)
    return GONE


@handlers.live
def draw_reminder(viewer: Viewer, live: timers.Reminder) -> Message:
    words, found = viewer.words, timers.due_at(viewer.table, live.due_at)
    if not found:
        return GONE
    rows = dict.fromkeys(
        join(" ", ["⏳", mention(wait.user_id) if wait.user_id else None, wait.line(words)])
        for wait in found
    )
    return Message(
        [lines(*[*rows][:_MOST_LINES], small(words("wait-reminder", when=moment(live.due_at))))],
        pings=[wait.user_id for wait in found if wait.user_id],
        live=live,
        notification=words.plain("wait-reminder.notification"),
    )


@handlers.live
def draw_missed(viewer: Viewer, live: timers.Missed) -> Message:
    table, steps = viewer.table, live.steps[:_MOST_LINES]
    cast = characters.several(table, (who for who, _ in steps)).values()
    names = {each.id: each.name for each in aliases.shown(table, cast)}
    rows = [
        small(timers.TimedOut(step).tell(viewer.words, names[who]))
        for who, step in steps
        if who in names
    ]
    return Message([lines(*rows)]) if rows else GONE


def channel_gone(table: Table, channel_id: int) -> None:
    """Nobody can answer the attacks there, so the pace must not land them."""
    for row in waits.rows_within(table, Scope()):
        if channel_id in {row.channel_id, row.home_id} and waits.Kind.declared[row.step].is_attack:
            endings.settle_one(table, waits.load(table, row), call_off=True)


WAITING = Feature.of(handlers, on_channel_deleted=channel_gone)

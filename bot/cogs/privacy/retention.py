"""Counting down to the deletion of a server that has removed the bot."""

from datetime import datetime, timedelta
from enum import Enum, auto

from bot.cogs.privacy.model import DAYS_KEPT
from bot.documents import dump
from bot.play.posts import Lane, Post
from bot.play.table import Table
from storage import personal, sweeps, tables

DELETED_AT_ONCE = 500


class Progress(Enum):
    MORE = auto()
    DONE = auto()
    CANCELLED = auto()


class Expire(Post, tag="privacy-expire"):
    removed_at: datetime


def removed(table: Table, bot_id: int) -> None:
    """The count starts over, in case a return in between was missed."""
    keep(table, bot_id)
    table.post(_timer(table), Expire(table.now), at=table.now + timedelta(days=DAYS_KEPT))


def keep(table: Table, bot_id: int | None) -> None:
    """Stop any count, and note whose removal would start one."""
    table.cancel(_timer(table))
    tables.save_bot_user(table.db, table.id, bot_id)


def expire(table: Table, timer: Expire, bot_id: int) -> Progress:
    """Delete the server, or a batch of a long history, if this bot's own timer still stands."""
    if tables.bot_users(table.db, table.id).get(table.id) != bot_id:
        return Progress.CANCELLED
    if dump(timer) not in personal.waiting_posts(table.db, table.id, Expire.tag):
        return Progress.CANCELLED
    if sweeps.thin_out(table.db, table.id, DELETED_AT_ONCE):
        return Progress.MORE
    personal.erase_server(table.db, table.id)
    personal.erase_idle_users(table.db)
    return Progress.DONE


def _timer(table: Table) -> Lane:
    return Lane.timer("privacy", table.id)

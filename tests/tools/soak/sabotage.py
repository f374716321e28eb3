"""`facedown`, broken on purpose, to show that the soak notices."""

import asyncio
import secrets
import time
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from bot.cogs.vaesen.headquarters import store as headquarters
from bot.play.core.table import Table
from bot.play.waiting import timers
from bot.wire.job import Job
from rules.vaesen.headquarters import Headquarters
from storage import interactions, posts, waits
from storage.sqlite import Sqlite
from tests.support.loopback.clock import ahead_by


def answer_before_commit():
    write = Sqlite.write

    async def hasty(self, work, table_id=None, **options):
        loop, result = asyncio.get_running_loop(), asyncio.Future()

        def tell_early(db):
            loop.call_soon_threadsafe(result.set_result, work(db))
            time.sleep(0.1)  # A slow disk.

        committing = asyncio.ensure_future(write(self, tell_early, **options))
        await asyncio.wait([result, committing], return_when=asyncio.FIRST_COMPLETED)
        return (result if result.done() else committing).result()

    return patch.object(Sqlite, "write", hasty)


def commit_in_halves():
    log = Table.log

    def log_and_commit(self, *arguments, **options):
        log(self, *arguments, **options)
        self.db.exec_driver_sql("COMMIT")
        self.db.exec_driver_sql("BEGIN IMMEDIATE")

    return patch.object(Table, "log", log_and_commit)


def remove_before_sending():
    claim = posts.claim

    def take(db, *arguments):
        if pending := claim(db, *arguments):
            posts.remove(db, pending.id)
        return pending

    return patch.object(posts, "claim", take)


def forget_nonces():
    send = Job.send

    def send_afresh(self, *arguments, **options):
        self._nonce = secrets.token_hex(12)
        return send(self, *arguments, **options)

    return patch.object(Job, "send", send_afresh)


def forget_interactions():
    return patch.object(interactions, "claim", lambda db, interaction_id: True)


def forget_waits():
    add = waits.add

    def add_most(db, table_id, row):
        if row.step != "vaesen-harm":
            add(db, table_id, row)

    return patch.object(waits, "add", add_most)


def keep_settled_waits():
    return patch.object(waits, "remove", lambda db, *ids: None)


def drop_timers_at_start():
    unpark_all = posts.unpark_all

    def tidy(db):
        unpark_all(db)
        db.exec_driver_sql("DELETE FROM posts WHERE type = 'wait-timer'")

    return patch.object(posts, "unpark_all", tidy)


def time_out_twice():
    note_missed = timers.note_missed
    return patch.object(timers, "note_missed", lambda table, rows: note_missed(table, [*rows] * 2))


def ignore_timers():
    lanes_due = posts.lanes_due

    def all_but_timers(*arguments):
        return [lane for lane in lanes_due(*arguments) if not lane.startswith("timer")]

    return patch.object(posts, "lanes_due", all_but_timers)


def pay_for_each_tap():
    add = Headquarters.with_upgrade

    def add_again(self, upgrade, instead_of=None):
        return add(self.without(self.find(upgrade.name)), upgrade)

    return patch.object(Headquarters, "with_upgrade", add_again)


def charge_one_point():
    buy = Headquarters.buy
    return patch.object(Headquarters, "buy", lambda self, it: buy(self, replace(it, cost=1)))


def keep_the_points():
    save = headquarters.save

    def save_unpaid(table, after, event):
        save(table, replace(after, points=after.points + getattr(event, "paid", 0)), event)

    return patch.object(headquarters, "save", save_unpaid)


def cache_upgrades():
    upgrades, cached = headquarters.upgrades, {}
    return patch.object(
        headquarters, "upgrades", lambda table: cached.setdefault(table.id, upgrades(table))
    )


SABOTAGES = {
    sabotage.__name__.replace("_", "-"): sabotage
    for sabotage in (
        answer_before_commit,
        commit_in_halves,
        remove_before_sending,
        forget_nonces,
        forget_interactions,
        forget_waits,
        keep_settled_waits,
        drop_timers_at_start,
        time_out_twice,
        ignore_timers,
        pay_for_each_tap,
        charge_one_point,
        keep_the_points,
        cache_upgrades,
    )
}


def program(seconds_ahead, name=None):
    """The options that launch the bot with its clock set, and with a sabotage if one is named."""
    if name is None:
        return {"program": ahead_by(seconds_ahead)}
    first = f"from {__name__} import SABOTAGES; SABOTAGES[{name!r}]().start()"
    return {"program": ahead_by(seconds_ahead, first), "PYTHONPATH": str(Path(__file__).parents[3])}

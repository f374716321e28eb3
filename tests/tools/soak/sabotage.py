"""`facedown`, broken on purpose, to show that the soak notices. The first argument says how."""

import asyncio
import secrets
import sys
import time
from unittest.mock import patch

from bot import cli
from bot.play.core.table import Table
from bot.wire.job import Job
from storage import interactions, posts
from storage.sqlite import Sqlite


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


SABOTAGES = {
    sabotage.__name__.replace("_", "-"): sabotage
    for sabotage in (
        answer_before_commit,
        commit_in_halves,
        remove_before_sending,
        forget_nonces,
        forget_interactions,
    )
}

if __name__ == "__main__":
    with SABOTAGES[sys.argv[1]]():
        cli.main(sys.argv[2:])

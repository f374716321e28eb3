"""`facedown` with a stopwatch on each step of a request. It prints the medians when it stops."""

import atexit
import inspect
import json
import statistics
import time
from collections import defaultdict

from sqlalchemy import Connection

from bot import cli
from bot.cogs.vaesen.roll import render
from bot.wire.job import Job
from bot.wire.redrawing import Editor
from bot.wire.request import Request
from bot.wire.responder import Responder
from storage import sqlite

STEPS = {
    "change": (Request, "change"),
    "transaction": (sqlite._Queue, "_transact"),
    "commit": (Connection, "commit"),
    "text": (render, "roll"),
    "layout": (Request, "_lay_out"),
    "send": (Responder, "send"),
    "draw": (Editor, "_draw_next"),
    "edit": (Job, "replace"),
}
times = defaultdict(list)


def is_flushed(first, *others):
    """Tells a roll's own transaction from those that keep track of its message."""
    db = first if isinstance(first, Connection) else others[0]
    return {"journal_mode=WAL", "synchronous=FULL"} <= set(db.info.get("pragmas", ()))


def timed(step, function):
    def plain(*args, **options):
        start = time.perf_counter()
        result = function(*args, **options)
        if step == "text" or is_flushed(*args):
            times[step].append(time.perf_counter() - start)
        return result

    async def awaiting(*args, **options):
        start = time.perf_counter()
        result = await function(*args, **options)
        times[step].append(time.perf_counter() - start)
        return result

    return awaiting if inspect.iscoroutinefunction(function) else plain


def report():
    print(json.dumps({step: 1000 * statistics.median(taken) for step, taken in times.items()}))


for step, (owner, name) in STEPS.items():
    setattr(owner, name, timed(step, getattr(owner, name)))
atexit.register(report)
cli.main()

"""Whether play slows down as the database grows, over many servers or at the table itself."""

import asyncio
import itertools
import sqlite3
import statistics
from contextlib import closing

from bot.play.sheets.keeping import MAX_ON_A_TABLE
from storage import records
from tests.tools.benchmarks.moves import MOVES, prepare
from tests.tools.benchmarks.rig import Rig, members, rig

PLAYING = 30
MEASURED = {
    "A roll": Rig.roll,
    **MOVES,
    "Autocomplete": lambda on, who: on.discord.autocomplete(who, "sheet use", "character", "he"),
    "The log's first page": lambda on, who: on.discord.command(who, "log show"),
}
# How often each server makes each move. It plays only one round of a conflict.
ROUNDS = 5


def pad(db, servers, characters, entries):
    """Give each server so many more characters and old rolls, copied from the bot's own rows."""

    def add(table, where, changes):
        row = dict(db.execute(f"SELECT * FROM {table} WHERE {where}").fetchone()) | {"id": None}
        insert = f"INSERT OR IGNORE INTO {table} ({', '.join(row)}) VALUES (:{', :'.join(row)})"
        db.executemany(insert, (row | change for change in changes))

    def first_of_each(table):
        return dict(db.execute(f"SELECT table_id, min(id) FROM {table} GROUP BY 1").fetchall())

    def spread(count):
        """Interleaved, as years of play would leave them."""
        for number in range(count):
            for member in everyone:
                keys = {"table_id": member.server, "channel_id": member.channel}
                yield number, keys | {"user_id": member.id, "owner_id": member.id}

    everyone = members(servers)
    add("tables", "1", ({"id": member.server} for member in everyone))
    add("sessions", "1", (keys for _, keys in spread(1)))
    names = (
        keys | {"name": f"Hero {n}", "name_key": f"hero {n}"} for n, keys in spread(characters)
    )
    add("characters", "1", names)
    session, hero = first_of_each("sessions"), first_of_each("characters")
    for table in "log", "records":
        rolls = (
            keys | {"session_id": session[at], "character_id": hero[at]}
            for _, keys in spread(entries)
            for at in [keys["table_id"]]
        )
        add(table, "type = 'vaesen.roll'", rolls)


async def database(folder, servers, characters, entries):
    file = folder / f"{servers}-{entries}.db"
    async with rig(members(PLAYING), DATABASE_URL=f"sqlite:///{file}") as bot:
        await prepare(bot)
        await bot.everyone("roll", skill="stealth")
    with closing(sqlite3.connect(file)) as db, db:
        db.row_factory = sqlite3.Row
        pad(db, servers, characters, entries)
    return rig(members(PLAYING), members(servers), DATABASE_URL=f"sqlite:///{file}")


async def compared(tenth, whole, where, moves=MEASURED, goal=1.2):
    async with tenth as small, whole as large:
        for name, move in moves.items():
            times = [], []
            for member in small.members * (1 if name == "A last lock-in" else ROUNDS):
                for on, taken in zip((small, large), times, strict=True):
                    taken.append(await on.finished(await move(on, member)))
                    await asyncio.sleep(0.02)
            less, more = map(statistics.median, times)
            result = f"{more:.2f} ms; {less:.2f} ms at a tenth; {more / less:.2f}×"
            yield f"{name}, {where}", result, f"≤ {goal}×", more <= goal * less


async def scale(folder):
    for where, tenth, whole in (
        ("with 10,000 servers", (1000, 10, 100), (10_000, 10, 100)),
        ("with 30,000 rolls at the table", (PLAYING, 4, 3000), (PLAYING, 40, 30_000)),
    ):
        rigs = await database(folder, *tenth), await database(folder, *whole)
        async for row in compared(*rigs, where):
            yield row


async def notes(folder):
    """Each table has its own titles, and each note as much text as a long clue."""

    async def filled(count):
        file = folder / f"notes-{count}.db"
        async with rig(members(PLAYING), DATABASE_URL=f"sqlite:///{file}") as bot:
            await bot.everyone("note set", title="Clue", text="A long clue. " * 40, table=True)
        with closing(sqlite3.connect(file)) as db, db:
            keys = "table_id, channel_id, user_id, type"
            copy = (
                f"INSERT INTO records ({keys}, state, title_key) SELECT {keys},"
                " json_set(state, '$.data.title', ?), ? FROM records WHERE id = ?"
            )
            for number, first in itertools.product(range(count - 2), range(1, PLAYING + 1)):
                title = f"Ledtråd {number}/{first}"
                db.execute(copy, [title, records.title_key(title), first])
        return rig(members(PLAYING), DATABASE_URL=f"sqlite:///{file}")

    async def write(on, who):
        await on.discord.run(who, "note delete", title="Clue", table=True)
        await asyncio.sleep(0.02)
        return await on.discord.command(who, "note set", title="Clue", text="Found", table=True)

    moves = {
        "Reading a table note": lambda on, who: on.discord.command(who, "note show", title="clue"),
        "Writing a table note": write,
    }
    rigs = await filled(MAX_ON_A_TABLE // 10), await filled(MAX_ON_A_TABLE)
    async for row in compared(*rigs, f"among {MAX_ON_A_TABLE}", moves, goal=1.3):
        yield row

"""What a crowd, the dearest inputs and a very long log do to everyone else."""

import asyncio
import contextlib
import json
import sqlite3
import time
from pathlib import Path

from sqlalchemy import create_engine

from bot.cogs.sheets.sheet.model import MOST_AT_ONCE
from bot.play.sheets.keeping import MAX_ON_A_TABLE
from bot.play.sheets.notes import MAX_TEXT
from bot.play.sheets.room import NPCS_MIB
from bot.text.typed import MAX_NAME, MAX_NOTE
from rules import facedown
from rules.d10.limits import MAX_ENTRIES
from storage import records
from tests.support.history import lengthen
from tests.support.loopback import payloads
from tests.support.loopback.server import eventually
from tests.tools.benchmarks.rig import members, rig

SLOWEST_MS, LARGEST_MIB = 250, 300
GOAL = f"{SLOWEST_MS} ms, {LARGEST_MIB} MiB"
BYSTANDERS = 20
# It normalises to 18 characters, the most of any.
WORST = "\ufdfa"
_DYING = {"attributes": {"Konstitution": 3}, "life": -1, "max_life": 99}


async def crowd(folder, servers=2500):
    """A full shard sends one command at once, and a fifth of them want a private answer."""
    file = folder / "crowd.db"
    async with rig(members(servers), DATABASE_URL=f"sqlite:///{file}") as bot:
        sent = [
            await bot.discord.command(member, "dice", expression="2d6", private=number % 5 == 0)
            for number, member in enumerate(bot.members)
        ]
        await bot.idle()
        peak = _peak_mib(bot)
    with contextlib.closing(sqlite3.connect(file)) as db:
        stored = {server for (server,) in db.execute("SELECT table_id FROM log")}
    told = {int(each.payload["guild_id"]) for each in sent if each.answer and _rolled(each.answer)}
    in_time = sum(each.acknowledged_at is not None for each in sent)
    last = max(each.answered_at or 0 for each in sent) - sent[0].sent_at
    yield (
        f"{servers:,} servers send at once",
        f"{in_time:,} acknowledged in 3 s; {len(stored):,} stored, {len(stored - told)} of them"
        f" unheard; the last answer after {last:.0f} s; {peak:.0f} MiB",
        "1,500 of 2,500, none unheard",
        in_time >= servers * 0.6 and stored <= told,
    )


async def dearest(folder):
    file = folder / "dearest.db"
    async with _watched(file) as (bot, hog):
        discord = bot.discord

        async def import_(content):
            return await (await discord.upload(hog, "sheet import", content)).done(120)

        for name, content in _too_much().items():
            yield await _strain(bot, f"Importing {name}", import_(content))
        yield await _strain(bot, "Importing the fullest sheet", import_(_fullest_sheet()))
        sheet = await discord.run(hog, "sheet show", character="Hog")
        assert "Hog" in payloads.text(sheet).partition("\n")[0], payloads.text(sheet)
        await discord.run(hog, "sheet use", character="Hog")

        yield await _strain(bot, "Every control on that sheet", _every_control(bot, hog))
        yield await _strain(bot, "Every autocomplete, with it", _every_autocomplete(bot, hog))
        yield await _strain(bot, "Editing, rolling, undoing and exporting it", _play(bot, hog))
        await _do(bot, hog, "sheet delete")  # A player has room for only one of the two.
        wordiest = import_(_wordiest_sheet())
        yield await _strain(bot, "Importing the sheet that is dearest to read", wordiest)
        _fill_table(file, hog)
        yield await _strain(bot, "Its notes and counters, and a table's 500", _keep(bot, hog))
        yield await _strain(bot, "The largest 30 copies, in a fight and dying", _crowd(bot))
        yield await _strain(bot, "The longest `/facedown`", _ask(bot, hog))


async def history(folder, rows=1_000_000):
    file = folder / "history.db"
    async with _watched(file) as (bot, hog):
        discord, stranger = bot.discord, payloads.Member(7_000_000_001, hog.server, manager=True)
        await bot.finished(await bot.roll(hog))
        with create_engine(f"sqlite:///{file}").begin() as db:
            lengthen(db, rows, hog.id)
            db.connection.commit()
            db.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

        async def answered(sending):
            await (await sending).done(3600)

        async def export():
            exchange = await discord.command(hog, "privacy export")
            await exchange.done(3600)
            await eventually(lambda: "More follows" not in payloads.text(exchange.answer), 3600)
            assert "on every server" in payloads.text(exchange.answer)

        async def forget(member):
            question = await discord.run(member, "privacy forget")
            await answered(discord.control(member, question, "Forget me"))
            assert "I have forgotten you" in payloads.text(question)

        steps = {
            "A GM's `/undo`": lambda: answered(discord.command(stranger, "undo")),
            "`/privacy export`": export,
            "`/privacy forget` with nothing to erase": lambda: forget(stranger),
            "`/privacy forget`": lambda: forget(hog),
        }
        for name, step in steps.items():
            yield await _strain(bot, f"{name}, with {rows:,} log rows", step())


@contextlib.asynccontextmanager
async def _watched(file):
    """A bot whose members are bystanders, and one more user on a server of their own."""
    *bystanders, _ = everyone = members(BYSTANDERS + 1)
    hog = payloads.Member(7_000_000_000, everyone[-1].server, manager=True)
    async with rig(bystanders, everyone, DATABASE_URL=f"sqlite:///{file}") as bot:
        await bot.make_characters()
        await bot.discord.run(hog, "sheet create", name="Astrid")
        yield bot, hog


async def _strain(bot, name, work):
    """Other servers roll all the while."""
    start, task, times = time.perf_counter(), asyncio.ensure_future(work), []
    while not task.done():
        times.append(await bot.finished(await bot.roll()))
        await asyncio.sleep(0.02)
    await task
    slowest, peak = max(times), _peak_mib(bot)
    taken = time.perf_counter() - start
    result = f"others' rolls within {slowest:.0f} ms; {peak:.0f} MiB so far; done in {taken:.1f} s"
    return name, result, GOAL, slowest <= SLOWEST_MS and peak <= LARGEST_MIB


def _too_much():
    parts = {
        "a million zeros": {"vaesen": {"conditions": [0] * 1_000_000}},
        "49,000 wrong values": {"d10": {"statuses": {str(n): [0] * 199 for n in range(245)}}},
        "600,000 empty lists": {"vaesen": [[]] * 600_000},
    }
    return {name: _file("Junk", part) for name, part in parts.items()}


def _name(kind, number):
    return f"{kind}{number}".ljust(MAX_NAME, WORST)


def _fullest_sheet():
    """As many names in the statuses as fit in an upload."""
    attributes, skills = ([_name(kind, n) for n in range(MAX_ENTRIES)] for kind in "as")
    d10 = {
        "attributes": dict.fromkeys(attributes, 3),
        "skills": {
            s: {"value": 3, "attribute": a} for s, a in zip(skills, attributes, strict=True)
        },
        "traits": {_name("t", n): {} for n in range(MAX_ENTRIES)},
        "statuses": {_name("u", n): skills for n in range(MAX_ENTRIES)},
    }
    items = [{"name": _name("i", n), "bonus": 1, "skills": ["force"]} for n in range(MAX_ENTRIES)]
    return _file("Hog", {"d10": d10, "vaesen": {"items": items}})


def _wordiest_sheet():
    """Every list that is dear to check is full."""
    numbers = range(MAX_ENTRIES)
    fits = {_name("u", n): [f"{n}x{m}".ljust(20, WORST) for m in range(200)] for n in numbers}
    parts = {
        "d10": _DYING | {"statuses": fits},
        "vaesen": {"injuries": [{"name": _name("j", n), "effect": WORST * 500} for n in numbers]},
        "tarot": {"skills": {_name("k", n): {"value": 1} for n in numbers}},
        "macros": {_name("m", n): "+".join(["d2"] * 100) for n in numbers},
        "notes": {_name("n", n): {"text": WORST * MAX_TEXT} for n in numbers},
        "counters": {_name("c", n): {"value": 1} for n in numbers},
    }
    return _file("Bore", parts)


def _file(name, parts):
    document = {"format": 1, "name": name, **parts}
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode()


async def _every_control(bot, hog):
    for name in payloads.controls(await bot.discord.run(hog, "sheet show")):
        sheet = await bot.discord.run(hog, "sheet show")
        with contextlib.suppress(LookupError):  # An earlier one may have taken it away.
            first = [option["value"] for option in payloads.control(sheet, name).get("options", [])]
            await bot.discord.tap(hog, sheet, name, first[:1])


async def _every_autocomplete(bot, hog):
    def suggested(node, path):
        for option in node.get("options", []):
            if option.get("autocomplete"):
                yield " ".join(path), option["name"]
            yield from suggested(option, [*path, option["name"]])

    for command in await eventually(lambda: bot.discord.commands):
        for name, option in suggested(command, [command["name"]]):
            for typed in "", WORST * 6000:
                exchange = await bot.discord.autocomplete(hog, name, option, typed)
                with contextlib.suppress(TimeoutError):
                    await exchange.done(3)


async def _play(bot, hog):
    commands = [
        ("d10 status", {"name": _name("u", 0), "fits": _name("s", 0)}),
        ("undo", {}),
        ("d10 roll", {"skill": _name("s", MAX_ENTRIES - 1)}),
        ("roll", {"skill": "force"}),
        ("party", {}),
        ("log show", {}),
        ("sheet export", {}),
        ("privacy export", {}),
    ]
    for name, options in commands:
        await bot.discord.run(hog, name, **options)


def _fill_table(file, hog):
    """All but the last note and counter."""
    whose = {"character_id": None, "channel_id": hog.channel, "user_id": hog.id}
    with create_engine(f"sqlite:///{file}").begin() as db:
        for title in (_name("w", n) for n in range(1, MAX_ON_A_TABLE)):
            records.add(db, hog.server, "note", {"title": title, "text": WORST * MAX_TEXT}, **whose)
            records.add(db, hog.server, "counter", {"title": title}, **whose)


async def _keep(bot, hog):
    await _do(bot, hog, "note set", title=_name("w", 0), text=WORST * MAX_TEXT, table=True)
    await _do(bot, hog, "counter set", name=_name("w", 0), value=1, table=True)
    await _do(bot, hog, "note show")
    await _do(bot, hog, "note set", title=_name("n", 0), text="Short")
    await _do(bot, hog, "counter add", name=_name("c", 0), amount=1)
    await _do(bot, hog, "privacy export")
    for name, option in ("note show", "title"), ("counter add", "name"):
        await (await bot.discord.autocomplete(hog, name, option, WORST * 100)).done()


async def _crowd(bot):
    hog = payloads.Member(7_000_000_002, bot.members[0].server, manager=True)
    letters = (NPCS_MIB << 20) // (MOST_AT_ONCE + 2) // len(json.dumps(WORST)[1:-1])
    notes = {str(n): {"text": WORST * MAX_TEXT} for n in range(letters // MAX_TEXT)}
    bore = _file("Bore", {"d10": _DYING, "notes": notes})
    await bot.finished(await bot.discord.upload(hog, "sheet import", bore))
    await _do(bot, hog, "sheet create", name="Copy", count=MOST_AT_ONCE, like="Bore")
    await _do(bot, hog, "party", npcs=True)
    await _do(bot, hog, "party", live=True)
    board = await _do(bot, hog, "fight start", npcs="Copy")
    await bot.finished(await bot.discord.control(hog, board, "Next"))
    await _do(bot, hog, "d10 time", minutes=1)
    await _do(bot, hog, "undo", character="Copy 1")


async def _ask(bot, hog):
    players = [payloads.Member(hog.id + 200 + n, hog.server) for n in range(facedown.MAX_PLAYERS)]
    terms = {"picks": facedown.MAX_PICKS, "players": " ".join(f"<@{p.id}>" for p in players)}
    asked = await _do(bot, hog, "facedown", question=WORST * MAX_NOTE, **terms)
    for player in players:
        text = str(player.id).ljust(facedown.MAX_ANSWER, WORST)
        picks = {f"pick-{n + 1}": text for n in range(facedown.MAX_PICKS)}
        form = await bot.discord.tap(player, asked, "Choose")
        exchange = await bot.discord.submit(player, asked, form, **picks)
        if player is not players[-1]:
            await bot.finished(exchange)
    await eventually(lambda: exchange.acknowledged_at)  # The last answer only deletes the question.


async def _do(bot, member, command, /, **options):
    exchange = await bot.discord.command(member, command, **options)
    await bot.finished(exchange)
    return exchange.answer


def _rolled(answer):
    return "2d6" in payloads.text(answer)


def _peak_mib(bot):
    status = Path(f"/proc/{bot.process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024

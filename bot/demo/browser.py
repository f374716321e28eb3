"""`facedown demo`: the real bot, playable in a browser."""

import asyncio
import contextlib
import time
import webbrowser
from collections.abc import AsyncIterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import SystemRandom
from string import Template

from aiohttp import web
from simcord.preview import Preview

from bot.demo.cast import Cast, ask_face_down, lay_ambush, open_table, renew_ambush, start_fight
from bot.demo.simulation import Actor, Previews

TICK_SECONDS = 2


@dataclass(frozen=True)
class Demo:
    url: str
    table: Preview
    previews: Previews


async def serve(open_browser: bool) -> None:
    async with open_table(SystemRandom()) as cast, open_demo(cast) as demo:
        print(f"The demo is at {demo.url}\nNothing is kept. Stop it with Ctrl+C.", flush=True)
        if open_browser:
            await asyncio.to_thread(webbrowser.open, demo.url)
        await _keep_time(demo)


@contextlib.asynccontextmanager
async def open_demo(cast: Cast) -> AsyncIterator[Demo]:
    """A page on this machine that links to the channels and to each person's DMs."""
    previews = Previews(cast.stage.env)
    members: list[Actor] = [person.member for person in cast.everyone]
    road = await lay_ambush(cast)
    previews.chores.append(partial(renew_ambush, cast, road, set()))
    links = {"ambush": (await previews.open(road, members)).url}
    for name, prepare in (
        ("fight", start_fight),
        ("facedown", ask_face_down),
    ):
        links[name] = (await previews.open(await prepare(cast), members)).url
    # Last, since the screen knows only the channels that exist when it is opened.
    await cast.greta.tap(await cast.greta.run("party", live=True), "GM")
    table = await previews.open(cast.stage.channel, members)
    links["table"] = table.url
    for person in cast.everyone:
        dms = await previews.open(person.user.dm_channel, [person.user])
        links[person.user.name.lower()] = dms.url
    page = Template(Path(__file__).with_name("index.html").read_text("utf-8")).substitute(links)

    async def index(request: web.Request) -> web.Response:
        return web.Response(text=page, content_type="text/html")

    app = web.Application()
    app.router.add_get("/", index)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        with previews.linked():
            yield Demo(f"http://127.0.0.1:{runner.addresses[0][1]}/", table, previews)
    finally:
        await runner.cleanup()


async def _keep_time(demo: Demo) -> None:
    closed = asyncio.create_task(demo.table.wait_closed())
    last = time.monotonic()
    while not closed.done():
        await asyncio.wait([closed], timeout=TICK_SECONDS)
        before, last = last, time.monotonic()
        await demo.previews.pass_time(last - before)

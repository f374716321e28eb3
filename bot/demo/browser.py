"""`facedown demo`: the real bot, playable in a browser."""

import asyncio
import tempfile
import webbrowser
from random import SystemRandom

from bot.demo import simulation
from bot.demo.stage import open_stage


async def serve(open_browser: bool) -> None:
    with tempfile.TemporaryDirectory() as folder:
        async with open_stage(f"sqlite:///{folder}/demo.db", SystemRandom()) as stage:
            viewer = stage.person("Greta", manager=True).member
            preview = await simulation.open_preview(stage.env, stage.channel, [viewer])
            print(preview.url)
            if open_browser:
                await asyncio.to_thread(webbrowser.open, preview.url)
            await preview.wait_closed()

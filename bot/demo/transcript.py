"""`facedown demo --transcript`: a scene played to the terminal."""

import tempfile
from random import Random

from bot.demo.stage import open_stage


async def play() -> None:
    with tempfile.TemporaryDirectory() as folder:
        async with open_stage(f"sqlite:///{folder}/demo.db", Random(1)) as stage:
            print(await stage.person("Alice").run("sheet create", name="Astrid"))

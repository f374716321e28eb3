"""The real `facedown` command as a process, aimed at a loopback Discord and at nothing else."""

import asyncio
import contextlib
import os
import re
import socket
import sys
import tempfile
from pathlib import Path

from tests.support.loopback.server import TOKEN

FACEDOWN = [str(Path(sys.executable).with_name("facedown"))]


class Process:
    def __init__(self, process, log):
        self._process = process
        self._log = log
        self.pid = process.pid

    @property
    def output(self):
        return self._log.read_text()

    @property
    def errors(self):
        return [line for line in self.output.splitlines() if re.search(" ERROR |Traceback", line)]

    def signal(self, number):
        self._process.send_signal(number)

    async def exit_code(self):
        async with asyncio.timeout(60):
            return await self._process.wait()


@contextlib.asynccontextmanager
async def launched(discord, *arguments, program=FACEDOWN, folder=None, **settings):
    """By default it runs in an empty folder, away from the host's .env file and data."""
    environment = {
        **{name: os.environ[name] for name in ("PATH", "PYTHONPATH") if name in os.environ},
        "DISCORD_TOKEN": TOKEN,
        **settings,
        "DISCORD_API_URL": discord.api_url,
        "DISCORD_GATEWAY_URL": discord.gateway.url,
    }
    with tempfile.TemporaryDirectory() as scratch:
        log = Path(scratch, "output")
        with log.open("wb") as output:
            process = await asyncio.create_subprocess_exec(
                *program,
                *arguments,
                cwd=folder or scratch,
                env=environment,
                stdout=output,
                stderr=output,
            )
        try:
            yield Process(process, log)
        finally:
            if process.returncode is None:
                process.kill()
            await process.wait()


@contextlib.asynccontextmanager
async def running(discord, shards=(0,), **options):
    """`facedown run`, once its shards are connected."""
    async with launched(discord, "run", **options) as process:
        try:
            await discord.gateway.connected(*shards)
            sockets = [discord.gateway.sockets[shard] for shard in shards]
            yield process
        except Exception as error:
            error.add_note(process.output)
            raise
    discord.gateway.forget(sockets)  # Or the next process would seem connected at once.


async def finished(discord, *arguments, **options):
    """The exit code and output of a command that ends by itself."""
    async with launched(discord, *arguments, **options) as process:
        return await process.exit_code(), process.output


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]

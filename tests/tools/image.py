"""The Dockerfile's steps without Docker: `python -m tests.tools.image [PYTHON]`.

Each stage is a scratch folder, and a Python of this machine stands in for the base image. The
result is then run against the loopback Discord, and as the image's user if we are root.
"""

import asyncio
import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.loopback.payloads import plain, server_id
from tests.support.loopback.process import finished, free_port, running
from tests.support.loopback.server import LoopbackDiscord
from tests.support.loopback.table import Table

CHECKOUT = Path(__file__).parents[2]
IMAGE_PATHS = r"(?<![\w.])/(?=(?:source|tools|app|data)\b)"
AS_ROOT = os.geteuid() == 0


class Build:
    def __init__(self, scratch, python):
        self.root, self._scratch = scratch / "root", scratch
        self.declared, self.environment = {}, {}
        self._stage = self._folder = None
        self._path = f"{scratch / 'base'}:/usr/bin:/bin"
        (scratch / "base").mkdir()
        (scratch / "base" / "python").symlink_to(Path(python).resolve())

    def step(self, line):
        word, rest = line.split(maxsplit=1)
        rest = re.sub(IMAGE_PATHS, f"{self.root}/", rest)
        match word:
            case "FROM":
                self._begin_stage(rest.partition(" AS ")[2])
            case "WORKDIR":
                self._folder = Path(rest)
                self._folder.mkdir(exist_ok=True)
            case "ENV":
                pairs = shlex.split(rest.replace("$PATH", self._path))
                self.environment |= dict(pair.split("=", 1) for pair in pairs)
            case "COPY":
                self._copy(*rest.split())
            case "RUN":
                command = rest if AS_ROOT else re.sub(r" -[og] \d+", "", rest)
                environment = os.environ | {"PATH": self._path} | self.environment
                environment["UV_PYTHON"] = str(self._scratch / "base" / "python")
                subprocess.run(command, shell=True, check=True, cwd=self._folder, env=environment)
            case "USER" | "VOLUME" | "EXPOSE" | "HEALTHCHECK" | "ENTRYPOINT" | "CMD":
                self.declared[word] = rest
            case _:
                raise NotImplementedError(word)

    def command(self, word):
        """One that the image declares, as its user would run it."""
        user, group = self.declared["USER"].split(":")
        assert int(user) != 0, "the image runs as root"
        drop = [shutil.which("setpriv"), f"--reuid={user}", f"--regid={group}", "--clear-groups"]
        return [*(drop if AS_ROOT else []), *json.loads(self.declared[word].split("CMD ")[-1])]

    def _begin_stage(self, name):
        if self._stage is not None:
            self.root.rename(self._scratch / self._stage)
        self.root.mkdir()
        self._stage, self._folder, self.environment = name, self.root, {}

    def _copy(self, *paths):
        *sources, target = paths
        if sources[0].startswith("--from="):
            stage = self._scratch / sources.pop(0).removeprefix("--from=")
            sources = [stage / Path(source).relative_to(self.root) for source in sources]
        else:
            sent = (CHECKOUT / ".dockerignore").read_text().split()
            assert all(f"!{source}" in sent for source in sources), f"ignored: one of {sources}"
        for source in (CHECKOUT / source for source in sources):
            if source.is_dir():
                shutil.copytree(source, self._folder / target, symlinks=True)
            else:
                shutil.copy(source, self._folder / target)


async def try_out(build):
    # In a container of its own, the image may listen on every address.
    settings = build.environment | {"HEALTH_HOST": "127.0.0.1", "HEALTH_PORT": str(free_port())}
    options = {
        "program": build.command("ENTRYPOINT"),
        "folder": build.declared["VOLUME"],
        **settings,
    }
    assert json.loads(build.declared["CMD"]) == ["run"]

    def is_healthy():
        probe = subprocess.run(build.command("HEALTHCHECK"), env=settings, capture_output=True)
        return probe.returncode == 0

    async with LoopbackDiscord([server_id(0)]).serving() as discord:
        async with running(discord, **options) as bot:
            table = await Table(discord, server_id(0)).seat()
            assert "Astrid · Force" in plain(await (await table.roll()).done())
            upload = await discord.upload(
                table.bob, "sheet import", b'{"format": 1, "name": "Ulf"}'
            )
            assert "was imported" in plain(await upload.done())
            assert await asyncio.to_thread(is_healthy)
            code, output = await finished(discord, "backup", "facedown.backup", **options)
            assert code == 0, output
            bot.signal(signal.SIGTERM)
            assert (await bot.exit_code(), bot.errors) == (0, [])
        assert not is_healthy()
    kept = {file.name for file in Path(build.declared["VOLUME"]).iterdir()}
    assert kept == {"facedown.db", "facedown.backup"}, kept


def main(python=sys.executable):
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch).chmod(0o755)
        build = Build(Path(scratch), python)
        for line in (CHECKOUT / "Dockerfile").read_text().splitlines():
            if line and not line.startswith("#"):
                build.step(line)
        asyncio.run(try_out(build))
    print("The Dockerfile's steps give a bot that plays, imports, is healthy, backs up and stops.")


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Running a job in a child process that is ended if it takes too much time or memory."""

import asyncio
import contextlib
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from typing import TypeVar, cast

import psutil

from bot.wire import confined
from bot.wire.confined import Limits
from rules.errors import Refusal

T = TypeVar("T")

LIMITS = Limits()
_WATCH_SECONDS = 0.02
_OUT_OF_CLOCK_TIME = 1  # What faulthandler exits with.
# What Python may need to start. The rest of the environment holds the token and the password.
_INHERITED = "PATH", "SYSTEMROOT", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"


async def run(job: Callable[[], T]) -> T:
    """The job's result or refusal. The job and its result are pickled, so it holds no lambda."""
    match pickle.loads(await asyncio.to_thread(_outcome, pickle.dumps(job))):
        case "done", result:
            return cast(T, result)
        case "refused", (code, details):
            raise Refusal(code, **details)
        case _, failure:
            raise RuntimeError(failure)
    raise AssertionError


def _outcome(job: bytes) -> bytes:
    environment = {k: v for k, v in os.environ.items() if k in _INHERITED or k.startswith("PYTHON")}
    with subprocess.Popen(
        [sys.executable, "-P", "-m", confined.__name__],
        env=environment | {"PYTHONPATH": os.pathsep.join(sys.path)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as child:
        try:
            written = _watch(child, _started(child, job))
        finally:
            child.kill()
    if written and child.returncode == 0:
        return written
    if written is not None and child.returncode == _OUT_OF_CLOCK_TIME:
        raise Refusal("busy")
    raise Refusal("file-too-costly")


def _started(child: subprocess.Popen[bytes], job: bytes) -> psutil.Process:
    """The process with the job. On Windows `child` is a launcher, whose end also ends that one."""
    assert child.stdin
    assert child.stdout
    with contextlib.suppress(OSError):
        child.stdin.write(pickle.dumps(tuple(LIMITS)) + job)
        child.stdin.flush()
    if pid := child.stdout.readline():
        return psutil.Process(int(pid))
    raise RuntimeError(f"A confined job did not start:\n{child.communicate()[1].decode('latin-1')}")


def _watch(child: subprocess.Popen[bytes], process: psutil.Process) -> bytes | None:
    """All that the child writes, or None as soon as it is past a limit."""
    most_seconds = sum(process.cpu_times()[:2]) + LIMITS.cpu_seconds
    most_bytes = process.memory_info().rss + (LIMITS.mib << 20)
    while True:
        with contextlib.suppress(subprocess.TimeoutExpired):
            return child.communicate(timeout=_WATCH_SECONDS)[0]
        with contextlib.suppress(psutil.Error):  # It has just ended.
            seconds, size = sum(process.cpu_times()[:2]), process.memory_info().rss
            if seconds > most_seconds or size > most_bytes:
                return None

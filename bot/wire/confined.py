"""The child process of `confinement.py`. It imports only what its one job needs.

It reads the job, writes its process id, waits for its input to close, and writes the outcome.
"""

import contextlib
import faulthandler
import math
import os
import pickle
import signal
import sys
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from rules.errors import Refusal


class Limits(NamedTuple):
    """What a job may take beyond Python's own start, which differs from host to host."""

    cpu_seconds: float = 4
    mib: int = 48
    # For a machine so busy that the job never gets its seconds, and for an orphan on Windows.
    clock_seconds: float = 60


def outcome(job: Callable[[], object]) -> bytes:
    try:
        return pickle.dumps(("done", job()))
    except Refusal as refused:
        return pickle.dumps(("refused", (refused.code, refused.details)))
    except MemoryError:
        raise
    except Exception as error:
        # The error's own text may quote the file, and the host's log holds nobody's words.
        frames = "".join(traceback.format_tb(error.__traceback__))
        return pickle.dumps(("failed", f"{type(error).__name__} in a confined job:\n{frames}"))


def _tell_the_kernel(limits: Limits) -> None:
    """Set the kernel's own limits, for a job that grows too fast for the parent or outlives it."""
    if sys.platform != "win32":
        import resource

        most = {
            resource.RLIMIT_CORE: 0,
            resource.RLIMIT_CPU: math.ceil(time.process_time() + limits.cpu_seconds),
        }
        if sys.platform == "linux":
            pages = int(Path("/proc/self/statm").read_text().split()[0])
            most[resource.RLIMIT_AS] = pages * resource.getpagesize() + (limits.mib << 20)
        for kind, soft in most.items():
            with contextlib.suppress(ValueError):  # The host's own limit is lower.
                resource.setrlimit(kind, (soft, resource.getrlimit(kind)[1]))


def main() -> None:
    # Ctrl+C and systemd signal the bot's children too, and the bot finishes what it has begun.
    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, signal.SIG_IGN)
    limits = Limits(*pickle.load(sys.stdin.buffer))
    faulthandler.dump_traceback_later(limits.clock_seconds, exit=True)
    job = pickle.load(sys.stdin.buffer)
    _tell_the_kernel(limits)
    print(os.getpid(), flush=True)
    sys.stdin.buffer.read()
    with contextlib.suppress(MemoryError):
        sys.stdout.buffer.write(outcome(job))


if __name__ == "__main__":
    main()

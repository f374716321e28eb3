"""`make bench`: prints the figures for docs/performance.md. Name benchmarks to run only those."""

import asyncio
import os
import platform
import sys
import tempfile
from pathlib import Path

from tests.tools.benchmarks import limit, live, maths, moves, scale, strain

BENCHMARKS = [
    live.latency,
    live.steps,
    limit.requests,
    moves.moves,
    moves.postgres,
    live.burst,
    live.steady,
    scale.scale,
    scale.notes,
    live.memory,
    live.imports,
    strain.crowd,
    strain.dearest,
    strain.history,
    maths.notation,
    maths.odds,
]


async def main(names):
    known = {benchmark.__name__: benchmark for benchmark in BENCHMARKS}
    if unknown := set(names) - set(known):
        sys.exit(f"There is no benchmark {unknown.pop()}. Choose from: {', '.join(known)}.")
    print(f"Python {platform.python_version()}, {os.cpu_count()} {platform.machine()} cores\n")
    print("| Measure | Result | Goal | Met |\n|---|---|---|---|")
    for name in names or known:
        # Beside the project, since the system's own temporary folder may not be on a disk.
        with tempfile.TemporaryDirectory(dir=".", prefix=".bench") as folder:
            async for measure, result, goal, met in known[name](Path(folder).resolve()):
                verdict = {True: "yes", False: "**no**", None: ""}[met]
                print(f"| {measure} | {result} | {goal} | {verdict} |", flush=True)


asyncio.run(main(sys.argv[1:]))

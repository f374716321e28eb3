"""Kill the real bot again and again while it plays. It uses TEST_POSTGRES_URL if that is set."""

import argparse
import asyncio
import contextlib
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tests.support import databases
from tests.tools.soak.audit import Broken
from tests.tools.soak.run import soak
from tests.tools.soak.sabotage import SABOTAGES

# Each audit reads the whole history, so one long run would spend its time on that.
KILLS_A_RUN = 100


def main():
    parser = argparse.ArgumentParser("python -m tests.tools.soak", description=__doc__)
    parser.add_argument("--kills", type=int, default=KILLS_A_RUN)
    parser.add_argument(
        "--seed", type=int, default=1, help="of the moments and the players' choices"
    )
    parser.add_argument("--sabotage", choices=SABOTAGES, help="break the bot on purpose (SQLite)")
    given = parser.parse_args()

    runs = [min(left, KILLS_A_RUN) for left in range(given.kills, 0, -KILLS_A_RUN)]
    seeds, figures = range(given.seed, given.seed + len(runs)), Counter()
    with ProcessPoolExecutor() as cores:
        try:
            for counted in cores.map(partial(run, sabotage=given.sabotage), runs, seeds):
                figures.update(counted)
                print(f"\n{figures['kills']} kills have held.", flush=True)
        except Broken as broken:
            sys.exit(f"\nBROKEN: {broken}")
    print(f"Everything held, on {'postgresql' if databases.CLUSTER else 'sqlite'}.")
    for name, figure in figures.items():
        print(f"{figure:>8}  {name}")


def run(kills, seed, sabotage):
    def progress(kill):
        print(f"\rSeed {seed}, kill {kill} of {kills} ", end="", flush=True)

    with throw_away_database() as url:
        try:
            return asyncio.run(soak(url, kills, seed, progress, sabotage=sabotage))
        except Broken as broken:
            raise Broken(f"with seed {seed}, {broken}") from None


@contextlib.contextmanager
def throw_away_database():
    if databases.CLUSTER:
        with databases.new_postgres() as url:
            yield url
    else:
        with tempfile.TemporaryDirectory() as folder:
            yield f"sqlite:///{folder}/facedown.db"


if __name__ == "__main__":
    main()

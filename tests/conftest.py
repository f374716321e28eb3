import asyncio
import logging
import shutil

import pytest
from hypothesis import HealthCheck, settings

from bot.demo import simulation
from bot.demo.stage import open_stage
from storage.database import connect
from storage.migrate import migrate
from tests.dice import Scripted

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


class Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.logged = []

    def emit(self, record):
        self.logged.append(self.format(record))

    def take(self):
        taken, self.logged = self.logged, []
        return taken


@pytest.fixture(autouse=True)
def errors():
    """Fails a test in which an error is logged, unless the test calls `take` for it."""
    handler = Errors()
    logging.getLogger().addHandler(handler)
    yield handler
    logging.getLogger().removeHandler(handler)
    assert not handler.logged, "\n".join(handler.logged)


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("template") / "facedown.db"

    async def make():
        database = connect(f"sqlite:///{path}")
        await migrate(database)
        await database.close()

    asyncio.run(make())
    return path


@pytest.fixture
def database_url(migrated_file, tmp_path):
    return f"sqlite:///{shutil.copy(migrated_file, tmp_path)}"


@pytest.fixture
def dice():
    return Scripted()


@pytest.fixture
async def stage(database_url, dice):
    """The real bot on simcord. Every interaction must have been answered by the end."""
    ready, finished = asyncio.Future(), asyncio.Event()

    async def hold():
        # simcord must be opened and closed in one task, and pytest runs each half in its own.
        async with open_stage(database_url, dice) as stage:
            ready.set_result(stage)
            await finished.wait()

    holder = asyncio.create_task(hold())
    await asyncio.wait([ready, holder], return_when=asyncio.FIRST_COMPLETED)
    if holder.done():
        holder.result()
    stage = ready.result()
    yield stage
    unanswered = simulation.unanswered(stage.env)
    finished.set()
    await holder
    assert not simulation.unread_errors(stage.env)
    assert not unanswered


@pytest.fixture
def gm(stage):
    return stage.person("Greta", manager=True)


@pytest.fixture
def alice(stage):
    return stage.person("Alice")


@pytest.fixture
def bob(stage):
    return stage.person("Bob")

import asyncio
import gc
import logging
import pickle
import shutil
from collections import Counter
from pathlib import Path

import pytest
from discord import app_commands
from hypothesis import HealthCheck, settings
from sqlalchemy import NullPool, create_engine

from bot.demo import simulation
from bot.demo.stage import open_stage
from bot.wire import confined, confinement
from storage import sqlite
from tests.support import databases, recording
from tests.support.dice import Scripted

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# Each test builds a whole bot, and at Python's own pace the collector takes a fifth of the run.
gc.set_threshold(50_000)

BACKENDS = "sqlite", "postgresql"
NO_POSTGRES = "needs PostgreSQL in TEST_POSTGRES_URL, which `make test-all` starts"
SLOW = "takes long: `make test-all` runs it"


def pytest_addoption(parser):
    parser.addoption("--database", choices=BACKENDS, default="sqlite", help="for unmarked tests")
    parser.addoption("--slow", action="store_true", help="also run the tests marked slow")
    parser.addoption("--record", type=Path, help="a file to add the bot's requests to")


def pytest_configure(config):
    config.addinivalue_line("markers", "databases(*kinds): runs on these kinds, by default both")
    config.addinivalue_line("markers", "confined: its uploads are read in a real child process")
    config.addinivalue_line("markers", "slow: skipped without --slow")


def pytest_generate_tests(metafunc):
    marker = metafunc.definition.get_closest_marker("databases")
    if marker and "backend" in metafunc.fixturenames:
        absent = pytest.mark.skipif(not databases.CLUSTER, reason=NO_POSTGRES)
        kinds = [
            pytest.param(kind, marks=absent if kind == "postgresql" else ())
            for kind in marker.args or BACKENDS
        ]
        metafunc.parametrize("backend", kinds, indirect=True)


def pytest_collection_modifyitems(config, items):
    for item in items:
        if item.get_closest_marker("slow") and not config.getoption("slow"):
            item.add_marker(pytest.mark.skip(SLOW))


def pytest_terminal_summary(terminalreporter):
    """One line for each reason to skip, where pytest would give one for each test."""
    skipped = terminalreporter.stats.get("skipped", [])
    for reason, count in Counter(report.longrepr[2] for report in skipped).items():
        terminalreporter.line(f"{reason} ({count} tests)", yellow=True)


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


@pytest.fixture(scope="session", autouse=True)
def translated_once():
    """Translating the commands is half of a bot's start, and gives the same for every test."""
    translate, payloads = app_commands.Group.get_translated_payload, {}

    async def remembered(group, tree, translator):
        key = tuple(command.qualified_name for command in group.commands)
        if key not in payloads:
            payloads[key] = await translate(group, tree, translator)
        return payloads[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(app_commands.Group, "get_translated_payload", remembered)
        yield


@pytest.fixture(scope="session", autouse=True)
def compiled_once():
    """Each test has a new engine, and SQLAlchemy reuses a statement only for the same dialect."""
    first, compiled = create_engine("sqlite://", poolclass=NullPool), {}
    first.connect().close()

    def sharing(*arguments, **options):
        engine = create_engine(*arguments, **options)
        engine.dialect = first.dialect
        engine.update_execution_options(compiled_cache=compiled)
        return engine

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sqlite, "create_engine", sharing)
        yield


@pytest.fixture(autouse=True)
def read_in_a_thread(request):
    """A child takes most of a second to start, and many tests upload a sheet only to have one."""
    with pytest.MonkeyPatch.context() as patch:
        if not request.node.get_closest_marker("confined"):
            patch.setattr(confinement, "_outcome", lambda job: confined.outcome(pickle.loads(job)))
        yield


@pytest.fixture(autouse=True)
def never_late(request):
    """A stall of the machine must not turn an answer into a deferral, which wire/ tests itself."""
    with pytest.MonkeyPatch.context() as patch:
        if request.path.parent.name != "wire":
            patch.setattr("bot.wire.responder.DEFER_AFTER_SECONDS", 60)
        yield


@pytest.fixture
def backend(request):
    """The kind of database: that of --database, unless the test is marked for some."""
    kind = getattr(request, "param", request.config.getoption("database"))
    if kind == "postgresql" and not databases.CLUSTER:
        pytest.fail(NO_POSTGRES)
    return kind


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("template") / "facedown.db"
    databases.migrated(f"sqlite:///{path}")
    return path


@pytest.fixture(scope="session")
def migrated_postgres():
    with databases.new_postgres() as url:
        yield databases.migrated(url)


@pytest.fixture
def database_url(request, backend, tmp_path):
    """A database with its tables and no rows."""
    if backend == "sqlite":
        yield f"sqlite:///{shutil.copy(request.getfixturevalue('migrated_file'), tmp_path)}"
    else:
        with databases.new_postgres(like=request.getfixturevalue("migrated_postgres")) as url:
            yield url


@pytest.fixture
def blank_url(backend, tmp_path):
    """A database that Facedown has never opened."""
    if backend == "sqlite":
        yield f"sqlite:///{tmp_path}/blank/facedown.db"
    else:
        with databases.new_postgres() as url:
            yield url


@pytest.fixture
async def database(database_url):
    async with databases.opened(database_url) as database:
        yield database


@pytest.fixture
def dice():
    return Scripted()


@pytest.fixture
async def stage(database_url, dice, pytestconfig):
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
    if file := pytestconfig.getoption("record"):
        recording.append(file, stage.env)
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

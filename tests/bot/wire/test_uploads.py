"""A file is read in a child process, which is stopped at its limits and holds up nobody else."""

import asyncio
import io
import json
import os
import pickle
import re
import signal
import subprocess
import sys
import time
import zipfile
from functools import partial

import openpyxl
import psutil
import pytest

from bot.wire import confined, confinement
from bot.wire.admission import WorkQueue
from bot.wire.confined import Limits
from tests.bot.cogs.sheets.samples import actor, file
from tests.support.checks import assert_refused, nothing_changes, refusal

pytestmark = pytest.mark.confined
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")

# It holds the interpreter's lock throughout, so no thread of the child's own could stop it.
ENDLESS = partial(re.fullmatch, "(a+)+b", "a" * 99)
# As on macOS and Windows, where only the bot's watch bounds memory.
UNWATCHED_BY_THE_KERNEL = """
import resource, time
resource.setrlimit(resource.RLIMIT_AS, (resource.getrlimit(resource.RLIMIT_AS)[1],) * 2)
held = b"x" * (80 << 20)
time.sleep(30)
"""
STRINGS_PART = (
    b'<Override PartName="/xl/sharedStrings.xml" ContentType="application/'
    b'vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"/>'
)
STRINGS = '<sst xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><si><t>{}</t></si></sst>'


def one_string_in_every_cell():
    book, saved, bomb = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    for _ in range(500):
        book.active.append(["filler"] * 50)
    book.save(saved)
    with zipfile.ZipFile(saved) as old, zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            part = old.read(name)
            if name == "[Content_Types].xml":
                part = part.replace(b"</Types>", STRINGS_PART + b"</Types>")
            new.writestr(name, re.sub(rb't="inlineStr">.*?</c>', b't="s"><v>0</v></c>', part))
        new.writestr("xl/sharedStrings.xml", STRINGS.format("many words " * 100_000))
    return bomb.getvalue()


async def test_files_and_their_refusals_come_back_from_the_child(gm):
    assert "Linnéa was imported" in (await gm.run("sheet import", file=file(actor()))).text
    gap = await gm.run("gm injuries", file=("a.csv", b"mental,12-66,Dread"))
    assert_refused(gap, "Row 1", "roll of 11")


async def test_a_small_workbook_that_would_take_gigabytes_is_refused(stage, gm):
    await gm.run("party")
    async with nothing_changes(stage):
        answer = await gm.run("gm injuries", file=("a.xlsx", one_string_in_every_cell()))
    assert_refused(answer, "more time or memory")


async def test_stray_values_far_from_a_table_cost_nothing(gm):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["mental", "11-66", "Dread"])
    for cell in "A1048576", "XFD1", "ZZ9999":
        book.active[cell] = "x"
    book.save(saved)
    assert "Dread" in (await gm.run("gm injuries", file=("a.xlsx", saved.getvalue()))).text


async def test_markup_that_never_closes_is_read(alice):
    gear = [{"name": "Rope", "type": "gear", "system": {"description": "<p " * 6666}}] * 50
    document = json.dumps(actor(items=gear)).encode()
    assert "was imported" in (await alice.run("sheet import", file=("a.json", document))).text


@pytest.mark.parametrize(
    ("job", "limits"),
    [
        (ENDLESS, Limits(cpu_seconds=0.1)),
        (partial(bytearray, 100 << 20), Limits()),
        pytest.param(partial(exec, UNWATCHED_BY_THE_KERNEL, {}), Limits(), marks=posix),
        (os.abort, Limits()),
    ],
    ids=["time", "memory", "memory by the watch alone", "a crash"],
)
async def test_a_job_is_stopped_at_its_limit_and_leaves_no_process(monkeypatch, job, limits):
    monkeypatch.setattr(confinement, "LIMITS", limits)
    before = psutil.Process().children()
    with refusal("file-too-costly"):
        await confinement.run(job)
    assert set(psutil.Process().children()) <= set(before)


async def test_waiting_for_a_processor_costs_a_job_nothing_until_the_clock_runs_out(monkeypatch):
    monkeypatch.setattr(confinement, "LIMITS", Limits(cpu_seconds=0.1, clock_seconds=2))
    assert await confinement.run(partial(time.sleep, 0.3)) is None
    with refusal("busy"):
        await confinement.run(partial(time.sleep, 30))


async def test_the_child_has_no_secrets_and_its_errors_quote_no_file(monkeypatch):
    for name in "DISCORD_TOKEN", "DATABASE_URL", "PGPASSWORD":
        monkeypatch.setenv(name, "hush")
        assert await confinement.run(partial(os.getenv, name)) is None
    with pytest.raises(RuntimeError, match="ValueError") as caught:
        await confinement.run(partial(int, "hush"))
    assert "hush" not in str(caught.value)


@posix
def test_a_child_whose_bot_is_gone_ends_by_itself():
    given = pickle.dumps(tuple(Limits(cpu_seconds=0.1))) + pickle.dumps(ENDLESS)
    command = [sys.executable, "-m", confined.__name__]
    ended = subprocess.run(command, input=given, capture_output=True, timeout=50, check=False)
    assert ended.returncode == -signal.SIGXCPU


async def test_a_server_that_fills_its_line_holds_up_no_other():
    line, inside, leave = WorkQueue(), [], asyncio.Event()

    async def enter(server, user):
        async with line.place(server, user):
            inside.append(user)
            await leave.wait()

    tasks = [asyncio.create_task(enter(*who)) for who in ((1, "a"), (1, "b"), (1, "c"), (2, "d"))]
    await asyncio.sleep(0)
    assert inside == ["a", "d"]
    with refusal("one-at-a-time"):
        await enter(3, "b")
    leave.set()
    await asyncio.gather(*tasks)
    assert inside == ["a", "d", "b", "c"]


async def test_exports_do_not_wait_for_uploads(stage, alice):
    await alice.run("pool", dice=1)
    uploads = stage.client.admission.uploads
    async with uploads.place(stage.server.id, alice.id), uploads.place(2, 2):
        assert (await alice.run("log export")).files

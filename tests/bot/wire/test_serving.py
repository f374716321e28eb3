"""The one path that requests and their errors take."""

import asyncio
from datetime import UTC, datetime, timedelta
from functools import partial

import pytest

from bot.cogs.sheets.sheet import actions, render
from bot.wire import admission, responder
from bot.wire.admission import Admission
from storage import characters
from storage.errors import StorageError
from tests.support.checks import assert_refused, logged, nothing_changes, refusal


def failing(error):
    def fail(*args, **options):
        raise error

    return fail


@pytest.fixture
def slow(stage, monkeypatch):
    """Makes every action finish only after its interaction has been deferred."""
    monkeypatch.setattr(responder, "DEFER_AFTER_SECONDS", 0)
    database = stage.client.tables.database

    async def late(run, *arguments, **options):
        await asyncio.sleep(0.001)
        return await run(*arguments, **options)

    for name in "read", "write":
        monkeypatch.setattr(database, name, partial(late, getattr(database, name)))


async def test_a_bug_in_an_action_is_logged_answered_and_rolled_back(
    stage, alice, errors, monkeypatch
):
    await alice.run("sheet list")
    monkeypatch.setattr(characters, "activate", failing(KeyError("boom")))
    async with nothing_changes(stage):
        assert_refused(await alice.run("sheet create", name="Astrid"), "nothing was changed")
    assert "boom" in errors.take()[0]


async def test_a_bug_after_the_commit_says_that_it_was_saved(stage, alice, errors, monkeypatch):
    monkeypatch.setattr(render, "created", failing(KeyError("boom")))
    assert_refused(await alice.run("sheet create", name="Astrid"), "That was saved")
    assert len(errors.take()) == len(await logged(stage)) == 1


async def test_a_bug_in_a_button_or_a_suggestion_is_answered_too(alice, errors, monkeypatch):
    created = await alice.run("sheet create", name="Astrid")
    monkeypatch.setattr(actions, "show", failing(KeyError()))
    monkeypatch.setattr(characters, "listings", failing(KeyError()))

    assert_refused(await alice.tap(created, "Open sheet"), "Something went wrong")
    assert await alice.suggestions("sheet use", "character") == []
    assert len(errors.take()) == 2


async def test_a_database_out_of_reach_is_named(alice, monkeypatch):
    monkeypatch.setattr(characters, "create", failing(StorageError("locked")))
    assert_refused(await alice.run("sheet create", name="Astrid"), "cannot reach my database")


@pytest.mark.parametrize(
    "custom_id", ["gone", "sheet-open", "sheet-open:x", "sheet-open:1:2", f"sheet-open:{2**64}"]
)
async def test_a_control_that_means_nothing_is_refused(alice, custom_id):
    created = await alice.run("sheet create", name="Astrid")
    assert_refused(await alice.use(created, custom_id), "no longer leads anywhere")


async def test_a_command_that_is_gone_is_refused(stage, alice):
    stage.client.tree.remove_command("party")
    assert_refused(await alice.run("party"), "restart Discord")
    assert len(stage.env.errors) == 1


async def test_a_slow_answer_is_as_public_or_private_as_a_quick_one(stage, alice, slow):
    created = await alice.run("sheet create", name="Astrid")
    assert [message.text.split()[0] for message in stage.messages()] == ["Astrid"]

    assert_refused(await alice.run("sheet create", name="Astrid"), "already a character")
    opened = await alice.tap(created.followups[0], "Open sheet")
    assert opened.result.deferred
    assert opened.followups[0].private
    assert len(stage.messages()) == 1


async def test_an_interaction_that_comes_twice_takes_effect_once(stage, alice):
    sent = []
    stage.env.backend.subscribers.append(lambda event, payload: sent.append((event, payload)))
    await alice.run("sheet create", name="Astrid")
    await alice.run("sheet delete")
    first = next(payload for event, payload in sent if event == "INTERACTION_CREATE")

    for restart in False, True:
        if restart:
            await stage.restart()
        async with nothing_changes(stage):
            stage.env.backend.emit("INTERACTION_CREATE", first)
            await stage.env.settle()


async def test_one_user_is_slowed_for_a_minute_and_others_are_not(stage, alice, bob):
    stage.client.admission = Admission()
    for _ in range(admission.REQUESTS_A_MINUTE - 1):
        stage.client.admission.count(stage.server.id, alice.id, stage.env.now())

    assert not (await alice.run("sheet create", name="Astrid")).private
    assert_refused(await alice.run("party"), "300 commands")
    assert not (await bob.run("party")).private
    await stage.env.advance_time(60)
    assert not (await alice.run("party")).private


def test_a_clock_that_was_fast_for_one_request_slows_nobody():
    entrance, noon = Admission(), datetime(2026, 1, 1, 12, tzinfo=UTC)
    entrance.count(1, 1, noon + timedelta(hours=1))
    for second in range(2 * admission.REQUESTS_A_MINUTE):
        for user in 1, 2:
            entrance.count(1, user, noon + timedelta(seconds=second))

    with refusal("too-fast"):
        [
            entrance.count(1, 2, noon + timedelta(hours=2))
            for _ in range(admission.REQUESTS_A_MINUTE + 1)
        ]


@pytest.mark.parametrize(("quick", "requests"), [(2**20, ["POST"]), (10, ["POST", "PATCH"])])
async def test_a_large_file_waits_for_a_deferral(stage, alice, monkeypatch, quick, requests):
    await alice.run("sheet create", name="Astrid")
    monkeypatch.setattr(responder, "QUICK_UPLOAD_BYTES", quick)
    before = len(stage.env.http_requests)

    assert len((await alice.run("sheet export")).files) == 1
    assert [request.method for request in stage.env.http_requests[before:]] == requests

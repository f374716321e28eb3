"""Stored posts arrive in order, at least once, and no lane waits for another."""

from dataclasses import replace
from datetime import timedelta

import pytest

from bot.demo import simulation
from bot.demo import stage as staging
from bot.play.core.asker import Asker
from bot.play.core.posts import Lane, Post
from bot.text.markup import escape
from bot.ui.message import Message
from bot.wire.delivery import CATCH_UP_EVERY, FIRST_RETRY, LEASE
from bot.wire.feature import Feature
from bot.wire.job import Job
from bot.wire.routes import Routes
from storage import posts

routes = Routes()


class Say(Post, tag="test.say"):
    text: str


@routes.on
async def say(job: Job, post: Say):
    if post.text == "crash":
        raise KeyError
    await job.send(lambda words: Message([escape(post.text)]))


@pytest.fixture
def database_url(database_url, monkeypatch):
    monkeypatch.setattr(staging, "FEATURES", [Feature([], posts=routes)])
    return database_url


async def post(stage, channel, *texts, after=0, deliver=True):
    def action(table):
        for text in texts:
            table.post(Lane.channel(channel.id), Say(text), table.now + timedelta(seconds=after))

    with simulation.as_the_bot(stage.env):
        done = await stage.client.tables.change(stage.server.id, Asker(), action)
        stage.client.delivery.wake(done.lanes if deliver else [])
    await stage.env.settle()


def said(stage, channel=None):
    return [message.text for message in stage.messages(channel)]


def fail(stage, status, code=0, times=1):
    path = f"/channels/{stage.channel.id}/messages"
    stage.env.inject_error("POST", path, status=status, code=code, times=times)


async def test_a_failure_holds_its_own_lane_in_order_and_no_other(stage):
    other = stage.server.create_text_channel("other")
    fail(stage, 503, times=2)
    await post(stage, stage.channel, "one", "two")
    await post(stage, other, "three")
    assert (said(stage), said(stage, other)) == ([], ["three"])

    await stage.env.advance_time(31)
    assert said(stage) == ["one", "two"]


async def test_a_403_is_not_retried_until_the_lane_is_used_again(stage):
    fail(stage, 403, 50013)
    await post(stage, stage.channel, "one")
    await stage.env.advance_time(3600)
    assert said(stage) == []

    await post(stage, stage.channel, "two")
    assert said(stage) == ["one", "two"]


async def test_what_was_stored_before_a_crash_is_sent_at_start(stage):
    await post(stage, stage.channel, "one", deliver=False)
    await post(stage, stage.channel, "later", after=7200, deliver=False)
    await stage.restart()
    await stage.env.advance_time(7199)
    assert said(stage) == ["one"]

    await stage.env.advance_time(2)
    assert said(stage) == ["one", "later"]


async def test_a_post_that_keeps_crashing_gives_way_in_the_end(stage, errors):
    await post(stage, stage.channel, "crash", "next")
    await stage.env.advance_time(600)

    assert said(stage) == ["next"]
    assert len(errors.take()) == 6


@pytest.mark.parametrize("status", [401, 503])
async def test_a_post_outlasts_any_outage_and_a_reset_token(stage, status):
    fail(stage, status, times=12)
    await post(stage, stage.channel, "one")
    await stage.env.advance_time(2 * 3600)

    assert said(stage) == ["one"]


@pytest.mark.databases
async def test_a_post_claimed_by_a_process_that_died_is_taken_over(stage):
    await post(stage, stage.channel, "one", deliver=False)
    lane, now = Lane.channel(stage.channel.id).key, stage.env.now()
    await stage.client.tables.database.write(
        lambda db: posts.claim(db, lane, "dead", now, now + LEASE)
    )
    await post(stage, stage.channel, "two")
    assert said(stage) == []

    await stage.env.advance_time(LEASE.total_seconds() + 1)
    assert said(stage) == ["one", "two"]


async def test_a_post_that_another_process_stored_and_left_is_found(stage):
    await post(stage, stage.channel, "one", deliver=False)
    await stage.env.advance_time(CATCH_UP_EVERY.total_seconds() + 1)

    assert said(stage) == ["one"]


@pytest.mark.databases
@pytest.mark.parametrize("fails", [False, True])
async def test_a_post_made_while_the_clock_was_fast_does_not_block_its_channel(stage, fails):
    lane, fast = Lane.channel(stage.channel.id), stage.env.now() + timedelta(days=40)

    def action(table):
        table.post(lane, Say("one"))
        if fails:
            claimed = posts.claim(table.db, lane.key, "me", fast, fast + LEASE)
            posts.release(table.db, claimed.id, fast + FIRST_RETRY, parked=False)

    await replace(stage.client.tables, clock=lambda: fast).change(stage.server.id, Asker(), action)
    await post(stage, stage.channel, "two")
    assert said(stage) == ["one", "two"]

"""A message that summons someone is sent as text, for their lock screen, and then edited."""

import pytest

from bot.demo import simulation
from bot.demo import stage as staging
from bot.play.core.asker import Asker
from bot.play.core.posts import Lane, Post
from bot.registry import FEATURES
from bot.text.markup import Markup
from bot.ui.controls import Control
from bot.ui.live import Live
from bot.ui.message import Message
from bot.wire import responder
from bot.wire.feature import Feature, Handlers

handlers = Handlers()


class Summon(Control, tag="test.summon"):
    user: int


class Summons(Post, tag="test.summons"):
    user: int


class LiveSummons(Live, tag="test.summons"):
    user: int


def summons(words, user):
    told = "Your turn, *@everyone*"
    return Message(
        [Markup(f"In full, <@{user}>")], pings=[user], live=LiveSummons(user), notification=told
    )


handlers.live_renderers[LiveSummons] = lambda viewer, live: summons(viewer.words, live.user)
handlers.controls.handlers[Summon] = lambda request, control: request.announce(
    summons, control.user
)
handlers.posts.handlers[Summons] = lambda job, post: job.send(summons, post.user)


@pytest.fixture
def database_url(database_url, monkeypatch):
    monkeypatch.setattr(staging, "FEATURES", [*FEATURES, Feature.of(handlers)])
    return database_url


@pytest.fixture
def notified(stage):
    """The text of each new message that has any."""
    texts = []

    def listen(event, payload):
        if event == "MESSAGE_CREATE" and payload["content"]:
            texts.append(payload["content"])

    stage.env.backend.subscribers.append(listen)
    return texts


def assert_summoned(stage, notified, person):
    last = stage.messages()[-1]
    assert notified == [rf"Your turn, \*@everyone\* <@{person.id}>"]
    assert (last.text, last.message.content, last.pinged) == (
        f"In full, <@{person.id}>",
        "",
        [person.id],
    )


async def test_by_the_outbox(stage, notified, bob):
    def action(table):
        table.post(Lane.channel(stage.channel.id), Summons(bob.id))

    with simulation.as_the_bot(stage.env):
        done = await stage.client.tables.change(stage.server.id, Asker(), action)
        stage.client.delivery.wake(done.lanes)
    await stage.env.settle()
    assert_summoned(stage, notified, bob)


@pytest.mark.parametrize("deferred", [False, True])
async def test_in_an_answer(stage, notified, alice, bob, deferred, monkeypatch):
    created = await alice.run("sheet create", name="Astrid")
    if deferred:
        monkeypatch.setattr(responder, "DEFER_AFTER_SECONDS", 0)
    await alice.use(created, Summon(bob.id).custom_id)
    assert_summoned(stage, notified, bob)


async def test_an_answer_whose_edit_failed_is_finished_by_the_outbox(stage, notified, alice, bob):
    created = await alice.run("sheet create", name="Astrid")
    stage.env.inject_error("PATCH", "/webhooks/*/messages/@original", status=404, code=10015)
    await alice.use(created, Summon(bob.id).custom_id)
    assert_summoned(stage, notified, bob)

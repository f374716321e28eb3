"""A form that is refused comes back with what was typed."""

import json

import pytest

from bot.demo import stage as staging
from bot.registry import FEATURES
from bot.text.markup import escape
from bot.ui.controls import Control
from bot.ui.message import Choice, Field, Form, Message, Pick
from bot.wire.feature import Feature, Handlers
from bot.wire.request import Request
from rules.errors import Refusal
from storage.errors import StorageError
from tests.support.checks import assert_refused

handlers = Handlers()


class Order(Control, tag="test.order"):
    pass


@handlers.control
async def order(request: Request, control: Order):
    def pick(key, count, **limits):
        return Pick(
            key, key, [Choice(f"{key}{n}", str(n), chosen=n == 0) for n in range(count)], **limits
        )

    if not request.answers:
        fields = [
            Field("note", "note", "plain"),
            pick("radio", 2),
            pick("boxes", 3, least=0, most=3),
            pick("menu", 11),
        ]
        return await request.ask(lambda words: Form("Order", control, fields))
    if request.fields["note"] == "typo":
        raise Refusal("name-empty")
    told = json.dumps([request.answers, request.fields_shown])
    return await request.whisper(lambda words: Message([escape(told)]))


@pytest.fixture
def database_url(database_url, monkeypatch):
    monkeypatch.setattr(staging, "FEATURES", [*FEATURES, Feature.of(handlers)])
    return database_url


def holds(opened):
    boxes = [label["component"] for label in opened.result.modal["components"]]
    return [
        box.get("value") or [o["value"] for o in box["options"] if o.get("default")]
        for box in boxes
    ]


async def test_text_and_picks_come_back_after_a_restart_and_only_to_their_user(stage, alice, bob):
    menu = await alice.run("odds vaesen", dice=1, public=True)
    first = await alice.use(menu, "test.order")
    refused = await alice.submit(first, note="typo", radio="1", boxes=["1", "2"], menu=["10"])
    assert_refused(refused, "name is empty")
    assert_refused(await bob.use(menu, refused.buttons["Try again"]["custom_id"]), "no longer")

    await stage.restart()
    again = await alice.tap(refused, "Try again")
    assert holds(again) == ["typo", ["1"], ["1", "2"], ["10"]]
    assert again.result.modal["custom_id"] != first.result.modal["custom_id"]

    answers, shown = json.loads(
        (await alice.submit(again, note="right", radio="1", boxes=[], menu=["3"])).text
    )
    assert answers == {"note": ["right"], "radio": ["1"], "boxes": [], "menu": ["3"]}
    assert shown == {"note": "plain", "radio": "0", "boxes": "0", "menu": "0"}


async def test_with_no_database_the_text_comes_back_as_a_file(stage, alice, monkeypatch):
    opened = await alice.tap(await alice.run("help"), "Make a character")

    async def failing(*arguments, **options):
        raise StorageError("locked")

    monkeypatch.setattr(stage.client.tables.database, "write", failing)
    refused = await alice.submit(opened, name="Åsa")
    assert_refused(refused, "nothing was changed")
    assert refused.files == {"form.txt": "Åsa".encode()}

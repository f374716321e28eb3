"""The command tree meets Discord's limits in every language."""

import re

import pytest

from bot.play.core.posts import Post
from bot.ui.controls import Control
from bot.ui.live import Live
from bot.wire import delivery

LOCALES = [None, "sv-SE", "de"]


@pytest.fixture
async def definition(stage):
    return await stage.client.tree.payloads()


def text(node, field, locale):
    return node[f"{field}_localizations"][locale] if locale else node[field]


def nodes(siblings):
    yield siblings
    for node in siblings:
        yield from nodes(node.get("options", []))


def longest(node):
    fields = [field for field in ("name", "description") if field in node]
    own = sum(max(len(text(node, field, locale)) for locale in LOCALES) for field in fields)
    below = [*node.get("options", []), *node.get("choices", [])]
    return own + len(str(node.get("value", ""))) + sum(map(longest, below))


@pytest.mark.parametrize("locale", LOCALES)
async def test_names_and_descriptions(definition, locale):
    for siblings in nodes(definition):
        names = [text(node, "name", locale) for node in siblings]
        assert len(set(names)) == len(names), names
        assert len(names) <= (100 if siblings is definition else 25)
        for node, name in zip(siblings, names, strict=True):
            assert re.fullmatch(r"[-\w]{1,32}", name)
            assert name == name.lower()
            # Discord also refuses a translation that is a sibling's default name.
            assert name not in [other["name"] for other in siblings if other is not node]
            assert 1 < len(text(node, "description", locale)) <= 100, name
            choices = [text(choice, "name", locale) for choice in node.get("choices", [])]
            assert len(set(choices)) == len(choices) <= 25
            assert all(1 <= len(choice) <= 100 for choice in choices)


async def test_no_command_is_too_large(definition):
    assert {c["name"]: size for c in definition if (size := longest(c)) > 8000} == {}


async def test_every_control_and_post_has_a_handler(stage):
    def ours(family):
        return {kind for kind in family.values() if kind.__module__.startswith("bot.")}

    assert ours(Control.family()) == set(stage.client.controls.handlers)
    posts = {kind for feature in stage.client.features for kind in feature.posts.handlers}
    assert ours(Post.family()) == posts | set(delivery.shared_posts.handlers)
    assert ours(Live.family()) == set(stage.client.redrawer.live_renderers)

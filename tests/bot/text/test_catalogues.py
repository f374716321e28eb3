"""The three catalogues agree with each other, and with the code that uses them."""

import ast
from collections import Counter
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

import bot.registry
from bot.play.core.events import Event
from bot.text.words import LOCALES, Language
from bot.ui.controls import Control

ROOT = Path(bot.registry.__file__).parent.parent


class Variables(Visitor):
    def __init__(self, pattern):
        self.names = set()
        self.visit(pattern)

    def visit_VariableReference(self, node):  # noqa: N802
        self.names.add(node.id.name)


def entries(language):
    for file in sorted((LOCALES / language).glob("*.ftl")):
        yield from parse(file.read_text(encoding="utf-8"), with_spans=False).body


def variables_by_key(language):
    found = {}
    for message in entries(language):
        if isinstance(message, ftl.Message):
            if message.value:
                found[message.id.name] = Variables(message.value).names
            for attribute in message.attributes:
                found[f"{message.id.name}.{attribute.id.name}"] = Variables(attribute.value).names
    return found


ENGLISH = variables_by_key("en")
# The messages that each call needs, given its first argument.
KEYS = {
    "words": ["{}"],
    "words.plain": ["{}"],
    "Refusal": ["error-{}"],
    "Offer": ["error-{}", "error-{}.offer"],
    "Question": ["error-{}", "error-{}.offer"],
}


def uses():
    """Each literal key in the source, with the names of the facts that it is given."""
    for file in [*ROOT.glob("bot/**/*.py"), *ROOT.glob("rules/**/*.py")]:
        for call in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if not isinstance(call, ast.Call) or not call.args:
                continue
            name, first = ast.unparse(call.func), call.args[0]
            if ast.unparse(first) == "notice" or name == "notice":
                name, first = "words", call.args[1]
            if name.removeprefix("confirmations.") in {"confirm", "choose"} and call.args[1:]:
                name, first = "Question" if "confirm" in name[-7:] else "Refusal", call.args[1]
            if name in KEYS and isinstance(first, ast.Constant):
                facts = {keyword.arg for keyword in call.keywords}
                yield from ((key.format(first.value), facts) for key in KEYS[name])


@pytest.mark.parametrize("language", Language)
def test_a_catalogue_parses_and_repeats_no_key(language):
    found = list(entries(language))
    assert [entry.content for entry in found if isinstance(entry, ftl.Junk)] == []
    keys = Counter(entry.id.name for entry in found if isinstance(entry, ftl.Message))
    assert [key for key, count in keys.items() if count > 1] == []


@pytest.mark.parametrize("language", ["sv", "de"])
def test_the_catalogues_have_the_same_keys_and_variables(language):
    assert variables_by_key(language) == ENGLISH


def test_every_message_that_the_code_names_exists_and_gets_its_variables():
    used = list(uses())
    assert len(used) > 50
    for key, facts in used:
        assert key in ENGLISH
        if None not in facts:
            assert ENGLISH[key] <= facts | {f"{fact}_id" for fact in facts}, key


def test_every_remedy_has_a_label():
    codes = [code for kind in Control.family().values() for code in kind.remedies]
    assert codes
    assert [code for code in codes if f"error-{code}.offer" not in ENGLISH] == []


def test_every_event_can_be_told():
    for tag, kind in Event.family().items():
        if kind.tell is Event.tell:
            facts = {"character", *kind.__dataclass_fields__}
            key = f"log-{tag.replace('.', '-')}"
            assert ENGLISH[key] <= facts | {f"{fact}_id" for fact in facts}, key

"""Telling what an uploaded file is. Each game checks its own part of it later."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from pydantic import BaseModel, Field

from bot.play.sheets.sections import EXPORT_FORMAT, WITHHELD, FileHooks, LeftOut
from bot.reading import files
from bot.reading.files import read
from bot.text.typed import visible
from bot.text.words import Words
from rules.errors import Refusal

Parts = dict[str, Any]


@dataclass(frozen=True)
class Upload:
    """A character in the shape of our own export."""

    name: str
    npc: bool
    parts: dict[str, Any] = field(repr=False)
    left_out: LeftOut
    # From another program, whose file cannot hold all that a sheet does.
    converted: bool = False


@dataclass(frozen=True)
class SharedUpload:
    """What a game keeps for the whole table."""

    key: str
    content: Any = field(repr=False)
    left_out: LeftOut


class _Head(BaseModel):
    format: int = Field(ge=1)
    name: str = ""
    npc: bool | None = None


def read_upload(
    text: str, words: Words, file_hooks: Sequence[FileHooks], name: str | None = None
) -> tuple[Upload | SharedUpload, Parts]:
    """Our own export or a file that a game converts, and what is stored only if its owner asks."""
    match document := _json(text):
        case {"format": _, "events": _}:
            raise Refusal("import-is-a-log")
        case dict() if shared := _shared(document, words, file_hooks, name):
            return shared, {}
        case {"format": _}:
            return _own(document, {}), {}
        case dict():
            for hooks in file_hooks:
                if hooks.convert and (found := hooks.convert(document, words)):
                    converted, left_out = found
                    withheld = converted.pop(WITHHELD, {})
                    upload = _own({"format": EXPORT_FORMAT, **converted}, left_out)
                    return replace(upload, converted=True), withheld
    raise Refusal("import-not-a-sheet")


def _shared(
    document: dict[str, Any], words: Words, file_hooks: Sequence[FileHooks], name: str | None
) -> SharedUpload | None:
    if "format" in document:
        _head(document)
    for hooks in file_hooks:
        if hooks.read_shared and (found := hooks.read_shared(document, words, name)):
            return SharedUpload(hooks.key, *found)
    return None


def _head(document: dict[str, Any]) -> _Head:
    head = read(_Head, "", document)
    if head.format > EXPORT_FORMAT:
        raise Refusal("import-too-new")
    return head


def _own(document: dict[str, Any], left_out: LeftOut) -> Upload:
    head = _head(document)
    parts = {key: part for key, part in document.items() if key not in _Head.model_fields}
    return Upload(head.name, bool(head.npc), parts, left_out)


def _json(text: str) -> Any:
    files.require_few_brackets(text)
    try:
        document = json.loads(text, object_pairs_hook=_object)
    except RecursionError:
        raise Refusal("import-too-deep", limit=files.MAX_NESTING) from None
    except json.JSONDecodeError as error:
        raise Refusal("import-not-json", line=error.lineno, column=error.colno) from None
    except ValueError:  # A number of thousands of digits.
        raise Refusal("import-not-a-sheet") from None
    files.require_small(document)
    return document


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Left to itself, json would let the second of two equal keys win without a word."""
    found: dict[str, Any] = {}
    for typed, value in pairs:
        key = visible(typed)
        if key in found:
            raise Refusal("import-repeated-key", key=key)
        found[key] = value
    return found

"""Taking one user out of documents that stay, because they are someone else's or the table's.

It goes by the names of fields, so that a character called "offensive" cannot spoil a stored
maneuver. A test fails until a new text field is marked, or is shown to need no mark.
"""

import dataclasses
import re
import secrets
import typing
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from typing import Any

from bot.play.core.asker import NOBODY
from bot.play.core.events import Event
from bot.play.core.posts import Post
from bot.play.core.records import Records
from bot.play.sheets.sections import Section
from rules.personal import Personal

# No longer than anything that it replaces, so a message that fitted still does.
BLANK = "…"


class Marks:
    def __init__(self, sections: Sequence[Section]) -> None:
        self._marked = {pair for kind in stored_types(sections) for pair in _fields(kind)}
        self._found: dict[tuple[Personal, ...], frozenset[str]] = {}

    def of(self, *marks: Personal) -> frozenset[str]:
        """The names of the fields that have any of some marks."""
        if marks not in self._found:
            self._found[marks] = frozenset(name for name, mark in self._marked if mark in marks)
        return self._found[marks]


def stored_types(sections: Sequence[Section]) -> list[type]:
    return [
        *Event.family().values(),
        *Post.family().values(),
        *(records.kind for records in Records.declared.values()),
        *(kind for section in sections for kind in section.documents),
    ]


@cache
def _fields(kind: type) -> frozenset[tuple[str, Personal]]:
    hints = typing.get_type_hints(kind, include_extras=True)
    fields = dataclasses.fields(kind)
    return frozenset(pair for field in fields for pair in _marks(field.name, hints[field.name]))


def _marks(name: str, hint: Any) -> Iterator[tuple[str, Personal]]:
    if isinstance(hint, Personal):
        yield name, hint
    elif isinstance(hint, type) and dataclasses.is_dataclass(hint):
        yield from _fields(hint)
    for argument in typing.get_args(hint):
        yield from _marks(name, argument)


def texts_in(document: Any, keys: Collection[str], key: str = "") -> Iterator[str]:
    """The texts under some field names, at any depth."""
    match document:
        case dict():
            for name, value in document.items():
                yield from texts_in(value, keys, name)
        case list():
            for value in document:
                yield from texts_in(value, keys, key)
        case str() if document and key in keys:
            yield document


class Redaction:
    def __init__(
        self, marks: Marks, user_id: int, names: Collection[str], prose: Collection[str]
    ) -> None:
        self._name_keys = marks.of(Personal.NAME)
        self._prose_keys = marks.of(Personal.NOTE, Personal.STATEMENT, Personal.SIDE)
        self._side_keys = marks.of(Personal.SIDE)
        self._sheet_keys = marks.of(Personal.FROM_SHEET)
        self._user_id = user_id
        self._names = names
        self._prose = prose
        longest_first = sorted(names, key=len, reverse=True)
        # An s may follow, for the Swedish and German genitive.
        whole_names = (rf"(?<!\w){re.escape(name)}(?=s?(?!\w))" for name in longest_first)
        self._mentions = re.compile("|".join([rf"(?:<@!?)?{user_id}>?", *whole_names]))
        self._sides: dict[str, str] = {}

    def apply(self, document: Any, key: str = "", theirs: bool = False) -> Any:
        """`theirs` is set within a part that is about one of the user's characters."""
        match document:
            case dict() if key in self._sheet_keys:
                return document | {"name": BLANK} if theirs and "name" in document else document
            case dict():
                subject = document.get("character") or document.get("name")
                theirs = theirs or (isinstance(subject, str) and subject in self._names)
                return {name: self.apply(value, name, theirs) for name, value in document.items()}
            case list():
                return [self.apply(value, key, theirs) for value in document]
            case str():
                return self._text(document, key, theirs)
        return NOBODY if document == self._user_id else document

    def _text(self, text: str, key: str, theirs: bool) -> str:
        if (key in self._name_keys and text in self._names) or (key in self._sheet_keys and theirs):
            return BLANK
        if key not in self._prose_keys:
            return text
        redacted = BLANK if text in self._prose else self._mentions.sub(BLANK, text)
        if key in self._side_keys and redacted != text:
            # Two sides with one name would be allies.
            return self._sides.setdefault(text, f"#{secrets.token_hex(3)}")
        return redacted

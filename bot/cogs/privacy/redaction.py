"""Taking one user out of documents that stay, because they are someone else's or the table's.

It goes by the names of fields, so that a character called "offensive" cannot spoil a stored
maneuver. A test fails until a new text field is listed here, or is shown to need no place here.
"""

import re
import secrets
from collections.abc import Collection, Iterator
from typing import Any

from bot.play.asker import NOBODY

# No longer than anything that it replaces, so a message that fitted still does.
BLANK = "…"

NAMES = frozenset(
    {
        "character",
        "name",
        "opponent",
        "target",
        "winner",
        "narrators",
        "receiver",
        "ally",
        "unlocked",
    }
)
# Free text that gets copied: a call's stakes become each roll's note, and an intent the verdict.
COPIED_PROSE = frozenset({"stakes", "intent", "but", "side"})
PROSE = COPIED_PROSE | {"note", "conceded_but", "raised_to"}
# What is named on a sheet, which goes only if its character does.
SHEET_WORDS = frozenset({"skill", "skills", "item"})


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
    def __init__(self, user_id: int, names: Collection[str], prose: Collection[str]) -> None:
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
            case dict() if key in SHEET_WORDS:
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
        if (key in NAMES and text in self._names) or (key in SHEET_WORDS and theirs):
            return BLANK
        if key not in PROSE:
            return text
        redacted = BLANK if text in self._prose else self._mentions.sub(BLANK, text)
        if key == "side" and redacted != text:
            # Two sides with one name would be allies.
            return self._sides.setdefault(text, f"#{secrets.token_hex(3)}")
        return redacted

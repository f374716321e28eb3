"""Names and notes as people type them, made fit to store."""

import re
import unicodedata
from collections.abc import Collection, Iterable

from rules import names
from rules.errors import Refusal
from rules.names import identity

MAX_NAME = 60
MAX_NOTE = 500
MAX_ENTRIES = 100  # Of each kind on a sheet: skills, items, statuses, macros.

# Controls, lone surrogates, and marks that hide text or turn it around. Joiners stay, for emoji.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]"
)


def visible(text: str) -> str:
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def one_line(text: str) -> str:
    return " ".join(visible(text).split())


def clean_name(text: str) -> str:
    name = one_line(text)
    if not name.strip("\u200c\u200d\u2800\u3164\ufe0f "):
        raise Refusal("name-empty")
    if len(name) > MAX_NAME:
        raise Refusal("name-too-long", length=len(name), limit=MAX_NAME)
    return name


def distinct(name: str, others: Iterable[str]) -> str:
    """The name, numbered like "Astrid (2)" if one of the others is the same."""
    taken, found, number = set(map(identity, others)), name, 1
    while identity(found) in taken:
        number += 1
        suffix = f" ({number})"
        found = name[: MAX_NAME - len(suffix)].rstrip() + suffix
    return found


def clean_note(text: str | None) -> str:
    """A note or an intent, which may be empty."""
    return _short(one_line(text or ""))


def clean_lines(text: str | None) -> str:
    """A note that keeps its line breaks, with at most one empty line in a row."""
    lines = "\n".join(map(one_line, (text or "").splitlines()))
    return _short(re.sub(r"\n{3,}", "\n\n", lines).strip())


def _short(note: str) -> str:
    if len(note) > MAX_NOTE:
        raise Refusal("note-too-long", length=len(note), limit=MAX_NOTE)
    return note


def several(text: str | None, known: Iterable[str] = ()) -> tuple[str, ...]:
    """Names with commas, semicolons or plus signs between them. A known name may hold those too."""
    return names.split(visible(text or ""), known)


def whole_number(typed: str) -> int | None:
    """None for an empty field."""
    digits = re.sub("[−–]", "-", "".join(typed.split()))
    if not re.fullmatch(r"([+-]?[0-9]{1,12})?", digits):
        raise Refusal("not-a-whole-number", typed=one_line(typed))
    return int(digits) if digits else None


def picked(values: Collection[str], offered: Collection[str]) -> tuple[str, ...]:
    """The names that were chosen in a menu of them."""
    return tuple(name for name in offered if name in values or names.id_of(name) in values)

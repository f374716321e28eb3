"""Matching names as people type them: in any case, spacing or accents."""

import difflib
import re
import unicodedata
import zlib
from collections.abc import Callable, Iterable
from functools import lru_cache, wraps
from typing import TypeVar

from rules.errors import Refusal

MAX_LISTED = 200  # A d10 status can fit every attribute and every skill.

T = TypeVar("T")

_LONGEST = 64  # A little more than any name.
_ID_MARK = "\ue000"
_BETWEEN_NAMES = re.compile("([,;+\n])")
_SEPARATOR = re.compile(r"[\s_\-'’]")
_WITHOUT_UMLAUTS = {"ä": "ae", "ö": "oe", "ü": "ue", "å": "aa", "ø": "oe"}
_UNDECOMPOSED = {"ø": "o", "æ": "ae", "ł": "l", "đ": "d"}


def _remembered(function: Callable[[str], T]) -> Callable[[str], T]:
    """One character can normalise to 18, so names are cached, and pages of typed text are not."""
    cached = lru_cache(maxsize=2048)(function)
    return wraps(function)(lambda text: (cached if len(text) <= _LONGEST else function)(text))


@_remembered
def identity(name: str) -> str:
    """What makes two names the same one. Accents count: Åsa and Asa are two people."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


@_remembered
def fold(name: str) -> str:
    """A name without case, accents or separators."""
    letters = unicodedata.normalize("NFKD", _replaced(identity(name), _UNDECOMPOSED))
    dropped = (c for c in set(letters) if unicodedata.combining(c) or _SEPARATOR.match(c))
    return _replaced(letters, dict.fromkeys(dropped, ""))


def _replaced(text: str, letters: dict[str, str]) -> str:
    """Several times as fast as `str.translate` on text that is not ASCII."""
    for old, new in letters.items():
        text = text.replace(old, new)
    return text


@_remembered
def spellings(name: str) -> frozenset[str]:
    """Each folded way to type a name: Präzision is also Prazision and Praezision."""
    plain = _replaced(identity(name), _WITHOUT_UMLAUTS)
    return frozenset({fold(name), fold(name if plain == identity(name) else plain)})


def id_of(name: str) -> str:
    """Stands for a name in a menu that has no room for it. `find` knows it."""
    return f"{_ID_MARK}{zlib.crc32(name.encode(errors='replace')):08x}"


def is_id(typed: str) -> bool:
    return typed.startswith(_ID_MARK)


def find(typed: str, names: Iterable[str]) -> str | None:
    """The one name that the text spells, if there is exactly one."""
    if is_id(typed):
        return next((name for name in names if typed in {id_of(name), name}), None)
    exact, folded = identity(typed), fold(typed)
    alike = [name for name in names if folded in spellings(name)]
    same = [name for name in alike if identity(name) == exact]
    found = same or alike
    return found[0] if len(found) == 1 else None


def find_title(typed: str, titles: Iterable[str]) -> str | None:
    """Accents may be left out, but one that is typed counts: Hår is not Här."""
    accented = {letter for letter in identity(typed) if letter.isalpha() and not letter.isascii()}
    return find(typed, (title for title in titles if accented <= set(identity(title))))


def containing(typed: str, names: Iterable[str]) -> list[str]:
    """The names that hold the text, with those that start with it first."""
    folded = fold(typed)
    found = [name for name in names if any(folded in spelling for spelling in spellings(name))]
    return sorted(found, key=lambda name: not fold(name).startswith(folded))


def nearest(typed: str, names: Iterable[str]) -> str | None:
    """The name most likely meant by text that spells none."""
    by_fold = {fold(name): name for name in names}
    if partial := containing(typed, by_fold.values()):
        return partial[0]
    # Some shared letters are not enough: Age is no Magie.
    starting_alike = (name for folded, name in by_fold.items() if folded[:1] == fold(typed)[:1])
    return misspelt(typed, by_fold.values()) or misspelt(typed, starting_alike, 0.6)


def misspelt(typed: str, names: Iterable[str], likeness: float = 0.8) -> str | None:
    """The name that the text would be but for a slip."""
    # Comparing takes the square of the length.
    by_start = {fold(name)[:_LONGEST]: name for name in names}
    close = difflib.get_close_matches(fold(typed)[:_LONGEST], by_start, 1, likeness)
    return by_start[close[0]] if close else None


def split(text: str, known: Iterable[str] = ()) -> tuple[str, ...]:
    """Names with commas, semicolons or plus signs between them. A known name may hold those too.

    A line break always parts two names.
    """
    parts, known = _BETWEEN_NAMES.split(text), list(known)
    if len(parts[::2]) > MAX_LISTED:
        raise Refusal("too-many-names", limit=MAX_LISTED)
    spelled = {spelling for name in known for spelling in spellings(name)}
    longest = max((len(_BETWEEN_NAMES.split(name)) for name in known), default=1)
    found = []
    while parts:
        # Every other part is a separator, so a name is an odd number of parts.
        lengths = (n for n in range(min(longest, len(parts)), 1, -2) if "\n" not in parts[:n])
        length = next((n for n in lengths if fold("".join(parts[:n])) in spelled), 1)
        found.append(" ".join("".join(parts[:length]).split()))
        del parts[: length + 1]
    return tuple(dict.fromkeys(filter(None, found)))

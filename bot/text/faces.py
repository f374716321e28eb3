"""Dice and cards in a message's text, written both as the keys of emojis and as digits.

A renderer need not know which will be shown: that is chosen when the message is laid out. Nobody
can type such a row, since `escape` puts a backslash before its bar.
"""

import re
from collections.abc import Iterable, Mapping

from bot.text.markup import Markup

# Each emoji's markdown, by its key in bot/pictures/faces.py.
Emojis = Mapping[str, str]

# A longer row is easier to read as digits.
MOST_IN_A_ROW = 20

_ROW = re.compile(r"<faces:([\w +′]*)\|([^>]*)>")
_KEY = re.compile(r"\w+")
_EMOJI = re.compile(r"<:(\w+)_\w+:\d+>")


def row(keys: str, digits: Markup) -> Markup:
    """`keys` may have spaces, pluses and primes between them, which are shown as they are."""
    if len(_KEY.findall(keys)) > MOST_IN_A_ROW:
        return digits
    return Markup(f"<faces:{keys}|{digits}>")


def keys_in(blocks: Iterable[object]) -> set[str]:
    rows = (keys for b in blocks if isinstance(b, Markup) for keys, _ in _ROW.findall(b))
    return {key for keys in rows for key in _KEY.findall(keys)}


def as_digits(text: str) -> Markup:
    return Markup(_ROW.sub(r"\2", text))


def as_emojis(text: Markup, emojis: Emojis) -> Markup:
    return Markup(_ROW.sub(lambda found: _KEY.sub(lambda key: emojis[key[0]], found[1]), text))


def as_keys(text: str) -> str:
    """The same for a row and for its emojis, whichever drawing those have."""
    return _EMOJI.sub(r"\1", _ROW.sub(r"\1", text))

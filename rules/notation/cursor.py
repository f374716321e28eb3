"""A place in the typed text, which every refusal can point at."""

import re
import unicodedata

from rules.errors import Refusal
from rules.notation.limits import MAX_LENGTH, MAX_NUMBER

_CONTEXT = 30
# What keyboards and autocorrect put in the place of what was meant.
_LOOKALIKES = {**dict.fromkeys("‐‑‒–—―−", "-"), "×": "*", "∗": "*", "÷": "/", "∕": "/"}


class Cursor:
    """Patterns are matched against `plain`, which has one character for each in `text`."""

    def __init__(self, text: str) -> None:
        if len(text) > MAX_LENGTH:
            raise Refusal("dice-too-long", length=len(text), limit=MAX_LENGTH)
        self.text = text = " ".join(text.split())
        self.plain = text.lower() if text.isascii() else "".join(map(_plain, text))
        self.at = 0

    @property
    def done(self) -> bool:
        return self.at == len(self.text)

    def sees(self, pattern: re.Pattern[str]) -> bool:
        return pattern.match(self.plain, self.at) is not None

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.plain, self.at):
            self.at = found.end()
        return found

    def number(self, found: re.Match[str], name: str, default: int = 1) -> int:
        number = int(found[name] or default)
        if abs(number) > MAX_NUMBER:
            raise Refusal(
                "dice-number-too-large", limit=MAX_NUMBER, **self.place(found.start(name))
            )
        return number

    def place(self, at: int | None = None) -> dict[str, str]:
        """A refusal's facts: the text on either side of a place, which is by default this one."""
        at = self.at if at is None else at
        if self.text.startswith(" ", at):
            at += 1
        before, after = self.text[:at], self.text[at:]
        return {
            "before": before if len(before) <= _CONTEXT else f"…{before[-_CONTEXT:]}",
            "after": after if len(after) <= _CONTEXT else f"{after[:_CONTEXT]}…",
        }


def _plain(character: str) -> str:
    """Lower case, and ASCII for any script's digits. A raised ² is no digit: d6² is not d62."""
    if character.isdecimal():
        return str(unicodedata.decimal(character))
    if unicodedata.east_asian_width(character) == "F":
        character = unicodedata.normalize("NFKC", character)
    return _LOOKALIKES.get(character) or character.lower()[0]

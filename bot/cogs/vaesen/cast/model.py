"""The control and the view of a cast."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.cogs.vaesen import wording
from bot.cogs.vaesen.lines import Line
from bot.play.doubts import Doubts
from bot.text.markup import Markup, bold, join, lines, size
from bot.text.words import Words
from bot.ui.controls import Control

_ROOM = 2400  # A question has its own text, and the places in doubt.


class SubmitCast(Control, tag="v-cast"):
    pass


@dataclass(frozen=True)
class Role:
    """One NPC, or several copies of one."""

    names: tuple[str, ...]
    line: Line
    # The line that it starts on, for a refusal to point at.
    number: int
    typed: str

    def tell(self, words: Words, whole: bool) -> Markup:
        first, last = self.names[0], self.names[-1]
        name = first if first == last else f"{first}–{len(self.names)}"
        values = wording.stats(words, self.line.stats, self.line.counters) if whole else None
        return join(": ", [bold(name), values])


@dataclass(frozen=True)
class CastPreview:
    roles: Sequence[Role]

    def tell(self, words: Words) -> Markup:
        """With the values of as many as there is room for, and first of those in doubt."""
        ranked = sorted(self.roles, key=lambda role: role.line.doubts == Doubts())
        texts = (
            lines(*(role.tell(words, role in ranked[:whole]) for role in self.roles))
            for whole in range(len(ranked), -1, -1)
        )
        return next(
            (text for text in texts if size(text) <= _ROOM), words("vaesen-cast", count=len(ranked))
        )

"""A paste that could be read in two ways is shown for a tap on Save before anything is stored."""

from dataclasses import dataclass, field

from bot.play.core.confirmations import Preview, confirm
from bot.play.core.table import Table
from bot.text.markup import Markup, lines, shorten
from bot.text.words import Words

_MOST_NAMED = 5
_LONGEST = 60


@dataclass
class Doubts:
    """What a reader had to guess at, as it was typed."""

    unsure: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)

    def __add__(self, other: "Doubts") -> "Doubts":
        return Doubts(self.unsure + other.unsure, self.left_out + other.left_out)


@dataclass(frozen=True)
class _Shown:
    preview: Preview
    doubts: Doubts

    def tell(self, words: Words) -> Markup:
        unsure, left_out = self.doubts.unsure, self.doubts.left_out
        return lines(
            self.preview.tell(words),
            words("paste-unsure", places=_few(unsure)) if unsure else None,
            words("paste-left-out", places=_few(left_out)) if left_out else None,
        )


def ask_about(table: Table, doubts: Doubts, preview: Preview) -> None:
    """Call it last, so that nobody is asked about a paste that is then refused."""
    if doubts.unsure or doubts.left_out:
        confirm(table, "paste-preview", _Shown(preview, doubts))


def _few(places: list[str]) -> str:
    named = [shorten(place, _LONGEST) for place in dict.fromkeys(places)]
    return " · ".join(named[:_MOST_NAMED] + ["…"] * (len(named) > _MOST_NAMED))

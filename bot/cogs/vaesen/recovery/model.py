"""The control, event and view of a recovery."""

from dataclasses import dataclass

from bot.play.events import Event
from bot.text.markup import Markup, join, shorten
from bot.text.words import Words
from bot.ui.controls import Control
from bot.ui.live import Live
from rules.personal import SheetWord
from rules.vaesen.injuries import Mark
from rules.vaesen.recovery import Recovery


class LiveRecovery(Live, tag="vaesen.recovery"):
    recovery: int


class PickRecovery(Control, tag="v-recover"):
    recovery: int
    places: int = 0  # On a GM's confirmation, a bit for each injury that was picked.
    sure: bool = False

    @property
    def shown_on(self) -> Live | None:
        return None if self.sure else LiveRecovery(self.recovery)


class ShowRecovery(Control, tag="v-recover-show"):
    recovery: int


class Recovered(Event, tag="vaesen.recover"):
    """The names of the injuries, by what became of them."""

    defects_removed: tuple[SheetWord, ...]
    defects_permanent: tuple[SheetWord, ...]
    insights_kept: tuple[SheetWord, ...]
    insights_lost: tuple[SheetWord, ...]

    @classmethod
    def of(cls, recovery: Recovery) -> "Recovered":
        def named(mark: Mark, *, stays: bool) -> tuple[str, ...]:
            injuries = enumerate(recovery.at_stake)
            return tuple(
                i.name for n, i in injuries if (i.mark, recovery.stays(n)) == (mark, stays)
            )

        return cls(
            named(Mark.DEFECT, stays=False),
            named(Mark.DEFECT, stays=True),
            named(Mark.INSIGHT, stays=True),
            named(Mark.INSIGHT, stays=False),
        )

    def fates(self, words: Words) -> list[Markup]:
        return [
            words(f"vaesen-recovery.{fate.replace('_', '-')}", names=shorten(", ".join(names), 300))
            for fate, names in vars(self).items()
            if names
        ]

    def tell(self, words: Words, character: str | None) -> Markup:
        return join(" ", [words("log-vaesen-recover", character=character), *self.fates(words)])


@dataclass(frozen=True)
class RecoveryView:
    id: int
    name: str
    recovery: Recovery

"""The control, the record and the event of a server's own tables."""

from dataclasses import dataclass

from bot.play.core.events import Event
from bot.text.markup import Markup
from bot.text.words import Words
from bot.ui.controls import Control
from rules.vaesen.injuries import InjuryTable
from rules.vaesen.traits import Kind


class UseStandIns(Control, tag="v-stand-ins"):
    pass


class TablesLoaded(Event, tag="vaesen.injuries"):
    kinds: tuple[Kind, ...]  # None of them, when the stand-ins are put back.

    def tell(self, words: Words, character: str | None) -> Markup:
        return words("log-vaesen-injuries", kinds=self.kinds or None)


@dataclass(frozen=True)
class OwnTables:
    tables: tuple[InjuryTable, ...]

"""What the log says of boosts."""

from dataclasses import dataclass
from enum import StrEnum

from bot.play.events import Event
from bot.text.markup import Markup
from bot.text.words import Words
from rules.personal import CharacterName


class BoostReason(StrEnum):
    FIRST_USE = "first-use"
    ROLL = "roll"
    HELP = "help"
    DESCRIPTION = "description"
    GM = "gm"


class BoostsChanged(Event, tag="d10.boost"):
    reason: BoostReason
    before: int
    boosts: int

    def tell(self, words: Words, character: str | None) -> Markup:
        if self.boosts != self.before:
            return super().tell(words, character)
        key = "at-once" if self.reason is BoostReason.ROLL else "full"
        return words(f"log-d10-boost.{key}", character=character, boosts=self.boosts)


class Helped(Event, tag="d10.help"):
    ally: CharacterName


@dataclass(frozen=True)
class HelpView:
    helper: str
    ally: str
    boosts: int | None  # None where the ally's sheet is secret.

"""The control and the events of quick tests. A card is written like `cups-6`."""

from dataclasses import dataclass

from bot.play.characters import SheetControl
from bot.play.events import Event
from bot.text.markup import Markup
from bot.text.words import Words
from rules.personal import CharacterName, Remark, SheetWord


class TestFromSheet(SheetControl, tag="tarot-test"):
    pass


@dataclass(frozen=True)
class QuickPlay:
    """An NPC's has only its effect. The test card is the first of the cards."""

    character: CharacterName
    skill: SheetWord | None
    hand: tuple[str, ...]
    cards: tuple[str, ...]
    value: int | None
    effect: int

    def tell(self, words: Words) -> Markup:
        return words(
            "log-tarot-play",
            name=self.character,
            value=self.value,
            effect=self.effect,
        )


class Tested(Event, tag="tarot.test"):
    play: QuickPlay
    difficulty: int | None
    success: bool | None
    note: Remark

    tally = "recap-tests"

    def tell(self, words: Words, character: str | None) -> Markup:
        return words("log-tarot-test", play=self.play.tell(words), success=self.success)


class Opposed(Event, tag="tarot.oppose"):
    plays: tuple[QuickPlay, QuickPlay]
    winner: CharacterName | None
    note: Remark

    tally = "recap-tests"

    def tell(self, words: Words, character: str | None) -> Markup:
        first, second = (play.tell(words) for play in self.plays)
        return words("log-tarot-oppose", first=first, second=second, verdict=self.verdict(words))

    def verdict(self, words: Words) -> Markup:
        return words("tarot-wins", name=self.winner) if self.winner else words("tarot-draw")

"""What the log says of characters."""

from dataclasses import dataclass

from bot.play.events import Event
from bot.text.markup import Markup, mention
from bot.text.words import Words


@dataclass(frozen=True)
class Created(Event, tag="sheet.create"):
    npc: bool


@dataclass(frozen=True)
class Activated(Event, tag="sheet.use"):
    here: bool


@dataclass(frozen=True)
class Renamed(Event, tag="sheet.rename"):
    old_name: str


@dataclass(frozen=True)
class Given(Event, tag="sheet.give"):
    # Text, because many readers of JSON round numbers as long as a Discord id.
    owner: str

    def tell(self, words: Words, character: str | None) -> Markup:
        return words("log-sheet-give", character=character, owner=mention(int(self.owner)))


@dataclass(frozen=True)
class Deleted(Event, tag="sheet.delete"):
    pass


@dataclass(frozen=True)
class Imported(Event, tag="sheet.import"):
    replaced: bool

"""The controls, events and views of a table's GMs and settings."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.play.core.events import Event
from bot.reading import deadlines
from bot.text.markup import Markup, join, mention, role_mention
from bot.text.words import Language, Words
from bot.ui.controls import Control
from rules.d10.explosions import Explosions
from rules.personal import UserId
from rules.tarot.card_play import CardPlay


class ResetGms(Control, tag="gm-reset"):
    # Its channel may since have changed tables. A message from before there were tables has none.
    table: int | None = None


class NameMe(Control, tag="gm-me"):
    pass


class SubmitSetUp(Control, tag="table-setup-submit"):
    pass


@dataclass(frozen=True)
class Settings:
    language: Language
    pictures: bool
    explosions: Explosions
    cards: CardPlay = CardPlay.SEALED
    npc_dice: bool = False
    # The default is for entries from before a table could choose.
    games: tuple[str, ...] = ("vaesen", "d10", "tarot")
    pace: int | None = None

    def told(self, words: Words, name: str) -> Markup:
        value = game_names(words, self.games) if name == "games" else getattr(self, name)
        if name == "pace" and self.pace:
            value = deadlines.duration(words, self.pace)
        return words(f"table-setting-{name}.value", value=value)


def game_names(words: Words, games: Iterable[str]) -> list[str]:
    return [words.plain(f"game-{game}") for game in games]


class GmNamed(Event, tag="table.gm"):
    id: UserId
    role: bool
    removed: bool

    belongs_to_table = True

    def tell(self, words: Words, character: str | None) -> Markup:
        who = role_mention(int(self.id)) if self.role else mention(int(self.id))
        return words("log-table-gm", who=who, removed=self.removed)


class SettingsChanged(Settings, Event, tag="table.settings"):
    before: Settings | None = None

    belongs_to_table = True

    def tell(self, words: Words, character: str | None) -> Markup:
        if self.before is None:
            return words("log-table-settings")
        changes = (
            words(
                "log-table-settings.change",
                setting=words(f"table-setting-{name}"),
                before=self.before.told(words, name),
                after=self.told(words, name),
            )
            for name, value in vars(self.before).items()
            if value != getattr(self, name)
        )
        return join(" · ", changes)


@dataclass(frozen=True)
class GmsView:
    users: tuple[int, ...]
    roles: tuple[int, ...]
    asker_is_one: bool
    table_id: int


@dataclass(frozen=True)
class SetUpView:
    settings: Settings
    hosted: list[str]
    # None for someone who may not name them.
    gms: GmsView | None

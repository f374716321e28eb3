"""The controls and events of the headquarters."""

from dataclasses import dataclass

from bot.cogs.vaesen import wording
from bot.play.core.events import Event
from bot.text.markup import Markup, join
from bot.text.words import Words
from bot.ui.controls import Control
from bot.ui.live import Live
from rules.personal import Remark, Statement
from rules.vaesen.headquarters import Headquarters
from rules.vaesen.sheet import Item


class LiveHeadquarters(Live, tag="vaesen.headquarters"):
    page: int = 0


class OpenHeadquarters(Control, tag="v-hq"):
    pass


class TurnHeadquarters(Control, tag="v-hq-page"):
    page: int


class ExportHeadquarters(Control, tag="v-hq-export"):
    pass


class EditHeadquarters(Control, tag="v-hq-edit"):
    pass


class SaveHeadquarters(Control, tag="v-hq-set"):
    pass


class EditUpgrade(Control, tag="v-upgrade-edit"):
    key: int | None = None  # None adds one.


class SaveUpgrade(Control, tag="v-upgrade-set"):
    key: int | None = None


class RemoveUpgrade(Control, tag="v-upgrade-remove"):
    page: int


@dataclass(frozen=True)
class HeadquartersView:
    headquarters: Headquarters
    user_id: int
    gm: bool


class HeadquartersEvent(Event):
    """Only a description that was typed is in one, since an erasure takes it for its user's."""

    title: Remark

    belongs_to_table = True

    def name(self, words: Words) -> str:
        return self.title or words.plain("headquarters")


class Described(HeadquartersEvent, tag="vaesen.headquarters"):
    description: Statement = ""

    prepares = True

    def tell(self, words: Words, character: str | None) -> Markup:
        return words("log-vaesen-headquarters", title=self.name(words))


class PointsGiven(HeadquartersEvent, tag="vaesen.points"):
    before: int
    points: int
    description: Statement = ""

    def tell(self, words: Words, character: str | None) -> Markup:
        title = self.name(words)
        return words("log-vaesen-points", title=title, before=self.before, points=self.points)


class UpgradeAdded(HeadquartersEvent, tag="vaesen.upgrade"):
    upgrade: Item
    paid: int
    points: int  # Those that are left.

    memorable = True

    def tell(self, words: Words, character: str | None) -> Markup:
        upgrade = wording.item(words, self.upgrade, typed=False)
        paid = words("log-vaesen-upgrade.paid", paid=self.paid, points=self.points)
        return join(
            " · ",
            [
                words("log-vaesen-upgrade", title=self.name(words), upgrade=upgrade),
                paid if self.paid else words("log-vaesen-upgrade.free"),
            ],
        )


class UpgradeChanged(HeadquartersEvent, tag="vaesen.upgrade-change"):
    upgrade: Item
    removed: bool = False

    def tell(self, words: Words, character: str | None) -> Markup:
        title, upgrade = self.name(words), wording.item(words, self.upgrade, typed=False)
        return words(
            "log-vaesen-upgrade-change", title=title, upgrade=upgrade, removed=self.removed
        )


class HeadquartersImported(HeadquartersEvent, tag="vaesen.headquarters-import"):
    count: int
    before: int
    points: int
    kept: int = 0  # The upgrades that the file did not have.

    def tell(self, words: Words, character: str | None) -> Markup:
        facts = vars(self) | {"title": self.name(words)}
        kept = words("log-vaesen-headquarters-import.kept", count=self.kept)
        return join(
            " ", [words("log-vaesen-headquarters-import", **facts), kept if self.kept else None]
        )

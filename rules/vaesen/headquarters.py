"""The table's headquarters: its development points, and the upgrades that they buy."""

from dataclasses import dataclass, replace

from rules import names
from rules.errors import Refusal, within
from rules.names import identity
from rules.personal import Remark, Statement
from rules.vaesen.sheet import Item, ItemType, check_description

MAX_UPGRADES = 100
MAX_POINTS = 1000


@dataclass(frozen=True)
class Upgrade:
    """`asset` holds its name, its description and its effects."""

    asset: Item
    cost: int = 0
    added_by: int = 0  # A user's id.

    @property
    def name(self) -> str:
        return self.asset.name

    def yields_to(self, user_id: int, gm: bool) -> bool:
        """Whether they may change or remove it."""
        return gm or self.added_by == user_id


@dataclass(frozen=True)
class Headquarters:
    title: Remark = ""
    description: Statement = ""
    points: int = 0
    upgrades: tuple[Upgrade, ...] = ()

    @property
    def effects(self) -> tuple[Item, ...]:
        return tuple(each.asset for each in self.upgrades)

    def find(self, typed: str) -> Upgrade | None:
        by_name = {each.name: each for each in self.upgrades}
        return by_name.get(names.find(typed, by_name) or "")

    def described(self, title: str, description: str) -> "Headquarters":
        return replace(self, title=title, description=check_description(title, description))

    def given(self, points: int) -> "Headquarters":
        """A negative number takes points away."""
        if not 0 <= self.points + points <= MAX_POINTS:
            raise Refusal("points-out-of-range", points=self.points, limit=MAX_POINTS)
        return replace(self, points=self.points + points)

    def buy(self, upgrade: Upgrade) -> "Headquarters":
        built = self.with_upgrade(upgrade)
        if not upgrade.cost:
            raise Refusal("upgrade-needs-cost", item=upgrade.name)
        if upgrade.cost > self.points:
            raise Refusal(
                "upgrade-unaffordable", item=upgrade.name, cost=upgrade.cost, points=self.points
            )
        return built.given(-upgrade.cost)

    def with_upgrade(self, upgrade: Upgrade, instead_of: Upgrade | None = None) -> "Headquarters":
        """For nothing."""
        within(upgrade.cost, 0, MAX_POINTS, upgrade.name)
        if upgrade.asset.protection:
            raise Refusal("upgrade-protects", item=upgrade.name)
        upgrade = replace(upgrade, asset=replace(upgrade.asset.checked(), type=ItemType.TALENT))
        others = self.without(instead_of).upgrades
        if any(identity(each.name) == identity(upgrade.name) for each in others):
            raise Refusal("upgrade-name-taken", item=upgrade.name)
        if instead_of:
            upgrades = (upgrade if each == instead_of else each for each in self.upgrades)
            return replace(self, upgrades=tuple(upgrades))
        if len(others) >= MAX_UPGRADES:
            raise Refusal("too-many-upgrades", limit=MAX_UPGRADES)
        return replace(self, upgrades=(*others, upgrade))

    def without(self, upgrade: Upgrade | None) -> "Headquarters":
        return replace(self, upgrades=tuple(each for each in self.upgrades if each != upgrade))

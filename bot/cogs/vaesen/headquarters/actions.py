"""Naming the headquarters, giving it points, and adding and changing its upgrades."""

from collections.abc import Mapping
from dataclasses import replace

from bot.cogs.vaesen.headquarters import model, store
from bot.cogs.vaesen.headquarters.model import HeadquartersView
from bot.cogs.vaesen.item_form import Changes, described, new_item
from bot.play.core.confirmations import choose
from bot.play.core.events import Event
from bot.play.core.table import Table
from bot.text.typed import clean_name, one_line, whole_number
from rules import names
from rules.errors import Refusal
from rules.vaesen.headquarters import Headquarters, Upgrade
from rules.vaesen.sheet import ItemType


def show(table: Table) -> HeadquartersView:
    return HeadquartersView(store.load(table), table.user_id, table.is_gm)


def describe(table: Table, altered: Mapping[str, str]) -> Event | None:
    """By the form's fields that were altered. None if nothing changes."""
    before = store.load(table)
    title = one_line(altered.get("name", before.title))
    text = described(altered.get("description", before.description))
    after = before.described(title and clean_name(title), text)
    typed = text if "description" in altered else ""
    event: Event = model.Described(after.title, typed)
    if points := whole_number(altered.get("points", "")):
        table.require_gm()
        after = after.given(points)
        event = model.PointsGiven(after.title, before.points, after.points, typed)
    return _save(table, after, event) if after != before else None


def find(table: Table, key: int | None) -> Upgrade | None:
    """One that the asker may change. With no key, there is none yet."""
    if key is None:
        return None
    for upgrade in store.load(table).upgrades:
        if upgrade.asset.key == key:
            return _own(table, upgrade)
    raise Refusal("upgrade-gone")


def set_named(table: Table, name: str, changes: Changes | None, cost: int | None) -> Event | None:
    """With no changes to make, it is removed."""
    headquarters, name = store.load(table), clean_name(name)
    if old := headquarters.find(name):
        if changes is None:
            return remove(table, old.asset.key)
        return _change(table, _own(table, old), changes, cost)
    if changes is None:
        nearest = names.nearest(name, (each.name for each in headquarters.upgrades))
        raise Refusal("unknown-upgrade", typed=name, nearest=nearest)
    asset = new_item(name, {**changes, "type": ItemType.TALENT})
    return _add(table, Upgrade(asset, cost or 0, table.user_id))


def submit(table: Table, key: int | None, changes: Changes, cost: int | None) -> Event | None:
    if old := find(table, key):
        return _change(table, old, changes, cost)
    return _add(table, Upgrade(new_item("", changes), cost or 0, table.user_id))


def remove(table: Table, key: int) -> Event:
    """Its cost is not given back."""
    headquarters, upgrade = store.load(table), find(table, key)
    assert upgrade is not None
    event = model.UpgradeChanged(headquarters.title, replace(upgrade.asset, description=""), True)
    return _save(table, headquarters.without(upgrade), event)


def _add(table: Table, upgrade: Upgrade) -> Event:
    before = store.load(table)
    after = before.with_upgrade(upgrade)
    if not table.is_gm or _gm_pays(table, before, upgrade):
        after = before.buy(upgrade)
    paid = before.points - after.points
    return _save(
        table, after, model.UpgradeAdded(after.title, after.effects[-1], paid, after.points)
    )


def _gm_pays(table: Table, headquarters: Headquarters, upgrade: Upgrade) -> bool:
    """A GM may be giving it, or buying it for the players."""
    if not upgrade.cost:
        return False
    ways = ["pay", "free"] if upgrade.cost <= headquarters.points else ["free"]
    facts = {"item": upgrade.name, "cost": upgrade.cost, "points": headquarters.points}
    return choose(table, "upgrade-pay", ways, None, **facts) == "pay"


def _change(table: Table, old: Upgrade, changes: Changes, cost: int | None) -> Event | None:
    asset = replace(old.asset, **{**changes, "type": ItemType.TALENT})
    new = replace(old, asset=asset, cost=old.cost if cost is None else cost)
    if new.cost != old.cost and not table.is_gm:
        raise Refusal("upgrade-cost-is-paid", item=old.name)
    if new == old:
        return None
    after = store.load(table).with_upgrade(new, old)
    told = replace(asset, description=changes.get("description", ""))
    return _save(table, after, model.UpgradeChanged(after.title, told))


def _own(table: Table, upgrade: Upgrade) -> Upgrade:
    if not upgrade.yields_to(table.user_id, table.is_gm):
        raise Refusal("upgrade-not-yours", item=upgrade.name)
    return upgrade


def _save(table: Table, after: Headquarters, event: Event) -> Event:
    store.save(table, after, event)
    return event

"""Rolling and pushing a table's pool of several kinds. A plain one is a roll like any other."""

from dataclasses import replace
from typing import Any

from bot.cogs.vaesen import proxy
from bot.cogs.vaesen.pool.model import PoolView, Pushed, PushPool, Rolled
from bot.cogs.vaesen.proxy import Deed, Tapped
from bot.cogs.vaesen.store import POOLS, as_user
from bot.play.core.records import Record
from bot.play.core.table import Table
from rules import year_zero
from rules.errors import Refusal
from rules.year_zero import Counts, PoolRoll, Throw


def roll(table: Table, counts: Counts, needed: int) -> PoolView:
    rolled = year_zero.roll(table.random, counts, needed)
    table.log(Rolled(**_lying(rolled.first), needed=needed))
    return _view(table, POOLS.add(table, rolled))


def push(table: Table, tap: PushPool) -> Tapped[PoolView]:
    record = POOLS.get(table, tap.pool)
    if record.user_id != table.user_id and not table.is_gm:
        raise Refusal("not-your-pool")
    if obstacle := _obstacle(table, record):
        raise obstacle
    stand_in = proxy.ask_first(table, record.user_id, tap, Deed.PUSH)
    rolled = year_zero.push(table.random, record.state)
    damage, gear = rolled.damage
    as_user(table, record.user_id).log(
        Pushed(**_lying(rolled.now), damage=damage, gear_damage=gear, rerolled=rolled.first.loose)
    )
    return Tapped(_view(table, POOLS.save(table, record, rolled)), stand_in)


def push_latest(table: Table, pool_id: int, priced: bool, advantage: bool | None) -> PoolView:
    if priced:
        raise Refusal("pool-no-condition")
    if advantage:
        raise Refusal("vaesen-advantage-useless")
    return push(table, PushPool(pool_id)).result


def latest(table: Table) -> int | None:
    """The asker's pool, if that was the last they rolled."""
    record = POOLS.latest_by(table, table.user_id)
    return record.id if record and POOLS.is_latest(table, record) else None


def find(table: Table, pool_id: int) -> PoolView | None:
    record = POOLS.find(table, pool_id)
    return _view(table, record) if record else None


def _view(table: Table, record: Record[PoolRoll]) -> PoolView:
    view = PoolView(record.state, record.user_id)
    return view if _obstacle(table, record) else replace(view, push=PushPool(record.id))


def _obstacle(table: Table, record: Record[PoolRoll]) -> Refusal | None:
    if obstacle := record.state.obstacle:
        return obstacle
    table.running_sessions()  # So that the message hears of the ending that lapses it.
    if record.lapsed:
        return Refusal("lapsed")
    return None if POOLS.is_latest(table, record) else Refusal("push-too-late")


def _lying(throw: Throw) -> dict[str, Any]:
    return {**vars(throw), "panic": throw.panic, "successes": throw.successes}

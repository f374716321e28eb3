"""A table is played in a category or a channel. Closed, it keeps everything for its reopening."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from bot.cogs.table.site.model import (
    ON_A_PAGE,
    BringTable,
    Channels,
    CloseTable,
    Listed,
    ListView,
    OpenedView,
    TableClosed,
    TableOpened,
)
from bot.documents import dump
from bot.play import live, neighbours, waits
from bot.play.confirmations import choose
from bot.play.house import HouseRules
from bot.play.table import Table
from bot.play.typed import clean_name
from bot.text.markup import channel_mention
from bot.text.words import Words
from bot.ui.controls import Question
from bot.ui.message import Choice
from bot.ui.pages import page_of
from rules import names
from rules.errors import Refusal
from storage import conflicts, sessions, tables
from storage.tables import Site

MAX_TABLES = 100


def open_table(table: Table, name: str, new_id: int, channels: Channels) -> OpenedView:
    _require_free(table, channels)
    name = clean_name(name)
    if neighbours.is_main(name):
        raise Refusal("table-is-main", name=name)
    site = neighbours.named(table, name)
    if site and site.channel_id:
        bring, where = BringTable(site.id, site.channel_id), channel_mention(site.channel_id)
        raise Question("table-elsewhere", bring, name=site.name, where=where)
    if sum(each.channel_id is not None for each in neighbours.sites(table)) >= MAX_TABLES:
        raise Refusal("too-many-tables", limit=MAX_TABLES)
    seat = _choose_channel(table, channels)
    if site:
        return _open_in(table, site, seat, again=True)
    site = Site(new_id, table.server_id, name, None)
    tables.add_site(table.db, site, dump(HouseRules(table.house.language)))
    return _open_in(table, site, seat, again=False)


def bring(table: Table, control: BringTable, channels: Channels) -> OpenedView:
    _require_free(table, channels)
    for site in neighbours.sites(table):
        if (site.id, site.channel_id) == (control.table, control.channel):
            with neighbours.visit(table, site.id) as there:
                _require_nothing_under_way(there, channels.everywhere)
            return _open_in(table, site, _choose_channel(table, channels), again=True)
    raise Refusal("stale-control")


def close(table: Table, channels: Channels, confirmed: int | None = None) -> str:
    """Returns its name."""
    _require_manager(table)
    if confirmed not in {None, table.id}:
        raise Refusal("stale-control")
    if table.site is None:
        raise Refusal("table-not-opened")
    _require_nothing_under_way(table, channels.everywhere)
    if confirmed is None:
        raise Question("table-close", CloseTable(table.id), name=table.site.name)
    table.log(TableClosed())
    tables.save_site(table.db, replace(table.site, channel_id=None))
    live.recheck_panels(table)
    return table.site.name


def channel_gone(table: Table, channel_id: int) -> None:
    if table.site and table.site.channel_id == channel_id:
        tables.save_site(table.db, replace(table.site, channel_id=None))
        live.recheck_panels(table)


def listing(table: Table, page: int) -> ListView:
    sites = sorted(neighbours.sites(table), key=lambda s: (not s.channel_id, s.name.casefold()))
    listed = [Listed(site.name, site.channel_id, site.id == table.id) for site in sites]
    shown, page, pages = page_of(listed, page, ON_A_PAGE)
    return ListView(shown, table.site is None, page, pages)


def suggest_closed(table: Table, words: Words, typed: str, others: dict[str, Any]) -> list[Choice]:
    closed = (site.name for site in neighbours.sites(table) if site.channel_id is None)
    return [Choice(name, name) for name in names.containing(typed, closed)]


def _choose_channel(table: Table, channels: Channels) -> int:
    """The asker's category, unless they leave its other channels to the group that plays there."""
    home_id = table.place.home_id
    own_tables = {site.channel_id for site in neighbours.sites(table)}
    in_use = [
        channel_mention(each)
        for each in sorted(channels.category - {home_id} - own_tables)
        if sessions.in_channel(table.db, table.id, each, 1)
    ]
    choices = "channel", "category"
    if in_use and choose(table, "table-shared", choices, where=in_use) == "channel":
        _require_nothing_under_way(table, channels.own)
        return home_id
    _require_nothing_under_way(table, channels.here)
    return table.asker.category_id or home_id


def _open_in(table: Table, site: Site, channel_id: int, *, again: bool) -> OpenedView:
    tables.save_site(table.db, replace(site, channel_id=channel_id))
    with neighbours.visit(table, site.id) as there:
        there.log(TableOpened())
        live.recheck_panels(there)
    live.recheck_panels(table)
    return OpenedView(site.name, channel_id, again)


def _require_free(table: Table, channels: Channels) -> None:
    _require_manager(table)
    if table.site:
        raise Refusal("table-already", name=table.site.name)


def _require_nothing_under_way(table: Table, among: Collection[int]) -> None:
    """Nothing could go on in a channel that had changed tables."""
    for channel_id in conflicts.open_channels(table.db, table.id):
        if channel_id in among:
            raise Refusal("table-in-conflict", where=channel_mention(channel_id))
    for place in waits.busy_places(table):
        if place.home_id in among:
            raise Refusal("table-is-busy", where=channel_mention(place.channel_id))


def _require_manager(table: Table) -> None:
    if not table.asker.manages_server:
        raise Refusal("tables-need-manager")

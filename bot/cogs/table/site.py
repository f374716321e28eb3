"""Opening, closing and listing a server's tables."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Annotated, Any

from discord.ext import commands

from bot.documents import dump
from bot.play import live, neighbours
from bot.play.core.confirmations import choose
from bot.play.core.events import Event
from bot.play.core.house import HouseRules, SetUp
from bot.play.core.table import Table
from bot.play.waiting import waits
from bot.text.markup import Markup, bold, channel_mention, heading, join, lines, small
from bot.text.typed import clean_name
from bot.text.words import Words
from bot.ui.controls import Control, Question
from bot.ui.message import Button, Buttons, Choice, Message, Style
from bot.ui.notices import notice
from bot.ui.pages import page_of, pager
from bot.wire.commands import Suggested, command
from bot.wire.feature import Handlers
from bot.wire.request import Request
from rules import names
from rules.errors import Refusal
from storage import conflicts, sessions, tables
from storage.tables import Site

ON_A_PAGE = 15
handlers = Handlers()
MAX_TABLES = 100


class CloseTable(Control, tag="table-close"):
    table: int


class BringTable(Control, tag="table-bring"):
    """Moves an open table here, if it is still where the question said."""

    table: int
    channel: int


class TurnTables(Control, tag="table-list"):
    page: int


class TableOpened(Event, tag="table.open"):
    belongs_to_table = True


class TableClosed(Event, tag="table.close"):
    belongs_to_table = True


@dataclass(frozen=True)
class Channels:
    """Ids of channels with their threads. One deleted while the bot was offline is missing."""

    # The asker's channel, and all that share its category.
    own: set[int]
    here: set[int]
    everywhere: set[int]
    # As `here`, without threads.
    category: set[int]


@dataclass(frozen=True)
class Listed:
    name: str
    channel_id: int | None
    here: bool


@dataclass(frozen=True)
class ListView:
    tables: list[Listed]
    at_main: bool
    page: int
    pages: int


@dataclass(frozen=True)
class OpenedView:
    name: str
    channel_id: int
    again: bool


def suggest_closed(table: Table, words: Words, typed: str, others: dict[str, Any]) -> list[Choice]:
    closed = (site.name for site in neighbours.sites(table) if site.channel_id is None)
    return [Choice(name, name) for name in names.containing(typed, closed)]


TableName = Annotated[str, Suggested(suggest_closed)]


@handlers.cog
class Sites(commands.GroupCog, group_name="table"):
    @command()
    async def open(self, request: Request, name: TableName) -> None:
        # Discord gives no server an interaction's id, so a table can have it.
        new_id = request.interaction.id
        view = await request.change(open_table, name, new_id, _channels(request))
        await _announce(request, view)

    @command()
    async def close(self, request: Request) -> None:
        await request.look(close, _channels(request))

    @command("list")
    async def listing(self, request: Request) -> None:
        await request.whisper(render_listing, await request.look(listing, 0))


@handlers.control
async def on_bring(request: Request, control: BringTable) -> None:
    view = await request.change(bring, control, _channels(request))
    await request.close_question()
    await _announce(request, view)


@handlers.control
async def on_close(request: Request, control: CloseTable) -> None:
    name = await request.change(close, _channels(request), control.table)
    await request.close_question()
    await request.announce(notice, "table-closed", name=name)


@handlers.control
async def turn(request: Request, control: TurnTables) -> None:
    await request.privately(render_listing, await request.look(listing, control.page))


async def _announce(request: Request, view: OpenedView) -> None:
    await request.look(lambda table: None)  # The channel now leads to the table and its language.
    await request.announce(render_opened, view)


def _channels(request: Request) -> Channels:
    guild, asker = request.interaction.guild, request.asker
    channels, threads = (guild.channels, guild.threads) if guild else ((), ())
    category = {each.id for each in channels if each.category_id == asker.category_id}
    own = {asker.place.home_id, asker.place.channel_id}
    own |= {thread.id for thread in threads if thread.parent_id in own}
    here = own | category | {thread.id for thread in threads if thread.parent_id in category}
    return Channels(own, here, here | {each.id for each in (*channels, *threads)}, category)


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
    """A fight, a conflict or a deadline could not go on in a channel that changed tables."""
    for channel_id in conflicts.open_channels(table.db, table.id):
        if channel_id in among:
            raise Refusal("table-in-conflict", where=channel_mention(channel_id))
    for place in waits.busy_places(table):
        if place.home_id in among:
            raise Refusal("table-is-busy", where=channel_mention(place.channel_id))


def _require_manager(table: Table) -> None:
    if not table.asker.manages_server:
        raise Refusal("tables-need-manager")


def render_opened(words: Words, view: OpenedView) -> Message:
    where = channel_mention(view.channel_id)
    if view.again:
        return Message([words("table-opened.again", name=view.name, where=where)])
    text = lines(
        words("table-opened", name=view.name, where=where), small(words("table-opened.next"))
    )
    return Message([text, Buttons([Button(words.plain("table-setup"), SetUp(), Style.PRIMARY)])])


def render_listing(words: Words, view: ListView) -> Message:
    main = _row(words, words("table-main"), words("table-list.rest"), view.at_main)
    rows = (_row(words, each.name, _where(words, each), each.here) for each in view.tables)
    text = lines(heading(words("table-list")), main, *rows, small(words("table-list.next")))
    return Message([text, pager(words, view.page, view.pages, TurnTables)])


def _where(words: Words, table: Listed) -> Markup:
    return channel_mention(table.channel_id) if table.channel_id else words("table-list.closed")


def _row(words: Words, name: str, where: Markup, here: bool) -> Markup:
    return join(" · ", [bold(name), where, words("table-list.here") if here else None])

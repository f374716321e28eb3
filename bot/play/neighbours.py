"""The other tables on a server. One lock covers them all, so an action can change two at once."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.documents import load
from bot.play import live
from bot.play.core.house import HouseRules
from bot.play.core.table import Table
from bot.text.words import Language, Words, words_in
from rules import names
from storage import tables
from storage.tables import Site


@contextmanager
def visit(table: Table, table_id: int) -> Iterator[Table]:
    """The same asker at another table, with the rights that they have there."""
    main = tables.find(table.db, table.server_id)
    assert main is not None
    found = tables.table_at(table.db, main, table_id)
    other = Table(
        table.db,
        table_id,
        load(HouseRules, found.settings),
        table.asker,
        table.place,
        table.now,
        table.random,
        table.lanes,
        unended={each.channel_id: each for each in found.unended},
        had_waits=found.has_waits,
        revision=found.revision,
        site=found.site,
        divided=True,
        unhosted=table.unhosted,
        sections=table.sections,
        confirmed=table.confirmed,
        heeded=table.heeded,
        readable=table.readable,
    )
    yield other
    live.publish(other)


def sites(table: Table) -> list[Site]:
    return tables.sites(table.db, table.server_id)


def named(table: Table, typed: str) -> Site | None:
    by_name = {site.name: site for site in sites(table)}
    return by_name.get(names.find(typed, by_name) or "")


def main_name(words: Words) -> str:
    return words.plain("table-main")


def is_main(typed: str) -> bool:
    known = {
        words_in(each).plain(key) for each in Language for key in ("table-main", "table-main.also")
    }
    return names.find(typed, known) is not None

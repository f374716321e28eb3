"""The tables that a server's critical injuries are rolled on."""

from bot.cogs.vaesen.records import OWN_TABLES
from bot.play.table import Table
from bot.text.words import Words, words_in
from rules.vaesen.injuries import Entry, InjuryTable
from rules.vaesen.traits import Kind

STAND_IN_ROWS = ((11, 16), (21, 26), (31, 36), (41, 46), (51, 56), (61, 63), (64, 66))


def stand_in(words: Words, kind: Kind) -> InjuryTable:
    entries = []
    for low, high in STAND_IN_ROWS:
        key = f"injury-{kind}-{low}"
        entries.append(Entry(low, high, words.plain(key), words.plain(f"{key}.effect")))
    return InjuryTable(kind, tuple(entries), stand_in=True)


def table_for(table: Table, kind: Kind) -> InjuryTable:
    record = OWN_TABLES.latest(table)
    own = {each.kind: each for each in record.state.tables} if record else {}
    return own.get(kind) or stand_in(words_in(table.house.language), kind)

"""Loading and saving the headquarters, which is one record of the table's."""

from dataclasses import replace

from bot.cogs.vaesen.part import VAESEN
from bot.play.core.asker import NOBODY
from bot.play.core.events import Event
from bot.play.core.records import Records
from bot.play.core.table import Table
from bot.play.sheets import keeping
from rules.vaesen.headquarters import Headquarters
from rules.vaesen.sheet import Item, Sheet
from storage.characters import Character

HEADQUARTERS = Records("vaesen.headquarters", Headquarters)


def load(table: Table) -> Headquarters:
    record = HEADQUARTERS.latest(table)
    return record.state if record else Headquarters()


def upgrades(table: Table) -> tuple[Item, ...]:
    """For a roll, whose message need not follow the headquarters."""
    return load(replace(table, read=set())).effects


def equipped(table: Table, character: Character) -> Sheet:
    return VAESEN.of(character).with_upgrades(() if character.npc else upgrades(table))


def save(table: Table, after: Headquarters, event: Event) -> None:
    record = HEADQUARTERS.latest(table) or HEADQUARTERS.add_for_table(table, Headquarters())
    HEADQUARTERS.save(table, record, after)
    # A player may undo their own change. What a GM did takes a GM.
    author = replace(record, user_id=NOBODY if table.is_gm else table.user_id)
    keeping.log_edit(table, HEADQUARTERS, author, record.state, after, event)

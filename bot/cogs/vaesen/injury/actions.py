"""The tables that a server's critical injuries are rolled on."""

from collections.abc import Sequence
from dataclasses import replace

from bot.cogs.vaesen.injury.model import OwnTables, TablesLoaded
from bot.play.core.asker import NOWHERE, Asker
from bot.play.core.confirmations import confirm
from bot.play.core.records import Records
from bot.play.core.table import Table
from bot.text.words import Words, words_in
from rules.secrecy import Audience
from rules.vaesen.injuries import InjuryRow, InjuryTable, TimeLimit, TimeUnit
from rules.vaesen.traits import Kind, Skill, Threat, Use

# The rolls, the skill and its modifier, and a fatal injury's unit of time.
_STAND_INS: dict[Kind, list[tuple[int, int, Use, int, TimeUnit | None]]] = {
    Kind.PHYSICAL: [
        (11, 16, Skill.AGILITY, -1, None),
        (21, 26, Skill.FORCE, -1, None),
        (31, 36, Skill.RANGED_COMBAT, -1, None),
        (41, 46, Skill.VIGILANCE, -1, None),
        (51, 54, Skill.STEALTH, -1, TimeUnit.DAYS),
        (55, 56, Skill.CLOSE_COMBAT, -2, TimeUnit.ROUNDS),
        (61, 63, Skill.VIGILANCE, 2, None),
        (64, 66, Threat.FEAR, 2, None),
    ],
    Kind.MENTAL: [
        (11, 16, Skill.VIGILANCE, -1, None),
        (21, 26, Skill.MANIPULATION, -1, None),
        (31, 36, Threat.FEAR, -1, None),
        (41, 46, Skill.LEARNING, -1, None),
        (51, 54, Skill.INVESTIGATION, -1, None),
        (55, 56, Skill.INSPIRATION, -2, TimeUnit.HOURS),
        (61, 63, Skill.INVESTIGATION, 2, None),
        (64, 66, Skill.OBSERVATION, 2, None),
    ],
}


def stand_in(words: Words, kind: Kind) -> InjuryTable:
    entries = []
    for low, high, skill, modifier, unit in _STAND_INS[kind]:
        key = f"injury-{kind}-{low}"
        entries.append(
            InjuryRow(
                low,
                high,
                words.plain(key),
                words.plain(f"{key}.effect"),
                skill=skill,
                modifier=modifier,
                fatal=unit is not None,
                limit=TimeLimit(unit) if unit else None,
            )
        )
    return InjuryTable(kind, tuple(entries), stand_in=True)


def table_for(table: Table, kind: Kind) -> InjuryTable:
    return _own(table).get(kind) or stand_in(words_in(table.house.language), kind)


def load(table: Table, loaded: Sequence[InjuryTable]) -> list[InjuryTable]:
    """A kind that the file leaves out keeps its table. Returns the tables now in use."""
    table.require_gm()
    own = _own(table)
    if lost := [each.kind for each in loaded if own.get(each.kind, each) != each]:
        confirm(table, "injuries-replace", kinds=lost)
    _store(table, [*(own | {each.kind: each for each in loaded}).values()])
    table.log(TablesLoaded(tuple(each.kind for each in loaded)), audience=Audience.GM)
    return [table_for(table, kind) for kind in Kind]


def use_stand_ins(table: Table) -> list[InjuryTable]:
    table.require_gm()
    if own := _own(table):
        confirm(table, "injuries-drop", kinds=list(own))
        _store(table, [])
        table.log(TablesLoaded(()), audience=Audience.GM)
    return [table_for(table, kind) for kind in Kind]


def _own(table: Table) -> dict[Kind, InjuryTable]:
    record = OWN_TABLES.latest(table)
    return {each.kind: each for each in record.state.tables} if record else {}


def _store(table: Table, tables: Sequence[InjuryTable]) -> None:
    if old := OWN_TABLES.latest(table):
        OWN_TABLES.remove(table, old)
    if tables:
        # The injury tables belong to no user or channel, so that they outlive both.
        unowned = replace(table, asker=Asker(), place=NOWHERE)
        OWN_TABLES.add(unowned, OwnTables(tuple(tables)))


OWN_TABLES = Records("vaesen.injuries", OwnTables)

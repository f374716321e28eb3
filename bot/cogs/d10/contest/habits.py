"""What each character last attacked, struck and answered with."""

from dataclasses import replace
from typing import Any

from bot.cogs.d10.part import PART
from bot.play.core.records import Records
from bot.play.core.table import Table
from bot.play.sheets import characters
from bot.play.sheets.sections import Arms
from bot.play.waiting import fights
from rules.d10.contests import Habit
from storage.characters import Character

HABITS = Records("d10.habit", Habit)


def of(table: Table, character: Character) -> Habit:
    record = HABITS.latest(table, character)
    return record.state if record else Habit()


def remember(table: Table, character: Character, **changes: Any) -> None:
    """For the copies on their card too. The record is made anew, so that its id tells its age."""
    for each in characters.several(table, fights.copies(table, character.id)).values():
        record = HABITS.latest(table, each)
        habit = replace(record.state if record else Habit(), **changes)
        if record is None or each.id == character.id or habit != record.state:
            if record:
                HABITS.remove(table, record)
            HABITS.add_for_table(table, habit, each)


def arms(table: Table, character: Character) -> Arms:
    record, names = HABITS.latest(table, character), PART.of(character).skills_first()
    if record is None or record.state.attack not in names:
        return Arms(names, None)
    return Arms([*dict.fromkeys([record.state.attack, *names])], record.state.attack, record.id)

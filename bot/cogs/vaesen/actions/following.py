"""What follows by itself whenever a roll is made or changes."""

from dataclasses import replace

from bot.cogs.vaesen.actions import access, costs, harm, showing
from bot.cogs.vaesen.events import Decided, Healed
from bot.cogs.vaesen.part import VAESEN
from bot.cogs.vaesen.records import (
    CALLS,
    CONTESTS,
    OPPOSING,
    ROLLS,
    Care,
    RollRecord,
    Sequel,
    Visibility,
)
from bot.cogs.vaesen.views import Outcome
from bot.play.events import Cause
from bot.play.sheet import Character
from bot.play.table import Table
from rules.vaesen.conditions import healed_by_care
from rules.vaesen.opposed import Opposed, against


def conclude(table: Table, record: RollRecord, *, accepted: bool = False) -> Outcome:
    """`accepted` is for when someone has said that the result stands, cost and all."""
    if care := record.state.plan.care:
        record = _treat(table, record, care)
    if accepted or not _cost_waits(table, record):
        record = costs.collect(table, record)
    _compare(table, record)
    return showing.outcome(table, record)


def move_on(table: Table, character: Character) -> None:
    """Someone who rolls again, or leaves the story, has stood in their opposed roll."""
    opposing = OPPOSING.latest(table, character)
    if opposing is None:
        return
    OPPOSING.remove(table, opposing)
    record = ROLLS.find(table, opposing.state.roll)
    if record and not record.state.attempt.final:
        _compare(table, access.update(table, record, attempt=record.state.attempt.stand()))


def _cost_waits(table: Table, record: RollRecord) -> bool:
    """The GM applies a blind roll's cost, and in a group a success may yet be passed on."""
    plan = record.state.plan
    call = CALLS.find(table, plan.call) if plan.call else None
    may_be_saved = call and call.state.group.several_roll and record.state.attempt.can_receive
    return plan.visibility is Visibility.BLIND or bool(may_be_saved)


def _treat(table: Table, record: RollRecord, care: Care) -> RollRecord:
    """Apply what a care roll has achieved since this was last done, as a push may add to it."""
    attempt, patients = record.state.attempt, access.several(table, [care.patient])
    if not attempt.achieved or not patients:
        return record
    patient, sheet, sequels = patients[0], VAESEN.of(patients[0]), []
    mended = care.kind in sheet.broken and not record.state.cared
    healed = Healed(
        healed_by_care(sheet, care.kind, attempt.extras), (care.kind,) if mended else ()
    )
    if healed.conditions or healed.broken:
        harm.heal(table, patient, healed, Cause.PLAY)
        sequels.append(Sequel(patient.name, patient.npc, healed))
    return access.update(table, record, *sequels, attempt=attempt.spend(attempt.extras), cared=True)


def _compare(table: Table, record: RollRecord) -> None:
    """Tell each side of a contest what it must beat, and log the result once it is final."""
    sides = access.sides(table, record)
    if sides is None or record.state.plan.contest is None:
        return
    first, second = sides
    for own, other in (first, second), (second, first):
        access.update(table, own, attempt=against(own.state.attempt, other.state.attempt))
    opposed = Opposed(first.state.attempt, second.state.attempt)
    contest = CONTESTS.get(table, record.state.plan.contest)
    if opposed.final and not contest.state.closed:
        CONTESTS.save(table, contest, replace(contest.state, closed=True))
        opponent = access.roller(table, second)
        decided = Decided(opponent.name if opponent else None, *opposed.score)
        table.log(decided, access.roller(table, first))

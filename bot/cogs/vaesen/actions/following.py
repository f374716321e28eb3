"""What follows by itself whenever a roll is made or changes."""

from bot.cogs.vaesen.actions import costs, showing
from bot.cogs.vaesen.records import RollRecord, Visibility
from bot.cogs.vaesen.views import Outcome
from bot.play.table import Table


def conclude(table: Table, record: RollRecord, *, accepted: bool = False) -> Outcome:
    """`accepted` is for when someone has said that the result stands, cost and all."""
    if accepted or record.state.plan.visibility is not Visibility.BLIND:
        record = costs.collect(table, record)
    return showing.outcome(table, record)

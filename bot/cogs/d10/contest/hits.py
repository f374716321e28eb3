"""Damage that is taken directly while a hit still waits for its own."""

from dataclasses import replace

from bot.cogs.d10.contest import store
from bot.play.core.confirmations import choose
from bot.play.core.table import Table
from bot.play.waiting import waits
from rules.d10.contests import ContestStep
from storage.characters import Character
from storage.waits import Scope


def take_as_dealt(table: Table, target: Character, amount: int) -> int | None:
    """Ask whether it is the oldest hit's, which would else land twice. Returns that attack's id."""
    here = Scope(channel_id=table.place.channel_id, character_ids=[target.id])
    for wait in waits.listed(table, here):
        if (wait.row.step, wait.row.opponent_id) == (ContestStep.DAMAGE, target.id):
            facts = {"name": wait.name, "who": wait.opponent, "attack": wait.subject_id}
            if choose(table, "d10-hit-open", ["hit", "other"], **facts) == "other":
                return None
            record = store.CONTESTS.get(table, wait.subject_id)
            contest = replace(record.state, damage=(*record.state.damage, amount), thrown=None)
            return store.save(table, record, contest).id
    return None

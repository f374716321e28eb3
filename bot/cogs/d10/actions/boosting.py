"""Boosts that others give: a helper, or the GM."""

from dataclasses import replace

from bot.cogs.d10 import events
from bot.cogs.d10.actions.loading import Who, acting, current, save
from bot.cogs.d10.actions.rolling import ROLLS
from bot.cogs.d10.events import BoostReason
from bot.cogs.d10.views import Changed, Rolled
from bot.play import characters
from bot.play.events import Cause
from bot.play.sheet import Character
from bot.play.table import Table
from rules.d10.limits import MAX_BOOSTS, D10Number
from rules.errors import Refusal, within


def help_ally(table: Table, who: Who, typed_ally: str) -> tuple[Character, Changed]:
    helper, sheet = acting(table, who)
    sheet.life.require_conscious()
    ally = characters.named(table, typed_ally)
    if ally.id == helper.id:
        raise Refusal("d10-help-self", name=helper.name)
    if not ally.npc:  # A refusal would tell a player how an NPC is doing.
        current(table, ally).life.require_alive()
    table.log(events.Helped(ally.name), helper)
    return helper, _change(table, ally, 1, BoostReason.HELP)


def award(table: Table, who: Who, amount: int, remove: bool) -> Changed:
    table.require_gm()
    within(amount, 1, MAX_BOOSTS, D10Number.BOOSTS)
    character, _ = acting(table, who)
    return _change(table, character, -amount if remove else amount, BoostReason.GM)


def reward(table: Table, roll_id: int) -> tuple[Rolled, Changed]:
    """The boost for a vivid description, once for each roll."""
    table.require_gm()
    record = ROLLS.get(table, roll_id)
    if record.state.rewarded:
        raise Refusal("d10-already-rewarded")
    character, _ = acting(table, record.character_id or 0)
    record = ROLLS.save(table, record, replace(record.state, rewarded=True))
    return Rolled(record.id, record.state), _change(table, character, 1, BoostReason.DESCRIPTION)


def _change(table: Table, character: Character, by: int, reason: BoostReason) -> Changed:
    sheet = current(table, character)
    boosts = sheet.boosts.gained(table.session().id, by) if by > 0 else sheet.boosts.spent(-by)
    event = events.BoostsChanged(reason, sheet.boosts.count, boosts.count)
    return save(table, character, replace(sheet, boosts=boosts), event, Cause.PLAY)

"""Boosts that others give: a helper, or the GM."""

from dataclasses import replace

from bot.cogs.d10.boost.model import BoostReason, BoostsChanged, Helped, HelpView
from bot.cogs.d10.part import PART
from bot.cogs.d10.roll.actions import ROLLS, shown
from bot.cogs.d10.roll.model import Shown
from bot.cogs.d10.sheet.model import Changed
from bot.cogs.d10.store import about, acting, current, save
from bot.play import aliases, appearances, other_games
from bot.play.characters import Who
from bot.play.events import Cause
from bot.play.sheet import Character
from bot.play.table import Table
from rules.d10.limits import MAX_BOOSTS, D10Number
from rules.d10.sheet import Sheet
from rules.errors import Refusal, within
from rules.secrecy import Audience, Seen, audience_of


def help_ally(table: Table, who: Who, typed_ally: str) -> HelpView:
    (helper, sheet), ally = acting(table, who), appearances.named(table, typed_ally)
    for each in helper, ally:
        other_games.require(table, PART.key, each)
    secret = audience_of(ally) is not Audience.TABLE
    with about(table, helper):
        sheet.life.require_conscious()
    with about(table, ally):
        helped = current(table, ally).helped_by(sheet, table.session().id, secret=secret)
    if ally.id == helper.id:
        raise Refusal("d10-help-self", name=helper.name)
    aliases.appear(table, helper)
    name = aliases.name(table, ally)
    table.log(Helped(name), helper, also=[ally])
    _save(table, ally, helped, BoostReason.HELP)
    return HelpView(helper.name, name, None if secret else helped.boosts.count)


def award(table: Table, who: Who, amount: int, remove: bool) -> Seen[Changed]:
    table.require_gm()
    within(amount, 1, MAX_BOOSTS, D10Number.BOOSTS)
    character, _ = acting(table, who)
    other_games.require(table, PART.key, character)
    return _change(table, character, -amount if remove else amount, BoostReason.GM)


def reward(table: Table, roll_id: int) -> tuple[Shown, Seen[Changed]]:
    """The boost for a vivid description, once for each roll."""
    table.require_gm()
    record = ROLLS.get(table, roll_id).require_current()
    if record.state.rewarded:
        raise Refusal("d10-already-rewarded")
    character, _ = acting(table, record.character_id or 0)
    record = ROLLS.save(table, record, replace(record.state, rewarded=True))
    return shown(record, character), _change(table, character, 1, BoostReason.DESCRIPTION)


def _change(table: Table, character: Character, by: int, reason: BoostReason) -> Seen[Changed]:
    with about(table, character):
        after = current(table, character).with_boosts(table.session().id, by)
    return _save(table, character, after, reason)


def _save(table: Table, character: Character, after: Sheet, reason: BoostReason) -> Seen[Changed]:
    event = BoostsChanged(reason, current(table, character).boosts.count, after.boosts.count)
    return save(table, character, after, event, Cause.PLAY)

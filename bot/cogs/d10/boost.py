"""Boosts that a helper or the GM gives."""

from dataclasses import dataclass, replace

from discord.ext import commands

from bot.cogs.d10.contest.model import LiveContest
from bot.cogs.d10.part import PART
from bot.cogs.d10.roll import render as roll_render
from bot.cogs.d10.roll.actions import ROLLS, shown
from bot.cogs.d10.roll.model import LiveRoll, OpenForGm, RewardRoll, RollView, Shown
from bot.cogs.d10.sheet import render as sheet_render
from bot.cogs.d10.sheet.model import BoostReason, BoostsChanged, Changed
from bot.cogs.d10.store import about, acting, current, save
from bot.play import appearances
from bot.play.core.events import Cause, Event
from bot.play.core.records import Record
from bot.play.core.table import Table
from bot.play.live import Viewer
from bot.play.sheets import aliases, characters, other_games
from bot.play.sheets.characters import Who
from bot.text.markup import lines, small
from bot.text.words import Words
from bot.ui.message import Message
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.options import KnownCharacter, OwnCharacter
from bot.wire.request import Request
from rules.d10.limits import MAX_BOOSTS, D10Number
from rules.d10.sheet import Sheet
from rules.errors import Refusal, within
from rules.personal import CharacterName
from rules.secrecy import Audience, Seen, audience_of
from storage.characters import Character

handlers = Handlers()


class Helped(Event, tag="d10.help"):
    ally: CharacterName


@dataclass(frozen=True)
class HelpView:
    helper: str
    ally: str
    boosts: int | None  # None where the ally's sheet is secret.


@handlers.cog
class D10Boosts(commands.GroupCog, group_name="d10"):
    @command()
    async def help(
        self, request: Request, ally: KnownCharacter, character: OwnCharacter | None = None
    ) -> None:
        helped = await request.change(help_ally, character, ally)
        await request.announce(render_helped, helped)

    @command()
    async def boost(
        self,
        request: Request,
        character: OwnCharacter | None = None,
        amount: int = 1,
        remove: bool = False,
    ) -> None:
        changed = await request.change(award, character, amount, remove)
        await request.show(sheet_render.changed, changed)


@handlers.control
async def open_for_gm(request: Request, control: OpenForGm) -> None:
    rolled = await request.look(rewardable, control.roll)
    await request.redraw_as(LiveRoll(control.roll))
    await request.whisper(roll_render.for_gm, rolled)


@handlers.live
def draw_roll(viewer: Viewer, live: LiveRoll) -> Message:
    record = ROLLS.get(viewer.table, live.roll)
    character = characters.as_they_were(viewer.table, record.character_id or 0)
    drawn = roll_render.roll(viewer.words, shown(record, character))
    return drawn if record.state.rewarded else replace(drawn, live=live)


@handlers.control
async def reward_roll(request: Request, control: RewardRoll) -> None:
    rolled, changed = await request.change(reward, control.roll)
    if request.on_private_message:
        await request.close_question()
    elif control.contest is None:
        await request.redraw(roll_render.roll, rolled)
    else:
        await request.redraw_as(LiveContest(control.contest))
    await request.show(sheet_render.changed, changed)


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


def rewardable(table: Table, roll_id: int) -> Shown:
    return shown(*_unrewarded(table, roll_id))


def _unrewarded(table: Table, roll_id: int) -> tuple[Record[RollView], Character]:
    table.require_gm()
    record = ROLLS.get(table, roll_id).require_current()
    if record.state.rewarded:
        raise Refusal("d10-already-rewarded")
    return record, acting(table, record.character_id or 0)[0]


def reward(table: Table, roll_id: int) -> tuple[Shown, Seen[Changed]]:
    """The boost for a vivid description, once for each roll."""
    record, character = _unrewarded(table, roll_id)
    record = ROLLS.save(table, record, replace(record.state, rewarded=True))
    return shown(record, character), _change(table, character, 1, BoostReason.DESCRIPTION)


def _change(table: Table, character: Character, by: int, reason: BoostReason) -> Seen[Changed]:
    with about(table, character):
        after = current(table, character).with_boosts(table.session().id, by)
    return _save(table, character, after, reason)


def _save(table: Table, character: Character, after: Sheet, reason: BoostReason) -> Seen[Changed]:
    event = BoostsChanged(reason, current(table, character).boosts.count, after.boosts.count)
    return save(table, character, after, event, Cause.PLAY)


def render_helped(words: Words, view: HelpView) -> Message:
    count = None if view.boosts is None else small(words("d10-boosts", count=view.boosts))
    return Message([lines(words("log-d10-help", character=view.helper, ally=view.ally), count)])

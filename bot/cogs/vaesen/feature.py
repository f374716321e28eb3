from bot.cogs.vaesen import foundry, part, portable
from bot.cogs.vaesen.attack.handlers import handlers as attack
from bot.cogs.vaesen.call.actions import stop_waiting
from bot.cogs.vaesen.call.handlers import handlers as call
from bot.cogs.vaesen.cast.handlers import handlers as cast
from bot.cogs.vaesen.condition.handlers import handlers as condition
from bot.cogs.vaesen.contest.handlers import handlers as contest
from bot.cogs.vaesen.draft.handlers import handlers as draft
from bot.cogs.vaesen.fighting import FIGHTING
from bot.cogs.vaesen.hurt import render as hurts
from bot.cogs.vaesen.hurt.actions import harm_by, turned_over
from bot.cogs.vaesen.hurt.handlers import handlers as hurt
from bot.cogs.vaesen.injury.handlers import handlers as injury
from bot.cogs.vaesen.item import render as gear
from bot.cogs.vaesen.item.handlers import handlers as item
from bot.cogs.vaesen.recovery.handlers import handlers as recovery
from bot.cogs.vaesen.roll.actions import character_gone, pay_all, roll_for_name
from bot.cogs.vaesen.roll.handlers import handlers as roll
from bot.cogs.vaesen.sheet import render
from bot.cogs.vaesen.sheet.actions import guard
from bot.cogs.vaesen.sheet.handlers import handlers as sheet
from bot.play.sections import Section, Tab
from bot.play.sheet import Character
from bot.play.table import Table
from bot.wire.feature import Feature


def _on_delete(table: Table, character: Character) -> None:
    character_gone(table, character)
    stop_waiting(table, character)


VAESEN = Feature.of(
    roll,
    draft,
    contest,
    sheet,
    item,
    cast,
    condition,
    call,
    hurt,
    attack,
    injury,
    recovery,
    section=Section(
        part.VAESEN.key,
        summary=render.summary,
        controls=render.controls,
        details=render.details,
        glance=render.glance,
        export=portable.export,
        restore=portable.restore,
        skills=part.skills,
        tabs=[Tab("gear", gear.entries, gear.controls)],
        guard=guard,
        on_delete=_on_delete,
        roll=render.roll,
        harm=hurts.menu,
        harm_by=harm_by,
        on_undo=turned_over,
        on_move=pay_all,
        fighting=FIGHTING,
        roll_named=roll_for_name,
        convert=foundry.convert_if_actor,
    ),
)

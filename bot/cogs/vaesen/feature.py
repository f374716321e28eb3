from bot.cogs.vaesen import foundry, odds, part, portable, waits
from bot.cogs.vaesen.attack.handlers import handlers as attack
from bot.cogs.vaesen.call.handlers import handlers as call
from bot.cogs.vaesen.cast.handlers import handlers as cast
from bot.cogs.vaesen.condition.handlers import handlers as condition
from bot.cogs.vaesen.contest.handlers import handlers as contest
from bot.cogs.vaesen.draft.handlers import handlers as draft
from bot.cogs.vaesen.fighting import FIGHTING
from bot.cogs.vaesen.hurt import render as hurts
from bot.cogs.vaesen.hurt.actions import follow_undo, harm_by
from bot.cogs.vaesen.hurt.handlers import handlers as hurt
from bot.cogs.vaesen.injury.handlers import handlers as injury
from bot.cogs.vaesen.item import render as gear
from bot.cogs.vaesen.item.handlers import handlers as item
from bot.cogs.vaesen.recovery.handlers import handlers as recovery
from bot.cogs.vaesen.roll.actions import roll_for_name
from bot.cogs.vaesen.roll.handlers import handlers as roll
from bot.cogs.vaesen.sheet import render
from bot.cogs.vaesen.sheet.actions import guard
from bot.cogs.vaesen.sheet.handlers import handlers as sheet
from bot.play.sections import Section, Tab
from bot.wire.feature import Feature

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
    odds.handlers,
    waits=waits.KINDS,
    section=Section(
        part.VAESEN.key,
        is_game=True,
        help_topics=["vaesen", "vaesen-rulings", "vaesen-sheets", "vaesen-injuries"],
        summary=render.summary,
        controls=render.controls,
        details=render.details,
        glance=render.glance,
        export=portable.export,
        restore=portable.restore,
        skills=part.skills,
        tabs=[Tab("gear", gear.entries, gear.controls)],
        guard=guard,
        roll=render.roll,
        harm=hurts.menu,
        harm_by=harm_by,
        on_undo=follow_undo,
        fighting=FIGHTING,
        roll_named=roll_for_name,
        convert=foundry.convert_if_actor,
    ),
)

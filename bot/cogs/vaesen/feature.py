from bot.cogs.vaesen import (
    about,
    advance,
    cast,
    condition,
    contest,
    draft,
    foundry,
    hurt,
    item,
    memento,
    odds,
    part,
    portable,
    recovery,
    tools,
    waits,
)
from bot.cogs.vaesen.attack.handlers import handlers as attack
from bot.cogs.vaesen.call.handlers import handlers as call
from bot.cogs.vaesen.fighting import FIGHTING
from bot.cogs.vaesen.headquarters.handlers import SHARED
from bot.cogs.vaesen.headquarters.handlers import handlers as headquarters
from bot.cogs.vaesen.hurt import follow_undo, harm_by, render_menu
from bot.cogs.vaesen.injury.handlers import handlers as injury
from bot.cogs.vaesen.item import render_entries
from bot.cogs.vaesen.roll.actions import roll_for_name
from bot.cogs.vaesen.roll.handlers import handlers as roll
from bot.cogs.vaesen.sheet import render as sheets
from bot.cogs.vaesen.sheet.actions import guard
from bot.cogs.vaesen.sheet.handlers import handlers as sheet
from bot.cogs.vaesen.sheet.render import render_details, render_glance, render_roll, render_summary
from bot.play.sheets.sections import Section, Tab
from bot.ui.message import Accent
from bot.wire.feature import Feature

VAESEN = Feature.of(
    roll,
    draft.handlers,
    contest.handlers,
    sheet,
    item.handlers,
    advance.handlers,
    memento.handlers,
    headquarters,
    cast.handlers,
    condition.handlers,
    call,
    hurt.handlers,
    attack,
    injury,
    recovery.handlers,
    odds.handlers,
    waits=waits.KINDS,
    tools=tools.TOOLS,
    section=Section(
        part.VAESEN.key,
        is_game=True,
        help_topics=[
            "vaesen",
            "vaesen-rulings",
            "vaesen-sheets",
            "vaesen-injuries",
            "vaesen-campaign",
        ],
        summary=render_summary,
        controls=sheets.render_controls,
        buttons=sheets.render_buttons,
        accent=Accent.MOSS,
        details=render_details,
        glance=render_glance,
        numbers=sheets.numbers,
        export=portable.export,
        restore=portable.restore,
        skills=part.skills,
        begin=sheets.render_begin,
        tabs=[
            Tab("about", about.render_entries, sheets.render_about_controls, for_npcs=False),
            Tab("gear", render_entries, sheets.render_gear_controls),
        ],
        shared=SHARED,
        guard=guard,
        roll=render_roll,
        harm=render_menu,
        harm_by=harm_by,
        on_undo=follow_undo,
        fighting=FIGHTING,
        roll_named=roll_for_name,
        convert=foundry.convert_if_actor,
    ),
)

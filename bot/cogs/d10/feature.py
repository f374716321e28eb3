from bot.cogs.d10 import boost, call, life, odds, portable, tools
from bot.cogs.d10.contest import habits
from bot.cogs.d10.contest.actions import attack_all, follow_undo
from bot.cogs.d10.contest.handlers import handlers as contest
from bot.cogs.d10.contest.model import PlanAttack
from bot.cogs.d10.life import harm_by
from bot.cogs.d10.part import (
    PART,
    boosts_from,
    has_fallen,
    plays,
    require_not_revived,
    skill_values,
)
from bot.cogs.d10.roll.actions import control_for
from bot.cogs.d10.roll.handlers import handlers as roll
from bot.cogs.d10.sheet import render
from bot.cogs.d10.sheet.handlers import handlers as sheet
from bot.cogs.d10.store import ask_before_restored_death
from bot.play.sheets.sections import Fighting, Section
from bot.ui.message import Accent
from bot.wire.feature import Feature

D10 = Feature.of(
    roll,
    contest,
    call.handlers,
    sheet,
    boost.handlers,
    life.handlers,
    odds.handlers,
    tools.handlers,
    tools=tools.TOOLS,
    section=Section(
        PART.key,
        is_game=True,
        help_topics=["d10", "d10-rulings"],
        summary=render.summary,
        controls=render.controls,
        buttons=render.buttons,
        accent=Accent.WINE,
        details=render.details,
        glance=render.glance,
        numbers=render.numbers,
        export=portable.export,
        restore=portable.restore,
        skills=skill_values,
        roll_named=control_for,
        roll=render.menus,
        harm=render.harm,
        tallies=["tokens"],
        unspent=boosts_from,
        harm_by=harm_by,
        ask_first=ask_before_restored_death,
        guard=require_not_revived,
        on_undo=follow_undo,
        fighting=Fighting(
            plays=plays,
            fallen=has_fallen,
            status=render.in_a_fight,
            attack=lambda character: PlanAttack(character.id),
            arms=habits.arms,
            strike=attack_all,
        ),
    ),
)

from bot.cogs.tarot import departures, portable, quick_test, sheet, tools
from bot.cogs.tarot.conflict.actions import board_lost
from bot.cogs.tarot.conflict.handlers import handlers as conflict
from bot.cogs.tarot.conflict.model import LiveBoard
from bot.cogs.tarot.hand.handlers import handlers as hand
from bot.cogs.tarot.round.handlers import handlers as rounds
from bot.cogs.tarot.scene import SHEET, Scene
from bot.cogs.tarot.sheet import (
    render_details,
    render_glance,
    render_sheet_controls,
    render_summary,
)
from bot.cogs.tarot.verdict.handlers import handlers as verdict
from bot.play.sheets.sections import Section
from bot.ui.message import Accent
from bot.wire.feature import Feature
from storage import conflicts

TAROT = Feature.of(
    sheet.handlers,
    quick_test.handlers,
    conflict,
    hand,
    rounds,
    verdict,
    tools=tools.TOOLS,
    section=Section(
        SHEET.key,
        is_game=True,
        is_under_way=lambda table: bool(conflicts.open_channels(table.db, table.id)),
        help_topics=["tarot", "tarot-rulings"],
        summary=render_summary,
        controls=render_sheet_controls,
        buttons=sheet.render_buttons,
        accent=Accent.CONFLICT,
        details=render_details,
        glance=render_glance,
        numbers=sheet.numbers,
        export=portable.export,
        restore=portable.restore,
        on_delete=departures.character_gone,
        guard_delete=departures.guard_delete,
        documents=[Scene],
        plays_blank=True,
    ),
    on_channel_deleted=departures.channel_gone,
    on_user_forgotten=departures.user_forgotten,
    on_member_left=departures.member_gone,
    on_server_left=departures.server_gone,
    on_message_lost={LiveBoard: board_lost},
)

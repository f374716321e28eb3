from bot.cogs.tarot import departures, portable
from bot.cogs.tarot.conflict.actions import board_lost
from bot.cogs.tarot.conflict.handlers import handlers as conflict
from bot.cogs.tarot.conflict.model import LiveBoard
from bot.cogs.tarot.hand.handlers import handlers as hand
from bot.cogs.tarot.quick_test.handlers import handlers as quick_test
from bot.cogs.tarot.round.handlers import handlers as rounds
from bot.cogs.tarot.scene import SHEET, Scene, has_played
from bot.cogs.tarot.sheet import render
from bot.cogs.tarot.sheet.handlers import handlers as sheet
from bot.cogs.tarot.verdict.handlers import handlers as verdict
from bot.play.sections import Section
from bot.wire.feature import Feature

TAROT = Feature.of(
    sheet,
    quick_test,
    conflict,
    hand,
    rounds,
    verdict,
    section=Section(
        SHEET.key,
        is_game=True,
        help_topics=["tarot", "tarot-rulings"],
        summary=render.summary,
        controls=render.sheet_controls,
        details=render.details,
        glance=render.glance,
        export=portable.export,
        restore=portable.restore,
        on_delete=departures.character_gone,
        guard_delete=departures.guard_delete,
        documents=[Scene],
        in_use=has_played,
    ),
    on_channel_deleted=departures.channel_gone,
    on_user_forgotten=departures.user_forgotten,
    on_member_left=departures.member_gone,
    on_server_left=departures.server_gone,
    on_message_lost={LiveBoard: board_lost},
)

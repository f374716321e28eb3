from bot.cogs.tarot import buttons, commands, deliveries, portable
from bot.cogs.tarot.actions import upkeep
from bot.cogs.tarot.render import sheets
from bot.cogs.tarot.scene import SHEET
from bot.play.sections import Section
from bot.wire.feature import Feature

TAROT = Feature(
    [commands.Tarot, commands.Conflicts],
    buttons.routes,
    deliveries.routes,
    Section(
        key=SHEET.key,
        summary=sheets.summary,
        controls=sheets.sheet_controls,
        details=sheets.details,
        glance=sheets.glance,
        export=portable.export,
        restore=portable.restore,
        on_delete=upkeep.character_gone,
    ),
    on_channel_deleted=upkeep.channel_gone,
    on_user_forgotten=upkeep.user_forgotten,
)

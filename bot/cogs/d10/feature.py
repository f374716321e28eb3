from bot.cogs.d10 import buttons, commands, portable
from bot.cogs.d10.part import PART, skill_values
from bot.cogs.d10.render import sheets
from bot.play.sections import Section
from bot.wire.feature import Feature

D10 = Feature(
    [commands.D10],
    buttons.routes,
    section=Section(
        key=PART.key,
        summary=sheets.summary,
        controls=sheets.controls,
        details=sheets.details,
        glance=sheets.glance,
        export=portable.export,
        restore=portable.restore,
        skills=skill_values,
    ),
)

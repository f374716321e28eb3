from bot.cogs.vaesen import buttons, commands, part, portable
from bot.cogs.vaesen.render import sheet
from bot.play.sections import Section
from bot.wire.feature import Feature

VAESEN = Feature(
    [commands.Rolls, commands.Conditions, commands.Vaesen, commands.Gm],
    buttons.routes,
    section=Section(
        part.VAESEN.key,
        summary=sheet.summary,
        controls=sheet.controls,
        details=sheet.details,
        glance=sheet.glance,
        export=portable.export,
        restore=portable.restore,
        skills=part.skills,
    ),
)

from bot.cogs.vaesen import buttons, commands, gm_commands, part, portable
from bot.cogs.vaesen.actions import following
from bot.cogs.vaesen.render import sheet
from bot.play.sections import Section
from bot.wire.feature import Feature

VAESEN = Feature(
    [commands.Rolls, commands.Conditions, commands.Vaesen, gm_commands.Gm],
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
        on_delete=following.move_on,
    ),
)

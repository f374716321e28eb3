from bot.cogs.dice import portable, render
from bot.cogs.dice.handlers import handlers
from bot.cogs.dice.part import MACROS
from bot.play.sections import Section
from bot.wire.feature import Feature

DICE = Feature.of(
    handlers,
    section=Section(
        MACROS.key,
        summary=render.summary,
        controls=render.controls,
        details=render.details,
        export=portable.export,
        restore=portable.restore,
    ),
)

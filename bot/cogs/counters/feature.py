from bot.cogs.counters import portable, render
from bot.cogs.counters.handlers import handlers
from bot.play import counters
from bot.play.sections import Section, Tab
from bot.wire.feature import Feature

COUNTERS = Feature.of(
    handlers,
    section=Section(
        counters.COUNTERS.part.key,
        export=portable.export,
        restore=portable.restore,
        merge=portable.merge,
        tabs=[Tab("counters", render.entries, render.controls)],
        has_secrets=counters.COUNTERS.has_secrets,
        added=counters.COUNTERS.added,
    ),
)

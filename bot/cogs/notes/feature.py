from bot.cogs.notes import part, portable, render
from bot.cogs.notes.handlers import handlers
from bot.play.sections import Section, Tab
from bot.wire.feature import Feature

NOTES = Feature.of(
    handlers,
    section=Section(
        part.NOTES.part.key,
        export=portable.export,
        restore=portable.restore,
        merge=portable.merge,
        tabs=[Tab("notes", render.entries, render.controls)],
        has_secrets=part.NOTES.has_secrets,
        personal=True,
        added=part.NOTES.added,
    ),
)
